//! A store and an archive in memory that delay, fail, and fail after applying.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use tokio::sync::{broadcast, mpsc};
use tokio::time::sleep;

use crate::live::Creditor;
use crate::room::{Debt, FinishedGame};
use crate::store::{
    Append, Appended, BeatReply, Bus, Deadlines, Found, Heard, Listing, Lists, Log, NewSummary,
    StoreError, StoreResult,
};
use crate::time::{Moment, Outage, Span};

#[derive(Default)]
pub struct Contents {
    pub logs: BTreeMap<String, Vec<Arc<str>>>,
    wake_at: BTreeMap<String, Option<Moment>>,
    pub summaries: BTreeMap<String, NewSummary>,
    pub archive: BTreeMap<String, FinishedGame>,
    /// How often a call failed before being applied, failed after, and was applied late.
    pub faults: [u32; 3],
}

#[derive(Clone)]
pub struct Flaky {
    pub contents: Arc<Mutex<Contents>>,
    pub healed: Arc<AtomicBool>,
    rng: Arc<Mutex<fastrand::Rng>>,
    messages: broadcast::Sender<String>,
}

impl Flaky {
    pub fn new(seed: u64) -> Self {
        let rng = Arc::new(Mutex::new(fastrand::Rng::with_seed(seed)));
        Self {
            contents: Arc::default(),
            healed: Arc::default(),
            rng,
            messages: broadcast::Sender::new(4096),
        }
    }

    fn roll(&self, below: u64) -> u64 {
        self.rng.lock().unwrap().u64(..below)
    }

    async fn call<T: Send>(
        &self,
        apply: impl FnOnce(&mut Contents) -> T + Send + 'static,
    ) -> StoreResult<T> {
        sleep(Duration::from_millis(self.roll(30))).await;
        let fault =
            if self.healed.load(Ordering::Relaxed) { usize::MAX } else { self.roll(25) as usize };
        if let Some(count) = self.contents.lock().unwrap().faults.get_mut(fault) {
            *count += 1;
        }
        let outcome = match fault {
            0 => None,
            1 => {
                apply(&mut self.contents.lock().unwrap());
                None
            }
            2 => {
                let contents = self.contents.clone();
                let delay = self.roll(3000);
                tokio::spawn(async move {
                    sleep(Duration::from_millis(delay)).await;
                    apply(&mut contents.lock().unwrap());
                });
                None
            }
            _ => Some(apply(&mut self.contents.lock().unwrap())),
        };
        sleep(Duration::from_millis(self.roll(30))).await;
        outcome.ok_or_else(|| StoreError::Failed("a simulated fault".to_owned()))
    }
}

#[async_trait]
impl Log for Flaky {
    async fn append(&self, append: Append) -> StoreResult<Appended> {
        let messages = self.messages.clone();
        self.call(move |contents| {
            let log = contents.logs.entry(append.id.clone()).or_default();
            if log.len() != append.at {
                return Appended::Conflict;
            }
            log.extend(append.records);
            contents.wake_at.extend(append.index.map(|index| (append.id, index.wake_at)));
            let _ = messages.send(append.announcement);
            Appended::Committed
        })
        .await
    }

    async fn read(&self, room: &str, from: usize) -> StoreResult<Vec<Arc<str>>> {
        let room = room.to_owned();
        self.call(move |contents| contents.logs[&room][from..].to_vec()).await
    }

    async fn try_write(&self, _: &str) -> StoreResult<()> {
        self.call(|_| ()).await
    }
}

#[async_trait]
impl Lists for Flaky {
    async fn list(&self, _: Listing, _: usize, _: usize) -> StoreResult<Vec<String>> {
        unreachable!("the simulation knows its rooms' ids")
    }

    async fn summaries(&self, ids: Vec<String>) -> StoreResult<Vec<Found>> {
        self.call(move |contents| {
            let find = |id| match (contents.summaries.get(id), &contents.logs[id]) {
                (Some(summary), log) if summary.log_length == log.len() => {
                    Found::Summary(summary.text.clone())
                }
                (_, log) => Found::Log(log.clone()),
            };
            ids.iter().map(find).collect()
        })
        .await
    }

    async fn save_summaries(&self, summaries: Vec<NewSummary>) -> StoreResult<()> {
        let by_id = summaries.into_iter().map(|summary| (summary.id.clone(), summary));
        self.call(|contents| contents.summaries.extend(by_id)).await
    }
}

#[async_trait]
impl Deadlines for Flaky {
    async fn take_due(&self, now: Moment, again_at: Moment) -> StoreResult<Vec<String>> {
        self.call(move |contents| {
            let due = contents.wake_at.iter_mut().filter(|(_, at)| at.is_some_and(|at| at <= now));
            due.map(|(room, at)| {
                *at = Some(again_at);
                room.clone()
            })
            .collect()
        })
        .await
    }

    async fn put_off(&self, room: &str, length: Option<usize>, until: Moment) -> StoreResult<()> {
        let room = room.to_owned();
        self.call(move |contents| {
            if length == Some(contents.logs[&room].len()) {
                contents.wake_at.insert(room, Some(until));
            }
        })
        .await
    }

    async fn forget(&self, _: &str) -> StoreResult<()> {
        unreachable!("no log expires in the simulation")
    }

    async fn beat(&self, _: Moment, _: Option<Outage>) -> StoreResult<BeatReply> {
        self.call(|_| BeatReply { epoch: String::new(), up_at: Moment::EPOCH, outages: Vec::new() })
            .await
    }
}

#[async_trait]
impl Bus for Flaky {
    fn publish(&self, _: &str, message: String) {
        let _ = self.messages.send(message);
    }

    /// Loses one message in fifty, and says so as a broken subscription would.
    async fn listen(&self, sender: mpsc::Sender<Heard>) {
        let mut messages = self.messages.subscribe();
        while let Ok(message) = messages.recv().await {
            let heard = if self.roll(50) == 0 { Heard::Gap } else { Heard::Message(message) };
            let _ = sender.send(heard).await;
        }
    }

    async fn try_lock(&self, _: &str, _: &str, _: Span) -> StoreResult<bool> {
        unreachable!("the simulation has no quick match")
    }

    async fn unlock(&self, _: &str, _: &str) {}
}

#[async_trait]
impl Creditor<Debt> for Flaky {
    async fn receive(&self, debt: &Debt) -> anyhow::Result<()> {
        let Debt::Game(game) = debt else { return Ok(()) };
        let game = FinishedGame::clone(game);
        Ok(self.call(|contents| drop(contents.archive.insert(game.id.into(), game))).await?)
    }
}
