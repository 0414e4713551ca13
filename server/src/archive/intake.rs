//! Games that end together share a transaction, so a busy server pays for few commits.

use anyhow::anyhow;
use async_trait::async_trait;
use tokio::sync::{mpsc, oneshot};

use super::entry::Entry;
use super::{Archive, writer};
use crate::database::Database;
use crate::live::Creditor;
use crate::room::FinishedGame;

/// Each size of batch is a prepared statement of its own, and a connection caches only so many.
const BATCH: usize = 32;

type Job = (Entry, oneshot::Sender<Result<(), String>>);

pub struct Intake {
    queue: mpsc::Sender<Job>,
}

impl Intake {
    pub fn start(database: Database) -> Self {
        let (queue, mut jobs) = mpsc::channel(8 * BATCH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while jobs.recv_many(&mut batch, BATCH).await > 0 {
                store_batch(&database, std::mem::take(&mut batch)).await;
            }
        });
        Self { queue }
    }
}

#[async_trait]
impl Creditor<FinishedGame> for Archive {
    /// Archives and rates the game in one transaction, unless the archive has it already.
    async fn receive(&self, game: &FinishedGame) -> anyhow::Result<()> {
        let (done, outcome) = oneshot::channel();
        self.intake
            .queue
            .send((game.into(), done))
            .await
            .map_err(|_| anyhow!("the archive has stopped"))?;
        outcome.await?.map_err(|error| anyhow!("game {} is not archived: {error}", game.id))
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
