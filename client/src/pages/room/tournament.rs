//! What a room has when its game is one of a tournament's.

use std::time::Duration;

use leptos::{ev, prelude::*};
use outflank_shared::protocol::{Reason, Status};

use super::Room;
use crate::browser::scope::{self, Timer};
use crate::browser::{keys, time};
use crate::page;
use crate::text::room as text;

/// Long enough to take the result in.
const RETURN_AFTER: Duration = Duration::from_secs(6);

/// The tournament's page.
pub fn address(room: Room) -> Memo<Option<String>> {
    room.memo(|model| model.state.tournament.as_ref().map(|board| format!("/t/{}", board.id)))
}

/// Takes a player back to the standings once their game has ended, unless they are doing something.
pub fn return_after_game(room: Room) {
    let address = address(room);
    let status = room.memo(|model| model.you().map(|_| model.state.status));
    // A round can be taken back while a phone is still on its way to the board.
    let was_called_off = room.memo(|model| {
        model.you().is_some() && model.state.result.is_some_and(|it| it.reason == Reason::Aborted)
    });
    let timer = Timer::new();
    scope::effect_with_last(move |before| {
        let now = status.get();
        let has_just_ended = before == Some(Some(Status::Playing)) && now == Some(Status::Over);
        let is_done = was_called_off.get() || has_just_ended;
        if let Some(address) = address.get().filter(|_| is_done && !keys::is_typing()) {
            timer.start(RETURN_AFTER, move || page::redirect(&address));
        }
        now
    });
    // A phone that has been put away on a finished board may have missed the next round's start.
    time::on_waking(move || {
        let is_over = status.get_untracked() == Some(Status::Over);
        if let Some(address) = address.get_untracked().filter(|_| is_over && !keys::is_typing()) {
            timer.start(RETURN_AFTER, move || page::redirect(&address));
        }
    });
    scope::listen(ev::click, move |_| timer.cancel());
    scope::listen(ev::keydown, move |_| timer.cancel());
}

pub fn standings_link(address: String) -> AnyView {
    view! {
        <a class="button primary" href=address>
            {text::standings()}
        </a>
    }
    .into_any()
}

/// The tournament's name, and this game's place in it.
pub fn board_line(room: Room) -> AnyView {
    let address = address(room);
    let board = room.memo(|model| model.state.tournament.clone());
    let line = move || {
        let board = board.get()?;
        Some(view! {
            <p>
                <a href=address>{board.name}</a>
            </p>
            <p>{text::round_and_board(board.round, board.board)}</p>
        })
    };
    line.into_any()
}
