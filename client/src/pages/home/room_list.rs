//! A pushed list of rooms, drawn so that each board moves rather than being made anew.

use leptos::prelude::*;
use outflank_shared::protocol::RoomState;
use outflank_shared::{Color, Position};

use crate::board::Board;
use crate::ui::Each;

/// Draws each room with `draw`, which is given the room as it changes.
pub fn each_room(rooms: Memo<Vec<RoomState>>, draw: Callback<Memo<RoomState>, AnyView>) -> AnyView {
    let follow = move |first: RoomState| {
        draw.run(Memo::new(move |last| {
            let rooms = rooms.read();
            let listed = rooms.iter().find(|state| state.room == first.room);
            listed.or(last).unwrap_or(&first).clone()
        }))
    };
    view! { <Each each=move || rooms.get() key=|state| state.room.clone() children=follow /> }
        .into_any()
}

#[component]
pub fn Thumbnail(state: Memo<RoomState>) -> impl IntoView {
    let last_move =
        Signal::derive(move || state.read().moves.iter().rev().find_map(|ply| ply.square()));
    view! { <Board position=Signal::derive(move || position(&state.read())) last_move small=true /> }
}

pub fn position(state: &RoomState) -> Position {
    Position::from_board(&state.board, state.turn.unwrap_or(Color::Black))
        .unwrap_or(Position::start(state.variant.size, state.variant.start))
}
