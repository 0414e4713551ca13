//! Where logs are kept: in SQLite for one node, in Redis for any number.
//!
//! Nothing here knows what a record means. A log is a list of texts under an id.

mod redis;
mod sqlite;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use outflank_shared::protocol::ErrorCode;
use tokio::sync::mpsc;

pub use self::redis::RedisStore;
pub use self::sqlite::SqliteStore;
use crate::refusal::Refusal;
use crate::text;
use crate::time::{Moment, Outage, Span};

/// Past this, a call is given up and players are told that storage is out of reach.
const DEADLINE: Duration = Duration::from_secs(3);

/// A silence between beats that is longer than this is an outage.
pub const OUTAGE_AFTER: Span = Span::millis(1500);

/// Time for every node to notice that Redis is back, and write its logs to it again.
pub const SETTLE_FOR: Span = Span::millis(1500);

const OUTAGES_KEPT: usize = 50;

/// The most ids that one call of [`Deadlines::take_due`] gives.
const DUE_AT_ONCE: usize = 500;

/// The parts of one store.
#[derive(Clone)]
pub struct Store {
    pub log: Arc<dyn Log>,
    pub deadlines: Arc<dyn Deadlines>,
    pub lists: Arc<dyn Lists>,
    /// `None` when this node is the only one.
    pub bus: Option<Arc<dyn Bus>>,
}

impl Store {
    pub fn for_one_node(backend: impl Log + Deadlines + Lists + 'static) -> Self {
        let backend = Arc::new(backend);
        Self { log: backend.clone(), deadlines: backend.clone(), lists: backend, bus: None }
    }

    pub fn for_many_nodes(backend: impl Log + Deadlines + Lists + Bus + 'static) -> Self {
        let backend = Arc::new(backend);
        Self {
            log: backend.clone(),
            deadlines: backend.clone(),
            lists: backend.clone(),
            bus: Some(backend),
        }
    }
}

/// The records themselves.
#[async_trait]
pub trait Log: Send + Sync {
    /// A compare-and-set, safe to repeat when its outcome is unknown.
    async fn append(&self, append: Append) -> StoreResult<Appended>;

    /// A log from index `from` on. An unknown id's log is empty.
    async fn read(&self, id: &str, from: usize) -> StoreResult<Vec<Arc<str>>>;

    /// How much longer logs may lack records that other nodes are still writing to them again.
    fn unsettled_for(&self) -> Duration {
        Duration::ZERO
    }
}

/// When each log must next be looked at, and the times for which nobody could look.
#[async_trait]
pub trait Deadlines: Send + Sync {
    /// The ids whose `wake_at` has come by `now`. Each is put off until `again_at`, so that it
    /// comes up again only if nobody sees to it.
    async fn take_due(&self, now: Moment, again_at: Moment) -> StoreResult<Vec<String>>;

    /// Drops what is left in the index of a log that has expired.
    async fn forget(&self, id: &str) -> StoreResult<()>;

    /// Notes that the service is up, and an outage if it has not been for a while. The beat counts
    /// from when the store runs it, if that is after `now`, because it may have waited through an
    /// outage. `last_beat` is this node's, which a store that lost data no longer knows.
    async fn beat(&self, now: Moment, last_beat: Option<Moment>) -> StoreResult<BeatReply>;
}

/// What lists are made from.
#[async_trait]
pub trait Lists: Send + Sync {
    /// A page of ids, newest first.
    async fn list(&self, listing: Listing, offset: usize, limit: usize)
    -> StoreResult<Vec<String>>;

    /// For each id in turn, its summary if that is up to date, and otherwise its log.
    async fn summaries(&self, ids: Vec<String>) -> StoreResult<Vec<Found>>;

    /// Keeps each summary for as long as its log stays as it is. They need not reach the disk.
    async fn save_summaries(&self, summaries: Vec<NewSummary>) -> StoreResult<()>;
}

/// How nodes reach each other.
#[async_trait]
pub trait Bus: Send + Sync {
    /// Sends a message to every node, this one too. It arrives at most once.
    fn publish(&self, message: String);

    /// Passes on what is published, until `sender` is closed.
    async fn listen(&self, sender: mpsc::Sender<Heard>);

    /// Takes a lock across nodes. It lapses by itself if its holder dies.
    async fn try_lock(&self, name: &str) -> StoreResult<bool>;

    async fn unlock(&self, name: &str);
}

/// The call failed, or ran out of time. A write may have been applied all the same.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(pub String);

pub type StoreResult<T> = Result<T, StoreError>;

impl StoreError {
    fn timed_out() -> Self {
        Self(format!("no answer within {} s", DEADLINE.as_secs()))
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        // The beat logs an outage once. A higher level here would repeat it for every player.
        tracing::debug!(%error, "a storage call failed");
        Refusal::new(ErrorCode::Unavailable, text::refusal::storage_unreachable())
    }
}

/// Records to add to the end of a log.
#[derive(Clone, Debug)]
pub struct Append {
    pub id: String,
    /// The length that the writer believes the log to have.
    pub at: usize,
    /// The record that the writer believes to be its last. `None` when `at` is 0.
    pub previous: Option<Arc<str>>,
    pub records: Vec<Arc<str>>,
    /// `None` leaves the index as it is.
    pub index: Option<Index>,
    /// Published on the bus if the records are written. Empty when there is no bus.
    pub announcement: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appended {
    /// The records stand at that place, from this call or an earlier try at it.
    Committed,
    /// The log is not what the writer believed. Nothing was written.
    Conflict,
}

/// What is kept beside a log, so that the log can be found without reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Index {
    /// When some node must look at it, even if nobody is connected.
    pub wake_at: Option<Moment>,
    pub expires_at: Moment,
    /// Its place in [`Listing::Live`], while it is there.
    pub live_at: Option<Moment>,
    /// The queue that it was opened for.
    pub queue: Option<String>,
    /// Its place in that queue, while it is there.
    pub queued_at: Option<Moment>,
}

/// One of the lists that the index keeps.
#[derive(Clone, Debug)]
pub enum Listing {
    Live,
    Queue(String),
}

/// What the store has for one entry of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// A summary that was made from the log as it is now.
    Summary(String),
    /// The whole log, because there is no such summary. Empty for an unknown id.
    Log(Vec<Arc<str>>),
}

/// A summary, with the end of the log from which it was made.
#[derive(Clone, Debug)]
pub struct NewSummary {
    pub id: String,
    pub log_length: usize,
    pub last_record: Arc<str>,
    pub text: String,
}

/// The store's answer to a beat.
#[derive(Clone, Debug)]
pub struct BeatReply {
    /// Changes when the store has lost its contents.
    pub epoch: String,
    pub outages: Vec<Outage>,
}

/// What a node hears on the bus.
#[derive(Debug, PartialEq, Eq)]
pub enum Heard {
    Message(String),
    /// Anything before may have been missed: listening has begun or resumed, or a node failed to send.
    Gap,
}
