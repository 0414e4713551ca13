//! Keeps the engine at work on the position shown.

use leptos::prelude::*;
use outflank_shared::Game;

use super::findings::{Findings, Offer};
use crate::board::Mark;
use crate::browser::scope;
use crate::engine;
use crate::engine::jobs::{Evaluation, Spot, StableDiscs};

#[derive(Clone, Copy)]
pub struct Thinking {
    is_on: RwSignal<bool>,
    spot: Memo<Spot>,
    findings: RwSignal<Findings>,
    search_again: Trigger,
}

impl Thinking {
    pub fn new(game: Memo<Game>, is_on: RwSignal<bool>) -> Self {
        let spot = Memo::new(move |_| {
            let game = game.read();
            Spot::new(game.position(), game.variant().goal)
        });
        let findings = RwSignal::new(Findings::default());
        let thinking = Self { is_on, spot, findings, search_again: Trigger::new() };
        scope::effect(move || {
            scope::rerun_on(&thinking.search_again);
            // Jobs run in order, so the quick one goes first.
            thinking.find_stable_discs(spot.get());
            if is_on.get() {
                thinking.search(spot.get());
            }
        });
        thinking
    }

    fn find_stable_discs(self, spot: Spot) {
        let job = StableDiscs { spot: spot.clone() };
        let task = engine::ask(&job, move |answer| {
            if let Ok(discs) = answer {
                self.findings.write().set_stable(spot, discs);
            }
        });
        task.until_cleanup();
    }

    fn search(self, spot: Spot) {
        let job = self.findings.write().begin(&spot);
        let task = engine::stream(&job, move |update| self.findings.write().receive(&spot, update));
        task.until_cleanup();
    }

    pub fn accept_offer(self) {
        self.findings.write().accept_offer(&self.spot.get_untracked());
        self.search_again.notify();
    }

    /// Looks at what is known of the position shown, unless the engine is off. Tracked.
    fn while_on<T>(self, look: impl FnOnce(&Findings, &Spot) -> T) -> Option<T> {
        self.is_on.get().then(|| look(&self.findings.read(), &self.spot.get()))
    }

    pub fn evaluation(self) -> Option<Evaluation> {
        self.while_on(|findings, spot| findings.evaluation(spot).cloned())?
    }

    /// `None` while the engine is off.
    pub fn status(self) -> Option<String> {
        self.while_on(Findings::status)
    }

    pub fn offer(self) -> Option<Offer> {
        self.while_on(Findings::offer)?
    }

    pub fn value_marks(self) -> Vec<Mark> {
        self.while_on(Findings::value_marks).unwrap_or_default()
    }

    pub fn stable_marks(self) -> Vec<Mark> {
        self.findings.read().stable_marks(&self.spot.get())
    }
}
