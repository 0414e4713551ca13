//! Paying what a machine owes, such as a finished game to the archive.
//!
//! The log is the outbox. A debt follows from stored events and stands until a receipt is stored,
//! so no crash loses one. A crash can repeat a payment, which creditors know by the debt's id.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures_util::future::{join_all, poll_immediate};
use tokio::sync::oneshot;
use tokio::time::sleep;

use super::handle::WeakHandle;
use super::journal::Journal;
use super::service::Debt;
use super::{Job, Service};
use crate::machine::Machine;

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Something that each debt is owed to.
#[async_trait]
pub trait Creditor<Debt>: Send + Sync {
    /// Called until it succeeds, and perhaps again after that. It must act on each debt once.
    /// What it does before its first wait is done before anyone is shown the change.
    async fn receive(&self, debt: &Debt) -> anyhow::Result<()>;
}

/// How far a payment has got with every creditor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Begun,
    Paid,
}

/// Pays one machine's debts in turn.
#[derive(Default)]
pub struct Outbox {
    /// For a debt's number, which means something only until the log is replaced.
    payment: Job<(usize, u32)>,
}

impl Outbox {
    /// Starts to pay the next debt, if that is new. The receiver ends at the stage that is `awaited`.
    pub fn update<S: Service>(
        &mut self,
        journal: &Journal<S>,
        creditors: &[Arc<dyn Creditor<Debt<S>>>],
        own: &WeakHandle<S>,
        delay: Duration,
        awaited: Stage,
    ) -> Option<oneshot::Receiver<()>> {
        let Some((number, debt)) = journal.machine().next_debt() else {
            self.payment.stop();
            return None;
        };
        let purpose = (number, journal.replacements());
        if self.payment.is_for(&purpose) {
            return None;
        }
        let handle = own.upgrade()?;
        let is_awaited = S::Machine::is_awaited(&debt);
        let creditors = creditors.to_vec();
        let id = journal.id();
        let (reaching, reached) = oneshot::channel();
        self.payment.start(purpose, delay, async move {
            let payments = creditors.iter().map(|creditor| pay(&**creditor, &debt, id.as_ref()));
            let mut payments = pin!(join_all(payments));
            let is_paid = poll_immediate(&mut payments).await.is_some();
            // Dropping the sender ends the wait: here, or after the payment.
            let unfinished = (awaited == Stage::Paid).then_some(reaching);
            if !is_paid {
                payments.await;
            }
            drop(unfinished);
            handle.insist(S::Machine::receipt(&debt)).await;
        });
        is_awaited.then_some(reached)
    }
}

/// Each creditor is retried by itself, so one that fails neither delays nor repeats the others.
async fn pay<Debt>(creditor: &dyn Creditor<Debt>, debt: &Debt, id: &str) {
    while let Err(error) = creditor.receive(debt).await {
        tracing::warn!(room = id, error = format!("{error:#}"), "a debt is unpaid; trying again");
        sleep(RETRY_AFTER).await;
    }
}
