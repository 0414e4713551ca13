//! Outflank's lessons and puzzles.
#![warn(missing_docs)]

pub mod exercises;
pub mod lessons;
pub mod puzzles;
pub mod themed;

mod text {
    include!(concat!(env!("OUT_DIR"), "/text.rs"));
}
