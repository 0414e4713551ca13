//! A reader's moves on an exercise. The first is judged. After a right one they may play on for both
//! sides; a wrong one is only shown, and the next tap is another answer.

use outflank_course::exercises::Exercise;
use outflank_shared::protocol::GameResult;
use outflank_shared::{Game, Position, Square};

use crate::game::tried::{self, NextTap};
use crate::game::words;
use crate::text::lessons as text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong,
}

pub struct Trial {
    exercise: &'static Exercise,
    game: Game,
    /// A wrong answer. It is on the board, but not in the game.
    refused: Option<Square>,
}

impl Trial {
    pub fn new(exercise: &'static Exercise) -> Self {
        Self { exercise, game: exercise.game(), refused: None }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn refused(&self) -> Option<Square> {
        self.refused
    }

    pub fn position(&self) -> Position {
        tried::on_top(*self.game.position(), self.refused)
    }

    pub fn last_move(&self) -> Option<Square> {
        self.refused.or(self.game.squares().next_back())
    }

    pub fn takes_moves(&self) -> bool {
        self.refused.is_none() && self.game.turn().is_some()
    }

    pub fn play(&mut self, square: Square) {
        let answers = self.exercise.answers();
        let is_judged = self.game.plies().is_empty() && !answers.is_empty();
        self.refused = (is_judged && !answers.contains(&square)).then_some(square);
        if self.refused.is_none() {
            _ = self.game.play(square);
        }
    }

    /// What a tap would mean, while a wrong answer is on the board.
    pub fn next_tap(&self, tapped: Square) -> Option<NextTap> {
        Some(NextTap::of(self.game.position(), self.refused?, tapped))
    }

    pub fn start_again(&mut self) {
        *self = Self::new(self.exercise);
    }

    /// `None` before the first move, and on a board for free play.
    pub fn verdict(&self) -> Option<Verdict> {
        if self.refused.is_some() {
            return Some(Verdict::Wrong);
        }
        let is_answered = !self.game.plies().is_empty() && !self.exercise.answers().is_empty();
        is_answered.then_some(Verdict::Right)
    }

    /// The squares that show why the first move was right, until the next move.
    pub fn highlights(&self) -> Vec<Square> {
        let is_shown = self.verdict() == Some(Verdict::Right) && self.game.squares().count() == 1;
        if is_shown { self.exercise.lit() } else { Vec::new() }
    }

    /// Whose turn it is and the count, or the result.
    pub fn standing(&self) -> String {
        if self.refused.is_some() {
            return text::try_another().to_owned();
        }
        if let Some(result) = GameResult::finished(&self.game) {
            return text::result(words::verdict(&result, None), words::ending(&result, None));
        }
        let position = self.game.position();
        let discs = position.counts();
        text::standing(words::color(position.turn()), discs.black, discs.white)
    }
}

#[cfg(test)]
mod tests {
    use outflank_course::exercises::{self, squares};

    use super::*;

    fn after(exercise: &str, moves: &str) -> Trial {
        let mut trial = Trial::new(Exercise::named(exercise).unwrap());
        squares(moves).into_iter().for_each(|square| trial.play(square));
        trial
    }

    #[test]
    fn the_first_move_is_judged_and_the_highlights_last_for_that_move() {
        let judged = |moves| after("mobility", moves).verdict();
        assert_eq!(judged(""), None);
        assert_eq!(judged("f3"), Some(Verdict::Wrong));
        assert_eq!(judged("a4 b2"), Some(Verdict::Right));
        let lit = |moves| after("mobility", moves).highlights().len();
        assert_eq!(["f3", "a4", "a4 b2"].map(lit), [0, 2, 0]);
    }

    #[test]
    fn in_every_exercise_the_right_tap_is_right_after_any_wrong_one() {
        for exercise in exercises::ALL.iter() {
            let answers = exercise.answers();
            let Some(&right) = answers.first() else { continue };
            let legal = exercise.game().position().legal_moves();
            for wrong in legal.iter().filter(|square| !answers.contains(square)) {
                let mut trial = Trial::new(exercise);
                trial.play(wrong);
                assert!(trial.game().plies().is_empty() && !trial.takes_moves());
                assert!(trial.position().disc_at(wrong).is_some());
                assert_eq!(trial.next_tap(right), Some(NextTap::Try(right)));
                trial.play(right);
                assert_eq!(trial.verdict(), Some(Verdict::Right), "{}", exercise.name);
                assert_eq!(trial.position().disc_at(wrong), None);
            }
        }
    }

    #[test]
    fn free_play_is_not_judged_and_is_told_to_its_end() {
        assert_eq!(after("one-disc", "").standing(), "White to move\nBlack 59, White 1");
        let trial = after("one-disc", "a1 h8 a8 h1");
        assert_eq!(trial.verdict(), None);
        assert_eq!(trial.standing(), "White won 40–24");
    }
}
