//! What the board shows: the game with the review's marks, or a detour from it.

use outflank_shared::review::MoveReview;
use outflank_shared::{Game, Ply, Position, Square};

use super::ReviewModel;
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
    /// So many plies of a line.
    Line { branch: Branch, plies: usize },
    /// The position before a mistake, and the move that is being tried in its place.
    Retry(Option<Square>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub last_move: Option<Square>,
    pub marks: Vec<Mark>,
    /// Whether the board waits for another try at a mistake.
    pub awaits_move: bool,
}

/// `shown` is how many plies of the game the viewer has stepped through.
impl ReviewModel {
    pub fn detour(&self, shown: usize) -> Option<Detour> {
        let (left_at, detour) = self.detour?;
        (left_at == shown).then_some(detour)
    }

    pub fn take_detour(&mut self, shown: usize, detour: Detour) {
        self.detour = Some((shown, detour));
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
        if let (Some(result), Some(detour)) = (result, self.detour(shown)) {
            return self.detour_scene(result, detour);
        }
        let plies = self.game.plies().iter().take(shown);
        Scene {
            position: self.game.position_after(shown),
            last_move: plies.rev().find_map(|ply| ply.square()),
            marks: result.map(verdict_marks).unwrap_or_default(),
            awaits_move: false,
        }
    }

    fn detour_scene(&self, result: &MoveReview, detour: Detour) -> Scene {
        let plies: Vec<Ply> = match detour {
            Detour::Line { branch: Branch::Best, plies } => {
                result.best.plies().take(plies).collect()
            }
            Detour::Line { branch: Branch::Played, plies } => {
                result.played.plies().take(plies).collect()
            }
            Detour::Retry(tried) => tried.into_iter().map(Ply::Place).collect(),
        };
        let marks = match detour {
            Detour::Line { branch: Branch::Played, .. } => cause_marks(result),
            Detour::Retry(None) => {
                vec![Mark::new(result.played.square, "bad", text::mark_played())]
            }
            _ => Vec::new(),
        };
        let before = self.position_before(result.number);
        let mut game = Game::from_position(before, self.game.variant().goal);
        for square in plies.into_iter().filter_map(Ply::square) {
            // A kept review comes from storage, so its lines may be damaged.
            if game.play(square).is_err() {
                break;
            }
        }
        let last_move = game.squares().next_back();
        let awaits_move = detour == Detour::Retry(None);
        Scene { position: *game.position(), last_move, marks, awaits_move }
    }
}

fn cause_marks(result: &MoveReview) -> Vec<Mark> {
    let squares = result.cause.iter().flat_map(|cause| cause.squares());
    squares.map(|&square| Mark::new(square, "tint", text::mark_named())).collect()
}

fn verdict_marks(result: &MoveReview) -> Vec<Mark> {
    let mut marks = cause_marks(result);
    if result.is_mistake() {
        let label = Mark::new(result.played.square, "label", text::mark_mistake());
        marks.push(label.text(text::mistake_sign()));
    }
    if result.best.square != result.played.square {
        marks.push(Mark::new(result.best.square, "good", text::mark_best()));
    }
    marks
}
