//! The task that looks after one awake machine: decide, store, and only then show.

mod storing;

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::time::{sleep, timeout};

use super::handle::{Inbox, Input, WeakHandle};
use super::journal::Journal;
use super::outbox::{Outbox, Stage};
use super::{ClusterMessage, Handle, Registry, Scene, Service};
use crate::machine::Machine;
use crate::time::{Moment, Span, now};

/// A machine that nobody holds leaves memory after this long. Its deadlines stay in the store.
const SLEEP_AFTER: Span = Span::seconds(20);

/// With several nodes, the one that stored the last record does the jobs that follow from it. The
/// others wait this long and find them done, unless that node has died.
const LEAVE_TO_OTHER_NODE: Duration = Duration::from_secs(2);

/// How long a change may wait to be shown while its debt is paid, so that whoever sees a game end
/// finds the game in the archive.
const WAIT_FOR_PAYMENT: Duration = Duration::from_millis(200);

/// Moments are whole milliseconds, so one wake-up can seem to move by this much.
const TIMER_SLACK: Duration = Duration::from_millis(2);

pub struct Actor<S: Service> {
    registry: Arc<Registry<S>>,
    own: WeakHandle<S>,
    journal: Journal<S>,
    view: S::View,
    outbox: Outbox,
    /// Set after a storage call failed, when the log may hold more than the journal.
    retry_at: Option<Moment>,
    /// Zero unless another node stored the last record.
    job_delay: Duration,
    /// When the last read of the log began.
    synced_at: Instant,
    used_at: Moment,
    /// The log's length on waking.
    first_length: usize,
}

impl<S: Service> Actor<S> {
    pub fn spawn(registry: Arc<Registry<S>>, journal: Journal<S>) -> Handle<S> {
        let (handle, inbox) = Handle::new();
        registry.meters.awake.inc();
        let actor = Box::new(Self {
            registry,
            own: handle.downgrade(),
            first_length: journal.length(),
            journal,
            view: S::View::default(),
            outbox: Outbox::default(),
            retry_at: None,
            job_delay: Duration::ZERO,
            synced_at: Instant::now(),
            used_at: now(),
        });
        tokio::spawn(actor.run(inbox));
        handle
    }

    async fn run(mut self: Box<Self>, mut inbox: Inbox<S>) {
        let _following = Box::pin(self.registry.node.follow(self.journal.id().as_ref())).await;
        // Each step is boxed, so that an idle actor does not hold the memory that a busy one needs.
        let mut wake_at = if self.has_other_nodes() {
            // Messages that came between the load and now found no actor to go to.
            Box::pin(self.handle(Input::Resync)).await
        } else {
            Box::pin(self.show()).await
        };
        let mut timer = pin!(sleep(Duration::ZERO));
        loop {
            // Most inputs put the wake-up off. The timer then stays, and is set again when it ends.
            let ends_at = tokio::time::Instant::now() + wake_at.since(now()).to_duration();
            if timer.is_elapsed() || ends_at + TIMER_SLACK < timer.deadline() {
                timer.as_mut().reset(ends_at);
            }
            tokio::select! {
                biased;
                input = inbox.recv() => match input {
                    Some(input) => wake_at = Box::pin(self.handle(*input)).await,
                    None => return,
                },
                () = &mut timer => {}
            }
            // Checked after an input too, or a steady stream of them would hold up a deadline.
            if wake_at <= now() {
                if self.falls_asleep(&inbox) {
                    return Box::pin(self.leave_summary()).await;
                }
                wake_at = Box::pin(self.tick()).await;
            }
        }
    }

    fn has_other_nodes(&self) -> bool {
        self.registry.node.bus().is_some()
    }

    /// Handles are handed out under the map's lock, so none can appear while this checks.
    fn falls_asleep(&mut self, inbox: &Inbox<S>) -> bool {
        if now() < self.used_at + SLEEP_AFTER {
            return false;
        }
        self.used_at = now();
        let is_unused = |_: &_, _: &_| self.own.is_unused() && inbox.is_empty();
        self.registry.awake.remove_if(&self.journal.id(), is_unused).is_some()
    }

