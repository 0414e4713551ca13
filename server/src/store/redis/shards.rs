//! Sending each call to the primary that has its partition, through failovers and resharding.
//!
//! redis-rs's cluster client cannot wait for replicas on the connection that made a write, and
//! renews subscriptions without saying when they were broken.

use std::sync::Arc;
use std::time::Duration;

use redis::{Client, Cmd, ConnectionInfo, FromRedisValue, RedisResult, ScriptInvocation};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::address::Address;
use super::directory::Directory;
use super::keys::{Layout, Partition};
use super::link::{Connection, Link, Role, Settling, is_moving};
use crate::store::{DEADLINE, StoreError, StoreResult};

const LOOK_EVERY: Duration = Duration::from_millis(500);
const LOOK_AT_MOST_EVERY: Duration = Duration::from_millis(50);

/// A script cannot run while its slot is half moved, so a call waits for the move to end.
const RETRY_AFTER: Duration = Duration::from_millis(25);

const HALF_MOVED: &str =
    " (a slot is half moved; if no resharding runs, use `redis-cli --cluster fix`)";

/// Each partition's primary. The partitions of one shard have the same link.
pub type Primaries = Vec<Arc<Link>>;

pub struct Shards {
    pub layout: Layout,
    pub role: Role,
    pub settling: Settling,
    pub primaries: watch::Receiver<Primaries>,
    doubts: Arc<Notify>,
    _watching: Option<AbortOnDropHandle<()>>,
}

impl Shards {
    pub async fn find(address: Address) -> StoreResult<Self> {
        let whole =
            |server: &ConnectionInfo| Layout::Whole { database: server.redis_settings().db() };
        match address {
            Address::Single(server) => {
                let layout = whole(&server);
                let settling = Settling::default();
                let link = Link::new(Client::open(server)?, Role::Alone, settling.clone());
                let (_, primaries) = watch::channel(vec![Arc::new(link)]);
                let doubts = Arc::default();
                Ok(Self { layout, role: Role::Alone, settling, primaries, doubts, _watching: None })
            }
            Address::Sentinel { sentinels, name, primary } => {
                Self::watch(whole(&primary), Directory::new(sentinels, Some(name), primary)?).await
            }
            Address::Cluster(servers) => {
                let template = servers[0].clone();
                Self::watch(Layout::Partitioned, Directory::new(servers, None, template)?).await
            }
        }
    }

    async fn watch(layout: Layout, directory: Directory) -> StoreResult<Self> {
        let (sender, primaries) = watch::channel(Vec::new());
        let settling = Settling::default();
        let doubts = Arc::new(Notify::new());
        let mut watcher = Watcher { directory, primaries: sender, settling: settling.clone() };
        watcher.look().await?;
        let watching = AbortOnDropHandle::new(tokio::spawn(watcher.run(doubts.clone())));
        let role = Role::Replaceable;
        Ok(Self { layout, role, settling, primaries, doubts, _watching: Some(watching) })
    }

    pub fn primary(&self, partition: Partition) -> Arc<Link> {
        self.primaries.borrow()[partition.index()].clone()
    }

    /// The first partition of each shard.
    pub fn one_of_each(&self) -> Vec<Partition> {
        let primaries = self.primaries.borrow();
        let is_first = |partition: &Partition| {
            let own = &primaries[partition.index()];
            !primaries[..partition.index()].iter().any(|earlier| Arc::ptr_eq(earlier, own))
        };
        self.layout.partitions().filter(is_first).collect()
    }

    /// Has the directory asked again, since a primary did not do what it was asked.
    pub fn doubt(&self) {
        self.doubts.notify_one();
    }

    /// Runs a request that is safe to repeat, within the deadline.
    pub async fn call<T, Reply: Future<Output = RedisResult<T>>>(
        &self,
        partition: Partition,
        request: impl Fn(Connection) -> Reply,
    ) -> StoreResult<T> {
        let deadline = Instant::now() + DEADLINE;
        loop {
            let primary = self.primary(partition);
            let error = match primary.call(deadline, &request).await {
                Ok(reply) => return Ok(reply),
                Err(error) => error,
            };
            self.doubt();
            let is_moving = self.layout == Layout::Partitioned && is_moving(&error);
            if !is_moving || Instant::now() + 4 * RETRY_AFTER > deadline {
                let advice = if is_moving { HALF_MOVED } else { "" };
                return Err(match error.into() {
                    StoreError::Failed(cause) if self.role == Role::Replaceable => {
                        StoreError::Failed(format!("{}: {cause}{advice}", primary.address()))
                    }
                    other => other,
                });
            }
            sleep(RETRY_AFTER).await;
        }
    }

    pub async fn query<T: FromRedisValue>(
        &self,
        partition: Partition,
        command: &Cmd,
    ) -> StoreResult<T> {
        self.call(partition, |mut to| async move { command.query_async(&mut to.redis).await }).await
    }

    pub async fn run<T: FromRedisValue>(
        &self,
        partition: Partition,
        script: &ScriptInvocation<'_>,
    ) -> StoreResult<T> {
        self.call(partition, |mut to| async move { script.invoke_async(&mut to.redis).await }).await
    }

    /// Runs a script, and waits until the replicas have what it read and wrote.
    pub async fn run_confirmed<T: FromRedisValue>(
        &self,
        partition: Partition,
        script: &ScriptInvocation<'_>,
    ) -> StoreResult<T> {
        let request = |mut to: Connection| async move {
            let reply = script.invoke_async(&mut to.redis).await?;
            to.confirm(partition).await.map(|()| reply)
        };
        self.call(partition, request).await
    }
}

/// Keeps the list of primaries up to date.
struct Watcher {
    directory: Directory,
    primaries: watch::Sender<Primaries>,
    settling: Settling,
}

impl Watcher {
    async fn run(mut self, doubts: Arc<Notify>) {
        let mut has_answered = true;
        loop {
            sleep(LOOK_AT_MOST_EVERY).await;
            if timeout(LOOK_EVERY, doubts.notified()).await.is_ok() {
                self.directory.ask_another_next();
            }
            let outcome = self.look().await;
            if let (Err(error), true) = (&outcome, has_answered) {
                tracing::warn!(%error, "nobody says where Redis's primaries are; the last known are used");
            }
            has_answered = outcome.is_ok();
        }
    }

    async fn look(&mut self) -> StoreResult<()> {
        let servers = self.directory.primaries().await?;
        let before = self.primaries.borrow().clone();
        let mut after: Primaries = Vec::new();
        for server in servers {
            let is_same =
                |link: &&Arc<Link>| link.client.get_connection_info().addr() == server.addr();
            after.push(match after.iter().chain(&before).find(is_same) {
                Some(known) => known.clone(),
                None => {
                    let client = Client::open(server)?;
                    Arc::new(Link::new(client, Role::Replaceable, self.settling.clone()))
                }
            });
        }
        let is_kept = |link: &Arc<Link>| after.iter().any(|kept| Arc::ptr_eq(kept, link));
        if let Some(gone) = before.iter().find(|link| !is_kept(link)) {
            tracing::info!(server = gone.address(), "a primary of Redis has been replaced");
            self.settling.begin();
        }
        if before.is_empty() || before.iter().zip(&after).any(|(was, is)| !Arc::ptr_eq(was, is)) {
            self.primaries.send_replace(after);
        }
        Ok(())
    }
}
