//! The evaluation: a small network that estimates the mover's final margin.
//!
//! Each pattern on the board looks up a vector, by its arrangement of discs or by who may play on
//! its squares. The vectors are added up, and one hidden layer turns the sum into discs.

mod features;
mod head;
mod layout;
mod margins;
mod model;
mod patterns;
#[cfg(test)]
mod tests;
mod weights;

pub(crate) use features::{Entries, Features, Options};
#[cfg(target_arch = "x86_64")]
pub(crate) use head::FACTOR_BITS;
pub(crate) use head::{Head, Layers, Vector};
pub(crate) use layout::Layout;
pub(crate) use margins::Margins;
pub(crate) use model::{Evaluator, Model};
pub(crate) use patterns::Patterns;
pub(crate) use weights::Weights;
pub use weights::WeightsError;
#[cfg(feature = "cli")]
pub(crate) use {
    head::{STAGES, WIDTH, stage},
    layout::Slot,
    patterns::{ACCESS_LANES, DISC_LANES},
};

/// Scores are in these fractions of a disc.
pub(crate) const DISC: i32 = 64;
