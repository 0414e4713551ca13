//! What the board shows: the game with the review's marks, or a detour from it.

use outflank_shared::review::{Cause, Line, MoveReview};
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

impl Branch {
    pub const fn of(self, result: &MoveReview) -> &Line {
        match self {
            Self::Played => &result.played,
            Self::Best => &result.best,
        }
    }

    /// How many plies its animation has: a few, and enough for the reason to show. It stops where
    /// something is counted later in the line, so that the marks stay to be seen.
    pub fn length(self, result: &MoveReview) -> usize {
        let least = counted_later(result).unwrap_or(SHOWN_PLIES.0).min(SHOWN_PLIES.0);
        let shows_by = result.cause.as_ref().map_or(0, |cause| match cause.contrast() {
            Some(contrast) => contrast.plies,
            None => {
                let is_named =
                    |ply: &Ply| ply.square().is_some_and(|it| cause.squares().contains(&it));
                let named = (1..).zip(result.played.plies()).filter(|(_, ply)| is_named(ply));
                named.last().map_or(0, |(plies, _)| plies)
            }
        });
        shows_by.clamp(least, SHOWN_PLIES.1).min(self.of(result).plies().count())
    }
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

/// A line is played for at least this many plies, and for at most the second number.
const SHOWN_PLIES: (usize, usize) = (4, 12);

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

    /// The next frame of the line that is being played, until it has ended.
    pub fn next_frame(&self, shown: usize) -> Option<Detour> {
        let Detour::Line { branch, plies } = self.detour(shown)? else { return None };
        let result = self.result(move_number(&self.game, shown))?;
        (plies < branch.length(result)).then_some(Detour::Line { branch, plies: plies + 1 })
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
                let marks = match (result.cause.as_ref().and_then(Cause::contrast), branch) {
                    (Some(contrast), _) if contrast.plies != plies => Vec::new(),
                    (Some(_), _) if matches!(result.cause, Some(Cause::WrongOrder(_))) => {
                        Vec::new()
                    }
                    (Some(contrast), Branch::Best) => tinted(&contrast.best),
                    (None, Branch::Best) => Vec::new(),
                    (_, Branch::Played) => self.cause_marks(result),
                };
                let squares = branch.of(result).plies().take(plies).filter_map(Ply::square);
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
        let mut marks = tinted(result.cause.as_ref().map_or(&[], Cause::squares));
        if matches!(result.cause, Some(Cause::MissedCorner(_))) && self.hides_best(result.number) {
            marks.clear();
        }
        marks
    }

    fn verdict_marks(&self, result: &MoveReview) -> Vec<Mark> {
        let mut marks = match (&result.cause, counted_later(result)) {
            (Some(cause), Some(_)) => {
                let mark = |&square| Mark::new(square, "tint later", text::mark_named_later());
                cause.squares().iter().map(mark).collect()
            }
            _ => self.cause_marks(result),
        };
        let reply = result.played.after.first().and_then(|ply| ply.square());
        if let Some(reply) =
            reply.filter(|&it| counted_later(result) == Some(2) && it != result.best.square)
        {
            marks
                .push(Mark::new(reply, "label reply", text::mark_reply()).text(text::reply_sign()));
        }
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

/// After how many plies a move's reason is counted, if not straight after the move.
fn counted_later(result: &MoveReview) -> Option<usize> {
    result.cause.as_ref()?.contrast().map(|it| it.plies).filter(|&plies| plies > 1)
}

fn tinted(squares: &[Square]) -> Vec<Mark> {
    squares.iter().map(|&square| Mark::new(square, "tint", text::mark_named())).collect()
}
