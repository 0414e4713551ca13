//! Logs in one SQLite file, behind one thread that commits many rooms' appends together.

mod contents;
mod deadlines;
mod lists;
mod logs;

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use async_trait::async_trait;
use logs::Recent;
use rusqlite::config::DbConfig;
use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};
use tokio::sync::{Mutex, oneshot};

use super::{Append, Appended, BeatReply, DEADLINE, Deadlines, Log, StoreError, StoreResult};
use crate::time::{Moment, Outage};

const FORMAT: u32 = 1;

/// Well under the deadline, so that a locked file gives a definite "not written".
const WAIT_FOR_LOCK: Duration = Duration::from_secs(1);

const MAX_BATCH: usize = 1024;

/// Enough for the pages at the ends of the logs in play, which each filing changes.
const CACHE_KIB: i32 = 2048;

/// Emptying the write-ahead log holds up every move for tens of milliseconds, so it grows to 32 MB.
const CHECKPOINT_AFTER_PAGES: i32 = 8000;

/// A sync costs more CPU than a move, so a busy server lets moves gather. A quiet one never waits.
const COMMIT_AT_MOST_EVERY: Duration = Duration::from_millis(8);

pub struct SqliteStore {
    jobs: mpsc::Sender<Job>,
    list_reader: Arc<Mutex<Connection>>,
}

type Reply<T> = oneshot::Sender<StoreResult<T>>;

type Call = Box<dyn FnOnce(&mut Connection, &mut Recent) + Send>;

enum Job {
    Append(Append, Reply<Appended>),
    Call(Call),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        if is_damage(&error) {
            Self::Damaged(error.to_string())
        } else {
            Self::Failed(error.to_string())
        }
    }
}

fn is_damage(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt)
}

impl ToSql for Moment {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.unix_millis().cast_signed().into())
    }
}

impl FromSql for Moment {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Ok(Self::from_unix_millis(value.as_i64()?.cast_unsigned()))
    }
}

impl SqliteStore {
    pub fn open(path: &Path) -> StoreResult<Self> {
        let mut connection = connect(path)?;
        migrate(&mut connection)?;
        Self::start(connection, connect(path)?)
    }

    /// Opens it so that nothing can change it.
    pub fn open_to_read(path: &Path) -> StoreResult<Self> {
        let connect = || Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
        let connection = connect()?;
        format_of(&connection)?;
        Self::start(connection, connect()?)
    }

    fn start(connection: Connection, list_reader: Connection) -> StoreResult<Self> {
        let list_reader = Arc::new(Mutex::new(list_reader));
        let (jobs, queue) = mpsc::channel();
        std::thread::Builder::new()
            .name("room-log".to_owned())
            .spawn(move || work(connection, &queue))
            .map_err(|error| StoreError::Failed(error.to_string()))?;
        Ok(Self { jobs, list_reader })
    }

    async fn submit<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> StoreResult<T> {
        let (reply, answer) = oneshot::channel();
        // A stopped thread drops the job, and with it the reply.
        let _ = self.jobs.send(job(reply));
        match tokio::time::timeout(DEADLINE, answer).await {
            Ok(Ok(result)) => result,
            Ok(Err(_)) => Err(StoreError::Failed("the SQLite thread has stopped".to_owned())),
            Err(_) => Err(StoreError::timed_out()),
        }
    }

    async fn call<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection, &mut Recent) -> rusqlite::Result<T> + Send + 'static,
    ) -> StoreResult<T> {
        let job = |reply: Reply<T>| {
            Job::Call(Box::new(move |connection, recent| {
                if !reply.is_closed() {
                    let _ = reply.send(query(connection, recent).map_err(Into::into));
                }
            }))
        };
        self.submit(job).await
    }

    async fn call_without_sync<T: Send + 'static>(
        &self,
        write: impl FnOnce(&mut Connection, &mut Recent) -> rusqlite::Result<T> + Send + 'static,
    ) -> StoreResult<T> {
        self.call(|connection, recent| {
            without_sync(connection, |connection| write(connection, recent))
        })
        .await
    }
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(WAIT_FOR_LOCK)?;
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
    // On macOS a plain sync leaves the data in the drive's cache. Other systems ignore this.
    connection.pragma_update(None, "fullfsync", true)?;
    connection.pragma_update(None, "wal_autocheckpoint", CHECKPOINT_AFTER_PAGES)?;
    // Rooms in play are in memory, and the system caches the file.
    connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
    // Otherwise a query with a range is compiled afresh for each value, to plan for that value.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.set_prepared_statement_cache_capacity(32);
    Ok(connection)
}

