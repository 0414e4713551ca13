//! What a room tells the lobby, so that a player is not given two live games, or told of this one.

use leptos::prelude::*;
use outflank_shared::protocol::Status;

use super::{Room, RoomModel};
use crate::browser::{scope, time};
use crate::lobby;

pub fn follow(room: Room) {
    lobby::follow_opponent(room.memo(RoomModel::opponent).into());
    scope::effect(move || lobby::note_room(&room.model.read().state));
    let hidden = time::hidden();
    let has_game =
        room.memo(|model| model.you().is_some() && model.state.status != Status::Waiting);
    scope::effect(move || {
        if has_game.get() && !hidden.get() {
            lobby::note_seen(&room.id());
        }
    });
}

/// In a slow game that needs no move now, the address of the next one that does.
pub fn next_game(room: Room) -> Memo<Option<String>> {
    Memo::new(move |_| {
        room.model.read().next_turn(&lobby::turns()).map(|room| format!("/r/{room}"))
    })
}
