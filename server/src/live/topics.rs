//! Named things that can change, and waiting for them to.
//!
//! A topic carries no content and no queue. Whoever follows one reads the current value itself.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use dashmap::DashMap;
use tokio::sync::Notify;

use crate::id::{NotAnId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Topic {
    /// A player's name, and whether their tokens are good.
    Identity(PlayerId),
    /// The rooms in which a player has a seat.
    RoomsOf(PlayerId),
    /// The lists that are the same for everyone.
    Lobby,
    /// Storage was disturbed. It concerns this node alone.
    Storage,
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Identity(player) => write!(f, "identity:{player}"),
            Self::RoomsOf(player) => write!(f, "rooms:{player}"),
            Self::Lobby => f.write_str("lobby"),
            Self::Storage => f.write_str("storage"),
        }
    }
}

/// Reads the topics that nodes name to each other.
impl FromStr for Topic {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Self, NotAnId> {
        match text.split_once(':') {
            Some(("identity", player)) => PlayerId::from_stored(player).map(Self::Identity),
            Some(("rooms", player)) => PlayerId::from_stored(player).map(Self::RoomsOf),
            None if text == "lobby" => Ok(Self::Lobby),
            _ => Err(NotAnId),
        }
    }
}

/// The topics that something on this node follows. Others take no memory.
#[derive(Clone, Default)]
pub struct Topics(Arc<DashMap<Topic, Arc<Signal>>>);

#[derive(Default)]
struct Signal {
    version: AtomicU64,
    waiters: Notify,
}

impl Signal {
    fn raise(&self) {
        self.version.fetch_add(1, Ordering::SeqCst);
        self.waiters.notify_waiters();
    }
}

impl Topics {
    pub fn subscribe(&self, topic: Topic) -> Subscription {
        let signal = self.0.entry(topic).or_default().clone();
        let seen = signal.version.load(Ordering::SeqCst);
        Subscription { topics: self.clone(), topic, signal: Some(signal), seen }
    }

    /// Tells this node's subscribers that a topic has changed.
    pub fn touch(&self, topic: Topic) {
        if let Some(signal) = self.0.get(&topic) {
            signal.raise();
        }
    }

    pub fn touch_where(&self, wanted: impl Fn(Topic) -> bool) {
        self.0.iter().filter(|entry| wanted(*entry.key())).for_each(|entry| entry.raise());
    }
}

/// One reader's interest in a topic, and how far it has read.
pub struct Subscription {
    topics: Topics,
    topic: Topic,
    /// `None` only while it is being dropped.
    signal: Option<Arc<Signal>>,
    seen: u64,
}

impl Subscription {
    fn signal(&self) -> &Signal {
        self.signal.as_ref().expect("it is there until the drop")
    }

    /// Rises with each change. It is the same for all subscriptions to a topic that exist together.
    pub fn version(&self) -> u64 {
        self.signal().version.load(Ordering::SeqCst)
    }

    /// Take `version` before reading the value, so that a change during the read is not missed.
    pub fn mark_seen(&mut self, version: u64) {
        self.seen = version;
    }

    /// Makes it count as changed until the next [`mark_seen`](Self::mark_seen).
    pub fn mark_changed(&mut self) {
        self.seen = u64::MAX;
    }

    pub fn has_changed(&self) -> bool {
        self.version() != self.seen
    }

    /// Returns once there is a change that is not marked as seen.
    pub async fn changed(&self) {
        loop {
            // Made before the check, so that it catches a change that comes right after.
            let raised = self.signal().waiters.notified();
            if self.has_changed() {
                return;
            }
            raised.await;
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        // Let go first, or two that are dropped at once could each leave the entry to the other.
        self.signal = None;
        self.topics.0.remove_if(&self.topic, |_, signal| Arc::strong_count(signal) == 1);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_change_reaches_its_own_topic_alone() {
        let topics = Topics::default();
        let mut ada = topics.subscribe(Topic::Identity("ada".into()));
        let bo = topics.subscribe(Topic::Identity("bo".into()));
        topics.touch(Topic::Identity("ada".into()));
        assert!(ada.changed().now_or_never().is_some());
        assert!(bo.changed().now_or_never().is_none());

        let version = ada.version();
        topics.touch(Topic::Identity("ada".into()));
        ada.mark_seen(version);
        assert!(ada.has_changed(), "the change came after the read began");
        ada.mark_seen(ada.version());
        assert!(!ada.has_changed());
    }

    #[test]
    fn a_topic_is_forgotten_with_its_last_subscriber() {
        let topics = Topics::default();
        let first = topics.subscribe(Topic::Lobby);
        let second = topics.subscribe(Topic::Lobby);
        drop(first);
        topics.touch(Topic::Lobby);
        assert!(second.has_changed());
        drop(second);
        assert!(topics.0.is_empty());
    }
}
