//! Going to a game that has begun. Every tab hears of it, and one goes.

use std::cell::Cell;
use std::time::Duration;

use leptos::prelude::*;

use super::{OPPONENT, Opponent, STATE};
use crate::browser::{scope, sound::Sound, storage::Slot, time};
use crate::text::lobby as text;
use crate::ui::announce;
use crate::{api, page};

/// The last room that a tab has gone to by itself.
static CLAIMED: Slot<String> = Slot::new("entered-room", 1);
/// The last rooms whose start the player has seen. A new socket is told of them again.
static SEEN: Slot<Vec<String>> = Slot::new("seen-starts", 1);
const SEEN_KEPT: usize = 20;

/// Time for one tab's claim to reach the others.
const STEP_MS: f64 = 400.0;

thread_local!(static HAS_ASKED: Cell<bool> = const { Cell::new(false) });

#[derive(Clone, Debug, PartialEq)]
pub struct Started {
    pub room: String,
    pub is_slow: bool,
}

#[derive(Clone, Copy)]
struct Tab {
    is_hidden: bool,
    /// Whether the player asked for a game in this tab.
    has_asked: bool,
}

impl Tab {
    /// How long it leaves the game to a better tab. `random` is from 0 to 1, and parts equals.
    fn wait(self, random: f64) -> Duration {
        let steps = match (self.is_hidden, self.has_asked) {
            (false, true) => 0.0,
            (false, false) => 1.0 + random,
            (true, true) => 3.0,
            (true, false) => 4.0 + random,
        };
        Duration::from_millis((steps * STEP_MS) as u64)
    }
}

/// Notes that the player has asked for a game in this tab, which is then the first to go to it.
pub fn note_request() {
    HAS_ASKED.set(true);
}

/// Notes that the player knows of a room's game, and need not be told of it or taken there.
pub fn note_seen(room: &str) {
    if !is_seen(room) {
        SEEN.change(|seen| {
            seen.insert(0, room.to_owned());
            seen.truncate(SEEN_KEPT);
        });
    }
    drop_seen();
}

fn is_seen(room: &str) -> bool {
    SEEN.load().is_some_and(|seen| seen.iter().any(|seen| seen == room))
}

fn drop_seen() {
    if STATE.read_untracked().started.iter().any(|started| is_seen(&started.room)) {
        STATE.write().started.retain(|started| !is_seen(&started.room));
    }
}

pub fn follow_other_tabs() {
    SEEN.follow(drop_seen);
}

pub fn game_started(started: Started) {
    let tab = Tab { is_hidden: time::page_is_hidden(), has_asked: HAS_ASKED.get() };
    // Whoever has just accepted a slow game is on the way there.
    let wait = if started.is_slow { Tab { has_asked: false, ..tab } } else { tab };
    scope::after_lasting(wait.wait(js_sys::Math::random()), move || go_or_tell(started));
}

fn go_or_tell(started: Started) {
    let Started { room, is_slow } = &started;
    if is_seen(room) || STATE.read_untracked().started.contains(&started) {
        return;
    }
    let is_claimed = CLAIMED.load().as_ref() == Some(room);
    let is_busy = OPPONENT.get_untracked().holds_the_page();
    if !is_claimed {
        if *is_slow {
            super::ring()
        } else {
            Sound::Notice.play()
        }
        page::alert_until_shown(text::game_begun());
    }
    if !(*is_slow || is_claimed || is_busy) {
        enter(room);
    } else if !is_shown(room) {
        announce(text::game_begun());
        if !is_claimed && OPPONENT.get_untracked() == Opponent::Clock {
            enter_if_in_tournament(room.clone());
        }
        STATE.write().started.push(started);
    }
}

/// A round does not wait for a game against the computer to end. The tray has the game meanwhile.
fn enter_if_in_tournament(room: String) {
    scope::spawn_lasting(async move {
        if api::room(&room).await.is_ok_and(|state| state.tournament.is_some()) {
            enter(&room);
        }
    });
}

pub fn enter(room: &str) {
    HAS_ASKED.set(false);
    CLAIMED.keep(&room.to_owned());
    if !untrack(|| is_shown(room)) {
        page::go_to(&format!("/r/{room}"));
    }
}

/// Tracked.
pub fn is_shown(room: &str) -> bool {
    page::address().starts_with(&format!("/r/{room}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tab_in_view_goes_before_a_hidden_one_and_the_one_that_asked_before_its_like() {
        let tabs = [(false, true), (false, false), (true, true), (true, false)]
            .map(|(is_hidden, has_asked)| Tab { is_hidden, has_asked });
        assert_eq!(tabs[0].wait(1.0), Duration::ZERO);
        for pair in tabs.windows(2) {
            assert!(pair[0].wait(1.0) + Duration::from_millis(400) <= pair[1].wait(0.0));
        }
    }
}
