//! The SQL database of players and finished games: SQLite or PostgreSQL, one set of queries.

mod migrations;
mod sql;
mod types;
mod watchdog;

use std::path::Path;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use outflank_shared::protocol::ErrorCode;
pub use sql::Sql;
use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor};
use tokio::sync::watch;
use url::Url;
pub use watchdog::refuse_when_lost;

use crate::refusal::Refusal;
use crate::text;
use crate::time::now;

/// Past this, a caller is told that the database is out of reach.
const ACQUIRE_WITHIN: Duration = Duration::from_secs(5);

/// The most rows that one step of a sweep changes, so that it holds up no other write.
pub const SWEEP_STEP: i64 = 200;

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
    /// True while PostgreSQL does not answer.
    lost: watch::Receiver<bool>,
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
            // the file, so each connection needs only 512 KiB of its own.
            const SETTINGS: &str = "PRAGMA secure_delete = ON; PRAGMA cache_size = -512";
            let options = options.after_connect(|connection, _| {
                Box::pin(async { connection.execute(SETTINGS).await.map(drop) })
            });
            options.connect(&url)
        };
        let dialect = Dialect::Sqlite;
        let writer = pool(1).await?;
        writer.execute("PRAGMA journal_mode = WAL").await?;
        migrations::run(&writer, dialect).await?;
        Ok(Self { reader: pool(4).await?, writer, dialect, lost: watch::channel(false).1 })
    }

    pub async fn postgres(url: &str) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let is_postgres = url.starts_with("postgres://") || url.starts_with("postgresql://");
        ensure!(is_postgres, "the URL must begin with postgres://");
        // A pool would try until its time ran out, and then report only that.
        let first = tokio::time::timeout(ACQUIRE_WITHIN, AnyConnection::connect(url)).await;
        let lost = watchdog::start(url, first.map_err(|_| anyhow!("it does not answer"))??);
        let is_lost = lost.clone();
        // A pool pings each connection that it takes back. On a dead link that ping would never
        // end.
        let options = pool_options(10).after_release(move |_, _| {
            let verdict = if *is_lost.borrow() { Err(watchdog::error()) } else { Ok(true) };
            Box::pin(std::future::ready(verdict))
        });
        let dialect = Dialect::Postgres;
        let pool = options.connect(url).await?;
        migrations::run(&pool, dialect).await?;
        Ok(Self { reader: pool.clone(), writer: pool, dialect, lost })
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

    /// Runs `work`, but fails at once if the database is lost, before or meanwhile.
    pub async fn unless_lost<T>(
        &self,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> sqlx::Result<T> {
        let mut lost = self.lost.clone();
        tokio::select! {
            biased;
            true = async { lost.wait_for(|&lost| lost).await.is_ok() } => Err(watchdog::error()),
            outcome = work => outcome,
        }
    }

    /// Repeats a statement until it changes no row. `$1` is the time, and `$2` the most rows to
    /// change.
    pub async fn sweep(&self, statement: &'static str) -> sqlx::Result<()> {
        let step = || sqlx::query(statement).bind(now()).bind(SWEEP_STEP);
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

    pub async fn ping(&self) -> sqlx::Result<()> {
        self.unless_lost(self.reader.execute("SELECT 1")).await.map(drop)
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

fn pool_options(connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new().max_connections(connections).acquire_timeout(ACQUIRE_WITHIN)
}
