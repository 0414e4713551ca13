use outflank_shared::Square;
use outflank_shared::review::{Line, Value};
use serde::{Deserialize, Serialize};

use crate::{Job, Spot};

/// Values a position, with a reply for each depth, until the value is exact or the nodes run out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Evaluate {
    /// The position to value.
    pub spot: Spot,
    /// Every legal move, or the best alone.
    pub every_move: bool,
    /// The most positions to search, in millions.
    pub million_nodes: u32,
}

/// The reply to [`Evaluate`] at one depth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    /// Black's margin.
    pub value: Value,
    /// Best first, each with the mover's margin.
    pub lines: Vec<Line>,
    /// Moves looked ahead.
    pub depth: u32,
}

impl Job for Evaluate {
    const KIND: &'static str = "evaluate";
    type Reply = Evaluation;
}

/// The discs of both sides that can never be flipped. One reply.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StableDiscs {
    /// The position to look at.
    pub spot: Spot,
}

impl Job for StableDiscs {
    const KIND: &'static str = "stable-discs";
    type Reply = Vec<Square>;
}
