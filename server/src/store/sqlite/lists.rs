//! Lists of ids, and summaries. They are read on a connection of their own, so that no list,
//! however long, holds up a move.

use std::collections::HashMap;
use std::sync::Arc;

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::{SqliteStore, begin, is_damage, logs};
use crate::store::{Found, Listing, Lists, NewSummary, StoreError, StoreResult};

#[async_trait]
impl Lists for SqliteStore {
    async fn list(
        &self,
        listing: Listing,
        offset: usize,
        limit: usize,
    ) -> StoreResult<Vec<String>> {
        self.read_aside(move |connection| list(connection, &listing, offset, limit)).await
    }

    async fn summaries(&self, ids: Vec<String>) -> StoreResult<Vec<Found>> {
        self.read_aside(move |connection| summaries(connection, &ids)).await
    }

    async fn save_summaries(&self, summaries: Vec<NewSummary>) -> StoreResult<()> {
        self.call_without_sync(move |connection, _| save(connection, &summaries)).await
    }
}

impl SqliteStore {
    pub(super) async fn read_aside<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> StoreResult<T> {
        let mut reader = self.list_reader.clone().lock_owned().await;
        let outcome = tokio::task::spawn_blocking(move || query(&mut reader)).await;
        Ok(outcome.map_err(|error| StoreError::Failed(error.to_string()))??)
    }
}

fn list(
    connection: &Connection,
    listing: &Listing,
    offset: usize,
    limit: usize,
) -> Result<Vec<String>> {
    let (sql, queue) = match listing {
        Listing::Live => (
            "SELECT room FROM rooms WHERE live_at IS NOT NULL
             ORDER BY live_at DESC, room DESC LIMIT ?2 OFFSET ?3",
            None,
        ),
        Listing::Queue(name) => (
            "SELECT room FROM rooms WHERE queue = ?1 AND queued_at IS NOT NULL
             ORDER BY queued_at DESC, room DESC LIMIT ?2 OFFSET ?3",
            Some(name),
        ),
    };
    let values = params![queue, limit as i64, offset as i64];
    connection.prepare_cached(sql)?.query_map(values, |row| row.get(0))?.collect()
}

fn summaries(connection: &mut Connection, ids: &[String]) -> Result<Vec<Found>> {
    // One transaction, so that records which are filed meanwhile are neither missed nor doubled.
    let transaction = connection.transaction()?;
    let recent = recent_records(&transaction, ids)?;
    let find = |id: &String| {
        let recent = &recent[id.as_str()];
        match current_summary(&transaction, id, recent.len())? {
            Some(text) => Ok(Found::Summary(text)),
            None => {
                let mut records = logs::read_filed(&transaction, id, 0)?;
                records.extend_from_slice(recent);
                Ok(Found::Log(records))
            }
        }
    };
    // A room on a damaged page is left out of the list, and says so when it is opened.
    let find_if_sound = |id| match find(id) {
        Err(error) if is_damage(&error) => Ok(Found::Log(Vec::new())),
        found => found,
    };
    ids.iter().map(find_if_sound).collect()
}

/// `recent` has no index, so it is read once for all the ids.
fn recent_records<'a>(
    connection: &Connection,
    ids: &'a [String],
) -> Result<HashMap<&'a str, Vec<Arc<str>>>> {
    let mut records: HashMap<_, _> = ids.iter().map(|id| (id.as_str(), Vec::new())).collect();
    let mut select = connection.prepare_cached("SELECT room, record FROM recent ORDER BY rowid")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        if let Some(log) = records.get_mut(row.get_ref(0)?.as_str()?) {
            log.push(row.get(1)?);
        }
    }
    Ok(records)
}

fn current_summary(connection: &Connection, id: &str, recent: usize) -> Result<Option<String>> {
    let sql = "SELECT summary FROM summaries WHERE room = ?1 AND log_length =
               ?2 + COALESCE((SELECT MAX(place) FROM records WHERE room = ?1) + 1, 0)";
    let mut select = connection.prepare_cached(sql)?;
    select.query_row(params![id, recent as i64], |row| row.get(0)).optional()
}

fn save(connection: &mut Connection, summaries: &[NewSummary]) -> Result<()> {
    let transaction = begin(connection)?;
    // Selected from `rooms`, so that a room which has just expired leaves nothing behind.
    let sql = "REPLACE INTO summaries SELECT room, ?2, ?3 FROM rooms WHERE room = ?1";
    for summary in summaries {
        let values = params![summary.id, summary.log_length as i64, summary.text];
        transaction.prepare_cached(sql)?.execute(values)?;
    }
    transaction.commit()
}
