//! The player's own mistakes. A review stores them, and they return as puzzles until solved.

use outflank_shared::{Goal, Position, Square};
use serde::{Deserialize, Serialize};

use crate::browser::storage::Slot;
use crate::engine::jobs::Spot;

static STORED: Slot<Vec<Mistake>> = Slot::new("mistakes", 1);

/// Past this many, the oldest solved one goes, or else the oldest.
const KEPT: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The position before the move.
    pub spot: Spot,
    pub played: Square,
    /// The moves that the review would have accepted, best first.
    pub good: Vec<Square>,
    /// A solved mistake is kept, so that reviewing its game again does not bring it back.
    #[serde(default)]
    pub solved: bool,
}

/// Stores a mistake, unless its position is stored already.
pub fn remember(before: &Position, goal: Goal, played: Square, good: Vec<Square>) {
    let mut all = STORED.load().unwrap_or_default();
    let spot = Spot::new(before, goal);
    if all.iter().any(|known| known.spot == spot) {
        return;
    }
    if all.len() >= KEPT {
        all.remove(all.iter().position(|old| old.solved).unwrap_or(0));
    }
    all.push(Mistake { spot, played, good, solved: false });
    STORED.save(&all);
}

/// The unsolved mistakes, in the order in which they are due.
pub fn unsolved() -> Vec<Mistake> {
    let is_sound = |mistake: &Mistake| {
        let legal = mistake.spot.position().map(|position| position.legal_moves());
        !mistake.good.is_empty()
            && legal.is_ok_and(|legal| mistake.good.iter().all(|&good| legal.contains(good)))
    };
    let mut all = STORED.load().unwrap_or_default();
    all.retain(|mistake| !mistake.solved && is_sound(mistake));
    all
}

/// Records a try. A mistake that was not solved goes to the back of the line.
pub fn tried(spot: &Spot, solved: bool) {
    let mut all = STORED.load().unwrap_or_default();
    if let Some(at) = all.iter().position(|known| known.spot == *spot) {
        let mistake = all.remove(at);
        all.push(Mistake { solved, ..mistake });
        STORED.save(&all);
    }
}
