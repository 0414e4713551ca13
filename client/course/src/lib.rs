//! Outflank's lessons and puzzles.
#![warn(missing_docs)]

pub mod exercises;
pub mod lessons;
pub mod puzzles;

mod text {
    include!(concat!(env!("OUT_DIR"), "/text.rs"));
}
