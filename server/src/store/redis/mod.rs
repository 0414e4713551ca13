//! Logs as Redis lists, which any number of nodes can share: on one server, on the primary that
//! Sentinel names, or on a cluster.

mod address;
mod bus;
mod checks;
mod contents;
mod deadlines;
mod directory;
mod keys;
mod link;
mod lists;
mod one_channel;
mod relay;
mod replicas;
mod shards;
mod subjects;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use address::Address;
use async_trait::async_trait;
use keys::Layout;
use link::{Connection, Role};
use redis::Script;
use shards::Shards;
use subjects::Change;
use tokio::sync::{Mutex, mpsc};

use super::{Append, Appended, Index, Log, StoreResult};
use crate::time::{Moment, now};

static APPEND: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("append.lua")));
static TRY_WRITE: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("try_write.lua")));

pub struct RedisStore {
    shards: Arc<Shards>,
    unsent: mpsc::Sender<bus::Outgoing>,
    /// What to follow on a cluster, on its way to whoever listens.
    changes: mpsc::UnboundedSender<Change>,
    unmade_changes: Mutex<mpsc::UnboundedReceiver<Change>>,
    /// How often deadlines have been taken.
    sweeps: AtomicUsize,
    /// Whether the last beat found a replica that is waited for.
    has_replicas: AtomicBool,
}

impl RedisStore {
    /// Fails if the URL is malformed, or Redis does not answer there. It writes nothing.
    pub async fn connect(url: &str) -> StoreResult<Self> {
        let shards = Arc::new(Shards::find(Address::parse(url)?).await?);
        for partition in shards.one_of_each() {
            shards.query::<()>(partition, &redis::cmd("PING")).await?;
        }
        let unsent = bus::start_publishing(shards.clone());
        let (changes, unmade_changes) = mpsc::unbounded_channel();
        Ok(Self {
            has_replicas: (shards.role == Role::Replaceable).into(),
            shards,
            unsent,
            changes,
            unmade_changes: unmade_changes.into(),
            sweeps: AtomicUsize::new(0),
        })
    }

    pub fn is_cluster(&self) -> bool {
        self.shards.layout == Layout::Partitioned
    }
}

/// A script takes an empty text for "none".
fn or_empty(moment: Option<Moment>) -> String {
    moment.map(|moment| moment.unix_millis().to_string()).unwrap_or_default()
}

#[async_trait]
impl Log for RedisStore {
    async fn append(&self, append: Append) -> StoreResult<Appended> {
        let Append { id, index, .. } = &append;
        let layout = self.shards.layout;
        let partition = layout.partition_of(id);
        let mut script = APPEND.key(partition.log(id));
        if let Some(Index { queue, .. }) = index {
            script.key(partition.due()).key(partition.live());
            script.key(queue.as_deref().map(|queue| partition.queue(queue)));
        }
        script.arg(id).arg(append.at).arg(append.previous.as_deref().unwrap_or(""));
        script.arg(layout.publish_command()).arg(partition.channel(id)).arg(&append.announcement);
        match index {
            Some(index) => {
                // A span, since Redis's clock need not agree with the site's.
                script.arg(index.expires_at.since(now()).as_millis());
                script.arg(&[index.wake_at, index.live_at, index.queued_at].map(or_empty))
            }
            None => script.arg(&[""; 4]),
        };
        for record in &append.records {
            script.arg(&**record);
        }
        let is_committed = self.shards.run_confirmed(partition, &script).await?;
        Ok(if is_committed { Appended::Committed } else { Appended::Conflict })
    }

    async fn read(&self, id: &str, from: usize) -> StoreResult<Vec<Arc<str>>> {
        let partition = self.shards.layout.partition_of(id);
        let mut command = redis::cmd("LRANGE");
        let command = &*command.arg(partition.log(id)).arg(from).arg(-1);
        let request = |mut to: Connection| async move {
            let records: Vec<String> = command.query_async(&mut to.redis).await?;
            // Another node's record is not shown until it would outlive the primary.
            to.confirm(partition).await?;
            Ok(records.into_iter().map(Into::into).collect())
        };
        self.shards.call(partition, request).await
    }

    async fn try_write(&self, id: &str) -> StoreResult<()> {
        let layout = self.shards.layout;
        let partition = layout.partition_of(id);
        let mut script = TRY_WRITE.key(partition.scratch("log"));
        script.key(partition.scratch("index"));
        script.arg(layout.publish_command()).arg(partition.channel(id));
        self.shards.run_confirmed(partition, &script).await
    }

    fn announces_early(&self) -> bool {
        self.has_replicas.load(Ordering::Relaxed)
    }

    fn unsettled_for(&self) -> Duration {
        self.shards.settling.left()
    }
}
