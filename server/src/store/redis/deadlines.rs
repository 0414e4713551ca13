//! The index of deadlines, and the beat.

use std::sync::LazyLock;
use std::sync::atomic::Ordering;

use async_trait::async_trait;
use futures_util::future::{join_all, try_join_all};
use redis::Script;

use super::keys::Partition;
use super::link::{Connection, Role};
use super::{RedisStore, or_empty};
use crate::secret;
use crate::store::{
    BeatReply, DUE_AT_ONCE, Deadlines, OUTAGE_AFTER, OUTAGE_LIFE, OUTAGES_KEPT, StoreResult,
};
use crate::time::{self, Moment, Outage, Span};

/// A cluster's partitions take turns, so each is asked for its deadlines once in this many sweeps.
const SWEEPS_A_ROUND: usize = 4;

/// A log whose deadline is put off is kept for at least this long after it.
const KEPT_AFTER_DEADLINE: Span = Span::days(1);

static BEAT: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("beat.lua")));
static EPOCH: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("epoch.lua")));
static FORGET: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("forget.lua")));
static PUT_OFF: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("put_off.lua")));
static TAKE_DUE: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("take_due.lua")));

#[async_trait]
impl Deadlines for RedisStore {
    async fn take_due(&self, now: Moment, again_at: Moment) -> StoreResult<Vec<String>> {
        let turns = if self.is_cluster() { SWEEPS_A_ROUND } else { 1 };
        let turn = self.sweeps.fetch_add(1, Ordering::Relaxed) % turns;
        let partitions = self.shards.layout.partitions().skip(turn).step_by(turns);
        let at_once = DUE_AT_ONCE / partitions.clone().count();
        let takings = partitions.map(|partition| async move {
            let mut script = TAKE_DUE.key(partition.due());
            script.arg(now.unix_millis()).arg(again_at.unix_millis()).arg(at_once);
            self.shards.run::<Vec<String>>(partition, &script).await
        });
        let outcomes = join_all(takings).await;
        // A shard that fails must not keep the others' rooms asleep.
        let due: Vec<_> = outcomes.iter().flatten().flatten().cloned().collect();
        match outcomes.into_iter().find_map(Result::err) {
            Some(error) if due.is_empty() => Err(error),
            _ => Ok(due),
        }
    }

    async fn put_off(&self, id: &str, length: Option<usize>, until: Moment) -> StoreResult<()> {
        let partition = self.shards.layout.partition_of(id);
        let mut script = PUT_OFF.key(partition.log(id));
        script.key(partition.due());
        script.arg(id).arg(length.map(|length| length.to_string()).unwrap_or_default());
        script.arg(until.unix_millis());
        script.arg((until + KEPT_AFTER_DEADLINE).since(time::now()).as_millis());
        self.shards.run(partition, &script).await
    }

    async fn forget(&self, id: &str) -> StoreResult<()> {
        let partition = self.shards.layout.partition_of(id);
        let mut script = FORGET.key(partition.log(id));
        self.shards.run(partition, script.key(partition.due()).key(partition.live()).arg(id)).await
    }

    /// The site is up only while every shard takes writes, so they are tried first.
    async fn beat(&self, now: Moment, missed: Option<Outage>) -> StoreResult<BeatReply> {
        let shards =
            try_join_all(self.replaceable_shards().map(|shard| self.try_shard(shard))).await?;
        let has_replicas = shards.iter().any(|shard| shard.replicas > 0);
        self.has_replicas.store(has_replicas, Ordering::Relaxed);

        let first = self.shards.layout.first();
        let mut script = BEAT.key(first.uptime());
        script.key(first.outages()).arg(now.unix_millis());
        script.arg(or_empty(missed.map(|it| it.from))).arg(or_empty(missed.map(|it| it.to)));
        script.arg(new_epoch()).arg(OUTAGE_AFTER.as_millis());
        script.arg(OUTAGES_KEPT).arg(OUTAGE_LIFE.as_millis());
        let (epoch, up_at, moments): (String, _, Vec<_>) = self.shards.run(first, &script).await?;
        let epoch = shards.iter().fold(epoch, |all, shard| all + &shard.epoch);
        Ok(beat_reply(epoch, up_at, &moments))
    }
}

struct ShardState {
    epoch: String,
    replicas: usize,
}

impl RedisStore {
    fn replaceable_shards(&self) -> impl Iterator<Item = Partition> {
        self.shards.one_of_each().into_iter().filter(|_| self.shards.role == Role::Replaceable)
    }

    async fn try_shard(&self, partition: Partition) -> StoreResult<ShardState> {
        let mut script = EPOCH.key(partition.uptime());
        let script = &*script.arg(new_epoch()).arg(OUTAGE_LIFE.as_millis());
        let request = |mut to: Connection| async move {
            to.count_replicas().await?;
            let epoch = script.invoke_async(&mut to.redis).await?;
            to.confirm(partition).await?;
            Ok(ShardState { epoch, replicas: to.awaited_replicas() })
        };
        self.shards.call(partition, request).await
    }
}

fn new_epoch() -> String {
    secret::random_text::<14>()
}

pub fn beat_reply(epoch: String, up_at: u64, moments: &[u64]) -> BeatReply {
    let outages = moments.as_chunks().0.iter().map(|&[from, to]| Outage {
        from: Moment::from_unix_millis(from),
        to: Moment::from_unix_millis(to),
    });
    BeatReply { epoch, up_at: Moment::from_unix_millis(up_at), outages: outages.collect() }
}
