//! What is kept beside the logs: the index of rooms, and the record of uptime.

use rusqlite::{Connection, Result, params};

use super::logs::{self, Recent};
use super::{begin, is_damage};
use crate::store::{BeatReply, DUE_AT_ONCE, Index, OUTAGE_AFTER, OUTAGE_LIFE, OUTAGES_KEPT};
use crate::time::{Moment, Outage};

/// Expired rooms deleted with each beat: enough to keep up, too few to delay a move.
const DELETED_AT_ONCE: i64 = 50;

pub fn write_index(connection: &Connection, room: &str, index: &Index) -> Result<usize> {
    connection.prepare_cached("REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?)")?.execute(params![
        room,
        index.wake_at,
        index.expires_at,
        index.live_at,
        index.queue,
        index.queued_at,
    ])
}

pub fn take_due(connection: &Connection, now: Moment, again_at: Moment) -> Result<Vec<String>> {
    let values = params![again_at, now, DUE_AT_ONCE as i64];
    connection
        .prepare_cached(
            "UPDATE rooms SET wake_at = ? WHERE room IN
             (SELECT room FROM rooms WHERE wake_at <= ? ORDER BY wake_at LIMIT ?) RETURNING room",
        )?
        .query_map(values, |row| row.get(0))?
        .collect()
}

pub fn forget(connection: &Connection, room: &str) -> Result<()> {
    let sql = "DELETE FROM rooms WHERE room = ?1
               AND NOT EXISTS (SELECT 1 FROM records WHERE room = ?1)
               AND NOT EXISTS (SELECT 1 FROM recent WHERE room = ?1)";
    connection.execute(sql, [room]).map(drop)
}

pub fn put_off(
    connection: &Connection,
    room: &str,
    length: Option<usize>,
    until: Moment,
) -> Result<()> {
    if let Some(length) = length
        && !logs::read(connection, room, length)?.is_empty()
    {
        return Ok(());
    }
    let sql = "UPDATE rooms SET wake_at = ? WHERE room = ? AND wake_at IS NOT NULL";
    connection.prepare_cached(sql)?.execute(params![until, room]).map(drop)
}

pub fn last_beat(connection: &Connection) -> Result<BeatReply> {
    let (epoch, up_at) = connection
        .prepare_cached("SELECT epoch, up_at FROM uptime")?
        .query_row([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    let outages = connection
        .prepare_cached("SELECT began_at, ended_at FROM outages")?
        .query_map([], |row| Ok(Outage { from: row.get(0)?, to: row.get(1)? }))?
        .collect::<Result<_>>()?;
    Ok(BeatReply { epoch, up_at, outages })
}

pub fn beat(connection: &mut Connection, now: Moment, missed: Option<Outage>) -> Result<BeatReply> {
    let transaction = begin(connection)?;
    let up_at: Moment =
        transaction.prepare_cached("SELECT up_at FROM uptime")?.query_one([], |row| row.get(0))?;
    let is_silence = up_at > Moment::EPOCH && now > up_at + OUTAGE_AFTER;
    let silence = is_silence.then_some(Outage { from: up_at, to: now });
    for outage in missed.into_iter().chain(silence) {
        note_outage(&transaction, outage, now)?;
    }
    transaction.prepare_cached("UPDATE uptime SET up_at = ?")?.execute([now.max(up_at)])?;
    let reply = last_beat(&transaction)?;
    transaction.commit()?;
    Ok(reply)
}

fn note_outage(connection: &Connection, outage: Outage, now: Moment) -> Result<()> {
    connection.execute(
        "REPLACE INTO outages SELECT ?1, ?2
         WHERE NOT EXISTS (SELECT 1 FROM outages WHERE began_at <= ?1 AND ended_at >= ?2)",
        [outage.from, outage.to],
    )?;
    connection.execute(
        "DELETE FROM outages WHERE (SELECT COUNT(*) FROM outages) > ?1 AND began_at =
         (SELECT began_at FROM (SELECT * FROM outages ORDER BY began_at LIMIT ?1 / 2)
          ORDER BY ended_at > ?2, ended_at - began_at LIMIT 1)",
        params![OUTAGES_KEPT as i64, now - OUTAGE_LIFE],
    )?;
    Ok(())
}

/// A room with a deadline is never deleted, however long the server was off.
pub fn delete_expired(connection: &mut Connection, recent: &mut Recent, now: Moment) -> Result<()> {
    let expired: Vec<String> = connection
        .prepare_cached("SELECT room FROM rooms WHERE wake_at IS NULL AND expires_at <= ? LIMIT ?")?
        .query_map(params![now, DELETED_AT_ONCE], |row| row.get(0))?
        .collect::<Result<_>>()?;
    for room in &expired {
        match delete(connection, recent, room) {
            // Its records stay behind, and must not hold up the rooms after it.
            Err(error) if is_damage(&error) => unlist(connection, room)?,
            outcome => outcome?,
        }
    }
    Ok(())
}

fn delete(connection: &mut Connection, recent: &mut Recent, room: &str) -> Result<()> {
    let transaction = begin(connection)?;
    recent.delete(&transaction, room)?;
    transaction.prepare_cached("DELETE FROM records WHERE room = ?")?.execute([room])?;
    transaction.prepare_cached("DELETE FROM summaries WHERE room = ?")?.execute([room])?;
    unlist(&transaction, room)?;
    transaction.commit()
}

fn unlist(connection: &Connection, room: &str) -> Result<()> {
    connection.prepare_cached("DELETE FROM rooms WHERE room = ?")?.execute([room]).map(drop)
}
