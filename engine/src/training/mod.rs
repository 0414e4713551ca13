//! The trainer behind `outflank-engine train`. It is no part of the library's stable interface.

mod book;
mod fit;
mod learner;
mod margins;
mod openings;
mod samples;
mod self_play;
mod shrink;

use std::fs;
use std::path::Path;

use anyhow::Context;
use outflank_shared::Size;

pub use book::Book;
pub use fit::Fit;
pub use margins::FitMargins;
pub use openings::Openings;
pub use self_play::SelfPlay;

use crate::eval::{Layout, Margins, Vector, Weights};

fn read_weights(size: Size, path: &Path) -> anyhow::Result<Weights> {
    let read = || anyhow::Ok(Weights::decode(size, &fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Weights that know nothing, with margins wide enough for any evaluation.
fn untrained(size: Size) -> Weights {
    let wide = [8.0, 0.0, -6.0, 0.0, 0.0, 0.0, 0.0];
    let vectors = vec![Vector::default(); Layout::of(size).vectors];
    let heads = Box::new(std::array::from_fn(learner::first_head));
    Weights { size, vectors, heads, margins: Margins { midgame: wide, ending: wide } }
}

/// Replaces a file whole, so that an interrupted run leaves the old one.
fn replace(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    let draft = path.with_added_extension("draft");
    let written = fs::write(&draft, contents).and_then(|()| fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
