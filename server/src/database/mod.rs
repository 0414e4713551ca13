//! The SQL database of players and finished games: SQLite or PostgreSQL, one set of queries.

mod copy;
mod migrations;
mod postgres;
mod site;
mod sql;
mod types;
mod versioned;
mod watchdog;

use std::future::ready;
use std::path::Path;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use outflank_shared::protocol::ErrorCode;
pub use site::{RoomsIn, SiteRow};
pub use sql::Sql;
use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyConnection, AnyPool, Executor};
use tokio::sync::watch;
use url::Url;
pub use versioned::Versioned;
pub use watchdog::{Condition, refuse_when_lost};

use crate::refusal::Refusal;
use crate::text;
use crate::time::{Moment, calendar_now};

/// Past this, a caller is told that the database is out of reach.
const ACQUIRE_WITHIN: Duration = Duration::from_secs(5);

/// The most rows that one step of a sweep changes, so that it holds up no other write.
pub const SWEEP_STEP: i64 = 200;

/// It changes no row, and is refused wherever a real write would be.
const NO_CHANGE: &str = "UPDATE site SET id = id WHERE false";

pub type Transaction = sqlx::Transaction<'static, Any>;

#[derive(Clone, Copy)]
enum Dialect {
    Sqlite,
    Postgres,
}

#[derive(Clone)]
pub struct Database {
    reader: AnyPool,
    writer: AnyPool,
    dialect: Dialect,
    condition: watch::Receiver<Condition>,
}

impl Database {
    /// SQLite has one writer at a time. With one connection for writing they queue in order,
    /// instead of polling a lock.
    pub async fn sqlite(path: &Path) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let file = Url::from_file_path(path).map_err(|()| anyhow!("the path is not absolute"))?;
        let url = format!("sqlite://{}?mode=rwc", file.path());
        let pool = |connections| {
            let options = pool_options(connections).test_before_acquire(false);
            // What someone deletes must not linger in the file's free pages. The system caches
            // the file, so each connection needs only 512 KiB of its own. On macOS a plain sync
            // leaves the data in the drive's cache.
            const SETTINGS: &str =
                "PRAGMA secure_delete = ON; PRAGMA cache_size = -512; PRAGMA fullfsync = ON";
            options.after_connect(|connection, _| {
                Box::pin(async { connection.execute(SETTINGS).await.map(drop) })
            })
        };
        let dialect = Dialect::Sqlite;
        // However a fleeting transaction ends, the next one is synced.
        let writer = pool(1).after_release(|connection, _| {
            Box::pin(async { connection.execute("PRAGMA synchronous = FULL").await.map(|_| true) })
        });
        let writer = writer.connect(&url).await?;
        writer.execute("PRAGMA journal_mode = WAL").await?;
        migrations::run(&writer, dialect).await?;
        let (_, condition) = watch::channel(Condition::Good);
        Ok(Self { reader: pool(4).connect(&url).await?, writer, dialect, condition })
    }

    pub async fn postgres(url: &str, connections: u32) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let is_postgres = url.starts_with("postgres://") || url.starts_with("postgresql://");
        ensure!(is_postgres, "the URL must begin with postgres://");
        postgres::check(url).await?;
        let (report, condition) = watch::channel(Condition::Good);
        let on_release = condition.clone();
        // A pool pings each connection that it takes back. On a dead link that ping would never
        // end.
        let options = pool_options(connections).after_release(move |_, _| {
            let is_lost = on_release.borrow().is_lost();
            Box::pin(ready(if is_lost { Err(watchdog::error()) } else { Ok(true) }))
        });
        let on_acquire = condition.clone();
        let options = options.before_acquire(move |_, connection| {
            let condition = *on_acquire.borrow();
            let is_stale =
                matches!(condition, Condition::Recovered { at } if at.elapsed() < connection.age);
            Box::pin(ready(Ok(!is_stale)))
        });
        let dialect = Dialect::Postgres;
        let pool = options.connect(url).await?;
        migrations::run(&pool, dialect).await?;
        tokio::spawn(watchdog::watch(url.to_owned(), report));
        Ok(Self { reader: pool.clone(), writer: pool, dialect, condition })
    }

    pub fn condition(&self) -> watch::Receiver<Condition> {
        self.condition.clone()
    }

    pub fn reader(&self) -> &AnyPool {
        &self.reader
    }

    pub fn writer(&self) -> &AnyPool {
        &self.writer
    }

    /// A transaction that will write. SQLite cannot turn a reader into a writer once another
    /// process has written, so it takes its lock at once.
    pub async fn begin(&self) -> sqlx::Result<Transaction> {
        match self.dialect {
            Dialect::Sqlite => self.writer.begin_with("BEGIN IMMEDIATE").await,
            Dialect::Postgres => self.writer.begin().await,
        }
    }

    /// The same for rows that mean nothing after a power cut. SQLite does not sync it, since on one
    /// disk each sync delays the moves' own.
    pub async fn begin_fleeting(&self) -> sqlx::Result<Transaction> {
        match self.dialect {
            Dialect::Sqlite => {
                self.writer.begin_with("PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE").await
            }
            Dialect::Postgres => self.begin().await,
        }
    }

    /// Runs `work`, but fails at once if the database is lost, before or meanwhile.
    pub async fn unless_lost<T>(
        &self,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> sqlx::Result<T> {
        let mut condition = self.condition();
        tokio::select! {
            biased;
            true = async { condition.wait_for(Condition::is_lost).await.is_ok() } => {
                Err(watchdog::error())
            }
            outcome = work => outcome,
        }
    }

    /// The same for work that may be refused for other reasons too.
    pub async fn refusing_if_lost<T>(
        &self,
        work: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        self.unless_lost(async { Ok(work.await) }).await?
    }

    /// Runs one round of a job that repeats. `None` if it failed, which is logged unless the
    /// database is lost: the watchdog has said so once.
    pub async fn round_of<T>(
        &self,
        job: &str,
        work: impl Future<Output = Result<T, Refusal>>,
    ) -> Option<T> {
        let outcome = self.unless_lost(async { Ok(work.await) }).await.ok()?;
        outcome.inspect_err(|error| tracing::warn!(job, %error, "a job failed; trying again")).ok()
    }

    /// Repeats a statement until it changes no row. `$1` is the time, and `$2` the most rows to
    /// change.
    pub async fn sweep(&self, statement: &'static str) -> sqlx::Result<()> {
        self.sweep_until(calendar_now(), statement).await
    }

    /// The same, with another moment as `$1`.
    pub async fn sweep_until(&self, moment: Moment, statement: &'static str) -> sqlx::Result<()> {
        let step = || sqlx::query(statement).bind(moment).bind(SWEEP_STEP);
        while step().execute(&self.writer).await?.rows_affected() > 0 {}
        Ok(())
    }

    /// Empties SQLite's write-ahead log, in which deleted rows would stay until it is overwritten.
    pub async fn forget_deleted(&self) {
        if matches!(self.dialect, Dialect::Sqlite)
            && let Err(error) = self.writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").await
        {
            tracing::warn!(%error, "deleted rows stay in the write-ahead log for now");
        }
    }

    /// Fails if it does not answer, or is read-only.
    pub async fn ping(&self) -> sqlx::Result<()> {
        // SQLite's one writer may be busy for seconds with honest work.
        let statement =
            if matches!(self.dialect, Dialect::Sqlite) { "SELECT 1" } else { NO_CHANGE };
        self.unless_lost(self.reader.execute(statement)).await.map(drop)
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "a database query failed");
        Refusal::new(ErrorCode::Unavailable, text::refusal::database_unreachable())
    }
}

