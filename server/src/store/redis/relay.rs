//! A node's subscriptions on one shard of a cluster.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::future::try_join_all;
use redis::aio::MultiplexedConnection;
use redis::{Client, Msg, ProtocolVersion, PushInfo, PushKind, RedisResult};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::bus;
use super::keys::{Layout, Partition};
use super::link::{Link, in_time, without_timeouts};
use super::one_channel::{PING_EVERY, RESUBSCRIBE_AFTER};
use super::subjects::Change;
use crate::store::{EVERY_NODE, Heard, StoreError, StoreResult};

const CHANGES_AT_ONCE: usize = 500;

pub struct Relay {
    primary: Arc<Link>,
    partitions: Vec<Partition>,
    changes: mpsc::UnboundedSender<Change>,
    _task: AbortOnDropHandle<()>,
}

impl Relay {
    /// Follows those of the `subjects` that are in its partitions, until it is dropped.
    pub fn start<'a>(
        primary: &Arc<Link>,
        partitions: Vec<Partition>,
        subjects: impl Iterator<Item = &'a String>,
        heard: mpsc::Sender<Heard>,
    ) -> Self {
        let is_here = |subject: &&String| partitions.contains(&partition_of(subject));
        let subjects = subjects.filter(is_here).cloned().collect();
        let (changes, unmade) = mpsc::unbounded_channel();
        let task = Task { client: primary.client.clone(), subjects, unmade, heard };
        let task = AbortOnDropHandle::new(tokio::spawn(task.run()));
        Self { primary: primary.clone(), partitions, changes, _task: task }
    }

    pub fn is_for(&self, primary: &Arc<Link>, partitions: &[Partition]) -> bool {
        Arc::ptr_eq(&self.primary, primary) && self.partitions == partitions
    }

    pub fn covers(&self, partition: Partition) -> bool {
        self.partitions.contains(&partition)
    }

    pub fn change(&self, change: Change) {
        let _ = self.changes.send(change);
    }
}

struct Task {
    client: Client,
    subjects: HashSet<String>,
    unmade: mpsc::UnboundedReceiver<Change>,
    heard: mpsc::Sender<Heard>,
}

impl Task {
    async fn run(mut self) {
        loop {
            let Err(error) = self.listen().await;
            tracing::debug!(%error, "a Redis subscription broke");
            sleep(RESUBSCRIBE_AFTER).await;
            // Nobody is kept waiting for a shard that is away.
            while let Ok(change) = self.unmade.try_recv() {
                self.note(&change);
            }
        }
    }

    fn note(&mut self, change: &Change) {
        match change {
            Change::Follow(subject, _) => self.subjects.insert(subject.clone()),
            Change::Unfollow(subject) => self.subjects.remove(subject),
        };
    }

    async fn listen(&mut self) -> StoreResult<Infallible> {
        let (redis, pushes) = in_time(connect(&self.client)).await?;
        let leaving = AtomicUsize::new(0);
        let heard = self.heard.clone();
        tokio::select! {
            broken = pass_on(pushes, &leaving, &heard) => broken,
            broken = self.keep_subscribed(redis, &leaving) => broken,
        }
    }

    /// `leaving` counts the channels that Redis has been asked to leave, and has yet to confirm.
    async fn keep_subscribed(
        &mut self,
        mut redis: MultiplexedConnection,
        leaving: &AtomicUsize,
    ) -> StoreResult<Infallible> {
        let mut changes: Vec<_> =
            self.subjects.iter().map(|subject| Change::Follow(subject.clone(), None)).collect();
        loop {
            for part in changes.chunks(CHANGES_AT_ONCE) {
                let requests = part.iter().map(|change| request(redis.clone(), change, leaving));
                in_time(try_join_all(requests)).await?;
            }
            for change in changes.drain(..) {
                if let Change::Follow(subject, begun) = change
                    && begun.is_none_or(|begun| begun.send(()).is_err())
                {
                    let missed =
                        if subject == EVERY_NODE { Heard::Gap } else { Heard::Missed(subject) };
                    let _ = self.heard.send(missed).await;
                }
            }
            let more = self.unmade.recv_many(&mut changes, CHANGES_AT_ONCE);
            match timeout(PING_EVERY, more).await {
                Ok(0) => return Err(StoreError::Failed("the node has stopped".to_owned())),
                Ok(_) => changes.iter().for_each(|change| self.note(change)),
                Err(_) => in_time(redis::cmd("PING").exec_async(&mut redis)).await?,
            }
        }
    }
}

fn partition_of(subject: &str) -> Partition {
    Layout::Partitioned.partition_of(subject)
}

pub async fn connect(
    client: &Client,
) -> RedisResult<(MultiplexedConnection, mpsc::UnboundedReceiver<PushInfo>)> {
    let server = client.get_connection_info().clone();
    let settings = server.redis_settings().clone().set_protocol(ProtocolVersion::RESP3);
    let client = Client::open(server.set_redis_settings(settings))?;
    let (sender, pushes) = mpsc::unbounded_channel();
    let config = without_timeouts().set_push_sender(sender);
    Ok((client.get_multiplexed_async_connection_with_config(&config).await?, pushes))
}

async fn request(
    mut redis: MultiplexedConnection,
    change: &Change,
    leaving: &AtomicUsize,
) -> RedisResult<()> {
    let (Change::Follow(subject, _) | Change::Unfollow(subject)) = change;
    let mut command = redis::Cmd::new();
    if matches!(change, Change::Follow(..)) {
        command.arg("SSUBSCRIBE");
    } else {
        leaving.fetch_add(1, Ordering::Relaxed);
        // redis-rs takes its answer for a push, and would go on waiting.
        command.arg("SUNSUBSCRIBE").set_no_response(true);
    }
    command.arg(partition_of(subject).channel(subject)).exec_async(&mut redis).await
}

async fn pass_on(
    mut pushes: mpsc::UnboundedReceiver<PushInfo>,
    leaving: &AtomicUsize,
    heard: &mpsc::Sender<Heard>,
) -> StoreResult<Infallible> {
    while let Some(push) = pushes.recv().await {
        match push.kind {
            PushKind::Disconnection => break,
            PushKind::SUnsubscribe if leaving.fetch_sub(1, Ordering::Relaxed) == 0 => {
                return Err(StoreError::Failed("a slot has moved".to_owned()));
            }
            _ => {}
        }
        if let Some(message) = Msg::from_push_info(push) {
            let _ = heard.send(bus::heard(message.get_payload()?)).await;
        }
    }
    Err(StoreError::Failed("Redis closed the connection".to_owned()))
}
