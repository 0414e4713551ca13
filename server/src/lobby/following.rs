//! One socket's place in one list: what it was last sent, and when it may be sent the next.

use std::time::Duration;

use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::edition::Edition;
use crate::live::Subscription;
use crate::refusal::Refusal;

/// The shortest time between two pushes of one list.
const PAUSE: Duration = Duration::from_secs(1);

/// The same for an inbox, whose news somebody is waiting for.
const PROMPT_PAUSE: Duration = Duration::from_millis(50);

/// On a busy site, all sockets get the same edition of a shared list, this often.
const SHARED_EVERY_SECONDS: u64 = 2;

/// The sockets get an edition over a time that grows with their number, up to the next edition.
/// Writing it to all at once would hold up moves.
const SPREAD_EACH: Duration = Duration::from_micros(500);
const LONGEST_SPREAD: Duration = Duration::from_secs(SHARED_EVERY_SECONDS);

/// When a list that has just been read may be read again.
#[derive(Clone, Copy)]
pub enum Pace {
    /// After the pause.
    Own,
    /// Almost at once, unless it could not be read.
    Prompt,
    /// At the first tick after the pause, on a clock that started then and that all sockets share.
    Shared { started_at: Instant },
}

pub struct Following {
    changes: Subscription,
    pace: Pace,
    /// When the socket noticed a change that it has not caught up with.
    behind_since: Option<Instant>,
    not_before: Instant,
    /// How long after it is due this socket is sent a changed list.
    delay: Duration,
    /// Its place in the spread, from 0 to 1.
    place: f64,
    sent: Sent,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sent {
    Nothing,
    List { fingerprint: u64 },
    Refusal,
}

impl Following {
    /// The list is due at once.
    pub fn new(changes: Subscription, pace: Pace) -> Self {
        let now = Instant::now();
        Self {
            changes,
            pace,
            behind_since: Some(now),
            not_before: now,
            delay: Duration::ZERO,
            place: fastrand::f64(),
            sent: Sent::Nothing,
        }
    }

    /// Says among how many sockets the next edition is shared out.
    pub fn expect_crowd(&mut self, sockets: u32) {
        self.delay = (SPREAD_EACH * sockets).min(LONGEST_SPREAD).mul_f64(self.place);
    }

    pub fn version(&self) -> u64 {
        self.changes.version()
    }

    /// If the list should be read now: the time before which no change may be missing from it.
    pub fn due_since(&mut self) -> Option<Instant> {
        if self.behind_since.is_none() && self.changes.has_changed() {
            self.behind_since = Some(Instant::now());
        }
        self.due_at().filter(|_| self.held_back_until() <= Some(Instant::now()))
    }

    pub fn held_back_until(&self) -> Option<Instant> {
        self.due_at().map(|at| at + self.current_delay())
    }

    fn current_delay(&self) -> Duration {
        if self.sent == Sent::Nothing { Duration::ZERO } else { self.delay }
    }

    fn due_at(&self) -> Option<Instant> {
        self.behind_since.map(|since| since.max(self.not_before))
    }

    /// What to wait on. A socket that is behind already need not wake for further changes.
    pub fn awaited_changes(&self) -> Option<&Subscription> {
        self.behind_since.is_none().then_some(&self.changes)
    }

    /// Catches up with an edition. Gives what to send, unless the peer has been sent the same. A
    /// list that could not be read is refused once, and tried again until it can.
    pub fn take(&mut self, edition: Edition) -> Option<Result<Utf8Bytes, Refusal>> {
        self.changes.mark_seen(edition.version);
        self.behind_since = edition.content.is_err().then(Instant::now);
        self.not_before = match (self.pace, &edition.content) {
            (Pace::Prompt, Ok(_)) => Instant::now() + PROMPT_PAUSE,
            (pace, _) => pace.next_after(Instant::now() - self.current_delay()),
        };
        let sent = match &edition.content {
            Ok(content) => Sent::List { fingerprint: content.fingerprint },
            Err(_) => Sent::Refusal,
        };
        let is_new = std::mem::replace(&mut self.sent, sent) != sent;
        is_new.then(|| edition.content.map(|content| content.frame))
    }
}

impl Pace {
    fn next_after(self, now: Instant) -> Instant {
        let earliest = now + PAUSE;
        let Self::Shared { started_at } = self else { return earliest };
        let ticks =
            earliest.saturating_duration_since(started_at).as_secs() / SHARED_EVERY_SECONDS + 1;
        started_at + Duration::from_secs(ticks * SHARED_EVERY_SECONDS)
    }
}
