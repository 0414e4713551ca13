use outflank_shared::Square;
use serde::{Deserialize, Serialize};

use crate::{Job, Spot};

/// A quick value for every legal move, for the coach and for puzzles. One reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraise(pub Spot);

impl Appraise {
    /// With at most this many empty squares, the values are exact.
    pub const EXACT_FROM: u32 = 16;
}

impl Job for Appraise {
    const KIND: &'static str = "appraise";
    type Reply = Appraisal;
}

/// The reply to [`Appraise`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    /// Each move with the mover's final margin in discs, best first.
    pub moves: Vec<(Square, i32)>,
    /// Whether the margins are proved, not estimated.
    pub exact: bool,
}

impl Appraisal {
    /// The best move and its margin; `None` if there is no move.
    pub fn best(&self) -> Option<(Square, i32)> {
        self.moves.first().copied()
    }

    /// The mover's final margin after this move; `None` if it is illegal.
    pub fn margin(&self, square: Square) -> Option<i32> {
        self.moves.iter().find(|(known, _)| *known == square).map(|&(_, margin)| margin)
    }
}
