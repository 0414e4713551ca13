//! What is asked of Redis at the start: that it allows all that a node does, and keeps what it is
//! given.

use std::collections::HashMap;

use redis::{InfoDict, RedisResult};

use super::keys::Partition;
use super::link::{Role, in_time};
use super::{RedisStore, relay};
use crate::store::{EVERY_NODE, Log, StoreError, StoreResult};

impl RedisStore {
    /// Fails if no game could be played, and warns of each setting that can lose one.
    pub async fn check(&self) -> StoreResult<()> {
        for shard in self.shards.one_of_each() {
            self.check_settings(shard).await?;
        }
        self.try_subscribing().await.map_err(|error| {
            let advice = "Redis's user must have the channels too, as in `&outflank:*`";
            match error.code() {
                Some("NOPERM") => StoreError::Failed(format!("{advice}: {error}")),
                _ => error.into(),
            }
        })?;
        let advice = "a script could not write to a list and a sorted set, and publish";
        let trial = self.try_write(EVERY_NODE).await;
        trial.map_err(|error| StoreError::Failed(format!("{advice}: {error}")))
    }

    async fn try_subscribing(&self) -> RedisResult<()> {
        let partition = self.shards.layout.partition_of(EVERY_NODE);
        let primary = self.shards.primary(partition);
        let channel = partition.channel(EVERY_NODE);
        in_time(async {
            if self.is_cluster() {
                let (mut redis, _) = relay::connect(&primary.client).await?;
                redis::cmd("SSUBSCRIBE").arg(channel).exec_async(&mut redis).await
            } else {
                let mut redis = primary.client.get_multiplexed_async_connection().await?;
                redis::cmd("SUBSCRIBE").arg(channel).exec_async(&mut redis).await
            }
        })
        .await
    }

    async fn check_settings(&self, shard: Partition) -> StoreResult<()> {
        let server = self.shards.primary(shard).address();
        let info: InfoDict = match self.shards.query(shard, &redis::cmd("INFO")).await {
            Ok(info) => info,
            Err(error) => {
                tracing::warn!(server, %error, "cannot check that Redis keeps games: INFO failed");
                return Ok(());
            }
        };
        let info = |name| info.get::<String>(name).unwrap_or_default();
        let refuse = |advice: &str| Err(StoreError::Failed(advice.to_owned()));
        match &*info("redis_mode") {
            "cluster" if !self.is_cluster() => {
                return refuse("it is part of a cluster, so begin the URL with redis+cluster://");
            }
            "sentinel" => {
                return refuse("it is a sentinel, so use redis+sentinel://HOST:PORT/NAME");
            }
            _ => {}
        }
        // Managed services seldom allow CONFIG. What INFO tells matters most.
        let mut config = HashMap::new();
        for name in ["appendfsync", "min-replicas-to-write"] {
            let found: StoreResult<HashMap<String, String>> =
                self.shards.query(shard, redis::cmd("CONFIG").arg("GET").arg(name)).await;
            config.extend(found.unwrap_or_default());
        }
        let setting = |name| config.get(name).map_or("", String::as_str);

        let policy = info("maxmemory_policy");
        if !matches!(&*policy, "" | "noeviction") {
            tracing::warn!(
                server,
                "Redis will evict games in play when it is full: its maxmemory-policy is \
                 {policy}. Set it to noeviction"
            );
        }
        if info("aof_enabled") == "0" {
            tracing::warn!(
                server,
                "Redis has no persistence for the latest moves, and loses them if it restarts. \
                 Set appendonly to yes"
            );
        } else if !matches!(setting("appendfsync"), "" | "always") {
            tracing::warn!(server, "a power cut can lose moves. Set Redis's appendfsync to always");
        }
        if self.shards.role == Role::Replaceable && setting("min-replicas-to-write") == "0" {
            tracing::warn!(
                server,
                "a primary that is cut off from its replicas takes moves which a failover loses. \
                 Give it two replicas, and set its min-replicas-to-write to 1"
            );
        }
        Ok(())
    }
}
