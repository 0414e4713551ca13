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
use tokio::sync::{mpsc, oneshot};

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

/// Past this many outages, the shortest of the older half is dropped. A long one must not give way
/// to many brief ones while it still holds up a countdown.
const OUTAGES_KEPT: usize = 50;

/// An outage that ended this long ago is the first to be dropped, however long it was.
const OUTAGE_LIFE: Span = Span::days(90);

/// The subject of messages that every node hears.
pub const EVERY_NODE: &str = "*";

/// A wake-up that is this close counts as having come.
const IMMINENT: Span = Span::seconds(3);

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
    pub fn for_one_node(backend: Arc<impl Log + Deadlines + Lists + 'static>) -> Self {
        Self { log: backend.clone(), deadlines: backend.clone(), lists: backend, bus: None }
    }

    pub fn for_many_nodes(backend: Arc<impl Log + Deadlines + Lists + Bus + 'static>) -> Self {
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

    /// Does all the work of an append to this log, and changes no log.
    async fn try_write(&self, id: &str) -> StoreResult<()>;

    /// Whether a record may be announced before it is safe, and so must be read to be shown.
    fn announces_early(&self) -> bool {
        false
    }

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

    /// Sets a later `wake_at`, unless the log has grown beyond `length`.
    async fn put_off(&self, id: &str, length: Option<usize>, until: Moment) -> StoreResult<()>;

    /// Drops what is left in the index of a log that has expired.
    async fn forget(&self, id: &str) -> StoreResult<()>;

    /// Notes that the service is up, and an outage if no node has said so for a while. `missed` is
    /// a time for which this node could store nothing, whatever the others could.
    async fn beat(&self, now: Moment, missed: Option<Outage>) -> StoreResult<BeatReply>;
}

/// A store as a whole: whose it is, and all that it holds.
#[async_trait]
pub trait Contents: Send + Sync {
    /// The id of the site that it belongs to.
    async fn site(&self) -> StoreResult<Option<String>>;

    /// Gives it to a site, if it now belongs to `from`. Returns whose it is afterwards.
    async fn assign(&self, from: Option<&str>, to: &str) -> StoreResult<String>;

    /// The ids of up to `limit` logs, in no order.
    async fn ids(&self, limit: usize) -> StoreResult<Vec<String>>;

    /// What the last beat was answered, without beating. `None` if there never was one.
    async fn last_beat(&self) -> StoreResult<Option<BeatReply>>;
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
    /// Sends a message to the nodes that follow its subject, this one too. It arrives at most once.
    fn publish(&self, subject: &str, message: String);

    /// Passes on what is published, until `sender` is closed.
    async fn listen(&self, sender: mpsc::Sender<Heard>);

    /// Whether a node hears only [`EVERY_NODE`] and the subjects that it follows. If not, it hears
    /// everything.
    fn is_selective(&self) -> bool {
        false
    }

    /// Follows a subject, until as many calls of `unfollow`. `begun` is told once messages arrive;
    /// if nobody waits for that, the listener gets [`Heard::Missed`].
    fn follow(&self, _subject: &str, _begun: oneshot::Sender<()>) {}

    fn unfollow(&self, _subject: &str) {}

    /// Takes or renews a lock across nodes, which lapses after `life`. Returns whether `holder`
    /// has it.
    async fn try_lock(&self, name: &str, holder: &str, life: Span) -> StoreResult<bool>;

    async fn unlock(&self, name: &str, holder: &str);
}

/// The call failed, or ran out of time. A write may have been applied all the same.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Any other call may fail too.
    #[error("{0}")]
    Failed(String),
    /// The part of the store that the call needed is damaged. The rest works.
    #[error("{0}")]
    Damaged(String),
}

pub type StoreResult<T> = Result<T, StoreError>;

impl StoreError {
    fn timed_out() -> Self {
        Self::Failed(format!("no answer within {} s", DEADLINE.as_secs()))
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        if let StoreError::Damaged(_) = error {
            tracing::error!(%error, "the rooms' storage is damaged");
            return Refusal::new(ErrorCode::Internal, text::refusal::room_unreadable(error));
        }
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

impl Index {
    /// Whether the store can go on with this in place of `next`. A wake-up that comes too early is
    /// [put off](Deadlines::put_off) then, which costs less than a write with every record.
    pub fn serves_for(&self, next: &Self, now: Moment) -> bool {
        let wakes_in_time = match (self.wake_at, next.wake_at) {
            // One that has come may have been put off already, to any time.
            (Some(at), Some(next_at)) => now + IMMINENT < at && at <= next_at,
            (at, next_at) => at == next_at,
        };
        wakes_in_time
            && (self.expires_at, self.live_at, self.queued_at)
                == (next.expires_at, next.live_at, next.queued_at)
    }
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
    /// The latest time at which any node has beaten.
    pub up_at: Moment,
    pub outages: Vec<Outage>,
}

/// What a node hears on the bus.
#[derive(Debug, PartialEq, Eq)]
pub enum Heard {
    Message(String),
    /// Anything before may have been missed: listening has begun or resumed, or a node failed to send.
    Gap,
    /// The same, for one subject.
    Missed(String),
}
