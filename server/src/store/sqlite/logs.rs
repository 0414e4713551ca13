//! Reading and appending records.
//!
//! `records` is ordered by room, so writing there costs a page for every move. New records go to
//! the end of `recent`, where a whole batch shares a page, and are filed under their rooms in bulk.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;

use rusqlite::{Connection, Result, params};

use super::deadlines::write_index;
use super::{begin, is_damage, without_sync};
use crate::secret;
use crate::store::{Append, Appended};

/// Reading a log scans all of `recent`.
const MAX_RECENT_RECORDS: usize = 2048;
const MAX_RECENT_ROOMS: usize = 512;

/// Filing holds up the next commit, and in a large file each room costs several pages.
const ROOMS_FILED_AT_ONCE: usize = 48;

/// More than a batch of moves writes.
const TRIAL_BYTES: i64 = 256 * 1024;

/// What this connection has put in `recent`, which has no index.
#[derive(Default)]
pub struct Recent {
    /// Each room's length and last record.
    ends: HashMap<String, (usize, Arc<str>)>,
    /// The same rooms, in the order in which they came.
    arrivals: VecDeque<String>,
    records: usize,
    /// SQLite's count of other connections' writes. `None` while `ends` may be wrong.
    data_version: Option<i64>,
    /// The rooms that cannot be filed, because the pages for them are damaged. They stay in `recent`.
    stuck: HashSet<String>,
}

impl Recent {
    /// Each append's outcome. One that meets a damaged page fails alone.
    pub fn append_all(
        &mut self,
        connection: &mut Connection,
        appends: &[&Append],
    ) -> Result<Vec<Result<Appended>>> {
        match self.append_together(connection, appends) {
            Ok(outcomes) => Ok(outcomes.into_iter().map(Ok).collect()),
            Err(error) if is_damage(&error) => {
                let alone = |one| self.append_together(connection, &[one]).map(|all| all[0]);
                Ok(appends.iter().copied().map(alone).collect())
            }
            Err(error) => Err(error),
        }
    }

    /// Files `recent` and writes as much as any batch would, so it fails if a move could.
    pub fn try_write(&mut self, connection: &mut Connection) -> Result<()> {
        self.file(connection)?;
        let transaction = begin(connection)?;
        transaction.execute("INSERT INTO trial VALUES (randomblob(?))", [TRIAL_BYTES])?;
        // An id that no room has, in a new place each time, so that no one bad page decides.
        let nobody = secret::token();
        transaction.execute("INSERT INTO rooms (room, expires_at) VALUES (?, 0)", [&nobody])?;
        transaction.execute("DELETE FROM rooms WHERE room = ?", [&nobody])?;
        transaction.commit()?;
        connection.execute("DELETE FROM trial", []).map(drop)
    }

    /// Deletes a room's records here, within the caller's transaction.
    pub fn delete(&mut self, connection: &Connection, room: &str) -> Result<()> {
        if self.data_version.is_none() || self.ends.contains_key(room) || self.stuck.contains(room)
        {
            self.data_version = None;
            connection.prepare_cached("DELETE FROM recent WHERE room = ?")?.execute([room])?;
        }
        Ok(())
    }

    fn append_together(
        &mut self,
        connection: &mut Connection,
        appends: &[&Append],
    ) -> Result<Vec<Appended>> {
        while self.records >= MAX_RECENT_RECORDS || self.ends.len() >= MAX_RECENT_ROOMS {
            self.file_oldest(connection)?;
        }
        loop {
            let transaction = begin(connection)?;
            let version = data_version(&transaction)?;
            if self.data_version.take() != Some(version) {
                drop(transaction);
                self.file(connection)?;
                continue;
            }
            let outcomes = appends.iter().map(|one| self.append(&transaction, one));
            let outcomes = outcomes.collect::<Result<_>>()?;
            transaction.commit()?;
            self.data_version = Some(version);
            return Ok(outcomes);
        }
    }

