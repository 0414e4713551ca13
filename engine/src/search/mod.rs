//! Principal variation search with Multi-ProbCut, which becomes the exact solver when its depth
//! reaches the end of the game.
//!
//! [`Searcher`] is compiled for each kernel and works on bitboards. [`Root`] is compiled once, and
//! runs one [`Iteration`] after another through the [`Search`] trait.

mod ending;
mod ending_cache;
mod iteration;
mod key;
mod last_squares;
mod leaves;
mod ordering;
mod parallel;
mod principal;
mod probcut;
mod reduction;
mod root;
mod scout;
mod searcher;
mod table;
mod wipe_out;
mod workspace;

pub(crate) use iteration::Iteration;
pub(crate) use root::{Root, RootMove};
pub(crate) use searcher::Search;
use searcher::Searcher;
pub(crate) use workspace::{Task, Workspace};

/// Beyond every score.
pub(crate) const INFINITY: i32 = 128 * crate::eval::DISC;
/// In place of a square.
const NO_MOVE: u32 = 127;
