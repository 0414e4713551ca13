//! This process among the site's nodes: its beat, its topics, and its end of the bus.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{sleep, timeout};

use super::cluster::{ClusterMessage, Envelope, NewRecord};
use super::pulse::Pulse;
use super::topics::{Following, Subscription, Topic, Topics};
use crate::database::Condition;
use crate::id::NodeId;
use crate::store::{Bus, EVERY_NODE, Heard, Store, StoreResult};
use crate::time::{Moment, Outage, Span, now};

const BEAT_EVERY: Duration = Duration::from_millis(500);

/// Lists are pushed at most once a second, so their changes can be gathered for this long.
const ANNOUNCE_EVERY: Duration = Duration::from_millis(200);

/// After this, an actor starts without its subscription, and catches up once it has it.
const FOLLOW_WITHIN: Duration = Duration::from_secs(1);

/// TCP may deliver an append this long after the node gave up on it.
const APPEND_MAY_LAND_FOR: Span = Span::minutes(20);

pub struct Node {
    pub id: NodeId,
    bus: Option<Arc<dyn Bus>>,
    pulse: Pulse,
    topics: Topics,
    /// On a selective bus, the topics that appends have changed since the last announcement.
    unannounced: Mutex<HashSet<Topic>>,
    identity_changes: AtomicU64,
    /// Until this moment, in Unix milliseconds, a log may grow by an append that seemed to fail.
    in_doubt_until: AtomicU64,
}

impl Node {
    pub fn new(store: &Store, database: watch::Receiver<Condition>) -> Arc<Self> {
        Arc::new(Self {
            id: NodeId::random(),
            bus: store.bus.clone(),
            pulse: Pulse::new(store, database),
            topics: Topics::new(store.bus.clone().filter(|bus| bus.is_selective())),
            unannounced: Mutex::default(),
            identity_changes: AtomicU64::new(0),
            in_doubt_until: AtomicU64::new(0),
        })
    }

    #[cfg(test)]
    pub fn without_database(store: &Store) -> Arc<Self> {
        Self::new(store, watch::channel(Condition::Good).1)
    }

    /// Beats and listens for as long as the server runs. `deliver` is given each message's subject,
    /// sender and content, to pass on to the registries.
    pub async fn run(&self, deliver: impl Fn(&str, NodeId, ClusterMessage)) {
        let beating = async {
            loop {
                sleep(BEAT_EVERY).await;
                // A failure is logged where it is noted.
                let _ = self.probe().await;
            }
        };
        let (sender, mut heard) = mpsc::channel(1024);
        let listening = async {
            if let Some(bus) = &self.bus {
                bus.listen(sender).await;
            }
        };
        let hearing = async {
            while let Some(heard) = heard.recv().await {
                self.hear(heard, &deliver);
            }
        };
        tokio::join!(beating, listening, hearing, self.announce_appends());
    }

    /// Whether a game could be played now.
    pub async fn probe(&self) -> StoreResult<()> {
        self.pulse.beat(|| self.topics.touch(Topic::Storage)).await
    }

    /// Stops every clock and countdown on this node, whose players are about to be sent away.
    pub fn stop_time(&self) {
        self.pulse.stop();
    }

    /// Whether the last beat or write failed.
    pub fn storage_is_failing(&self) -> bool {
        self.pulse.uptime.is_failing()
    }

    /// Whether an outage is under way.
    pub fn is_down(&self, now: Moment) -> bool {
        self.pulse.uptime.outage_under_way(now).is_some()
    }

    /// Past outages and, if beats have stopped, the one under way.
    pub fn outages(&self, now: Moment) -> Arc<[Outage]> {
        self.pulse.uptime.outages(now)
    }

    /// The way to the other nodes. `None` when there can be none.
    pub fn bus(&self) -> Option<&dyn Bus> {
        self.bus.as_deref()
    }

    pub fn subscribe(&self, topic: Topic) -> Subscription {
        self.topics.subscribe(topic)
    }

    /// Tells a topic's subscribers on this node alone that it has changed.
    pub fn touch(&self, topic: Topic) {
        self.topics.touch(topic);
    }

    /// Tells a topic's subscribers, on every node, that it has changed.
    pub fn announce(&self, topic: Topic) {
        let message = match topic {
            Topic::Identity(_) => {
                self.identity_changes.fetch_add(1, Ordering::SeqCst);
                ClusterMessage::Identities
            }
            _ => ClusterMessage::Touched,
        };
        self.topics.touch(topic);
        if let Some(bus) = &self.bus {
            let subject = topic.subject().unwrap_or_else(|| EVERY_NODE.to_owned());
            bus.publish(&subject, Envelope::new(self.id, "", message, &[topic]).encode());
        }
    }

    /// Rises whenever anyone's identity may have changed. A socket learns whose it is only from a
    /// query, so it compares this before and after to know whether it subscribed too late.
    pub fn identity_changes(&self) -> u64 {
        self.identity_changes.load(Ordering::SeqCst)
    }

