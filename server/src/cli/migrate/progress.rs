//! Saying how far a long copy has got.

use std::time::{Duration, Instant};

const SHOW_EVERY: Duration = Duration::from_secs(1);

pub struct Progress {
    shown_at: Instant,
}

impl Default for Progress {
    fn default() -> Self {
        Self { shown_at: Instant::now() }
    }
}

impl Progress {
    /// Prints a line each second, and one at the end of each part.
    pub fn show(&mut self, part: &str, done: usize, all: usize) {
        if done == all || self.shown_at.elapsed() >= SHOW_EVERY {
            eprintln!("{part}: {done} of {all}");
            self.shown_at = Instant::now();
        }
    }
}
