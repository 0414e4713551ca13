//! Lists of ids, and summaries.

use std::sync::LazyLock;

use async_trait::async_trait;
use futures_util::future::try_join_all;
use redis::Script;

use super::RedisStore;
use super::keys::Partition;
use crate::store::{Found, Listing, Lists, Log, NewSummary, StoreError, StoreResult};

/// A cluster's list ends here, since a page costs all the entries before it, in every partition.
const MAX_MERGED: usize = 2000;

static FIND_SUMMARY: LazyLock<Script> =
    LazyLock::new(|| Script::new(include_str!("find_summary.lua")));
static SAVE_SUMMARY: LazyLock<Script> =
    LazyLock::new(|| Script::new(include_str!("save_summary.lua")));

#[async_trait]
impl Lists for RedisStore {
    async fn list(
        &self,
        listing: Listing,
        offset: usize,
        limit: usize,
    ) -> StoreResult<Vec<String>> {
        let layout = self.shards.layout;
        let entries = if self.is_cluster() {
            let end = (offset + limit).min(MAX_MERGED);
            let parts = layout.partitions().map(|part| self.entries(part, &listing, 0, end));
            let mut entries = try_join_all(parts).await?.concat();
            entries.sort_unstable_by(|(id, at), (other_id, other_at)| {
                (other_at, other_id).cmp(&(at, id))
            });
            entries.into_iter().take(end).skip(offset).collect()
        } else {
            self.entries(layout.first(), &listing, offset, limit).await?
        };
        Ok(entries.into_iter().map(|(id, _)| id).collect())
    }

    async fn summaries(&self, ids: Vec<String>) -> StoreResult<Vec<Found>> {
        let find = |id| async move {
            match self.summary_or_log(id).await {
                // It is left out of the list, and says so when it is opened.
                Err(StoreError::Damaged(_)) => Ok(Found::Log(Vec::new())),
                found => found,
            }
        };
        try_join_all(ids.iter().map(String::as_str).map(find)).await
    }

    async fn save_summaries(&self, summaries: Vec<NewSummary>) -> StoreResult<()> {
        let saves = summaries.iter().map(|summary| async move {
            let partition = self.shards.layout.partition_of(&summary.id);
            let mut script = SAVE_SUMMARY.key(partition.log(&summary.id));
            script.key(partition.summary(&summary.id));
            script.arg(summary.log_length).arg(&*summary.last_record).arg(&summary.text);
            self.shards.run::<()>(partition, &script).await
        });
        try_join_all(saves).await.map(drop)
    }
}

impl RedisStore {
    /// Ids with their moments, newest first.
    async fn entries(
        &self,
        partition: Partition,
        listing: &Listing,
        offset: usize,
        limit: usize,
    ) -> StoreResult<Vec<(String, u64)>> {
        let key = match listing {
            Listing::Live => partition.live(),
            Listing::Queue(name) => partition.queue(name),
        };
        let mut command = redis::cmd("ZREVRANGEBYSCORE");
        command.arg(key).arg(&["+inf", "-inf", "WITHSCORES", "LIMIT"]).arg(offset).arg(limit);
        self.shards.query(partition, &command).await
    }

    async fn summary_or_log(&self, id: &str) -> StoreResult<Found> {
        let partition = self.shards.layout.partition_of(id);
        let mut script = FIND_SUMMARY.key(partition.log(id));
        match self.shards.run(partition, script.key(partition.summary(id))).await? {
            Some(text) => Ok(Found::Summary(text)),
            None => self.read(id, 0).await.map(Found::Log),
        }
    }
}
