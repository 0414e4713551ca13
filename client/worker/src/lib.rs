//! The jobs that a page can send to the engine's Web Worker. A kind of job is a file here, a file
//! in `work/` that does it, and a line in `main.rs`.
#![warn(missing_docs)]

mod appraise;
mod choose;
mod evaluate;
mod review;
mod spot;

pub use appraise::{Appraisal, Appraise};
pub use choose::{BalancedOpening, BookMoves, Choose, Prepare};
pub use evaluate::{Evaluate, Evaluation, StableDiscs};
pub use review::{ReviewGame, ReviewMove, Reviewed};
use serde::{Serialize, de::DeserializeOwned};
pub use spot::Spot;

/// A request, answered by any number of replies.
pub trait Job: Serialize + DeserializeOwned {
    /// Its name in messages.
    const KIND: &'static str;
    /// What the worker sends back.
    type Reply: Serialize + DeserializeOwned;
}
