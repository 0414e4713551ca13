//! The node's beat, which says that moves can be stored, and keeps the site's clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::watch;

use super::uptime::Uptime;
use crate::database::Condition;
use crate::shared_run::SharedRun;
use crate::store::{Deadlines, Log, Store, StoreError, StoreResult};
use crate::time::{self, Span, calendar_now, now};

const NOTABLE_JUMP: Span = Span::minutes(1);

pub struct Pulse {
    pub uptime: Uptime,
    log: Arc<dyn Log>,
    deadlines: Arc<dyn Deadlines>,
    database: watch::Receiver<Condition>,
    /// One at a time, or beats that waited through an outage would arrive as proof of uptime.
    beats: SharedRun<StoreResult<()>>,
    is_stopped: AtomicBool,
}

impl Pulse {
    pub fn new(store: &Store, database: watch::Receiver<Condition>) -> Self {
        Self {
            uptime: Uptime::default(),
            log: store.log.clone(),
            deadlines: store.deadlines.clone(),
            database,
            beats: SharedRun::default(),
            is_stopped: AtomicBool::new(false),
        }
    }

    /// There are no more beats.
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
        self.uptime.hold(now());
    }

    /// Succeeds if a game could be played now. Callers who ask at the same time share one beat.
    /// `disturbed` is called if actors must check their logs and clocks.
    pub async fn beat(&self, disturbed: impl FnOnce()) -> StoreResult<()> {
        self.beats.run(self.beat_alone(disturbed)).await
    }

    async fn beat_alone(&self, disturbed: impl FnOnce()) -> StoreResult<()> {
        let uptime = &self.uptime;
        // A beat is so small that it may fit where a move does not.
        if let Some(id) = uptime.take_suspect()
            && let Err(error) = self.log.try_write(&id).await
        {
            let error = StoreError::Failed(error.to_string());
            uptime.call_failed(&id, &error, now());
            return Err(error);
        }
        // Without the database, a player who loses their connection cannot come back.
        if let Some(since) = self.database.borrow().unwritable_since() {
            uptime.hold(since);
            return Err(StoreError::Failed("the database takes no writes".to_owned()));
        }
        let sent_at = now();
        let reply = self.deadlines.beat(sent_at, uptime.outage_under_way(sent_at)).await;
        let reply = reply.inspect_err(|error| uptime.complain(error, now()))?;
        if self.is_stopped.load(Ordering::Relaxed) {
            return Err(StoreError::Failed("the node is stopping".to_owned()));
        }
        let jump = time::catch_up_with(reply.up_at);
        if jump > NOTABLE_JUMP {
            let seconds = now().since(calendar_now()).div_ceil(Span::seconds(1));
            tracing::warn!(
                "the site's clock is {seconds} s ahead of this system's: a clock was or is wrong \
                 on some node. Games are not affected"
            );
        }
        if uptime.beat_answered(sent_at + jump, reply) {
            disturbed();
        }
        Ok(())
    }
}
