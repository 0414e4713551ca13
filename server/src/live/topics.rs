//! Named things that can change, and waiting for them to.
//!
//! A topic carries no content and no queue. Whoever follows one reads the current value itself.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use dashmap::DashMap;
use tokio::sync::{Notify, oneshot};

use crate::id::{NotAnId, PlayerId};
use crate::store::Bus;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Topic {
    /// A player's name, and whether their tokens are good.
    Identity(PlayerId),
    /// The rooms in which a player has a seat.
    RoomsOf(PlayerId),
    /// A player's own seeks, challenges and notices.
    Inbox(PlayerId),
    /// The lists of games that are the same for everyone.
    Lobby,
    /// Who waits for a game, and how many are here.
    Seeks,
    /// Storage was disturbed. It concerns this node alone.
    Storage,
}

impl Topic {
    /// Its subject on the bus. An identity has none: it seldom changes, and a socket must not miss
    /// a change while it subscribes, so every node hears of it.
    pub(super) fn subject(self) -> Option<String> {
        (!matches!(self, Self::Identity(_) | Self::Storage)).then(|| self.to_string())
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Identity(player) => write!(f, "identity:{player}"),
            Self::RoomsOf(player) => write!(f, "rooms:{player}"),
            Self::Inbox(player) => write!(f, "inbox:{player}"),
            Self::Lobby => f.write_str("lobby"),
            Self::Seeks => f.write_str("seeks"),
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
            Some(("inbox", player)) => PlayerId::from_stored(player).map(Self::Inbox),
            None if text == "lobby" => Ok(Self::Lobby),
            None if text == "seeks" => Ok(Self::Seeks),
            _ => Err(NotAnId),
        }
    }
}

/// The topics that something on this node follows. Others take no memory.
#[derive(Clone, Default)]
pub struct Topics(Arc<Followed>);

#[derive(Default)]
struct Followed {
    signals: DashMap<Topic, Arc<Signal>>,
    /// Set if the bus brings only what it is asked for.
    selective_bus: Option<Arc<dyn Bus>>,
}

#[derive(Default)]
struct Signal {
    version: AtomicU64,
    waiters: Notify,
    _following: Option<Box<Following>>,
}

/// Has a selective bus bring one subject's messages, until it is dropped.
pub struct Following {
    bus: Arc<dyn Bus>,
    subject: String,
}

impl Following {
    pub fn begin(bus: Arc<dyn Bus>, subject: String, begun: oneshot::Sender<()>) -> Self {
        bus.follow(&subject, begun);
        Self { bus, subject }
    }
}

impl Drop for Following {
    fn drop(&mut self) {
        self.bus.unfollow(&self.subject);
    }
}

impl Signal {
    fn raise(&self) {
        self.version.fetch_add(1, Ordering::SeqCst);
        self.waiters.notify_waiters();
    }
}

impl Topics {
    pub fn new(selective_bus: Option<Arc<dyn Bus>>) -> Self {
        Self(Arc::new(Followed { signals: DashMap::new(), selective_bus }))
    }

    /// Nobody waits for the bus, so the topic counts as changed once its messages begin to come.
    fn new_signal(&self, topic: Topic) -> Arc<Signal> {
        let following = self.0.selective_bus.clone().and_then(|bus| {
            let (unawaited, _) = oneshot::channel();
            Some(Box::new(Following::begin(bus, topic.subject()?, unawaited)))
        });
        Arc::new(Signal { _following: following, ..Signal::default() })
    }

    pub fn subscribe(&self, topic: Topic) -> Subscription {
        let signal = self.0.signals.entry(topic).or_insert_with(|| self.new_signal(topic)).clone();
        let seen = signal.version.load(Ordering::SeqCst);
        Subscription { topics: self.clone(), topic, signal: Some(signal), seen }
    }

    /// Tells this node's subscribers that a topic has changed.
    pub fn touch(&self, topic: Topic) {
        if let Some(signal) = self.0.signals.get(&topic) {
            signal.raise();
        }
    }

    pub fn touch_where(&self, wanted: impl Fn(Topic) -> bool) {
        self.0.signals.iter().filter(|entry| wanted(*entry.key())).for_each(|entry| entry.raise());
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
        self.topics.0.signals.remove_if(&self.topic, |_, signal| Arc::strong_count(signal) == 1);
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
        assert!(topics.0.signals.is_empty());
    }
}
