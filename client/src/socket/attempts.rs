//! When and how to try for a connection again.

use std::time::Duration;

use crate::backoff::Backoff;

/// Short enough that a game with a clock loses little to a server's restart.
const RETRIES: Backoff = Backoff::new(Duration::from_millis(250), Duration::from_secs(4));

/// Firefox holds a WebSocket back for longer after each failed handshake, for up to a minute. It
/// does not do so with HTTP, so after one failure a request finds out when the server is back.
#[derive(Debug)]
pub struct Attempts {
    current: u32,
    has_opened: bool,
    needs_probe: bool,
    backoff: Backoff,
}

impl Attempts {
    pub fn new() -> Self {
        Self { current: 0, has_opened: false, needs_probe: false, backoff: RETRIES }
    }

    /// Names the attempt under way, so that the answer to an earlier one can be told apart.
    pub fn current(&self) -> u32 {
        self.current
    }

    /// Whether the server must answer a request before a handshake is tried.
    pub fn needs_probe(&self) -> bool {
        self.needs_probe
    }

    /// The handshake has succeeded.
    pub fn opened(&mut self) {
        self.has_opened = true;
        self.needs_probe = false;
    }

    /// The server has said something, and so has not turned the connection away.
    pub fn heard(&mut self) {
        self.backoff.reset();
    }

    /// Returns the wait before the next attempt. `random` is from 0 to 1.
    pub fn failed(&mut self, random: f64) -> Duration {
        self.needs_probe = !self.has_opened;
        self.backoff.after_failure(random)
    }

    /// The attempt is over, by a fault or on purpose.
    pub fn end(&mut self) {
        self.current += 1;
        self.has_opened = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_probe_comes_first_from_a_failed_handshake_until_one_succeeds() {
        let mut attempts = Attempts::new();
        let fail = |attempts: &mut Attempts| {
            attempts.failed(0.0);
            attempts.end();
            attempts.needs_probe()
        };
        attempts.opened();
        assert!(!fail(&mut attempts), "a connection that broke is tried again at once");
        assert!(fail(&mut attempts));
        attempts.end();
        assert!(attempts.needs_probe(), "coming back to the page is no reason to skip it");
        attempts.opened();
        assert!(!attempts.needs_probe());
    }
}