    /// Files the rooms that have been in `recent` longest. If anything is in doubt, it files all.
    fn file_oldest(&mut self, connection: &mut Connection) -> Result<()> {
        if self.data_version.is_none() || self.arrivals.len() <= ROOMS_FILED_AT_ONCE {
            return self.file(connection);
        }
        let rooms: Vec<_> = self.arrivals.iter().take(ROOMS_FILED_AT_ONCE).cloned().collect();
        match without_sync(connection, |connection| file_rooms(connection, &rooms)) {
            Ok(filed) => self.records = self.records.saturating_sub(filed),
            Err(error) if is_damage(&error) => return self.file(connection),
            Err(error) => return Err(error),
        }
        for room in self.arrivals.drain(..rooms.len()) {
            self.ends.remove(&room);
        }
        Ok(())
    }

    /// Empties `recent` into `records`. A power cut that undoes this loses nothing.
    fn file(&mut self, connection: &mut Connection) -> Result<()> {
        self.data_version = None;
        let version = data_version(connection)?;
        without_sync(connection, |connection| match self.file_together(connection) {
            Ok(true) => Ok(()),
            Err(error) if !is_damage(&error) => Err(error),
            _ => self.file_one_by_one(connection),
        })?;
        self.ends.clear();
        self.arrivals.clear();
        self.records = 0;
        self.data_version = Some(version);
        Ok(())
    }

    /// `false` if it is known that this would fail.
    fn file_together(&self, connection: &mut Connection) -> Result<bool> {
        if !self.stuck.is_empty() {
            return Ok(false);
        }
        let transaction = begin(connection)?;
        let copy =
            "INSERT INTO records SELECT room, place, record FROM recent ORDER BY room, place";
        transaction.prepare_cached(copy)?.execute([])?;
        transaction.prepare_cached("DELETE FROM recent")?.execute([])?;
        transaction.commit().map(|()| true)
    }

    /// SQLite writes nothing more in a transaction that has met damage, so each room has its own.
    fn file_one_by_one(&mut self, connection: &mut Connection) -> Result<()> {
        let mut rooms: Vec<String> = connection
            .prepare_cached("SELECT DISTINCT room FROM recent")?
            .query_map([], |row| row.get(0))?
            .collect::<Result<_>>()?;
        rooms.retain(|room| !self.stuck.contains(room));
        for room in rooms {
            match file_rooms(connection, std::slice::from_ref(&room)) {
                Err(error) if is_damage(&error) => {
                    tracing::error!(room, %error, "rooms.db is damaged where this room belongs");
                    self.stuck.insert(room);
                }
                outcome => _ = outcome?,
            }
        }
        Ok(())
    }

    fn append(&mut self, connection: &Connection, append: &Append) -> Result<Appended> {
        let Append { id: room, at, previous, records, .. } = append;
        let from = at.saturating_sub(1);
        let tail = match self.ends.get(room) {
            Some((length, last)) if length == at => vec![last.clone()],
            None if !self.stuck.contains(room) => read_filed(connection, room, from)?,
            _ => read(connection, room, from)?,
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
            if self.ends.insert(room.clone(), (place + 1, record.clone())).is_none() {
                self.arrivals.push_back(room.clone());
            }
            self.records += 1;
        }
        if let Some(index) = &append.index {
            write_index(connection, room, index)?;
        }
        Ok(Appended::Committed)
    }
}

fn data_version(connection: &Connection) -> Result<i64> {
    connection.prepare_cached("PRAGMA data_version")?.query_one([], |row| row.get(0))
}

/// The number of records that were filed.
fn file_rooms(connection: &mut Connection, rooms: &[String]) -> Result<usize> {
    let rooms = serde_json::Value::from(rooms).to_string();
    let transaction = begin(connection)?;
    let copy = "INSERT INTO records SELECT room, place, record FROM recent
                WHERE room IN (SELECT value FROM json_each(?)) ORDER BY room, place";
    let filed = transaction.prepare_cached(copy)?.execute([&rooms])?;
    let delete = "DELETE FROM recent WHERE room IN (SELECT value FROM json_each(?))";
    transaction.prepare_cached(delete)?.execute([&rooms])?;
    transaction.commit().map(|()| filed)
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
