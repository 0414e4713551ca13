//! What is kept beside the logs: the index of rooms, and the record of uptime.

use rusqlite::{Connection, Result, TransactionBehavior, params};

use super::logs::Recent;
use crate::store::{BeatReply, DUE_AT_ONCE, Index, OUTAGE_AFTER, OUTAGES_KEPT};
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

pub fn beat(
    connection: &mut Connection,
    recent: &mut Recent,
    now: Moment,
    last_beat: Option<Moment>,
) -> Result<BeatReply> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let (epoch, stored_up_at): (String, Moment) = transaction
        .prepare_cached("SELECT epoch, up_at FROM uptime")?
        .query_row([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    let up_at = stored_up_at.max(last_beat.unwrap_or(Moment::EPOCH));
    if up_at > Moment::EPOCH && now > up_at + OUTAGE_AFTER {
        transaction.execute("REPLACE INTO outages VALUES (?, ?)", [up_at, now])?;
        transaction.execute(
            "DELETE FROM outages WHERE began_at NOT IN
             (SELECT began_at FROM outages ORDER BY began_at DESC LIMIT ?)",
            [OUTAGES_KEPT as i64],
        )?;
    }
    transaction.prepare_cached("UPDATE uptime SET up_at = ?")?.execute([now.max(up_at)])?;
    delete_expired(&transaction, recent, now)?;
    let outages = transaction
        .prepare_cached("SELECT began_at, ended_at FROM outages")?
        .query_map([], |row| Ok(Outage { from: row.get(0)?, to: row.get(1)? }))?
        .collect::<Result<_>>()?;
    transaction.commit()?;
    Ok(BeatReply { epoch, outages })
}

/// A room with a deadline is never deleted, however long the server was off.
fn delete_expired(connection: &Connection, recent: &mut Recent, now: Moment) -> Result<()> {
    let expired: Vec<String> = connection
        .prepare_cached(
            "DELETE FROM rooms WHERE room IN
             (SELECT room FROM rooms WHERE wake_at IS NULL AND expires_at <= ? LIMIT ?)
             RETURNING room",
        )?
        .query_map(params![now, DELETED_AT_ONCE], |row| row.get(0))?
        .collect::<Result<_>>()?;
    if !expired.is_empty() {
        recent.file(connection)?;
    }
    for room in expired {
        connection.prepare_cached("DELETE FROM records WHERE room = ?")?.execute([&room])?;
        connection.prepare_cached("DELETE FROM summaries WHERE room = ?")?.execute([&room])?;
    }
    Ok(())
}
