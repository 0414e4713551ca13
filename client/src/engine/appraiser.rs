use leptos::prelude::*;

use super::jobs::{Appraisal, Appraise, Spot};

type Answer = Result<Appraisal, &'static str>;

/// The values of the moves in a position that changes.
#[derive(Clone, Copy)]
pub struct Appraiser {
    wanted: Memo<Option<Spot>>,
    latest: RwSignal<Option<(Spot, Answer)>>,
    retry: Trigger,
}

impl Appraiser {
    /// `wanted` may read signals. While it gives `None`, the engine is left alone.
    pub fn new(wanted: impl Fn() -> Option<Spot> + Send + Sync + 'static) -> Self {
        let wanted = Memo::new(move |_| wanted());
        let latest = RwSignal::new(None);
        let retry = Trigger::new();
        Effect::new(move || {
            retry.track();
            latest.set(None);
            if let Some(spot) = wanted.get() {
                let job = Appraise(spot.clone());
                super::ask(&job, move |answer| latest.set(Some((spot, answer)))).until_cleanup();
            }
        });
        Self { wanted, latest, retry }
    }

    /// The answer for the position that is wanted now, once it has come. Tracked.
    pub fn get(self) -> Option<Answer> {
        let wanted = self.wanted.get();
        self.latest
            .get()
            .filter(|(spot, _)| Some(spot) == wanted.as_ref())
            .map(|(_, answer)| answer)
    }

    /// Asks again, after a failure.
    pub fn retry(self) {
        self.retry.notify();
    }
}
