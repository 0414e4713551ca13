use outflank_shared::{Level, Square};
use serde::{Deserialize, Serialize};

use crate::{Job, Spot};

/// The move that a level plays. One reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choose {
    /// The position to move in.
    pub spot: Spot,
    /// How well to play.
    pub level: Level,
    /// The same seed gives the same move.
    pub seed: u32,
}

impl Job for Choose {
    const KIND: &'static str = "choose";
    type Reply = Square;
}

/// The eight moves of a balanced start. One reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BalancedOpening {
    /// The same seed gives the same opening.
    pub seed: u32,
}

impl Job for BalancedOpening {
    const KIND: &'static str = "balanced-opening";
    type Reply = Vec<Square>;
}

/// Does nothing but load the weights that this position needs. No reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prepare(pub Spot);

impl Job for Prepare {
    const KIND: &'static str = "prepare";
    type Reply = ();
}

/// The opening book's moves, best first, each with the mover's margin. One reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookMoves(pub Spot);

impl Job for BookMoves {
    const KIND: &'static str = "book-moves";
    type Reply = Vec<(Square, f32)>;
}
