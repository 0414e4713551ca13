//! Messages between nodes, and locks across them.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use async_trait::async_trait;
use futures_util::future::join_all;
use redis::Script;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep};

use super::link::Connection;
use super::shards::Shards;
use super::subjects::Change;
use super::{RedisStore, one_channel, subjects};
use crate::store::{Bus, DEADLINE, EVERY_NODE, Heard, StoreResult};
use crate::time::Span;

/// What a node publishes after messages of its own may have been lost. A release without it skips it.
const GAP: &str = "gap";

const RETRY_AFTER: Duration = Duration::from_millis(200);

/// Messages that may wait for Redis. More are dropped, and the logs make up for them.
const MAX_UNSENT: usize = 8192;

static LOCK: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("lock.lua")));

pub struct Outgoing {
    subject: String,
    message: String,
}

pub fn heard(message: String) -> Heard {
    if message == GAP { Heard::Gap } else { Heard::Message(message) }
}

/// Starts the task that publishes. There is only one, so that messages keep their order.
pub fn start_publishing(shards: Arc<Shards>) -> mpsc::Sender<Outgoing> {
    let (sender, mut unsent) = mpsc::channel(MAX_UNSENT);
    tokio::spawn(async move {
        let mut batch = Vec::new();
        while unsent.recv_many(&mut batch, MAX_UNSENT).await > 0 {
            // Sending a failed batch again could repeat its chat lines, so the other nodes are
            // only told that they may have missed something, such as a sign-out.
            while !publish(&shards, &batch).await && !unsent.is_closed() {
                batch = vec![Outgoing { subject: EVERY_NODE.to_owned(), message: GAP.to_owned() }];
                sleep(RETRY_AFTER).await;
            }
            batch.clear();
        }
    });
    sender
}

/// Sends one pipeline to each shard. Returns whether all of them arrived.
async fn publish(shards: &Shards, batch: &[Outgoing]) -> bool {
    let mut pipelines = BTreeMap::new();
    for Outgoing { subject, message } in batch {
        let partition = shards.layout.partition_of(subject);
        let primary = shards.primary(partition);
        let key = Arc::as_ptr(&primary).addr();
        let (_, pipeline) = pipelines.entry(key).or_insert_with(|| (primary, redis::pipe()));
        pipeline.cmd(shards.layout.publish_command());
        pipeline.arg(partition.channel(subject)).arg(message).ignore();
    }
    let sendings = pipelines.values().map(|(primary, pipeline)| {
        let send =
            move |mut to: Connection| async move { pipeline.exec_async(&mut to.redis).await };
        primary.call(Instant::now() + DEADLINE, send)
    });
    let has_arrived = join_all(sendings).await.iter().all(Result::is_ok);
    if !has_arrived {
        shards.doubt();
    }
    has_arrived
}

#[async_trait]
impl Bus for RedisStore {
    fn publish(&self, subject: &str, message: String) {
        let _ = self.unsent.try_send(Outgoing { subject: subject.to_owned(), message });
    }

    async fn listen(&self, sender: mpsc::Sender<Heard>) {
        if self.is_selective() {
            subjects::listen(&self.shards, &mut *self.unmade_changes.lock().await, &sender).await;
        } else {
            one_channel::listen(&self.shards, &sender).await;
        }
    }

    fn is_selective(&self) -> bool {
        self.is_cluster()
    }

    fn follow(&self, subject: &str, begun: oneshot::Sender<()>) {
        let _ = self.changes.send(Change::Follow(subject.to_owned(), Some(begun)));
    }

    fn unfollow(&self, subject: &str) {
        let _ = self.changes.send(Change::Unfollow(subject.to_owned()));
    }

    async fn try_lock(&self, name: &str, holder: &str, life: Span) -> StoreResult<bool> {
        let partition = self.shards.layout.partition_of(name);
        let mut script = LOCK.key(partition.lock(name));
        self.shards.run(partition, script.arg(holder).arg(life.as_millis())).await
    }

    async fn unlock(&self, name: &str, holder: &str) {
        // If this fails, the lock lapses.
        let _ = self.try_lock(name, holder, Span::ZERO).await;
    }
}
