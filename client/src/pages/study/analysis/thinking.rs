//! The engine's work on the position shown. Every result carries the position that it is for, and
//! is only handed out while that position is on the board.

use leptos::prelude::*;
use crate::board::Mark;
use crate::engine::jobs::{Evaluate, Evaluation, Spot, StableDiscs};
use crate::engine::{self, Update};
use outflank_shared::Square;
use outflank_shared::review::Value;

/// Some seconds of search. Each "Go deeper" allows `DEEPER` times as much.
const MILLION_NODES: u32 = 40;
const DEEPER: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Searching,
    Resting,
    Failed(&'static str),
}

#[derive(Clone, Copy)]
pub struct Thinking {
    pub is_on: RwSignal<bool>,
    pub activity: RwSignal<Activity>,
    spot: Memo<Spot>,
    evaluation: RwSignal<Option<(Spot, Evaluation)>>,
    stable: RwSignal<Option<(Spot, Vec<Square>)>>,
    allowance: RwSignal<Option<(Spot, u32)>>,
}

impl Thinking {
    pub fn new(spot: Memo<Spot>, is_on: RwSignal<bool>) -> Self {
        let it = Self {
            is_on,
            activity: RwSignal::new(Activity::Searching),
            spot,
            evaluation: RwSignal::new(None),
            stable: RwSignal::new(None),
            allowance: RwSignal::new(None),
        };
        // Jobs run in order, so the quick one goes first.
        Effect::new(move || {
            it.find_stable_discs();
            if is_on.get() {
                it.search();
            }
        });
        it
    }

    fn find_stable_discs(self) {
        let spot = self.spot.get();
        let job = StableDiscs { spot: spot.clone() };
        engine::ask(&job, move |discs| self.stable.set(discs.ok().map(|it| (spot, it))))
            .until_cleanup();
    }

    fn search(self) {
        let (spot, million_nodes) = (self.spot.get(), self.million_nodes());
        let job = Evaluate { spot: spot.clone(), every_move: true, million_nodes };
        self.activity.set(Activity::Searching);
        let task = engine::stream(&job, move |update| match update {
            Update::Reply(found) => {
                // A deeper search starts from depth 1 again.
                let is_known = |known: Evaluation| known.depth > found.depth || known.value.exact;
                if !untrack(|| self.evaluation()).is_some_and(is_known) {
                    self.evaluation.set(Some((spot.clone(), found)));
                }
            }
            Update::Done => self.activity.set(Activity::Resting),
            Update::Failed(why) => self.activity.set(Activity::Failed(why)),
        });
        task.until_cleanup();
    }

    fn current<T: Clone + Send + Sync + 'static>(
        self,
        result: RwSignal<Option<(Spot, T)>>,
    ) -> Option<T> {
        result
            .read()
            .as_ref()
            .filter(|(spot, _)| *spot == *self.spot.read())
            .map(|(_, it)| it.clone())
    }

    fn million_nodes(self) -> u32 {
        self.current(self.allowance).unwrap_or(MILLION_NODES)
    }

    pub fn go_deeper(self) {
        untrack(|| {
            let more = self.million_nodes().saturating_mul(DEEPER);
            self.allowance.set(Some((self.spot.get(), more)));
        });
    }

    pub fn evaluation(self) -> Option<Evaluation> {
        self.current(self.evaluation).filter(|_| self.is_on.get())
    }

    pub fn stable_discs(self) -> Vec<Square> {
        self.current(self.stable).unwrap_or_default()
    }

    /// Each legal square's value for the side to move.
    pub fn marks(self) -> Vec<Mark> {
        let Some(Evaluation { value: Value { exact, .. }, lines, .. }) = self.evaluation() else {
            return Vec::new();
        };
        let marks = lines.iter().map(|line| {
            let (class, meaning) = match (line.discs == lines[0].discs, exact) {
                (true, true) => ("value best exact", "best, exactly"),
                (true, false) => ("value best", "best, about"),
                (false, true) => ("value exact", "exactly"),
                (false, false) => ("value", "about"),
            };
            Mark::new(line.square, class, meaning)
                .text(format!("{:+#}", Value { discs: line.discs, exact }))
        });
        marks.collect()
    }
}
