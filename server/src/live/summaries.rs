//! Reading many machines for a list, without waking any.
//!
//! One that is awake is asked. For any other the store has a summary, which was written when the
//! machine fell asleep, so that a move costs no second write. A summary counts only while its log
//! is unchanged. Where there is none that counts, the log is replayed here and a new one is saved.

use std::sync::Arc;

use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize};

use super::journal::Journal;
use super::service::{Id, Summary};
use super::{Registry, Service};
use crate::machine::Machine;
use crate::refusal::Refusal;
use crate::store::{Found, Listing, NewSummary, Store};

/// Whole logs may come back in place of summaries, so only this many are asked for at a time.
const AT_ONCE: usize = 50;

#[derive(Serialize, Deserialize)]
struct Stored<Summary> {
    #[serde(rename = "v")]
    format: u32,
    summary: Summary,
}

impl<S: Service> Registry<S> {
    /// A page of one of the index's lists, newest first.
    pub async fn list(
        &self,
        listing: Listing,
        offset: usize,
        limit: usize,
    ) -> Result<Vec<Id<S>>, Refusal> {
        let ids = self.store.lists.list(listing, offset, limit).await?;
        Ok(ids.iter().filter_map(|id| id.parse().ok()).collect())
    }

    /// The summaries of these machines, in their order, without those that are gone or damaged.
    pub async fn summaries(&self, ids: &[Id<S>]) -> Result<Vec<Summary<S>>, Refusal> {
        let mut summaries = Vec::with_capacity(ids.len());
        for part in ids.chunks(AT_ONCE) {
            let asked = part.iter().map(|&id| self.summary_if_awake(id));
            let awake = try_join_all(asked).await?;
            let asleep = part.iter().zip(&awake).filter(|(_, summary)| summary.is_none());
            let asleep: Vec<_> = asleep.map(|(&id, _)| id).collect();
            let mut stored = self.stored_summaries(&asleep).await?.into_iter();
            let merged =
                awake.into_iter().filter_map(|summary| summary.or_else(|| stored.next()?));
            summaries.extend(merged);
        }
        Ok(summaries)
    }

    async fn summary_if_awake(&self, id: Id<S>) -> Result<Option<Summary<S>>, Refusal> {
        match self.if_awake(id) {
            Some(handle) => handle.summary().await.map(Some),
            None => Ok(None),
        }
    }

    async fn stored_summaries(&self, ids: &[Id<S>]) -> Result<Vec<Option<Summary<S>>>, Refusal> {
        let mut summaries = Vec::with_capacity(ids.len());
        let mut rebuilt = Vec::new();
        for (&id, found) in ids.iter().zip(self.find(ids).await?) {
            let records = match found {
                Found::Summary(text) => match decode::<S::Machine>(&text) {
                    Some(summary) => {
                        summaries.push(Some(summary));
                        continue;
                    }
                    None => self.store.log.read(id.as_ref(), 0).await?,
                },
                Found::Log(records) => records,
            };
            let journal = replay::<S>(id, records);
            summaries.push(journal.map(|journal| {
                let summary = journal.machine().summary();
                rebuilt.push(new_summary(&journal, &summary));
                summary
            }));
            // A long list of old logs must not keep this thread from the games.
            tokio::task::yield_now().await;
        }
        self.save(rebuilt).await;
        Ok(summaries)
    }

    async fn find(&self, ids: &[Id<S>]) -> Result<Vec<Found>, Refusal> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let Store { log, lists, .. } = &self.store;
        let names = || ids.iter().map(|id| id.as_ref().to_owned()).collect();
        let mut found = lists.summaries(names()).await?;
        // A log that has lost its end would show moves as taken back.
        if !log.unsettled_for().is_zero() {
            tokio::time::sleep(log.unsettled_for()).await;
            found = lists.summaries(names()).await?;
        }
        Ok(found)
    }

    pub(super) async fn save_summary(&self, journal: &Journal<S>, view: &S::View) {
        let summary = new_summary(journal, &self.service.summary(view, journal.machine()));
        self.save(vec![summary]).await;
    }

    async fn save(&self, summaries: Vec<NewSummary>) {
        if !summaries.is_empty()
            && let Err(error) = self.store.lists.save_summaries(summaries).await
        {
            tracing::debug!(%error, "summaries were not saved; the next list makes them again");
        }
    }
}

/// `None` if the log is gone, or is damaged, which the replay logs.
fn replay<S: Service>(id: Id<S>, records: Vec<Arc<str>>) -> Option<Journal<S>> {
    if records.is_empty() { None } else { Journal::replay(id, records).ok() }
}

fn new_summary<S: Service>(journal: &Journal<S>, summary: &Summary<S>) -> NewSummary {
    let stored = Stored { format: S::Machine::SUMMARY_FORMAT, summary };
    NewSummary {
        id: journal.id().to_string(),
        log_length: journal.length(),
        last_record: journal.last_record().clone(),
        text: serde_json::to_string(&stored).expect("a summary has only string keys"),
    }
}

/// `None` for a summary that another version wrote, or that is damaged.
fn decode<M: Machine>(text: &str) -> Option<M::Summary> {
    let stored: Stored<M::Summary> = serde_json::from_str(text).ok()?;
    (stored.format == M::SUMMARY_FORMAT).then_some(stored.summary)
}
