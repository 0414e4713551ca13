//! Notices a PostgreSQL that has stopped answering, or takes no writes. A deadline on each query
//! would instead make every caller wait for it, and would cut off honest long work such as
//! deleting a large account.

use std::time::{Duration, Instant};

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use outflank_shared::protocol::ErrorCode;
use sqlx::{AnyConnection, Connection, Executor};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::{Database, NO_CHANGE, postgres};
use crate::refusal::Refusal;
use crate::shutdown::Shutdown;
use crate::text;
use crate::time::{Moment, now};

const ASK_EVERY: Duration = Duration::from_millis(500);
const ANSWER_WITHIN: Duration = Duration::from_secs(3);

/// Some settings, such as a database's being read-only, reach only new connections.
const RECONNECT_EVERY: Duration = Duration::from_secs(5);

const RENEW_WITHIN: Duration = Duration::from_millis(500);

/// While the trouble lasts, the log says so this often.
const COMPLAIN_EVERY: Duration = Duration::from_secs(60);

/// How the database is. `since` is when it was last known to be good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Good,
    /// Good again. Connections from before then may still be read-only.
    Recovered {
        at: Instant,
    },
    ReadOnly {
        since: Moment,
    },
    Lost {
        since: Moment,
    },
}

impl Condition {
    pub fn unwritable_since(&self) -> Option<Moment> {
        match *self {
            Self::Good | Self::Recovered { .. } => None,
            Self::ReadOnly { since } | Self::Lost { since } => Some(since),
        }
    }

    pub(super) fn is_lost(&self) -> bool {
        matches!(self, Self::Lost { .. })
    }
}

pub(super) async fn watch(url: String, report: watch::Sender<Condition>) {
    let mut connection = None;
    let mut since = now();
    let mut complained_at = Instant::now();
    while !report.is_closed() {
        sleep(ASK_EVERY).await;
        let asked_at = now();
        let outcome = timeout(ANSWER_WITHIN, probe(&url, connection.take())).await;
        let before = *report.borrow();
        match outcome.unwrap_or_else(|_| Err(error())) {
            Ok(kept) => {
                connection = Some(kept);
                since = asked_at;
                if before.unwritable_since().is_some() {
                    tracing::info!("PostgreSQL answers again");
                    report.send_replace(Condition::Recovered { at: Instant::now() });
                }
            }
            Err(error) => {
                let (after, trouble) = if postgres::is_read_only(&error) {
                    (Condition::ReadOnly { since }, "is read-only")
                } else {
                    (Condition::Lost { since }, "does not answer")
                };
                report.send_replace(after);
                if before != after || complained_at.elapsed() > COMPLAIN_EVERY {
                    tracing::error!(%error, "PostgreSQL {trouble}; clocks stand still");
                    complained_at = Instant::now();
                }
            }
        }
    }
}

/// Returns a connection that could write, with the time at which it was made.
async fn probe(
    url: &str,
    kept: Option<(AnyConnection, Instant)>,
) -> sqlx::Result<(AnyConnection, Instant)> {
    let connect = async || {
        let mut connection = AnyConnection::connect(url).await?;
        connection.execute(NO_CHANGE).await?;
        Ok((connection, Instant::now()))
    };
    let Some((mut connection, made_at)) = kept else { return connect().await };
    if connection.execute(NO_CHANGE).await.is_err() {
        return connect().await;
    }
    if made_at.elapsed() < RECONNECT_EVERY {
        return Ok((connection, made_at));
    }
    match timeout(RENEW_WITHIN, connect()).await {
        Ok(Ok(fresh)) => {
            let _ = connection.close().await;
            Ok(fresh)
        }
        Ok(Err(error)) if postgres::is_read_only(&error) => Err(error),
        // A server or a pooler with no connection to spare still serves those that it has.
        _ => Ok((connection, Instant::now())),
    }
}

pub(super) fn error() -> sqlx::Error {
    std::io::Error::new(std::io::ErrorKind::NotConnected, "PostgreSQL does not answer").into()
}

/// A layer for routes that cannot do without the database. A request that changes something runs
/// to its end even if its caller hangs up, since some change rooms first and the database after.
pub async fn refuse_when_lost(
    State((database, shutdown)): State<(Database, Shutdown)>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let only_reads = request.method().is_safe();
    let work = async move { database.unless_lost(async { Ok(next.run(request).await) }).await };
    if only_reads {
        return Ok(work.await?);
    }
    let broke = |_| Refusal::new(ErrorCode::Internal, text::refusal::request_failed());
    Ok(shutdown.tasks.spawn(work).await.map_err(broke)??)
}
