//! Keeps the address in step with the page, so that reloading, sharing or coming Back shows the same.

use std::time::Duration;

use leptos::{ev, prelude::*};

use crate::browser::scope::{self, Timer};
use crate::browser::time;
use crate::page;

// Safari throws once a page has changed its address 100 times in ten seconds. These allow 70.
const BURST: u32 = 20;
const PAUSE_MS: u32 = 200;

/// Writes `address` to the address bar when it changes. That is at once, since a page cannot write
/// once it has been left. Only a held key or a dragged slider is fast enough to have to wait.
pub fn follow(address: Memo<String>) {
    let pace = StoredValue::new(Pace::default());
    let is_waiting = StoredValue::new(false);
    let timer = Timer::new();
    let write = move || {
        timer.cancel();
        is_waiting.set_value(false);
        pace.write_value().count_write(time::now());
        page::replace_url(&address.read_untracked());
    };
    let on_change = move || {
        if pace.read_value().allows_write(time::now()) {
            write();
        } else {
            is_waiting.set_value(true);
            timer.start(Duration::from_millis(PAUSE_MS.into()), write);
        }
    };
    let first = address.get_untracked();
    scope::effect_with_last(move |earlier_run: Option<()>| {
        let is_changed = address.get() != first;
        // The viewer's side is not for an address bar, from which links are sent.
        if is_changed || earlier_run.is_some() || page::fragment().get("you").is_some() {
            on_change();
        }
    });

    // Either press may be on a link.
    let stop_waiting = move || {
        if is_waiting.get_value() {
            write();
        }
    };
    scope::listen(ev::pointerdown, move |_| stop_waiting());
    scope::listen(ev::keydown, move |event| {
        if event.key() == "Enter" {
            stop_waiting();
        }
    });
}

/// Allows a burst of writes, and then one for each pause.
#[derive(Default)]
struct Pace {
    /// When the writes so far would have ended, had each been followed by a pause.
    rested_at: f64,
}

impl Pace {
    fn allows_write(&self, now: f64) -> bool {
        self.rested_at - now < f64::from(BURST * PAUSE_MS)
    }

    fn count_write(&mut self, now: f64) {
        self.rested_at = self.rested_at.max(now) + f64::from(PAUSE_MS);
    }
}

/// An address on this site, as it is sent to somebody else.
pub fn absolute(address: &str) -> String {
    window().location().origin().unwrap_or_default() + address
}

/// Adds `name=value` to an address's fragment. The value must need no escapes.
pub fn add_field(address: &mut String, name: &str, value: &str) {
    let separator = if address.contains('#') { '&' } else { '#' };
    *address += &format!("{separator}{name}={value}");
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of these changes, evenly spaced, are written at once.
    fn written(changes: u32, every_ms: u32) -> u32 {
        let mut pace = Pace::default();
        let mut written = 0;
        for change in 0..changes {
            let now = 1e12 + f64::from(change * every_ms);
            if pace.allows_write(now) {
                pace.count_write(now);
                written += 1;
            }
        }
        written
    }

    #[test]
    fn a_quick_run_of_moves_and_a_steady_hand_never_wait() {
        assert_eq!(written(20, 0), 20);
        assert_eq!(written(1000, 200), 1000);
    }

    #[test]
    fn a_key_held_for_ten_seconds_stays_within_safaris_limit() {
        assert_eq!(written(400, 25), 70);
    }

    #[test]
    fn the_first_field_starts_the_fragment() {
        let mut address = "/g/abc".to_owned();
        add_field(&mut address, "review", "on");
        add_field(&mut address, "move", "3");
        assert_eq!(address, "/g/abc#review=on&move=3");
    }
}
