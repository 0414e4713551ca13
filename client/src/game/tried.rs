//! A move that is only tried: it is on the board, but is no part of the game while it waits for a
//! verdict or after it has been refused. So it forces no pass, ends nothing, and is in no move list.

use leptos::prelude::*;
use outflank_shared::{Position, Square};

use super::Stepper;
use crate::settings;

/// The position with the tried move on it.
pub fn on_top(mut position: Position, tried: Option<Square>) -> Position {
    if let Some(square) = tried {
        _ = position.play(square);
    }
    position
}

/// What a board draws.
#[derive(Clone, Copy)]
pub struct Shown {
    pub position: Signal<Position>,
    pub last_move: Signal<Option<Square>>,
}

impl Shown {
    /// The stepper's position, with the tried move on top while that is the latest.
    pub fn new(stepper: Stepper, tried: Signal<Option<Square>>) -> Self {
        let tried = move || tried.get().filter(|_| stepper.is_at_end());
        let position = stepper.position();
        let last_move = stepper.last_move();
        Self {
            position: Memo::new(move |_| on_top(position.get(), tried())).into(),
            last_move: Signal::derive(move || tried().or(last_move.get())),
        }
    }
}

/// What a tap means while a refused move is still on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextTap {
    /// It is on the refused move, as a double tap is. The verdict stays.
    Repeat,
    /// Another try, from the position before the refused move.
    Try(Square),
    TakeBack,
}

impl NextTap {
    /// `before` is the position without the refused move.
    pub fn of(before: &Position, refused: Square, tapped: Square) -> Self {
        if tapped == refused {
            Self::Repeat
        } else if before.legal_moves().contains(tapped) {
            Self::Try(tapped)
        } else {
            Self::TakeBack
        }
    }

    /// Someone who confirms each move with a second tap never plays with one.
    pub fn as_settings_allow(self) -> Self {
        match self {
            Self::Try(_) if untrack(settings::current).confirm_moves => Self::TakeBack,
            tap => tap,
        }
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::{Size, Start};

    use super::*;

    #[test]
    fn after_a_refusal_a_tap_is_judged_on_the_position_before_it() {
        let square = |name: &str| name.parse::<Square>().unwrap();
        let start = Position::start(Size::Eight, Start::Standard);
        assert!(!on_top(start, Some(square("f5"))).legal_moves().contains(square("d3")));
        let taps = ["f5", "d3", "d6"].map(|name| NextTap::of(&start, square("f5"), square(name)));
        assert_eq!(taps, [NextTap::Repeat, NextTap::Try(square("d3")), NextTap::TakeBack]);
    }
}
