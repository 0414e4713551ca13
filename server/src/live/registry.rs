//! The machines of one kind that are awake on this node, each with its actor.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use futures_util::future::join_all;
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
use crate::store::{SETTLE_FOR, Store, StoreResult};
use crate::time::{Span, now};

const SWEEP_EVERY: Duration = Duration::from_millis(250);

/// How late a deadline must be before a node that does not have the machine steps in. It covers
/// the lag that a connected player is owed, which only their own node has measured.
const OVERDUE_ELSEWHERE: Span = Span::millis(1200);

const WAKE_AGAIN_AFTER: Span = Span::seconds(3);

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
    /// Every log in `store` must be of this kind. Each debt is paid to all the `creditors`.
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

    pub fn node(&self) -> &Node {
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
        if let Some(handle) = subject.parse().ok().and_then(|id| self.if_awake(id)) {
            handle.send(Input::Heard { sender, message });
        }
    }

    /// Wakes the machines that are due, and resyncs those that are awake after any trouble with
    /// storage, for as long as the server runs.
    pub async fn run(self: &Arc<Self>) {
        let mut disturbances = self.node.subscribe(Topic::Storage);
        let resyncing = async {
            loop {
                disturbances.mark_seen(disturbances.version());
                self.awake.iter().for_each(|handle| handle.send(Input::Resync));
                disturbances.changed().await;
            }
        };
        let sweeping = async {
            // This node may have started together with a store that others have yet to refill.
            if self.node.bus().is_some() {
                sleep(SETTLE_FOR.to_duration()).await;
            }
            loop {
                // The node's beat reports a store that fails.
                let _ = self.wake_those_due().await;
                sleep(SWEEP_EVERY).await;
            }
        };
        tokio::join!(resyncing, sweeping);
    }

    async fn wake_those_due(self: &Arc<Self>) -> StoreResult<()> {
        let overdue = if self.node.bus().is_some() { OVERDUE_ELSEWHERE } else { Span::ZERO };
        let deadlines = &self.store.deadlines;
        let due = deadlines.take_due(now() - overdue, now() + WAKE_AGAIN_AFTER).await?;
        let wakings = due.iter().map(|name| async move {
            let woken = match name.parse().ok() {
                Some(id) => self.wake(id).await,
                None => Ok(None),
            };
            match woken {
                // It may be awake already, and have missed the record that set this deadline.
                Ok(Some(handle)) => handle.send(Input::CatchUp),
                Ok(None) => drop(deadlines.forget(name).await),
                // It comes up again after `WAKE_AGAIN_AFTER`.
                Err(_) => {}
            }
        });
        join_all(wakings).await;
        Ok(())
    }

    /// Of two callers who loaded the same log at once, the second's copy is dropped.
    fn start(self: &Arc<Self>, journal: Journal<S>) -> Handle<S> {
        let entry = self.awake.entry(journal.id());
        entry.or_insert_with(|| Actor::spawn(self.clone(), journal)).clone()
    }
}
