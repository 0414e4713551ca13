//! From a command or a deadline to a stored record.

use std::time::{Duration, Instant};

use outflank_shared::protocol::ErrorCode;

use super::{Actor, LEAVE_TO_OTHER_NODE};
use crate::live::service::{Command, Event};
use crate::live::{Registry, Service};
use crate::machine::{Decision, Machine, Record};
use crate::refusal::Refusal;
use crate::store::Appended;
use crate::text;
use crate::time::{Moment, Span, now};

const RETRY_AFTER: Span = Span::millis(500);

/// Each lost compare-and-set means that another node made progress, so a few tries are plenty.
const MAX_TRIES: usize = 8;

/// What the machine wants stored next.
struct Step<Event> {
    at: Moment,
    decision: Decision<Event>,
    /// It answers the command, and not a deadline that came first.
    is_command: bool,
}

impl<S: Service> Actor<S> {
    /// Stores what is due, and shows it. Returns when to look again.
    pub(super) async fn tick(&mut self) -> Moment {
        if self.retry_at.is_none_or(|at| at <= now()) {
            // A failure sets `retry_at`, and the deadline is still due then.
            let _ = self.execute(None).await;
        }
        self.show().await
    }

    /// Stores whatever is due, then the command's events, deciding afresh after a lost race.
    pub(super) async fn execute(&mut self, command: Option<&Command<S>>) -> Result<(), Refusal> {
        let mut is_current = !self.has_other_nodes();
        if self.retry_at.is_some() {
            self.sync().await?;
            is_current = true;
        }
        for _ in 0..MAX_TRIES {
            let Step { at, decision, is_command } = self.next_step(command);
            let events = match decision {
                Ok(events) if !events.is_empty() => events,
                // The sender may have seen a record that has not reached this node yet.
                _ if is_command && !is_current => {
                    self.sync().await?;
                    is_current = true;
                    continue;
                }
                nothing_to_store => return nothing_to_store.map(drop),
            };
            let outcome = self.journal.commit(&self.registry, &Record::new(at, events)).await;
            match outcome.inspect_err(|_| self.retry_at = Some(now() + RETRY_AFTER))? {
                Appended::Conflict => self.sync().await?,
                Appended::Committed => {
                    self.job_delay = Duration::ZERO;
                    if is_command {
                        return Ok(());
                    }
                }
            }
            is_current = true;
        }
        Err(Refusal::new(ErrorCode::Unavailable, text::refusal::room_busy()))
    }

    fn next_step(&mut self, command: Option<&Command<S>>) -> Step<Event<S>> {
        self.with_scene(|_, scene| {
            let due = scene.machine.due(&scene.context);
            let command = command.filter(|_| due.is_empty());
            let decision = match command {
                Some(command) => scene.machine.decide(command, &scene.context),
                None => Ok(due),
            };
            Step { at: scene.now, decision, is_command: command.is_some() }
        })
    }

    /// If the store has woken the machine too early, tells it the right time.
    pub(super) async fn put_off_waking(&self) {
        let Registry { service, node, store, .. } = &*self.registry;
        let machine = self.journal.machine();
        let is_ahead = |at: &Moment| *at > now();
        // Other nodes take it that the store wakes no later than the index says, until then.
        let indexed = service.index(machine).wake_at.filter(is_ahead);
        let until = indexed.or_else(|| service.wake_at(machine, &node.outages(now())));
        if let Some(until) = until.filter(is_ahead).filter(|_| self.retry_at.is_none()) {
            let id = self.journal.id();
            // After a failure it comes up again.
            let _ = store.deadlines.put_off(id.as_ref(), Some(self.journal.length()), until).await;
        }
    }

    pub(super) async fn catch_up_to(&mut self, length: usize) {
        if length > self.journal.length() {
            self.sync_or_retry_later().await;
        }
    }

    /// A crowd that arrives at once shares one read of the log, and keeps no move waiting.
    pub(super) async fn sync_unless_done_since(&mut self, asked_at: Instant) {
        let may_be_behind = self.has_other_nodes() && self.synced_at < asked_at;
        if may_be_behind && !self.registry.node.storage_is_failing() {
            self.sync_or_retry_later().await;
        }
    }

    pub(super) async fn sync_or_retry_later(&mut self) {
        // A failure sets `retry_at`.
        let _ = self.sync().await;
    }

    async fn sync(&mut self) -> Result<(), Refusal> {
        self.synced_at = Instant::now();
        let changed = self.journal.sync(&self.registry).await;
        self.retry_at = changed.is_err().then(|| now() + RETRY_AFTER);
        if changed? && self.has_other_nodes() {
            self.job_delay = LEAVE_TO_OTHER_NODE;
        }
        Ok(())
    }
}
