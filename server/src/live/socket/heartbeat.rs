//! WebSocket pings, which find dead connections and measure lag. Browsers answer them by
//! themselves, so the measurement is the server's own and no page can report a false one.

use std::time::Duration;

use bytes::Bytes;
use tokio::time::Instant;

use crate::time::Span;

const PING_EVERY: Duration = Duration::from_secs(10);

/// A player on the clock is measured more often.
const PING_TIMED_PLAYER_EVERY: Duration = Duration::from_secs(3);

const DEAD_AFTER: Duration = Duration::from_secs(30);

/// A smaller change of lag is not worth telling the room.
const LAG_STEP: Span = Span::millis(5);

pub struct Heartbeat {
    heard_at: Instant,
    pinged_at: Instant,
    /// The payload of the ping that is still unanswered.
    awaited: Option<[u8; 4]>,
    lag: Option<Span>,
    measuring: bool,
    next_at: Instant,
}

impl Heartbeat {
    pub fn new() -> Self {
        let now = Instant::now();
        Self {
            heard_at: now,
            pinged_at: now,
            awaited: None,
            lag: None,
            measuring: false,
            next_at: now + PING_EVERY,
        }
    }

    /// This socket's lag matters now. If it did not before, a ping is due at once.
    pub fn start_measuring(&mut self) {
        if !self.measuring {
            self.next_at = Instant::now();
        }
        self.measuring = true;
    }

    pub fn stop_measuring(&mut self) {
        self.measuring = false;
    }

    pub fn next_at(&self) -> Instant {
        self.next_at
    }

    pub fn heard(&mut self) {
        self.heard_at = Instant::now();
    }

    pub fn is_dead(&self) -> bool {
        self.heard_at.elapsed() > DEAD_AFTER
    }

    /// The payload of a ping, if one is due.
    pub fn ping(&mut self) -> Option<Bytes> {
        let now = Instant::now();
        if now < self.next_at {
            return None;
        }
        self.pinged_at = now;
        self.next_at = now + if self.measuring { PING_TIMED_PLAYER_EVERY } else { PING_EVERY };
        Some(Bytes::copy_from_slice(self.awaited.insert(fastrand::u32(..).to_le_bytes())))
    }

    /// Returns the lag, if it matters and this pong has changed it.
    pub fn pong(&mut self, payload: &[u8]) -> Option<Span> {
        self.awaited.take_if(|awaited| awaited == payload).filter(|_| self.measuring)?;
        let sample = Span::from(self.pinged_at.elapsed());
        let smoothed = self.lag.map_or(sample, |lag| (lag + sample) / 2);
        let changed = self.lag.is_none_or(|lag| lag.abs_diff(smoothed) >= LAG_STEP);
        changed.then(|| *self.lag.insert(smoothed))
    }
}
