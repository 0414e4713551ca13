//! The engine through its public interface and its command line: one binary, so that it links once.

mod analysis;
#[cfg(feature = "cli")]
mod book;
mod command;
#[cfg(feature = "cli")]
mod convert;
mod levels;
#[cfg(feature = "cli")]
mod measuring;
mod nboard;
mod openings;
mod perft;
mod positions;
#[cfg(feature = "cli")]
mod puzzles;
mod review;
#[cfg(feature = "cli")]
mod review_command;
mod solver;
#[cfg(feature = "cli")]
mod training;
