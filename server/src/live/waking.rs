//! Waking the machines whose deadlines have come. One store holds the deadlines of every kind.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures_util::future::join_all;
use outflank_shared::protocol::ErrorCode;
use tokio::time::sleep;

use super::handle::Input;
use super::{Registry, Service};
use crate::refusal::Refusal;
use crate::store::{SETTLE_FOR, Store, StoreError, StoreResult};
use crate::time::{Span, now};

const SWEEP_EVERY: Duration = Duration::from_millis(250);

/// How late a deadline must be before a node that does not have the machine steps in. It covers
/// the lag that a connected player is owed, which only their own node has measured.
const OVERDUE_ELSEWHERE: Span = Span::millis(1200);

const WAKE_AGAIN_AFTER: Span = Span::seconds(3);

/// A log that cannot be read is tried, and reported, this often.
const WAKE_DAMAGED_AFTER: Span = Span::hours(1);

/// The registry of one kind of machine. No id may be of two kinds.
#[async_trait]
pub trait Kind: Send + Sync {
    /// Has a machine look at its deadlines. `false` if there is none of this kind and id.
    async fn wake_due(&self, id: &str) -> Result<bool, Refusal>;
}

#[async_trait]
impl<S: Service> Kind for Arc<Registry<S>> {
    async fn wake_due(&self, id: &str) -> Result<bool, Refusal> {
        let Some(id) = id.parse().ok() else { return Ok(false) };
        // It may be awake already, and have missed the record that set this deadline.
        Ok(self.wake(id).await?.inspect(|handle| handle.send(Input::Due)).is_some())
    }
}

/// It runs for as long as the server does. Every log in `store` must be of one of the `kinds`.
pub async fn wake_when_due(store: &Store, kinds: &[&dyn Kind]) {
    // This node may have started together with a store that others have yet to refill.
    if store.bus.is_some() {
        sleep(SETTLE_FOR.to_duration()).await;
    }
    let mut has_met_damage = false;
    loop {
        // The node's beat reports any other failure.
        if let Err(error @ StoreError::Damaged(_)) = wake_those_due(store, kinds).await
            && !std::mem::replace(&mut has_met_damage, true)
        {
            tracing::error!(%error, "games that nobody attends no longer end by themselves");
        }
        sleep(SWEEP_EVERY).await;
    }
}

async fn wake_those_due(store: &Store, kinds: &[&dyn Kind]) -> StoreResult<()> {
    let overdue = if store.bus.is_some() { OVERDUE_ELSEWHERE } else { Span::ZERO };
    let deadlines = &store.deadlines;
    let due = deadlines.take_due(now() - overdue, now() + WAKE_AGAIN_AFTER).await?;
    let wakings = due.iter().map(|id| async move {
        match wake(kinds, id).await {
            Ok(true) => {}
            Ok(false) => drop(deadlines.forget(id).await),
            // It comes up again after `WAKE_AGAIN_AFTER`.
            Err(refusal) if refusal.code() == ErrorCode::Unavailable => {}
            Err(_) => drop(deadlines.put_off(id, None, now() + WAKE_DAMAGED_AFTER).await),
        }
    });
    join_all(wakings).await;
    Ok(())
}

async fn wake(kinds: &[&dyn Kind], id: &str) -> Result<bool, Refusal> {
    for kind in kinds {
        if kind.wake_due(id).await? {
            return Ok(true);
        }
    }
    Ok(false)
}
