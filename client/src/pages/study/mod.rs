//! The pages for looking at a game after it is played: import, replay, review and analysis.
//!
//! `import` is a lazy area of its own, which few visitors need. It may use the other modules
//! here, but none of them may use it.

mod address;
pub mod analysis;
mod bar;
mod damaged;
mod describe;
mod export;
pub mod import;
mod line;
mod numbering;
mod opened;
mod records;
pub mod replay;
mod review;
#[cfg(test)]
mod samples;
mod slider;
mod turning;
