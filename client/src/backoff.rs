//! How long to wait before trying again.

use std::time::Duration;

/// A delay that doubles with each failure, up to a limit.
#[derive(Clone, Copy, Debug)]
pub struct Backoff {
    first: Duration,
    longest: Duration,
    next: Duration,
}

impl Backoff {
    pub const fn new(first: Duration, longest: Duration) -> Self {
        Self { first, longest, next: first }
    }

    /// The wait after one more failure. `random`, from 0 to 1, takes up to half off it, so that a
    /// restarted server does not meet all of its clients at once.
    pub fn after_failure(&mut self, random: f64) -> Duration {
        let whole = self.next;
        self.next = (whole * 2).min(self.longest);
        Duration::from_millis((whole.as_millis() as f64 * (1.0 - random / 2.0)) as u64)
    }

    pub fn reset(&mut self) {
        self.next = self.first;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_doubles_to_its_limit_and_starts_afresh_after_a_success() {
        let mut backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(5));
        let waits: Vec<_> = (0..5).map(|_| backoff.after_failure(0.0).as_secs()).collect();
        assert_eq!(waits, [1, 2, 4, 5, 5]);
        backoff.reset();
        assert_eq!(backoff.after_failure(1.0), Duration::from_millis(500));
    }
}
