//! The player's timed game against a person, whose clock runs on wherever they go.
//!
//! Its room says when it begins and ends. Other pages learn that from the list of the player's
//! rooms, which they follow only while there may be such a game.

use leptos::prelude::*;
use outflank_shared::Against;
use outflank_shared::protocol::{RoomState, Status};

use super::{STATE, entering};
use crate::browser::{scope, storage::Slot};
use crate::text::lobby as text;
use crate::ui::toast;
use crate::{identity, lists};

/// Whether there was one when a tab last heard. It has other tabs, and the next visit, find out.
static HAD_ONE: Slot<bool> = Slot::new("in-live-game", 1);

fn is_running(state: &RoomState, player: &str) -> bool {
    state.status == Status::Playing
        && state.policy().is_timed()
        && state.seat_of(player).is_some_and(|you| state.against(you) == Against::Person)
}

fn is_own(state: &RoomState) -> bool {
    untrack(identity::id).is_some_and(|player| is_running(state, &player))
}

fn had_one() -> bool {
    HAD_ONE.load() == Some(true)
}

fn record(room: Option<&String>) {
    if had_one() != room.is_some() {
        HAD_ONE.keep(&room.is_some());
    }
    STATE.write().running = room.cloned();
}

/// Takes in the list of the player's rooms.
pub fn rooms_arrived(rooms: &[RoomState]) {
    record(rooms.iter().find(|state| is_own(state)).map(|state| &state.room));
}

/// Takes in the state of the room that is shown.
pub fn note_room(state: &RoomState) {
    let was_this = STATE.read_untracked().running.as_ref() == Some(&state.room);
    if is_own(state) != was_this {
        record((!was_this).then_some(&state.room));
    }
}

/// The game's room, unless that is the page that is shown. Tracked.
pub fn elsewhere() -> Option<String> {
    STATE.read().running.clone().filter(|room| !entering::is_shown(room))
}

/// Goes to the game, if there is one, and says why. It is for whoever asks for a second.
pub fn lead_back() -> bool {
    let Some(room) = STATE.read_untracked().running.clone() else { return false };
    toast(text::finish_first());
    entering::enter(&room);
    true
}

pub fn keep_current() {
    HAD_ONE.follow(|| _ = STATE.write().running.take_if(|_| !had_one()));
    let needs_list =
        Memo::new(|_| elsewhere().is_some() || (STATE.read().running.is_none() && had_one()));
    scope::effect(move || {
        if needs_list.get() {
            lists::my_rooms();
        }
    });
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::Seat;
    use outflank_shared::{Level, TimeControl};

    use super::*;

    #[test]
    fn only_a_timed_game_in_play_against_a_person_runs_on() {
        let person = |id: &str| Some(Seat::person(id.to_owned(), id.to_owned()));
        let mut state = RoomState::default();
        state.seats.black = person("ada");
        state.seats.white = person("ben");
        state.status = Status::Playing;
        assert!(!is_running(&state, "ada"));
        state.time_control = TimeControl::new(60_000, 0).ok();
        assert!(is_running(&state, "ada") && !is_running(&state, "cy"));
        state.status = Status::Over;
        assert!(!is_running(&state, "ada"));
        state.status = Status::Playing;
        state.seats.white = Some(Seat::computer(Level::Easy));
        assert!(!is_running(&state, "ada"));
    }
}
