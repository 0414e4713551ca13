//! The player's own mistakes. A review stores them, and they return as puzzles until solved.

use outflank_shared::{Goal, Position, Square};
use serde::{Deserialize, Serialize};

use crate::browser::storage::Slot;
use crate::engine::jobs::Spot;

pub static STORED: Slot<Mistakes> = Slot::new("mistakes", 1);

/// Past this many, the oldest solved one goes, or else the oldest.
const KEPT: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Mistake {
    /// Whether what was read from storage can be solved.
    fn is_sound(&self) -> bool {
        let Ok(position) = self.spot.position() else { return false };
        let legal = position.legal_moves();
        !self.good.is_empty() && self.good.iter().all(|&good| legal.contains(good))
    }
}

/// The mistakes, in the order in which they are due.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Mistakes(Vec<Mistake>);

impl Mistakes {
    pub fn unsolved(&self) -> impl Iterator<Item = &Mistake> {
        self.0.iter().filter(|mistake| !mistake.solved && mistake.is_sound())
    }

    /// Adds a mistake, unless its position is here already.
    fn add(&mut self, mistake: Mistake) {
        if self.index_of(&mistake.spot).is_some() {
            return;
        }
        if self.0.len() >= KEPT {
            self.0.remove(self.0.iter().position(|old| old.solved).unwrap_or(0));
        }
        self.0.push(mistake);
    }

    /// Sends a mistake to the back of the line.
    pub fn postpone(&mut self, spot: &Spot) {
        if let Some(index) = self.index_of(spot) {
            let mistake = self.0.remove(index);
            self.0.push(mistake);
        }
    }

    pub fn mark_solved(&mut self, spot: &Spot) {
        if let Some(index) = self.index_of(spot) {
            self.0[index].solved = true;
        }
    }

    fn index_of(&self, spot: &Spot) -> Option<usize> {
        self.0.iter().position(|known| known.spot == *spot)
    }
}

/// Stores a mistake, unless its position is stored already.
pub fn remember(before: &Position, goal: Goal, played: Square, good: Vec<Square>) {
    let mistake = Mistake { spot: Spot::new(before, goal), played, good, solved: false };
    STORED.change(|mistakes| mistakes.add(mistake));
}

#[cfg(test)]
mod tests {
    use outflank_course::puzzles;

    use super::*;

    fn mistake(index: usize) -> Mistake {
        let puzzle = puzzles::all()[index];
        let played = puzzle.position.legal_moves().iter().find(|&it| it != puzzle.solution);
        Mistake {
            spot: Spot::new(&puzzle.position, Goal::Most),
            played: played.unwrap(),
            good: vec![puzzle.solution],
            solved: false,
        }
    }

    fn first(count: usize) -> Mistakes {
        let mut mistakes = Mistakes::default();
        (0..count).for_each(|index| mistakes.add(mistake(index)));
        mistakes
    }

    fn due(mistakes: &Mistakes) -> Vec<Mistake> {
        mistakes.unsolved().cloned().collect()
    }

    #[test]
    fn a_mistake_comes_round_until_it_is_solved_and_then_nothing_brings_it_back() {
        let mut mistakes = first(2);
        mistakes.postpone(&mistake(0).spot);
        assert_eq!(due(&mistakes), [mistake(1), mistake(0)]);
        mistakes.mark_solved(&mistake(1).spot);
        mistakes.add(mistake(1));
        mistakes.postpone(&mistake(1).spot);
        assert_eq!(due(&mistakes), [mistake(0)]);
    }

    #[test]
    fn past_the_limit_a_solved_one_goes_before_the_oldest() {
        let mut mistakes = first(KEPT);
        mistakes.mark_solved(&mistake(5).spot);
        mistakes.add(mistake(KEPT));
        assert_eq!(due(&mistakes)[0], mistake(0));
        mistakes.add(mistake(KEPT + 1));
        assert_eq!(due(&mistakes)[0], mistake(1));
        assert_eq!(due(&mistakes).len(), KEPT);
    }

    #[test]
    fn a_damaged_mistake_is_passed_over() {
        let mut stored = serde_json::to_value(first(4)).unwrap();
        stored[0]["spot"]["board"] = "damaged".into();
        stored[1]["good"] = serde_json::json!([]);
        stored[2]["good"] = serde_json::json!(["d4"]);
        assert_eq!(due(&serde_json::from_value(stored).unwrap()), [mistake(3)]);
    }
}
