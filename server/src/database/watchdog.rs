//! Notices a PostgreSQL that has stopped answering. A deadline on each query would instead make
//! every caller wait for it, and would cut off honest long work such as deleting a large account.

use std::time::Duration;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use outflank_shared::protocol::ErrorCode;
use sqlx::{AnyConnection, Connection};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::Database;
use crate::refusal::Refusal;
use crate::shutdown::Shutdown;
use crate::text;

const ASK_EVERY: Duration = Duration::from_millis(500);
const ANSWER_WITHIN: Duration = Duration::from_secs(3);

pub(super) fn start(url: &str, first: AnyConnection) -> watch::Receiver<bool> {
    let url = url.to_owned();
    let (report, lost) = watch::channel(false);
    tokio::spawn(async move {
        let mut connection = Some(first);
        while !report.is_closed() {
            sleep(ASK_EVERY).await;
            connection = timeout(ANSWER_WITHIN, probe(&url, connection)).await.ok().flatten();
            let is_lost = connection.is_none();
            let changed = report.send_if_modified(|was| std::mem::replace(was, is_lost) != is_lost);
            if changed && is_lost {
                tracing::error!("PostgreSQL does not answer");
            } else if changed {
                tracing::info!("PostgreSQL answers again");
            }
        }
    });
    lost
}

async fn probe(url: &str, connection: Option<AnyConnection>) -> Option<AnyConnection> {
    if let Some(mut connection) = connection
        && connection.ping().await.is_ok()
    {
        return Some(connection);
    }
    AnyConnection::connect(url).await.ok()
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