/// The end of a `SELECT` that holds its rows until the transaction ends. A transaction in SQLite
/// holds the whole file already.
pub fn row_lock(connection: &AnyConnection) -> &'static str {
    if connection.backend_name() == "PostgreSQL" { " FOR NO KEY UPDATE" } else { "" }
}

/// The same, but it passes over rows that another transaction holds, and so never waits.
pub fn free_row_lock(connection: &AnyConnection) -> &'static str {
    if row_lock(connection).is_empty() { "" } else { " FOR NO KEY UPDATE SKIP LOCKED" }
}

/// Makes the transactions that call this with one table take turns. Readers do not wait.
pub async fn table_lock(connection: &mut AnyConnection, table: &'static str) -> sqlx::Result<()> {
    if row_lock(connection).is_empty() {
        return Ok(());
    }
    // `LOCK TABLE` would stop the table's vacuum.
    let mut lock = Sql::new("SELECT 1 FROM pg_advisory_xact_lock(hashtext(");
    lock.bind(table).push("))");
    lock.execute(connection).await
}

fn pool_options(connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new().max_connections(connections).acquire_timeout(ACQUIRE_WITHIN)
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn is_synced(mut transaction: Transaction) -> bool {
        const FULL: i64 = 2;
        let level = sqlx::query_scalar::<_, i64>("PRAGMA synchronous").fetch_one(&mut *transaction);
        level.await.unwrap() == FULL
    }

    #[tokio::test]
    async fn only_a_fleeting_transaction_goes_unsynced() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::sqlite(&folder.path().join("db")).await.unwrap();
        assert!(!is_synced(database.begin_fleeting().await.unwrap()).await);
        assert!(is_synced(database.begin().await.unwrap()).await, "after a rollback");
        database.begin_fleeting().await.unwrap().commit().await.unwrap();
        assert!(is_synced(database.begin().await.unwrap()).await, "after a commit");
    }
}
