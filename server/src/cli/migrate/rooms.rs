//! Copying every log from one store to another.

use std::sync::Arc;

use anyhow::{anyhow, ensure};
use futures_util::{StreamExt, stream};

use super::Progress;
use crate::cli::storage::RoomStore;
use crate::machine::replay;
use crate::room::{KEPT_FOR, Room, Timing};
use crate::store::{Append, Index, Store, StoreError};
use crate::time::{catch_up_with, now};
use crate::tournament::Tournament;

const ROOMS_AT_ONCE: usize = 64;

/// Returns how many rooms could not be read.
pub async fn copy(
    source: &RoomStore,
    target: &RoomStore,
    timing: &Timing,
) -> anyhow::Result<usize> {
    // With these, no clock is charged for an earlier outage, or for the move itself.
    if let Some(last_beat) = source.checked(source.contents.last_beat().await)? {
        catch_up_with(last_beat.up_at);
        for outage in last_beat.outages.into_iter().map(Some).chain([None]) {
            target.checked(target.store.deadlines.beat(last_beat.up_at, outage).await)?;
        }
    }
    let ids = source.checked(source.contents.ids(usize::MAX).await)?;
    let copies = stream::iter(&ids).map(|id| async move {
        let records = match source.store.log.read(id, 0).await {
            Err(StoreError::Damaged(_)) => return Ok(Some(id)),
            records => source.checked(records)?,
        };
        let copied = copy_log(id, &records, &target.store, timing).await;
        copied.map(|()| None).map_err(|error| anyhow!("room {id} was not copied: {error}"))
    });
    let mut copies = copies.buffer_unordered(ROOMS_AT_ONCE).enumerate();
    let mut progress = Progress::default();
    let mut damaged = 0;
    progress.show("rooms", 0, ids.len());
    while let Some((earlier, unreadable)) = copies.next().await {
        if let Some(room) = unreadable? {
            tracing::warn!(room, "a room cannot be read");
            damaged += 1;
        }
        progress.show("rooms", earlier + 1 - damaged, ids.len());
    }
    Ok(damaged)
}

/// Adds what the target lacks, and reads it all back.
async fn copy_log(
    id: &str,
    records: &[Arc<str>],
    target: &Store,
    timing: &Timing,
) -> anyhow::Result<()> {
    let index = index_of(id, records, timing);
    if records.is_empty() || index.expires_at <= now() {
        return Ok(());
    }
    let at = target.log.read(id, 0).await?.len();
    if at < records.len() {
        let append = Append {
            id: id.to_owned(),
            at,
            previous: records[..at].last().cloned(),
            records: records[at..].to_vec(),
            index: Some(index),
            announcement: String::new(),
        };
        target.log.append(append).await?;
    }
    ensure!(target.log.read(id, 0).await?.starts_with(records), "it was played on in both stores");
    Ok(())
}

fn index_of(id: &str, records: &[Arc<str>], timing: &Timing) -> Index {
    let expires_at = now() + KEPT_FOR;
    let room = id.parse().ok().and_then(|id| replay::<Room>(id, records).ok());
    let tournament = id.parse().ok().and_then(|id| replay::<Tournament>(id, records).ok());
    match room.map(|room| room.index(timing)).or(tournament.map(|it| it.index())) {
        // However long the site has been off, whatever is unfinished is kept.
        Some(index) if index.wake_at.is_some() => {
            Index { expires_at: expires_at.max(index.expires_at), ..index }
        }
        Some(index) => index,
        // A later version may be able to read it.
        None => Index { wake_at: None, expires_at, live_at: None, queue: None, queued_at: None },
    }
}
