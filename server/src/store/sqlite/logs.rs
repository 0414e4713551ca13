//! Reading and appending records.
//!
//! `records` is ordered by room, so writing there costs a page for every move. New records go to
//! the end of `recent`, where a whole batch shares a page, and are filed under their rooms in bulk.

use std::collections::HashMap;
use std::sync::Arc;

use rusqlite::{Connection, Result, TransactionBehavior, params};

use super::deadlines::write_index;
use crate::store::{Append, Appended};

/// Filing holds up the next commit, so it is done before it would take more than about 10 ms.
const MAX_RECENT_RECORDS: usize = 2048;
const MAX_RECENT_ROOMS: usize = 512;

/// What this connection has put in `recent`, which has no index.
#[derive(Default)]
pub struct Recent {
    /// Each room's length and last record.
    ends: HashMap<String, (usize, Arc<str>)>,
    records: usize,
    /// SQLite's count of other connections' writes. `None` while `ends` may be wrong.
    data_version: Option<i64>,
}

impl Recent {
    pub fn append_all<'a>(
        &mut self,
        connection: &mut Connection,
        appends: impl Iterator<Item = &'a Append>,
    ) -> Result<Vec<Appended>> {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let version =
            transaction.prepare_cached("PRAGMA data_version")?.query_one([], |row| row.get(0))?;
        let is_full = self.records >= MAX_RECENT_RECORDS || self.ends.len() >= MAX_RECENT_ROOMS;
        if self.data_version.take() != Some(version) || is_full {
            self.file(&transaction)?;
        }
        let outcomes = appends.map(|one| self.append(&transaction, one)).collect::<Result<_>>()?;
        transaction.commit()?;
        self.data_version = Some(version);
        Ok(outcomes)
    }

    /// Empties `recent` into `records`, within the caller's transaction.
    pub fn file(&mut self, connection: &Connection) -> Result<()> {
        *self = Self::default();
        let copy =
            "INSERT INTO records SELECT room, place, record FROM recent ORDER BY room, place";
        connection.prepare_cached(copy)?.execute([])?;
        connection.prepare_cached("DELETE FROM recent")?.execute([]).map(drop)
    }

    fn append(&mut self, connection: &Connection, append: &Append) -> Result<Appended> {
        let Append { id: room, at, previous, records, .. } = append;
        let from = at.saturating_sub(1);
        let tail = match self.ends.get(room) {
            Some((length, last)) if length == at => vec![last.clone()],
            Some(_) => read(connection, room, from)?,
            None => read_filed(connection, room, from)?,
        };
        let Some(after) = tail.strip_prefix(previous.as_slice()) else {
            return Ok(Appended::Conflict);
        };
        if !after.is_empty() {
            let repeated = after.starts_with(records);
            return Ok(if repeated { Appended::Committed } else { Appended::Conflict });
        }
        let mut insert = connection.prepare_cached("INSERT INTO recent VALUES (?, ?, ?)")?;
        for (place, record) in (*at..).zip(records) {
            insert.execute(params![room, place as i64, record])?;
            self.ends.insert(room.clone(), (place + 1, record.clone()));
            self.records += 1;
        }
        if let Some(index) = &append.index {
            write_index(connection, room, index)?;
        }
        Ok(Appended::Committed)
    }
}

/// The part of a log that has left `recent`.
pub fn read_filed(connection: &Connection, room: &str, from: usize) -> Result<Vec<Arc<str>>> {
    let filed = "SELECT record FROM records WHERE room = ? AND place >= ? ORDER BY place";
    select(connection, filed, room, from)
}

pub fn read(connection: &Connection, room: &str, from: usize) -> Result<Vec<Arc<str>>> {
    let both = "SELECT record, place FROM records WHERE room = ?1 AND place >= ?2 UNION ALL
                SELECT record, place FROM recent WHERE room = ?1 AND place >= ?2 ORDER BY place";
    select(connection, both, room, from)
}

fn select(connection: &Connection, sql: &str, room: &str, from: usize) -> Result<Vec<Arc<str>>> {
    connection
        .prepare_cached(sql)?
        .query_map(params![room, from as i64], |row| row.get(0))?
        .collect()
}
