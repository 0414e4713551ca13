//! This process among the site's nodes: its beat, its topics, and its end of the bus.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, mpsc};
use tokio::time::sleep;

use super::cluster::{ClusterMessage, Envelope};
use super::topics::{Subscription, Topic, Topics};
use super::uptime::Uptime;
use crate::id::NodeId;
use crate::store::{Bus, Deadlines, Heard, Store, StoreResult};
use crate::time::{Moment, Outage, now};

const BEAT_EVERY: Duration = Duration::from_millis(500);

pub struct Node {
    id: NodeId,
    deadlines: Arc<dyn Deadlines>,
    bus: Option<Arc<dyn Bus>>,
    uptime: Uptime,
    topics: Topics,
    identity_changes: AtomicU64,
    last_probe: Mutex<Option<Probe>>,
}

struct Probe {
    began_at: Instant,
    outcome: StoreResult<()>,
}

impl Node {
    pub fn new(store: &Store) -> Arc<Self> {
        Arc::new(Self {
            id: NodeId::random(),
            deadlines: store.deadlines.clone(),
            bus: store.bus.clone(),
            uptime: Uptime::default(),
            topics: Topics::default(),
            identity_changes: AtomicU64::new(0),
            last_probe: Mutex::default(),
        })
    }

    /// Beats and listens for as long as the server runs. `deliver` is given each message's subject,
    /// sender and content, to pass on to the registries.
    pub async fn run(&self, deliver: impl Fn(&str, NodeId, ClusterMessage)) {
        let beating = async {
            loop {
                sleep(BEAT_EVERY).await;
                // A failure is logged where it is noted.
                let _ = self.beat().await;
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
        tokio::join!(beating, listening, hearing);
    }

    /// Whether a move could be stored now. Callers who ask at the same time share one beat.
    pub async fn probe(&self) -> StoreResult<()> {
        let asked_at = Instant::now();
        let mut last = self.last_probe.lock().await;
        if let Some(probe) = last.as_ref().filter(|probe| probe.began_at >= asked_at) {
            return probe.outcome.clone();
        }
        let began_at = Instant::now();
        let outcome = self.beat().await;
        *last = Some(Probe { began_at, outcome: outcome.clone() });
        outcome
    }

    /// Stops every clock and countdown on this node, whose players are about to be sent away.
    pub fn stop_time(&self) {
        self.uptime.stop();
    }

    /// Whether the last beat failed to reach the store.
    pub fn storage_is_failing(&self) -> bool {
        self.uptime.is_failing()
    }

    /// Past outages and, if beats have stopped, the one under way.
    pub fn outages(&self, now: Moment) -> Arc<[Outage]> {
        self.uptime.outages(now)
    }

    /// The way to the other nodes. `None` when there can be none.
    pub fn bus(&self) -> Option<&dyn Bus> {
        self.bus.as_deref()
    }

    pub fn subscribe(&self, topic: Topic) -> Subscription {
        self.topics.subscribe(topic)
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
        self.publish("", message, &[topic]);
    }

    /// Rises whenever anyone's identity may have changed. A socket learns whose it is only from a
    /// query, so it compares this before and after to know whether it subscribed too late.
    pub fn identity_changes(&self) -> u64 {
        self.identity_changes.load(Ordering::SeqCst)
    }

    pub(super) fn publish(&self, subject: &str, message: ClusterMessage, topics: &[Topic]) {
        if let Some(bus) = &self.bus {
            bus.publish(Envelope::new(self.id, subject, message, topics).encode());
        }
    }

    /// What the store is to publish together with an append. This node hears it too.
    pub(super) fn growth_announcement(&self, id: &str, length: usize, topics: &[Topic]) -> String {
        let encode = |_| Envelope::new(self.id, id, ClusterMessage::Grew(length), topics).encode();
        self.bus().map(encode).unwrap_or_default()
    }

    /// Touches the topics of a finished append, where there is no bus to bring them back.
    pub(super) fn appended(&self, topics: &[Topic]) {
        if self.bus.is_none() {
            topics.iter().for_each(|&topic| self.topics.touch(topic));
        }
    }

    async fn beat(&self) -> StoreResult<()> {
        let sent_at = now();
        let reply = self.deadlines.beat(sent_at, self.uptime.last_beat()).await;
        let reply = reply.inspect_err(|error| self.uptime.beat_failed(error))?;
        if self.uptime.beat_answered(sent_at, reply) {
            self.topics.touch(Topic::Storage);
        }
        Ok(())
    }

    fn hear(&self, heard: Heard, deliver: impl Fn(&str, NodeId, ClusterMessage)) {
        let Heard::Message(text) = heard else {
            self.identity_changes.fetch_add(1, Ordering::SeqCst);
            return self.topics.touch_where(|_| true);
        };
        let Some(envelope) = Envelope::decode(&text) else { return };
        // A node must hear of its own append, which may land after the node gave up on it.
        if envelope.sender == self.id && !matches!(envelope.message, ClusterMessage::Grew(_)) {
            return;
        }
        if matches!(envelope.message, ClusterMessage::Identities) {
            self.identity_changes.fetch_add(1, Ordering::SeqCst);
            if envelope.topics().next().is_none() {
                self.topics.touch_where(|topic| matches!(topic, Topic::Identity(_)));
            }
        }
        envelope.topics().for_each(|topic| self.topics.touch(topic));
        deliver(&envelope.subject, envelope.sender, envelope.message);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::SqliteStore;

    #[test]
    fn a_sign_out_on_another_node_touches_that_player_alone_unless_it_names_nobody() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::for_one_node(SqliteStore::open(&folder.path().join("db")).unwrap());
        let node = Node::new(&store);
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
