//! Each cause where it holds, and where it does not. The lines are written out, so that these tests
//! do not change with the evaluation's weights.

mod corners;
mod edges;
mod ending;
mod mobility;

use outflank_shared::review::{Cause, Line};
use outflank_shared::{Goal, Square, notation};

use crate::review::causes::find_all;

/// A position, by the moves that lead to it; the line after the mistake; and the best line.
#[derive(Clone, Copy)]
struct Case(&'static str, &'static str, &'static str);

impl Case {
    #[track_caller]
    fn all_under(self, goal: Goal) -> Vec<Cause> {
        let game = |moves: &str| notation::read(moves.as_bytes()).unwrap().records.remove(0).game;
        let before = game(self.0);
        let line = |moves: &str| {
            let plies =
                game(&format!("{}{moves}", self.0)).plies()[before.plies().len()..].to_vec();
            Line { square: plies[0].square().unwrap(), discs: 0.0, after: plies[1..].to_vec() }
        };
        find_all(before.position(), goal, &line(self.1), &line(self.2))
    }

    /// The cause with this key, if it holds, whether or not it is the largest.
    #[track_caller]
    fn cause(self, key: &str) -> Option<Cause> {
        self.all_under(Goal::Most).into_iter().find(|cause| cause.key() == key)
    }

    #[track_caller]
    fn anti_cause(self, key: &str) -> Option<Cause> {
        self.all_under(Goal::Fewest).into_iter().find(|cause| cause.key() == key)
    }

    /// What a cause counts in the mistake's line and in the best, if it holds.
    #[track_caller]
    fn counts(self, key: &str) -> Option<(usize, usize)> {
        self.cause(key)?.contrast().map(|it| (it.played.len(), it.best.len()))
    }

    /// The same mistake, set against another line.
    fn against(self, best: &'static str) -> Self {
        Self(self.0, self.1, best)
    }

    /// Only so many moves of the line after the mistake.
    fn cut(self, moves: usize) -> Self {
        Self(self.0, &self.1[..2 * moves], self.2)
    }

    /// The same case with the mistake's line as the best line too, so that nothing is the move's
    /// fault.
    fn unavoidable(self) -> Self {
        Self(self.0, self.1, self.1)
    }

    fn reversed(self) -> Self {
        Self(self.0, self.2, self.1)
    }
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn squares(names: &str) -> Vec<Square> {
    names.split(' ').map(square).collect()
}
