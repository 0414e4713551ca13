//! Lists of ids, and summaries.

use std::sync::LazyLock;

use async_trait::async_trait;
use futures_util::future::try_join_all;
use redis::Script;

use super::{RedisStore, keys};
use crate::store::{Found, Listing, Lists, Log, NewSummary, StoreResult};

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
        let key = match listing {
            Listing::Live => keys::live(),
            Listing::Queue(name) => keys::queue(&name),
        };
        let mut command = redis::cmd("ZREVRANGEBYSCORE");
        command.arg(key).arg("+inf").arg("-inf").arg("LIMIT").arg(offset).arg(limit);
        self.query(&command).await
    }

    async fn summaries(&self, ids: Vec<String>) -> StoreResult<Vec<Found>> {
        try_join_all(ids.iter().map(|id| self.summary_or_log(id))).await
    }

    async fn save_summaries(&self, summaries: Vec<NewSummary>) -> StoreResult<()> {
        let saves = summaries.iter().map(|summary| async move {
            let mut script = SAVE_SUMMARY.key(keys::log(&summary.id));
            script.key(keys::summary(&summary.id));
            script.arg(summary.log_length).arg(&*summary.last_record).arg(&summary.text);
            self.run::<()>(&script).await
        });
        try_join_all(saves).await.map(drop)
    }
}

impl RedisStore {
    async fn summary_or_log(&self, id: &str) -> StoreResult<Found> {
        let mut pipeline = redis::pipe();
        pipeline.cmd("HMGET").arg(keys::summary(id)).arg("length").arg("text");
        pipeline.cmd("LLEN").arg(keys::log(id));
        let pipeline = &pipeline;
        let ask = |mut redis| async move { pipeline.query_async(&mut redis).await };
        let reply: ((Option<usize>, Option<String>), usize) = self.link.call(ask).await?;
        match reply {
            ((Some(summarised), Some(text)), length) if summarised == length => {
                Ok(Found::Summary(text))
            }
            _ => self.read(id, 0).await.map(Found::Log),
        }
    }
}
