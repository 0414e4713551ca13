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
