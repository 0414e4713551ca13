//! The two clocks.
//!
//! Rooms go by the site's clock. It starts at the calendar's time, and from then on only runs
//! forwards, whatever is done to the system's clock. Dates that people see go by the calendar.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Instant, UNIX_EPOCH};

use super::{Moment, Span};

/// The clocks count as agreeing while they are closer than this.
const AGREEMENT: Span = Span::seconds(2);

static STARTED: LazyLock<(Instant, Moment)> = LazyLock::new(|| (Instant::now(), calendar_now()));

/// The milliseconds by which the site's clock has been put forward.
static PUT_FORWARD: AtomicU64 = AtomicU64::new(0);

/// The system's date and time. It can jump in either direction.
pub fn calendar_now() -> Moment {
    Moment::EPOCH + UNIX_EPOCH.elapsed().unwrap_or_default().into()
}

/// The site's time.
pub fn now() -> Moment {
    unadjusted_now() + Span::millis(PUT_FORWARD.load(Ordering::Relaxed))
}

fn unadjusted_now() -> Moment {
    let (instant, moment) = *STARTED;
    // tokio's clock is the system's, except that a simulation can pause it and run it ahead.
    moment + tokio::time::Instant::now().into_std().saturating_duration_since(instant).into()
}

/// Puts the site's clock forward to a time that another node, or an earlier run, has reached.
/// Returns how far it moved.
pub fn catch_up_with(reached: Moment) -> Span {
    let ahead = reached.since(unadjusted_now());
    ahead - Span::millis(PUT_FORWARD.fetch_max(ahead.as_millis(), Ordering::Relaxed))
}

/// The date of a moment on the site's clock.
pub fn on_calendar(moment: Moment) -> Moment {
    let ahead = now().since(calendar_now());
    let behind = calendar_now().since(now());
    if ahead + behind < AGREEMENT { moment } else { moment + behind - ahead }
}
