//! Outflank's lessons and puzzles.
#![warn(missing_docs)]

pub mod article;
pub mod exercises;
pub mod lessons;
pub mod puzzles;
pub mod themed;

mod text {
    include!(concat!(env!("OUT_DIR"), "/text.rs"));
}

/// A message of the catalogue. It is called when it is shown, since the language can change.
type Text = fn() -> &'static str;
