//! Games that end close together share a transaction, so a busy server pays for few commits.
//!
//! On one node, a game's end is shown without waiting for that, and whoever reads the archive waits
//! instead.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::anyhow;
use async_trait::async_trait;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout, timeout_at};

use super::entry::Entry;
use super::{Archive, writer};
use crate::database::Database;
use crate::live::{Creditor, Node};
use crate::room::Debt;

/// Each size of batch is a prepared statement of its own, and a connection caches only so many.
const BATCH: usize = 32;

/// Unless a reader waits, or the batch is full.
const COMMIT_AT_MOST_EVERY: Duration = Duration::from_millis(200);

/// After this, a reader gets the archive as it is.
const READERS_WAIT_FOR: Duration = Duration::from_secs(1);

type Job = (Entry, oneshot::Sender<Result<(), String>>);

enum Arrival {
    Game(Box<Job>),
    /// Dropped once the games before it have been stored.
    Reader(oneshot::Sender<()>),
}

pub struct Intake {
    /// It needs no bound: a room has one game here at most, and a reader is a request.
    queue: mpsc::UnboundedSender<Arrival>,
    unstored: Arc<AtomicUsize>,
}

impl Intake {
    pub fn start(database: Database, node: &Node) -> Self {
        // With other nodes, the players wait for the commit.
        let pause = if node.bus().is_some() { Duration::ZERO } else { COMMIT_AT_MOST_EVERY };
        let (queue, arrivals) = mpsc::unbounded_channel();
        let unstored = Arc::<AtomicUsize>::default();
        tokio::spawn(store_arrivals(database, arrivals, unstored.clone(), pause));
        Self { queue, unstored }
    }
}

#[async_trait]
impl Creditor<Debt> for Archive {
    /// Archives and rates the game in one transaction, unless the archive has it already.
    async fn receive(&self, debt: &Debt) -> anyhow::Result<()> {
        let Debt::Game(game) = debt else { return Ok(()) };
        let (done, outcome) = oneshot::channel();
        self.intake.unstored.fetch_add(1, Ordering::SeqCst);
        // If the intake has stopped, so has the wait below.
        let _ = self.intake.queue.send(Arrival::Game(Box::new((Entry::from(&**game), done))));
        outcome.await?.map_err(|error| anyhow!("game {} is not archived: {error}", game.id))
    }
}

/// A layer for routes that read the archive, so that whoever has seen a game end finds it there.
pub async fn after_ended_games(
    State(archive): State<Arc<Archive>>,
    request: Request,
    next: Next,
) -> Response {
    if archive.intake.unstored.load(Ordering::SeqCst) > 0 {
        let (reader, stored) = oneshot::channel();
        let _ = archive.intake.queue.send(Arrival::Reader(reader));
        let _ = timeout(READERS_WAIT_FOR, stored).await;
    }
    next.run(request).await
}

async fn store_arrivals(
    database: Database,
    mut arrivals: mpsc::UnboundedReceiver<Arrival>,
    unstored: Arc<AtomicUsize>,
    pause: Duration,
) {
    let mut next_commit_at = Instant::now();
    while let Some(first) = arrivals.recv().await {
        let mut jobs = Vec::new();
        let mut readers = Vec::new();
        let mut next = Some(first);
        while let Some(arrival) = next {
            match arrival {
                Arrival::Game(job) => jobs.push(*job),
                Arrival::Reader(reader) => readers.push(reader),
            }
            next = match jobs.len() {
                BATCH => None,
                _ if readers.is_empty() => {
                    timeout_at(next_commit_at, arrivals.recv()).await.ok().flatten()
                }
                _ => arrivals.try_recv().ok(),
            };
        }
        if let count @ 1.. = jobs.len() {
            store_batch(&database, jobs).await;
            unstored.fetch_sub(count, Ordering::SeqCst);
            next_commit_at = Instant::now() + pause;
        }
    }
}

async fn store_batch(database: &Database, jobs: Vec<Job>) {
    let together = commit(database, jobs.iter().map(|job| job.0.clone()).collect()).await;
    // One game that the database refuses must not hold up the others.
    let one_by_one = jobs.len() > 1 && matches!(together, Err(sqlx::Error::Database(_)));
    let together = together.map_err(|error| error.to_string());
    for (entry, done) in jobs {
        let _ = done.send(if one_by_one {
            commit(database, vec![entry]).await.map_err(|error| error.to_string())
        } else {
            together.clone()
        });
    }
}

async fn commit(database: &Database, entries: Vec<Entry>) -> sqlx::Result<()> {
    let work = async {
        let mut transaction = database.begin().await?;
        writer::write(&mut transaction, entries).await?;
        transaction.commit().await
    };
    database.unless_lost(work).await
}
