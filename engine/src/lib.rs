//! Outflank's Reversi engine, for every size and goal, native and in wasm.
//!
//! ```
//! use outflank_engine::{Budget, Engine};
//! use outflank_shared::{Goal, Level, Position, Size, Start};
//!
//! let position = Position::start(Size::Eight, Start::Standard);
//! let square = Engine::new().choose(&position, Goal::Most, Level::Hard, 7, &Budget::default());
//! assert!(position.legal_moves().contains(square.unwrap()));
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Play at a level | [`Engine::choose`] |
//! | Value moves, or solve an ending | [`Engine::analyse`], [`Limit::EXACT`] |
//! | Bound or cancel a search | [`Limit`], [`Budget`] |
//! | Find a game's mistakes | [`Engine::review`] |
//! | Look up an opening | [`book_moves`] |
//! | Begin from a level opening | [`balanced_opening`] |
//! | Check move generation | [`perft()`] |
#![warn(missing_docs)]

mod analysis;
mod board;
mod book;
mod budget;
mod engine;
mod eval;
mod kernel;
mod level;
mod openings;
mod perft;
mod review;
mod search;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod training;

pub use analysis::{Analysis, Limit, MoveValue, Scope};
pub use board::stable_discs;
pub use book::book_moves;
pub use budget::Budget;
pub use engine::Engine;
pub use openings::balanced_opening;
pub use perft::perft;
pub use review::Stage;
