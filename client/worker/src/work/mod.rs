//! How each kind of job is done.

mod appraise;
mod choose;
mod evaluate;
mod review;

use outflank_engine::Engine;
use outflank_worker::{Job, Spot};

/// A job's end: success, or why it could not be done.
pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub trait Work: Job {
    /// The position that the job searches from, if it needs weights.
    fn searched(&self) -> Option<&Spot> {
        None
    }

    /// Does the job. Each call of `reply` reaches the page at once. A job is never asked to stop:
    /// the page cancels it by ending the worker.
    fn work(self, engine: &mut Engine, reply: &mut dyn FnMut(Self::Reply)) -> Outcome;
}
