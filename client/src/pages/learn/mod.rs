//! Pages for learning and practice, all of which work offline.

pub mod clock;
pub mod lessons;
pub mod openings;
pub mod puzzles;
