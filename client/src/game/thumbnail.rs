//! A room in small, for a list or a wall.

use leptos::prelude::*;
use outflank_shared::protocol::{ClockState, RoomState};
use outflank_shared::{Color, Position};

use crate::board::Board;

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

/// A room is not sent again for a clock that merely runs.
pub fn time_left(clock: ClockState, color: Color, elapsed_ms: u64) -> u64 {
    let as_sent = if color == Color::Black { clock.black_ms } else { clock.white_ms };
    if clock.running == Some(color) { as_sent.saturating_sub(elapsed_ms) } else { as_sent }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_running_clock_counts_down_and_it_stops_at_nothing() {
        let clock = ClockState { black_ms: 5000, white_ms: 9000, running: Some(Color::Black) };
        let both = |elapsed| Color::ALL.map(|color| time_left(clock, color, elapsed));
        assert_eq!(both(2000), [3000, 9000]);
        assert_eq!(both(60_000), [0, 9000]);
    }
}