/// A transaction that takes the write lock at once.
fn begin(connection: &mut Connection) -> rusqlite::Result<Transaction<'_>> {
    connection.transaction_with_behavior(TransactionBehavior::Immediate)
}

/// For writes that a power cut may take: they do not wait for the disk, or wear it out.
fn without_sync<T>(
    connection: &mut Connection,
    write: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    let outcome = write(connection);
    connection.pragma_update(None, "synchronous", "FULL")?;
    outcome
}

fn migrate(connection: &mut Connection) -> StoreResult<()> {
    let transaction = begin(connection)?;
    if format_of(&transaction)? == 0 {
        transaction.execute_batch(include_str!("schema.sql"))?;
    }
    transaction.execute_batch(include_str!("additions.sql"))?;
    Ok(transaction.commit()?)
}

/// Zero for an empty file.
fn format_of(connection: &Connection) -> StoreResult<u32> {
    match connection.pragma_query_value(None, "user_version", |row| row.get(0))? {
        known @ ..=FORMAT => Ok(known),
        newer => Err(StoreError::Failed(format!(
            "a newer version of Outflank wrote it (format {newer})"
        ))),
    }
}

/// Whatever queued up during one commit goes into the next, so a busy server syncs less per move.
fn work(mut connection: Connection, queue: &mpsc::Receiver<Job>) {
    let mut recent = Recent::default();
    let mut next_commit_at = Instant::now();
    while let Ok(first) = queue.recv() {
        if matches!(first, Job::Append(..)) {
            std::thread::sleep(next_commit_at.saturating_duration_since(Instant::now()));
        }
        let mut appends = Vec::new();
        let mut calls = Vec::new();
        for job in std::iter::once(first).chain(queue.try_iter().take(MAX_BATCH)) {
            match job {
                // Its sender has been told that it failed.
                Job::Append(_, reply) if reply.is_closed() => {}
                Job::Append(append, reply) => appends.push((append, reply)),
                Job::Call(call) => calls.push(call),
            }
        }
        if !appends.is_empty() {
            next_commit_at = Instant::now() + COMMIT_AT_MOST_EVERY;
            commit(&mut connection, &mut recent, appends);
        }
        calls.into_iter().for_each(|call| call(&mut connection, &mut recent));
    }
}

fn commit(connection: &mut Connection, recent: &mut Recent, jobs: Vec<(Append, Reply<Appended>)>) {
    let appends: Vec<_> = jobs.iter().map(|(append, _)| append).collect();
    let outcomes = match recent.append_all(connection, &appends) {
        Ok(outcomes) => outcomes.into_iter().map(|outcome| Ok(outcome?)).collect(),
        Err(error) => vec![Err(error.into()); jobs.len()],
    };
    for ((_, reply), outcome) in jobs.into_iter().zip(outcomes) {
        let _ = reply.send(outcome);
    }
}

#[async_trait]
impl Log for SqliteStore {
    async fn append(&self, append: Append) -> StoreResult<Appended> {
        self.submit(|reply| Job::Append(append, reply)).await
    }

    async fn read(&self, id: &str, from: usize) -> StoreResult<Vec<Arc<str>>> {
        let id = id.to_owned();
        self.call(move |connection, _| logs::read(connection, &id, from)).await
    }

    async fn try_write(&self, _: &str) -> StoreResult<()> {
        self.call(|connection, recent| recent.try_write(connection)).await
    }
}

#[async_trait]
impl Deadlines for SqliteStore {
    async fn take_due(&self, now: Moment, again_at: Moment) -> StoreResult<Vec<String>> {
        self.call_without_sync(move |connection, _| deadlines::take_due(connection, now, again_at))
            .await
    }

    async fn put_off(&self, id: &str, length: Option<usize>, until: Moment) -> StoreResult<()> {
        let id = id.to_owned();
        self.call_without_sync(move |connection, _| {
            deadlines::put_off(connection, &id, length, until)
        })
        .await
    }

    async fn forget(&self, id: &str) -> StoreResult<()> {
        let id = id.to_owned();
        self.call_without_sync(move |connection, _| deadlines::forget(connection, &id)).await
    }

    async fn beat(&self, now: Moment, missed: Option<Outage>) -> StoreResult<BeatReply> {
        self.call_without_sync(move |connection, recent| {
            // Expired rooms may as well stay in a damaged file. The check at the start reports it.
            match deadlines::delete_expired(connection, recent, now) {
                Err(error) if !is_damage(&error) => return Err(error),
                _ => {}
            }
            deadlines::beat(connection, now, missed)
        })
        .await
    }
}
