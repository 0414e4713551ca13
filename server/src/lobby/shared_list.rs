//! A list that is the same for everyone. It is made when a socket asks, and so not at all while
//! nobody follows it, and one edition serves every socket on the node.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use super::edition::{Content, Edition};
use crate::live::Subscription;
use crate::refusal::Refusal;

/// An edition's clocks are true when it is made, so even an unchanged one is not kept for long.
const FRESH_FOR: Duration = Duration::from_secs(1);

/// However many sockets arrive on a busy site, the list is made no more often than this.
const MAKE_AT_MOST_EVERY: Duration = Duration::from_millis(100);

pub struct SharedList {
    /// Held for good, so that the topic's versions never start again.
    changes: Subscription,
    latest: Mutex<Option<Made>>,
}

struct Made {
    began_at: Instant,
    edition: Edition,
}

impl SharedList {
    pub fn new(changes: Subscription) -> Self {
        Self { changes, latest: Mutex::default() }
    }

    /// An edition with every change that came before `since`. `make` runs only if there is none.
    pub async fn edition(
        &self,
        since: Instant,
        make: impl Future<Output = Result<Content, Refusal>>,
    ) -> Edition {
        let mut latest = self.latest.lock().await;
        if let Some(Made { began_at, edition }) = &*latest {
            let is_unchanged =
                edition.version == self.changes.version() && began_at.elapsed() < FRESH_FOR;
            if *began_at >= since || is_unchanged {
                return edition.clone();
            }
            sleep_until(*began_at + MAKE_AT_MOST_EVERY).await;
        }
        let began_at = Instant::now();
        let version = self.changes.version();
        let edition = Edition { version, content: make.await };
        *latest = Some(Made { began_at, edition: edition.clone() });
        edition
    }
}
