//! The review of a game, on the replay page. `model` decides; this joins it to the engine and the
//! device's storage.

mod graph;
mod kept;
mod lines;
mod model;
mod panel;
mod summary;

use leptos::{html, prelude::*};
use outflank_shared::{Color, Square};

pub use self::graph::Graph;
pub use self::lines::Lines;
use self::model::{Action, Branch, Detour, ReviewModel, Status, Topic};
pub use self::model::{Scene, Taps};
pub use self::panel::Panel;
pub use self::summary::Summary;
use super::numbering::{move_number, plies_through};
use crate::browser::{focus, scope};
use crate::engine;
use crate::engine::jobs::{ReviewGame, ReviewMove, Reviewed, Spot};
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
    is_from_first_release: RwSignal<bool>,
    topic: Memo<Topic>,
    /// Where the panel says what it has to say.
    status_box: NodeRef<html::Div>,
}

impl Review {
    /// A kept review is there from the start. Mistakes of `you` become puzzles.
    pub fn new(stepper: Stepper, you: Option<Color>) -> Self {
        let game = stepper.game.get_untracked();
        let current = kept::load(&game);
        let is_current = current.is_some();
        let kept = current.or_else(|| kept::load_from_first_release(&game));
        let is_from_first_release = RwSignal::new(kept.is_some() && !is_current);
        let mut model = ReviewModel::new(game, kept);
        model.set_viewer(you);
        let model = RwSignal::new(model);
        let status = Memo::new(move |_| model.read().status());
        let is_on = Memo::new(move |_| status.get() != Status::Off);
        let topic = Memo::new(move |_| model.read().topic(stepper.shown()));
        let review = Self {
            stepper,
            model,
            status,
            is_on,
            is_from_first_release,
            topic,
            status_box: NodeRef::new(),
        };

        scope::effect(move || match (status.get(), you) {
            (Status::Running, _) => review.search(),
            (Status::Done, Some(you)) => review.keep_as_puzzles(you),
            _ => {}
        });
        scope::effect(move || {
            let shown = stepper.shown();
            model.maybe_update(|model| model.stepped_to(shown));
        });
        let question = Memo::new(move |_| model.read().attempt(stepper.shown())?.question());
        scope::effect(move || {
            if let Some(square) = question.get() {
                review.check_guess(square);
            }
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

    fn start_afresh(self) {
        self.is_from_first_release.set(false);
        self.model.write().start_afresh();
        self.show_findings();
    }

    /// Has the panel sum the review up, until the next step.
    pub fn show_findings(self) {
        self.take_detour(Detour::Findings);
    }

    /// Tries another move in place of the mistake.
    pub fn guess(self, square: Square) {
        self.model.write().change_attempt(|attempt| attempt.guess(square));
    }

    fn check_guess(self, square: Square) {
        let model = self.model.read_untracked();
        let before = model.position_before(untrack(|| self.number_shown()));
        let job = ReviewMove { spot: Spot::new(&before, model.game().variant().goal), square };
        let hear =
            move |answer| self.model.write().change_attempt(|attempt| attempt.hear(square, answer));
        engine::ask(&job, hear).until_cleanup();
    }

    fn act(self, action: Action) {
        match action {
            Action::Start | Action::StartAgain => {
                self.start();
                self.show_findings();
            }
            Action::Wait => {}
            Action::FirstMoment => {
                let first = self.model.read_untracked().deciding_move_after(0);
                self.show(first.unwrap_or(1));
            }
            Action::NextMoment(number) => self.show(number),
            Action::FirstMove => self.show(1),
            Action::Findings => {
                self.stepper.go_to_end();
                self.show_findings();
            }
            Action::TryAgain => self.take_detour(Detour::Retry),
            Action::ShowBest => self.take_detour(Detour::Line { branch: Branch::Best, plies: 1 }),
            Action::Back => self.end_detour(),
        }
        // These turn their button into one that a second Enter must not press.
        if matches!(action, Action::TryAgain | Action::ShowBest | Action::Back)
            && let Some(status_box) = self.status_box.get_untracked()
        {
            focus::give_to(&status_box);
        }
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
            mistakes::remember(&before, goal, mistake);
        }
    }
}
