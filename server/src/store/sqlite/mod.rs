//! Logs in one SQLite file, behind one thread that commits many rooms' appends together.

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
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::{Mutex, oneshot};

use super::{Append, Appended, BeatReply, DEADLINE, Deadlines, Log, StoreError, StoreResult};
use crate::time;
use crate::time::Moment;

const FORMAT: u32 = 1;

/// Well under the deadline, so that a locked file gives a definite "not written".
const WAIT_FOR_LOCK: Duration = Duration::from_secs(1);

const MAX_BATCH: usize = 1024;

const CACHE_KIB: i32 = 512;

/// A sync costs more CPU than a move, so a busy server lets moves gather. A quiet one never waits.
const COMMIT_AT_MOST_EVERY: Duration = Duration::from_millis(3);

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
        Self(error.to_string())
    }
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
        let list_reader = Arc::new(Mutex::new(connect(path)?));
        let (jobs, queue) = mpsc::channel();
        std::thread::Builder::new()
            .name("room-log".to_owned())
            .spawn(move || work(connection, &queue))
            .map_err(|error| StoreError(error.to_string()))?;
        Ok(Self { jobs, list_reader })
    }

    async fn submit<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> StoreResult<T> {
        let (reply, answer) = oneshot::channel();
        // A stopped thread drops the job, and with it the reply.
        let _ = self.jobs.send(job(reply));
        match tokio::time::timeout(DEADLINE, answer).await {
            Ok(Ok(result)) => result,
            Ok(Err(_)) => Err(StoreError("the SQLite thread has stopped".to_owned())),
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
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(WAIT_FOR_LOCK)?;
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
    // Rooms in play are in memory, and the system caches the file.
    connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
    // Otherwise a query with a range is compiled afresh for each value, to plan for that value.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.set_prepared_statement_cache_capacity(32);
    Ok(connection)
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
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    match transaction.pragma_query_value(None, "user_version", |row| row.get(0))? {
        0 => transaction.execute_batch(include_str!("schema.sql"))?,
        FORMAT => {}
        newer => {
            return Err(StoreError(format!(
                "a newer version of Outflank wrote it (format {newer})"
            )));
        }
    }
    transaction.execute_batch(include_str!("summaries.sql"))?;
    Ok(transaction.commit()?)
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
            let outcomes = recent
                .append_all(&mut connection, appends.iter().map(|job| &job.0))
                .map_err(StoreError::from);
            for (number, (_, reply)) in appends.into_iter().enumerate() {
                let _ = reply.send(outcomes.as_ref().map(|all| all[number]).map_err(Clone::clone));
            }
        }
        calls.into_iter().for_each(|call| call(&mut connection, &mut recent));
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
}

#[async_trait]
impl Deadlines for SqliteStore {
    async fn take_due(&self, now: Moment, again_at: Moment) -> StoreResult<Vec<String>> {
        self.call(move |connection, _| deadlines::take_due(connection, now, again_at)).await
    }

    async fn forget(&self, id: &str) -> StoreResult<()> {
        let id = id.to_owned();
        self.call(move |connection, _| deadlines::forget(connection, &id)).await
    }

    async fn beat(&self, now: Moment, last_beat: Option<Moment>) -> StoreResult<BeatReply> {
        self.call(move |connection, recent| {
            let now = now.max(time::now());
            without_sync(connection, |connection| {
                deadlines::beat(connection, recent, now, last_beat)
            })
        })
        .await
    }
}
