//! The machines of one kind that are awake on this node, each with its actor.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use outflank_shared::protocol::ErrorCode;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use tokio::time::sleep;

use super::actor::Actor;
use super::handle::Input;
use super::journal::Journal;
use super::service::{Debt, Event, Id};
use super::{ClusterMessage, Creditor, Handle, Node, Service, Topic};
use crate::id::NodeId;
use crate::machine::Record;
use crate::refusal::Refusal;
use crate::store::{EVERY_NODE, Store};
use crate::time::now;

const LOOK_FOR_OUTAGE_EVERY: Duration = Duration::from_millis(250);

/// The subject of a message to every machine that is awake.
const ALL: &str = EVERY_NODE;

/// What a registry reports.
pub struct Meters {
    pub awake: Gauge,
    pub commit_seconds: Histogram,
}

pub struct Registry<S: Service> {
    pub(super) service: S,
    pub(super) node: Arc<Node>,
    pub(super) store: Store,
    pub(super) creditors: Vec<Arc<dyn Creditor<Debt<S>>>>,
    pub(super) meters: Meters,
    pub(super) awake: DashMap<Id<S>, Handle<S>>,
}

impl<S: Service> Registry<S> {
    /// Each debt is paid to all the `creditors`.
    pub fn new(
        service: S,
        node: Arc<Node>,
        store: Store,
        creditors: Vec<Arc<dyn Creditor<Debt<S>>>>,
        meters: Meters,
    ) -> Arc<Self> {
        Arc::new(Self { service, node, store, creditors, meters, awake: DashMap::new() })
    }

    pub fn service(&self) -> &S {
        &self.service
    }

    pub fn node(&self) -> &Arc<Node> {
        &self.node
    }

    /// Starts a new machine. `None` if the id is taken.
    pub async fn create(
        self: &Arc<Self>,
        id: Id<S>,
        first: &Record<Event<S>>,
    ) -> Result<Option<Handle<S>>, Refusal> {
        Ok(Journal::create(self, id, first).await?.map(|journal| self.start(journal)))
    }

    /// The machine with this id, woken from its log if need be.
    pub async fn wake(self: &Arc<Self>, id: Id<S>) -> Result<Option<Handle<S>>, Refusal> {
        if let Some(awake) = self.if_awake(id) {
            return Ok(Some(awake));
        }
        Ok(Journal::load(self, id).await?.map(|journal| self.start(journal)))
    }

    /// For going through many machines, where one with a damaged log must not stop the rest.
    pub async fn wake_if_readable(
        self: &Arc<Self>,
        id: Id<S>,
    ) -> Result<Option<Handle<S>>, Refusal> {
        match self.wake(id).await {
            Err(refusal) if refusal.code() != ErrorCode::Unavailable => Ok(None),
            found => found,
        }
    }

    pub fn if_awake(&self, id: Id<S>) -> Option<Handle<S>> {
        self.awake.get(&id).map(|handle| handle.clone())
    }

    /// Passes a message from the bus to its machine, if that is of this kind and awake.
    pub fn deliver(&self, subject: &str, sender: NodeId, message: ClusterMessage) {
        if subject == ALL {
            for handle in &self.awake {
                handle.send(Input::Heard { sender, message: message.clone() });
            }
        } else if let Some(handle) = subject.parse().ok().and_then(|id| self.if_awake(id)) {
            handle.send(Input::Heard { sender, message });
        }
    }

    /// Tells the view of every machine that is awake, on this node and on the others.
    pub fn tell_all(&self, message: &ClusterMessage) {
        self.deliver(ALL, self.node.id, message.clone());
        self.node.publish(ALL, message.clone());
    }

    /// Resyncs the machines that are awake after any trouble with storage, for as long as the
    /// server runs.
    pub async fn run(self: &Arc<Self>) {
        let mut disturbances = self.node.subscribe(Topic::Storage);
        let resyncing = async {
            loop {
                disturbances.mark_seen(disturbances.version());
                self.awake.iter().for_each(|handle| handle.send(Input::Resync));
                disturbances.changed().await;
            }
        };
        tokio::join!(resyncing, self.show_outages());
    }

    async fn show_outages(&self) {
        let mut was_down = false;
        loop {
            sleep(LOOK_FOR_OUTAGE_EVERY).await;
            let is_down = self.node.is_down(now());
            if is_down != was_down {
                self.awake.iter().for_each(|handle| handle.send(Input::Show));
            }
            was_down = is_down;
        }
    }

    /// Of two callers who loaded the same log at once, the second's copy is dropped.
    fn start(self: &Arc<Self>, journal: Journal<S>) -> Handle<S> {
        let entry = self.awake.entry(journal.id());
        entry.or_insert_with(|| Actor::spawn(self.clone(), journal)).clone()
    }
}
