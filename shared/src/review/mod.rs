//! What a review finds, and how it is graded and worded, as `docs/review.md` describes it. The
//! search is the engine's; this half is here so that a page can show a review without the engine.
//!
//! ```
//! use outflank_shared::Color;
//! use outflank_shared::review::{Cause, Line, MoveReview, accuracy, deciding_moves};
//!
//! // `outflank_engine::Engine::review` makes one of these for each move of a game.
//! let played = Line { square: "b2".parse()?, discs: -6.0, after: Vec::new() };
//! let best = Line { square: "f2".parse()?, discs: 2.0, after: Vec::new() };
//! let mut review = MoveReview::new(41, Color::Black, 20, played, best);
//! review.cause = Some(Cause::GaveUpCorner("a1".parse()?));
//!
//! assert!(review.is_mistake());
//! assert_eq!(review.loss().to_string(), "≈8.0");
//! assert_eq!(review.after().standing(), "White is ahead by about 6.0");
//! assert_eq!(review.reason().unwrap(), "b2 gives up a corner: White can now win a1.");
//!
//! let moves = [review];
//! assert_eq!(deciding_moves(&moves).len(), 1);
//! assert_eq!(accuracy(&moves, Color::Black).map(f32::round), Some(94.0));
//! # Ok::<(), outflank_shared::ParseSquareError>(())
//! ```

mod cause;
mod grade;
mod sentence;
mod theme;
mod value;

pub use cause::{Cause, Contrast};
pub use grade::{accuracy, deciding_moves, discs_lost};
use serde::{Deserialize, Serialize};
pub use theme::Theme;
pub use value::Value;

use crate::{Color, Ply, Square};

/// One move, set against the best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MoveReview {
    /// Counts from 1, without passes.
    pub number: usize,
    /// The side that made the move.
    pub color: Color,
    /// Empty squares before the move.
    pub empties: u32,
    /// The move that was made.
    pub played: Line,
    /// The same as `played` if no move is better.
    pub best: Line,
    /// Whether both values are proved, not estimated.
    pub exact: bool,
    /// `false` if it was the one legal move, or part of a balanced start.
    pub chosen: bool,
    /// Only for a mistake, and only if its lines bear the cause out.
    pub cause: Option<Cause>,
}

/// A move, and what the engine expects of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// Where the disc goes.
    pub square: Square,
    /// The mover's final margin: above zero the mover wins, under either goal.
    pub discs: f32,
    /// The expected play after the move.
    pub after: Vec<Ply>,
}

impl Line {
    /// The move, and the play after it.
    pub fn plies(&self) -> impl Iterator<Item = Ply> + '_ {
        std::iter::once(Ply::Place(self.square)).chain(self.after.iter().copied())
    }
}

impl MoveReview {
    /// A review with estimated values, of a move that the player chose, without a cause. The fields
    /// can be changed afterwards.
    pub fn new(number: usize, color: Color, empties: u32, played: Line, best: Line) -> Self {
        Self { number, color, empties, played, best, exact: false, chosen: true, cause: None }
    }

    /// The discs of final margin that the move gave away.
    pub fn loss(&self) -> Value {
        Value { discs: self.best.discs - self.played.discs, exact: self.exact }
    }

    /// Black's margin before the move.
    pub fn before(&self) -> Value {
        Value { discs: self.best.discs, exact: self.exact }.for_black(self.color)
    }

    /// Black's margin after the move.
    pub fn after(&self) -> Value {
        Value { discs: self.played.discs, exact: self.exact }.for_black(self.color)
    }

    /// One plain sentence on why the move was a mistake, if a cause was found.
    pub fn reason(&self) -> Option<String> {
        Some(self.cause.as_ref()?.sentence(self.color, self.played.square, Some(self.best.square)))
    }
}
