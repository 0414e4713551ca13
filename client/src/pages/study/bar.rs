use leptos::prelude::*;
use outflank_shared::{Color, Position};

use crate::game::PlayerBar;

/// A side's bar, with its count and turn in the position on the board.
#[component]
pub fn PositionBar(
    color: Color,
    #[prop(into)] name: String,
    position: Signal<Position>,
    #[prop(optional)] detail: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let count = Signal::derive(move || position.read().counts()[color]);
    let to_move = Signal::derive(move || {
        let position = position.get();
        position.turn() == color && !position.is_over()
    });
    view! {
        <PlayerBar color name count to_move detail>
            {children.map(|children| children())}
        </PlayerBar>
    }
}