    /// Has the messages about a machine come to this node, until the result is dropped.
    pub(super) async fn follow(&self, id: &str) -> Option<Following> {
        let bus = self.bus.clone().filter(|bus| bus.is_selective())?;
        let (begun, beginning) = oneshot::channel();
        let following = Following::begin(bus, id.to_owned(), begun);
        let _ = timeout(FOLLOW_WITHIN, beginning).await;
        Some(following)
    }

    pub(super) fn publish(&self, subject: &str, message: ClusterMessage) {
        if let Some(bus) = &self.bus {
            bus.publish(subject, Envelope::new(self.id, subject, message, &[]).encode());
        }
    }

    /// What the store is to publish together with an append. This node hears it too.
    pub(super) fn growth_announcement(
        &self,
        id: &str,
        length: usize,
        topics: &[Topic],
        record: impl FnOnce() -> Option<NewRecord>,
    ) -> String {
        let Some(bus) = self.bus() else { return String::new() };
        let topics = if bus.is_selective() { &[] } else { topics };
        Envelope::new(self.id, id, ClusterMessage::Grew(length), topics).with(record()).encode()
    }

    /// Touches the topics of a finished append, unless its announcement does.
    pub(super) fn appended(&self, topics: &[Topic]) {
        match self.bus() {
            None => topics.iter().for_each(|&topic| self.topics.touch(topic)),
            Some(bus) if bus.is_selective() => {
                self.unannounced.lock().unwrap_or_else(PoisonError::into_inner).extend(topics);
            }
            Some(_) => {}
        }
    }

    /// Waits for a call about one log. If it fails, so does the beat, until the log can be written.
    pub(super) async fn watching<T>(
        &self,
        id: &str,
        call: impl Future<Output = StoreResult<T>>,
    ) -> StoreResult<T> {
        let began_at = now();
        call.await.inspect_err(|error| self.pulse.uptime.call_failed(id, error, began_at))
    }

    pub(super) fn append_failed(&self) {
        let until = now() + APPEND_MAY_LAND_FOR;
        self.in_doubt_until.store(until.unix_millis(), Ordering::Relaxed);
    }

    /// Whether a record that an actor does not know may be this node's own.
    pub(super) fn has_appends_in_doubt(&self) -> bool {
        now().unix_millis() < self.in_doubt_until.load(Ordering::Relaxed)
    }

    async fn announce_appends(&self) {
        while self.bus().is_some_and(Bus::is_selective) {
            sleep(ANNOUNCE_EVERY).await;
            let topics = std::mem::take(
                &mut *self.unannounced.lock().unwrap_or_else(PoisonError::into_inner),
            );
            topics.into_iter().for_each(|topic| self.announce(topic));
        }
    }

    fn hear(&self, heard: Heard, deliver: impl Fn(&str, NodeId, ClusterMessage)) {
        match heard {
            Heard::Message(text) => {
                if let Some(envelope) = Envelope::decode(&text) {
                    self.hear_envelope(envelope, deliver);
                }
            }
            Heard::Gap => {
                self.identity_changes.fetch_add(1, Ordering::SeqCst);
                self.topics.touch_where(|_| true);
            }
            Heard::Missed(subject) => match subject.parse() {
                Ok(topic) => self.topics.touch(topic),
                Err(_) => deliver(&subject, self.id, ClusterMessage::Missed),
            },
        }
    }

    fn hear_envelope(&self, envelope: Envelope, deliver: impl Fn(&str, NodeId, ClusterMessage)) {
        let is_own = envelope.sender == self.id;
        if is_own && !matches!(envelope.message, ClusterMessage::Grew(_)) {
            return;
        }
        if matches!(envelope.message, ClusterMessage::Identities) {
            self.identity_changes.fetch_add(1, Ordering::SeqCst);
            if envelope.topics().next().is_none() {
                self.topics.touch_where(|topic| matches!(topic, Topic::Identity(_)));
            }
        }
        envelope.topics().for_each(|topic| self.topics.touch(topic));
        if !is_own || self.has_appends_in_doubt() {
            let message = match (envelope.message, envelope.record) {
                (ClusterMessage::Grew(length), Some(record)) => {
                    ClusterMessage::GrewBy(length, record)
                }
                (message, _) => message,
            };
            deliver(&envelope.subject, envelope.sender, message);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::SqliteStore;

    #[test]
    fn a_sign_out_on_another_node_touches_that_player_alone_unless_it_names_nobody() {
        let folder = tempfile::tempdir().unwrap();
        let store =
            Store::for_one_node(Arc::new(SqliteStore::open(&folder.path().join("db")).unwrap()));
        let node = Node::without_database(&store);
        let players = ["ada", "bo"].map(|id| node.subscribe(Topic::Identity(id.into())));
        let changed_after = |text: &str| {
            node.hear(Heard::Message(text.to_owned()), |_, _, _| {});
            players.each_ref().map(Subscription::has_changed)
        };
        let about_ada = r#"{"node":"n","room":"","news":"identities","topics":"identity:ada"}"#;
        assert_eq!(changed_after(about_ada), [true, false]);
        assert_eq!(changed_after(r#"{"node":"n","room":"","news":"identities"}"#), [true, true]);
    }
}
