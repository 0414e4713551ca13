//! What the board shows: the game with the review's marks, or a detour from it.

use leptos::prelude::*;
use crate::board::Mark;
use outflank_shared::review::MoveReview;
use outflank_shared::{Ply, Position, Square};

use super::Review;
use crate::pages::study::line::play_out;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detour {
    /// So many plies of the best line, or of the line after the move played.
    Line { best: bool, plies: usize },
    /// The position before a mistake, and the move that is being tried in its place.
    Retry(Option<Square>),
}

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub last_move: Option<Square>,
    pub marks: Vec<Mark>,
}

impl Review {
    pub(super) fn detour(self) -> Option<Detour> {
        self.detour.get().filter(|&(at, _)| at == self.stepper.shown()).map(|(_, detour)| detour)
    }

    pub(super) fn take_detour(self, detour: Detour) {
        self.detour.set(Some((untrack(|| self.stepper.shown()), detour)));
    }

    pub(super) fn end_detours_on_steps(self) {
        Effect::new(move || {
            let shown = self.stepper.shown();
            if self.detour.get_untracked().is_some_and(|(at, _)| at != shown) {
                self.detour.set(None);
            }
        });
    }

    /// Whether the board waits for another try at a mistake.
    pub fn awaits_move(self) -> bool {
        self.detour() == Some(Detour::Retry(None))
    }

    pub fn try_move(self, square: Square) {
        self.take_detour(Detour::Retry(Some(square)));
    }

    pub fn scene(self) -> Memo<Scene> {
        let (position, last_move) = (self.stepper.position(), self.stepper.last_move());
        Memo::new(move |_| {
            let scene = self.with_result(self.number_shown(), |it| match self.detour() {
                Some(detour) => self.detour_scene(it, detour),
                None => {
                    Scene { position: position.get(), last_move: last_move.get(), marks: marks(it) }
                }
            });
            scene.unwrap_or_else(|| Scene {
                position: position.get(),
                last_move: last_move.get(),
                marks: Vec::new(),
            })
        })
    }

    fn detour_scene(self, it: &MoveReview, detour: Detour) -> Scene {
        let (plies, marks): (Vec<Ply>, _) = match detour {
            Detour::Line { best: true, plies } => {
                (it.best.plies().take(plies).collect(), Vec::new())
            }
            Detour::Line { plies, .. } => {
                (it.played.plies().take(plies).collect(), cause_marks(it).collect())
            }
            Detour::Retry(Some(square)) => (vec![Ply::Place(square)], Vec::new()),
            Detour::Retry(None) => {
                (Vec::new(), vec![Mark::new(it.played.square, "bad", "played in the game")])
            }
        };
        let game = play_out(self.position_before(it.number), self.goal(), plies.into_iter());
        Scene { position: *game.position(), last_move: game.squares().next_back(), marks }
    }
}

fn cause_marks(it: &MoveReview) -> impl Iterator<Item = Mark> {
    let squares = it.cause.iter().flat_map(|cause| cause.squares());
    squares.map(|&square| Mark::new(square, "tint", "named in the comment"))
}

fn marks(it: &MoveReview) -> Vec<Mark> {
    let mut marks: Vec<Mark> = cause_marks(it).collect();
    marks
        .extend(it.is_mistake().then(|| Mark::new(it.played.square, "label", "mistake").text("?")));
    marks.extend(
        (it.best.square != it.played.square)
            .then(|| Mark::new(it.best.square, "good", "best move")),
    );
    marks
}
