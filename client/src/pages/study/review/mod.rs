//! The review of a game, on the replay page. `model` decides; this joins it to the engine and the
//! device's storage.

mod comment;
mod graph;
mod kept;
mod model;
mod retry;
mod summary;

use leptos::prelude::*;
use outflank_shared::{Color, Square};

pub use self::comment::Comment;
pub use self::graph::Graph;
pub use self::model::Scene;
use self::model::{Detour, ReviewModel, Status};
pub use self::summary::Summary;
use super::numbering::{move_number, plies_through};
use crate::engine;
use crate::engine::jobs::{ReviewGame, Reviewed};
use crate::game::Stepper;
use crate::mistakes;
use crate::text::review as text;
use crate::ui::announce;

#[derive(Clone, Copy)]
pub struct Review {
    stepper: Stepper,
    model: RwSignal<ReviewModel>,
    status: Memo<Status>,
    is_on: Memo<bool>,
}

impl Review {
    /// A kept review is there from the start. Mistakes of `you` become puzzles.
    pub fn new(stepper: Stepper, you: Option<Color>) -> Self {
        let game = stepper.game.get_untracked();
        let kept = kept::load(&game);
        let model = RwSignal::new(ReviewModel::new(game, kept));
        let status = Memo::new(move |_| model.read().status());
        let is_on = Memo::new(move |_| status.get() != Status::Off);
        let review = Self { stepper, model, status, is_on };

        Effect::new(move || match (status.get(), you) {
            (Status::Running, _) => review.search(),
            (Status::Done, Some(you)) => review.keep_as_puzzles(you),
            _ => {}
        });
        Effect::new(move || {
            let shown = stepper.shown();
            model.maybe_update(|model| model.stepped_to(shown));
        });
        review
    }

    /// Whether a review has been started, or was kept. Tracked, like the other readers.
    pub fn is_on(self) -> bool {
        self.is_on.get()
    }

    pub fn scene(self) -> Memo<Scene> {
        Memo::new(move |_| self.model.read().scene(self.stepper.shown()))
    }

    /// The loss of the ply at an index, for the move list.
    pub fn note(self, at: usize) -> String {
        self.model.read().note(at)
    }

    fn number_shown(self) -> usize {
        move_number(&self.stepper.game.read(), self.stepper.shown())
    }

    fn detour(self) -> Option<Detour> {
        self.model.read().detour(self.stepper.shown())
    }

    pub fn start(self) {
        self.model.write().start();
    }

    /// Plays another move in place of the mistake.
    pub fn try_move(self, square: Square) {
        self.take_detour(Detour::Retry(Some(square)));
    }

    fn take_detour(self, detour: Detour) {
        let shown = untrack(|| self.stepper.shown());
        self.model.write().take_detour(shown, detour);
    }

    fn end_detour(self) {
        self.model.write().end_detour();
    }

    /// Puts a numbered move of the game on the board.
    fn show(self, number: usize) {
        self.end_detour();
        self.stepper.go_to(self.stepper.game.with_untracked(|game| plies_through(game, number)));
    }

    fn search(self) {
        let job = self.stepper.game.with_untracked(ReviewGame::new);
        engine::stream(&job, move |update| self.receive(update)).until_cleanup();
    }

    fn receive(self, update: engine::Update<Reviewed>) {
        self.model.write().receive(update);
        let model = self.model.read_untracked();
        if model.status() == Status::Done {
            kept::save(model.game(), model.settled());
            announce(text::ready());
        }
    }

    fn keep_as_puzzles(self, color: Color) {
        let model = self.model.read_untracked();
        let goal = model.game().variant().goal;
        for mistake in model.deciding_moves_of(color) {
            let before = model.position_before(mistake.number);
            mistakes::remember(&before, goal, mistake.played.square, vec![mistake.best.square]);
        }
    }
}
