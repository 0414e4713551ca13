//! One site's keys as a whole.

use std::collections::HashSet;
use std::sync::LazyLock;

use async_trait::async_trait;
use redis::Script;

use super::deadlines::beat_reply;
use super::{RedisStore, keys};
use crate::store::{BeatReply, Contents, StoreResult};

const SCANNED_AT_ONCE: usize = 1000;

static ASSIGN: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("assign.lua")));

#[async_trait]
impl Contents for RedisStore {
    async fn site(&self) -> StoreResult<Option<String>> {
        let first = self.shards.layout.first();
        self.shards.query(first, redis::cmd("GET").arg(first.site())).await
    }

    async fn assign(&self, from: Option<&str>, to: &str) -> StoreResult<String> {
        let first = self.shards.layout.first();
        let mut script = ASSIGN.key(first.site());
        self.shards.run_confirmed(first, script.arg(from.unwrap_or("")).arg(to)).await
    }

    async fn ids(&self, limit: usize) -> StoreResult<Vec<String>> {
        // A scan may give a key twice.
        let mut ids = HashSet::new();
        for shard in self.shards.one_of_each() {
            let mut cursor = 0;
            loop {
                let mut scan = redis::cmd("SCAN");
                scan.arg(cursor).arg("MATCH").arg(self.shards.layout.logs());
                scan.arg("COUNT").arg(SCANNED_AT_ONCE);
                let (next, logs): (u64, Vec<String>) = self.shards.query(shard, &scan).await?;
                ids.extend(logs.iter().filter_map(|log| keys::id_in(log)).map(str::to_owned));
                cursor = next;
                if cursor == 0 || ids.len() >= limit {
                    break;
                }
            }
        }
        Ok(ids.into_iter().take(limit).collect())
    }

    async fn last_beat(&self) -> StoreResult<Option<BeatReply>> {
        let first = self.shards.layout.first();
        let mut uptime = redis::cmd("HMGET");
        uptime.arg(first.uptime()).arg("epoch").arg("up_at");
        let (epoch, up_at): (Option<String>, Option<u64>) =
            self.shards.query(first, &uptime).await?;
        let mut outages = redis::cmd("LRANGE");
        let moments: Vec<u64> =
            self.shards.query(first, outages.arg(first.outages()).arg(0).arg(-1)).await?;
        Ok(epoch.zip(up_at).map(|(epoch, up_at)| beat_reply(epoch, up_at, &moments)))
    }
}
