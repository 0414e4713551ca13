use leptos::prelude::*;
use outflank_shared::protocol::Player;
use outflank_shared::{Color, Position};

use crate::game::PlayerBar;

/// A side's bar, with its count and turn in the position on the board.
#[component]
pub fn PositionBar(
    color: Color,
    #[prop(into)] name: String,
    #[prop(optional_no_strip)] player: Option<Player>,
    position: Signal<Position>,
    /// Where the game ended although a move could be made, as by a resignation.
    #[prop(optional_no_strip)]
    ended_in: Option<Position>,
    #[prop(optional)] detail: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let count = Signal::derive(move || position.read().counts()[color]);
    let to_move = Signal::derive(move || {
        let position = position.get();
        position.turn() == color && !position.is_over() && Some(position) != ended_in
    });
    view! {
        <PlayerBar color name player=Signal::stored(player) count to_move detail>
            {children.map(|children| children())}
        </PlayerBar>
    }
}
