use outflank_shared::review::MoveReview;
use outflank_shared::{Game, Square, Start};
use serde::{Deserialize, Serialize};

use crate::{Job, Spot};

/// Reviews a game: a sketch of each move in order, then each final result from the last move back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewGame {
    /// The position before the first move.
    pub first: Spot,
    /// How the game began. The moves of a balanced start are nobody's mistakes.
    pub start: Start,
    /// The moves, without passes.
    pub moves: Vec<Square>,
}

/// One reply to [`ReviewGame`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reviewed {
    /// A quick first value, for the outline of the graph.
    Sketch(MoveReview),
    /// The full result, which replaces that move's sketch.
    Final(MoveReview),
}

impl ReviewGame {
    /// The job that reviews this game.
    pub fn new(game: &Game) -> Self {
        let first = Spot::new(&game.position_after(0), game.variant().goal);
        Self { first, start: game.variant().start, moves: game.squares().collect() }
    }
}

impl Job for ReviewGame {
    const KIND: &'static str = "review-game";
    type Reply = Reviewed;
}

/// Sets one move against the best. One reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewMove {
    /// The position before the move.
    pub spot: Spot,
    /// The move to review.
    pub square: Square,
}

impl Job for ReviewMove {
    const KIND: &'static str = "review-move";
    type Reply = MoveReview;
}
