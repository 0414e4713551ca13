//! The engine, in a Web Worker that loads on first use. Jobs run one at a time, in order.
//!
//! ```ignore
//! scope::effect(move || {
//!     let job = Choose { spot: Spot::new(&position.get(), goal), level, seed: engine::seed() };
//!     engine::ask(&job, move |answer| { /* never called for an earlier position */ }).until_cleanup();
//! });
//! ```

mod queue;
mod thread;

use leptos::prelude::on_cleanup;
pub use outflank_worker as jobs;

use self::jobs::Job;
use crate::text::app::engine_failed;

/// What a job sends back: replies, then `Done` or `Failed`.
#[derive(Clone, Debug)]
pub enum Update<R> {
    Reply(R),
    Done,
    /// With a sentence to show. The next job starts the engine afresh.
    Failed(&'static str),
}

/// A job that is wanted. Dropping this drops the job: its search ends, and nothing more is heard.
#[must_use = "dropping a task drops its job"]
pub struct Task(u32);

impl Task {
    /// Keeps the job until the calling effect runs again, or the calling component goes.
    pub fn until_cleanup(self) {
        on_cleanup(move || drop(self));
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        queue::remove(self.0);
    }
}

/// Sends a job with any number of replies. `listen` is never called before this returns.
pub fn stream<J: Job>(job: &J, mut listen: impl FnMut(Update<J::Reply>) + 'static) -> Task {
    let parse = move |update: Update<&str>| {
        listen(match update {
            Update::Reply(json) => {
                serde_json::from_str(json).map_or(Update::Failed(engine_failed()), Update::Reply)
            }
            Update::Done => Update::Done,
            Update::Failed(why) => Update::Failed(why),
        });
    };
    Task(queue::add(J::KIND, serde_json::to_string(job).unwrap_or_default(), Box::new(parse)))
}

/// Sends a job with one reply. An error is a sentence to show.
pub fn ask<J: Job>(job: &J, answer: impl FnOnce(Result<J::Reply, &'static str>) + 'static) -> Task {
    let mut answer = Some(answer);
    stream(job, move |update| {
        if let Some(answer) = answer.take() {
            answer(match update {
                Update::Reply(reply) => Ok(reply),
                Update::Done => Err(engine_failed()),
                Update::Failed(why) => Err(why),
            });
        }
    })
}

/// Starts loading the engine and a variant's weights, for a page that is about to need them.
pub fn warm_up(spot: jobs::Spot) -> Task {
    // A failure shows when the engine is wanted.
    stream(&jobs::Prepare(spot), |_| {})
}

/// A random seed for a job.
pub fn seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}