    /// Lists read the summary from now on. If there is none, the first of them makes it.
    async fn leave_summary(&self) {
        if self.journal.length() != self.first_length {
            self.registry.save_summary(&self.journal, &self.view).await;
        }
    }

    /// Like `tick`, it ends by showing the machine, and returns when to look at it again.
    async fn handle(&mut self, input: Input<S>) -> Moment {
        // No list, deadline or event on another node is a reason to stay awake on this one.
        if matches!(input, Input::Command(..) | Input::Act(_) | Input::Look { .. }) {
            self.used_at = now();
        }
        match input {
            Input::Command(_, reply) if reply.is_closed() => {}
            Input::Command(command, reply) => {
                let outcome = self.execute(Some(&command)).await;
                let wake_at = self.show().await;
                let _ = reply.send(outcome);
                return wake_at;
            }
            Input::Act(action) => self.with_scene(action),
            Input::Look { asked_at, action } => {
                self.sync_unless_done_since(asked_at).await;
                let wake_at = self.show().await;
                self.with_scene(action);
                return wake_at;
            }
            Input::Summarise { asked_at, reply } => {
                self.sync_unless_done_since(asked_at).await;
                let _ =
                    reply.send(self.registry.service.summary(&self.view, self.journal.machine()));
            }
            Input::Heard { message: ClusterMessage::Grew(length), .. } => {
                self.catch_up_to(length).await;
            }
            Input::Heard { message: ClusterMessage::GrewBy(length, record), .. } => {
                if self.journal.add(&self.registry, length, record) {
                    self.job_delay = LEAVE_TO_OTHER_NODE;
                }
                self.catch_up_to(length).await;
            }
            Input::Resync | Input::Heard { message: ClusterMessage::Missed, .. } => {
                self.sync_or_retry_later().await;
                self.with_scene(|view, scene| scene.service.resync(view, scene));
            }
            Input::Heard { sender, message } => {
                self.with_scene(|view, scene| scene.service.hear(view, scene, sender, message));
            }
            Input::Show => {}
            Input::Due => {
                self.sync_or_retry_later().await;
                self.put_off_waking().await;
            }
        }
        self.show().await
    }

    /// Brings the outbox and the view up to date. Returns when to look again.
    async fn show(&mut self) -> Moment {
        let creditors = &self.registry.creditors;
        // On one node, whoever reads the archive waits for it. Another node's readers cannot.
        let awaited = if self.has_other_nodes() { Stage::Paid } else { Stage::Begun };
        let payment =
            self.outbox.update(&self.journal, creditors, &self.own, self.job_delay, awaited);
        if let Some(reached) = payment.filter(|_| self.job_delay.is_zero()) {
            let _ = timeout(WAIT_FOR_PAYMENT, reached).await;
        }
        let retry_at = self.retry_at;
        let deadlines = self.with_scene(|view, scene| {
            let machine_at = retry_at.or_else(|| scene.machine.next_deadline(&scene.context));
            [machine_at, scene.service.show(view, scene)]
        });
        if let Some(topic) = self.registry.service.take_summary_change(&mut self.view) {
            Box::pin(self.registry.save_summary(&self.journal, &self.view)).await;
            self.registry.node.announce(topic);
        }
        deadlines.into_iter().flatten().fold(self.used_at + SLEEP_AFTER, Moment::min)
    }

    fn with_scene<T>(&mut self, act: impl FnOnce(&mut S::View, &Scene<'_, S>) -> T) -> T {
        let Registry { service, node, .. } = &*self.registry;
        let machine = self.journal.machine();
        // Another node's clock may be ahead, and a log's times must not run backwards.
        let now = now().max(machine.changed_at());
        let outages = node.outages(now);
        let scene = Scene {
            service,
            id: self.journal.id(),
            machine,
            context: service.context(&mut self.view, machine, now, &outages),
            now,
            replacements: self.journal.replacements(),
            job_delay: self.job_delay,
            node,
            own: &self.own,
        };
        act(&mut self.view, &scene)
    }
}

impl<S: Service> Drop for Actor<S> {
    fn drop(&mut self) {
        self.registry.meters.awake.dec();
        // After a panic the handle leads nowhere. Without it, the next caller loads the log again.
        if std::thread::panicking() {
            self.registry.awake.remove(&self.journal.id());
        }
    }
}
