//! The player's own mistakes. A review stores them, and they return as puzzles until solved.
//! Those of someone who has signed out are shown to nobody else, and wait for their return.

use leptos::prelude::untrack;
use outflank_shared::review::MoveReview;
use outflank_shared::{Goal, Position, Square, Symmetry};
use serde::{Deserialize, Serialize};

use crate::browser::storage::Slot;
use crate::engine::jobs::Spot;
use crate::owners::{self, Owners};

pub static STORED: Slot<Mistakes> = Slot::new("mistakes", 1);

/// Past this many, the oldest solved one goes, or else the oldest.
const KEPT: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The position before the move.
    pub spot: Spot,
    pub played: Square,
    /// The moves that the review would have accepted, best first.
    pub good: Vec<Square>,
    /// The discs that the move lost. The first release did not keep them.
    #[serde(default)]
    pub loss: Option<f32>,
    /// A solved mistake is kept, so that reviewing its game again does not bring it back.
    #[serde(default)]
    pub solved: bool,
    /// The [stamp](owners::stamp) of whoever made it.
    #[serde(default)]
    pub owner: String,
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
    /// The present person's. Tracked.
    pub fn unsolved(&self) -> impl Iterator<Item = &Mistake> {
        self.unsolved_of(owners::now())
    }

    /// The present person's mistake on this board, solved or not.
    pub fn on_board(&self, board: &str) -> Option<&Mistake> {
        let owners = untrack(owners::now);
        let has_board = |it: &Mistake| it.spot.position().is_ok_and(|it| it.board() == board);
        self.0.iter().find(|it| has_board(it) && owners.is_own(&it.owner) && it.is_sound())
    }

    /// Sends a mistake to the back of the line.
    pub fn postpone(&mut self, spot: &Spot) {
        self.postpone_for(spot, &untrack(owners::now));
    }

    pub fn mark_solved(&mut self, spot: &Spot) {
        self.mark_solved_for(spot, &untrack(owners::now));
    }

    fn unsolved_of(&self, owners: Owners) -> impl Iterator<Item = &Mistake> {
        self.0.iter().filter(move |it| !it.solved && owners.is_own(&it.owner) && it.is_sound())
    }

    /// Adds a mistake, unless its maker has that position here already, in any orientation.
    fn add(&mut self, mistake: Mistake, owners: &Owners) {
        let standard =
            |it: &Mistake| (it.spot.position().ok().as_ref().map(Symmetry::standard), it.spot.goal);
        let new = standard(&mistake);
        if self.0.iter().any(|known| owners.is_own(&known.owner) && standard(known) == new) {
            return;
        }
        if self.0.len() >= KEPT {
            self.0.remove(self.0.iter().position(|old| old.solved).unwrap_or(0));
        }
        self.0.push(mistake);
    }

    fn postpone_for(&mut self, spot: &Spot, owners: &Owners) {
        if let Some(index) = self.index_of(spot, owners) {
            let mistake = self.0.remove(index);
            self.0.push(mistake);
        }
    }

    /// A guest and the account that they signed in to may each have had the position.
    fn mark_solved_for(&mut self, spot: &Spot, owners: &Owners) {
        for mistake in self.0.iter_mut().filter(|it| it.spot == *spot && owners.is_own(&it.owner)) {
            mistake.solved = true;
        }
    }

    fn index_of(&self, spot: &Spot, owners: &Owners) -> Option<usize> {
        self.0.iter().position(|known| known.spot == *spot && owners.is_own(&known.owner))
    }
}

/// Stores a mistake of the present person's, unless they have its position already.
pub fn remember(before: &Position, goal: Goal, review: &MoveReview) {
    let spot = Spot::new(before, goal);
    let mistake = Mistake {
        spot,
        played: review.played.square,
        good: vec![review.best.square],
        loss: Some(review.loss().discs),
        solved: false,
        owner: owners::stamp(),
    };
    STORED.change(|mistakes| mistakes.add(mistake, &untrack(owners::now)));
}

/// Erases the mistakes of whoever is present in `owners`.
pub fn forget(owners: &Owners) {
    STORED.change(|mistakes| mistakes.0.retain(|mistake| !owners.is_own(&mistake.owner)));
}

#[cfg(test)]
mod tests {
    use outflank_course::puzzles;

    use super::*;
    use crate::owners::tests::account;

    fn mistake(index: usize) -> Mistake {
        let mut seen = std::collections::HashSet::new();
        let mut distinct =
            puzzles::all().iter().filter(|it| seen.insert(Symmetry::standard(&it.position)));
        let puzzle = distinct.nth(index).unwrap();
        let played = puzzle.position.legal_moves().iter().find(|&it| it != puzzle.solution);
        Mistake {
            spot: Spot::new(&puzzle.position, Goal::Most),
            played: played.unwrap(),
            good: vec![puzzle.solution],
            loss: None,
            solved: false,
            owner: String::new(),
        }
    }

    fn visitor() -> Owners {
        Owners::default()
    }

    fn first(count: usize) -> Mistakes {
        let mut mistakes = Mistakes::default();
        (0..count).for_each(|index| mistakes.add(mistake(index), &visitor()));
        mistakes
    }

    fn due(mistakes: &Mistakes) -> Vec<Mistake> {
        mistakes.unsolved_of(visitor()).cloned().collect()
    }

    #[test]
    fn a_mistake_comes_round_until_it_is_solved_and_then_nothing_brings_it_back() {
        let mut mistakes = first(2);
        mistakes.postpone_for(&mistake(0).spot, &visitor());
        assert_eq!(due(&mistakes), [mistake(1), mistake(0)]);
        mistakes.mark_solved_for(&mistake(1).spot, &visitor());
        mistakes.add(mistake(1), &visitor());
        mistakes.postpone_for(&mistake(1).spot, &visitor());
        assert_eq!(due(&mistakes), [mistake(0)]);
    }

    #[test]
    fn past_the_limit_a_solved_one_goes_before_the_oldest() {
        let mut mistakes = first(KEPT);
        mistakes.mark_solved_for(&mistake(5).spot, &visitor());
        mistakes.add(mistake(KEPT), &visitor());
        assert_eq!(due(&mistakes)[0], mistake(0));
        mistakes.add(mistake(KEPT + 1), &visitor());
        assert_eq!(due(&mistakes)[0], mistake(1));
        assert_eq!(due(&mistakes).len(), KEPT);
    }

    #[test]
    fn the_next_person_has_mistakes_of_their_own_even_in_the_same_position() {
        let mut mistakes = first(2);
        let mut ada = visitor();
        ada.learn(Some(&account("ada")));
        let mut ben = ada.clone();
        ben.learn(None);
        ben.learn(Some(&account("ben")));
        assert_eq!(mistakes.unsolved_of(ben.clone()).count(), 0);

        mistakes.add(Mistake { owner: ben.stamp(), ..mistake(0) }, &ben);
        assert_eq!(mistakes.unsolved_of(ben.clone()).count(), 1);
        mistakes.mark_solved_for(&mistake(0).spot, &ben);
        assert_eq!(mistakes.unsolved_of(ben).count(), 0);
        assert_eq!(mistakes.unsolved_of(ada).count(), 2);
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
