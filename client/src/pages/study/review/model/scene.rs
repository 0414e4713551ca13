//! What the board shows: the game with the review's marks, or a detour from it.

use outflank_shared::review::MoveReview;
use outflank_shared::{Game, Ply, Position, Square};

use super::{Attempt, ReviewModel};
use crate::board::Mark;
use crate::pages::study::numbering::move_number;
use crate::text::review as text;

/// One of the two lines in a move's review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Played,
    Best,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detour {
    /// The review as a whole, in place of the verdict on the move.
    Findings,
    /// So many plies of a line.
    Line { branch: Branch, plies: usize },
    /// The position before a mistake, for another try.
    Retry,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub last_move: Option<Square>,
    pub marks: Vec<Mark>,
    pub taps: Taps,
}

/// What a tap on a square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taps {
    GoToMove,
    Guess,
    /// The board shows moves that are not the game's.
    Nothing,
}

/// `shown` is how many plies of the game the viewer has stepped through.
impl ReviewModel {
    pub fn detour(&self, shown: usize) -> Option<Detour> {
        let (left_at, detour) = self.detour?;
        (left_at == shown).then_some(detour)
    }

    pub fn take_detour(&mut self, shown: usize, detour: Detour) {
        self.detour = Some((shown, detour));
        let number = move_number(&self.game, shown);
        if matches!(detour, Detour::Line { branch: Branch::Best, .. }) {
            self.revealed.push(number);
        }
        let mistake = self.result(number).cloned();
        self.attempt = mistake.filter(|_| detour == Detour::Retry).map(Attempt::new);
    }

    /// The try at the mistake on the board, while there is one.
    pub fn attempt(&self, shown: usize) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|_| self.detour(shown) == Some(Detour::Retry))
    }

    pub fn change_attempt(&mut self, change: impl FnOnce(&mut Attempt)) {
        if let Some(attempt) = &mut self.attempt {
            change(attempt);
            if attempt.is_solved() {
                self.revealed.push(attempt.number());
            }
        }
    }

    pub fn end_detour(&mut self) {
        self.detour = None;
    }

    /// A step ends a detour for good. Returns whether this one did.
    pub fn stepped_to(&mut self, shown: usize) -> bool {
        self.detour.take_if(|(left_at, _)| *left_at != shown).is_some()
    }

    pub fn scene(&self, shown: usize) -> Scene {
        let result = self.result(move_number(&self.game, shown));
        match (result, self.detour(shown), self.attempt(shown)) {
            (Some(result), _, Some(attempt)) => Scene {
                marks: attempt.marks(),
                taps: if attempt.is_solved() { Taps::Nothing } else { Taps::Guess },
                ..self.in_place_of(result, attempt.solution().into_iter())
            },
            (Some(result), Some(Detour::Line { branch, plies }), _) => {
                let (line, marks) = match branch {
                    Branch::Played => (&result.played, self.cause_marks(result)),
                    Branch::Best => (&result.best, Vec::new()),
                };
                let squares = line.plies().take(plies).filter_map(Ply::square);
                Scene { marks, ..self.in_place_of(result, squares) }
            }
            (result, detour, _) => Scene {
                position: self.game.position_after(shown),
                last_move: self.game.plies().iter().take(shown).rev().find_map(|ply| ply.square()),
                marks: result
                    .filter(|_| detour.is_none())
                    .map(|it| self.verdict_marks(it))
                    .unwrap_or_default(),
                taps: Taps::GoToMove,
            },
        }
    }

    /// The board with these moves in place of the game's.
    fn in_place_of(&self, result: &MoveReview, squares: impl Iterator<Item = Square>) -> Scene {
        let before = self.position_before(result.number);
        let mut game = Game::from_position(before, self.game.variant().goal);
        for square in squares {
            // A kept review comes from storage, so its lines may be damaged.
            if game.play(square).is_err() {
                break;
            }
        }
        let last_move = game.squares().next_back();
        Scene { position: *game.position(), last_move, marks: Vec::new(), taps: Taps::Nothing }
    }

    fn cause_marks(&self, result: &MoveReview) -> Vec<Mark> {
        let cause = result.cause.iter().filter(|_| self.reason(result).is_some());
        let squares = cause.flat_map(|cause| cause.squares());
        squares.map(|&square| Mark::new(square, "tint", text::mark_named())).collect()
    }

    fn verdict_marks(&self, result: &MoveReview) -> Vec<Mark> {
        let mut marks = self.cause_marks(result);
        if result.is_mistake() {
            let label = Mark::new(result.played.square, "label", text::mark_mistake());
            marks.push(label.text(text::mistake_sign()));
        }
        if result.best.square != result.played.square && !self.hides_best(result.number) {
            marks.push(Mark::new(result.best.square, "good", text::mark_best()));
        }
        marks
    }
}
