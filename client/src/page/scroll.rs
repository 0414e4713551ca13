//! Back, Forward and reload return to where a page was scrolled. The browser cannot do that itself,
//! since it tries before the page is drawn. The position is the state of each entry in the history.

use std::cell::Cell;
use std::time::Duration;

use leptos::{ev, prelude::*};
use web_sys::ScrollRestoration;

use crate::browser::scope::{self, Timer};

/// Safari throws once a page has changed its history 100 times in ten seconds.
const SAVE_AFTER: Duration = Duration::from_millis(150);
const RESTORE_EVERY: Duration = Duration::from_millis(30);
/// A page that is still too short after this many tries has changed.
const RESTORE_TRIES: u32 = 200;

// While a position is being restored, the page's own must not replace it.
thread_local!(static IS_RESTORING: Cell<bool> = const { Cell::new(false) });

/// Takes over from the browser. Call it before the router listens for clicks.
pub fn take_over() {
    if let Ok(history) = window().history() {
        _ = history.set_scroll_restoration(ScrollRestoration::Manual);
    }
    scope::listen(ev::click, |_| save());
}

/// Goes to the top, and keeps the saved position as it is until the page that it belongs to has been made.
pub fn hold() {
    IS_RESTORING.set(true);
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls the page that is being made to its saved position, and keeps saving.
pub fn follow() {
    let timer = Timer::new();
    match saved() {
        Some(saved) => scope::next_frame(move || restore(saved, timer, RESTORE_TRIES)),
        None => IS_RESTORING.set(false),
    }

    let save_timer = Timer::new();
    scope::listen(ev::scroll, move |_| save_timer.start(SAVE_AFTER, save));
    let give_way = move || {
        timer.cancel();
        IS_RESTORING.set(false);
    };
    scope::listen(ev::wheel, move |_| give_way());
    scope::listen(ev::pointerdown, move |_| give_way());
    scope::listen(ev::keydown, move |_| give_way());
}

/// Tries until the page, which may be waiting for a reply, is tall enough.
fn restore(position: f64, timer: Timer, tries_left: u32) {
    window().scroll_to_with_x_and_y(0.0, position);
    if (current() - position).abs() < 1.0 || tries_left == 0 {
        IS_RESTORING.set(false);
    } else {
        timer.start(RESTORE_EVERY, move || restore(position, timer, tries_left - 1));
    }
}

pub(super) fn save() {
    if !IS_RESTORING.get()
        && saved().unwrap_or(0.0) != current()
        && let Ok(history) = window().history()
    {
        _ = history.replace_state(&current().into(), "");
    }
}

fn saved() -> Option<f64> {
    window().history().ok()?.state().ok()?.as_f64()
}

fn current() -> f64 {
    window().scroll_y().unwrap_or(0.0)
}
