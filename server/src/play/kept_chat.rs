//! What the two players of a slow game say. They are seldom there together, so it is stored.

use outflank_shared::protocol::{ChatLine, RoomState};
use serde_json::{Value, json};

use super::chat;
use crate::account::{PERSON, WithPerson};
use crate::database::{Database, Sql};
use crate::id::{PlayerId, RoomId};
use crate::time::{Moment, calendar_now};

/// For each room. Older lines make way.
const LINES_KEPT: i64 = 200;

pub async fn keep(
    database: &Database,
    room: RoomId,
    speaker: PlayerId,
    line: &ChatLine,
) -> sqlx::Result<()> {
    let mut transaction = database.begin().await?;
    sqlx::query("INSERT INTO chat_lines (id, room_id, player_id, said_at, text) VALUES ($1, $2, $3, $4, $5)")
        .bind(&line.id)
        .bind(room)
        .bind(speaker)
        .bind(calendar_now())
        .bind(&line.text)
        .execute(&mut *transaction)
        .await?;
    sqlx::query(
        "DELETE FROM chat_lines WHERE room_id = $1 AND id NOT IN
         (SELECT id FROM chat_lines WHERE room_id = $1 ORDER BY said_at DESC LIMIT $2)",
    )
    .bind(room)
    .bind(LINES_KEPT)
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await
}

/// The stored lines of those who have the seats now, followed by the `recent` ones that it lacks.
pub async fn with_recent(
    database: &Database,
    state: &RoomState,
    mut recent: Vec<ChatLine>,
) -> sqlx::Result<Vec<ChatLine>> {
    let mut sql = Sql::new("SELECT chat_lines.id, text, ");
    sql.push(PERSON)
        .push(" FROM chat_lines JOIN players ON players.id = player_id WHERE room_id = ");
    sql.bind(state.room.as_str()).push(" ORDER BY said_at");
    let rows: Vec<WithPerson<(String, String)>> =
        database.unless_lost(sql.fetch(database.reader())).await?;
    let kept = rows.into_iter().filter_map(|WithPerson((id, text), speaker)| {
        let seat = state.seat_of(speaker.id.as_str())?;
        Some(chat::line(id, speaker, Some(seat), text))
    });
    let mut lines: Vec<_> = kept.collect();
    recent.retain(|line| lines.iter().all(|kept| kept.id != line.id));
    lines.append(&mut recent);
    Ok(lines)
}

/// A player's own lines, for their download.
pub async fn said_by(database: &Database, player: PlayerId) -> sqlx::Result<Vec<Value>> {
    let sql = "SELECT room_id, said_at, text FROM chat_lines WHERE player_id = $1 ORDER BY said_at";
    let rows: Vec<(RoomId, Moment, String)> =
        sqlx::query_as(sql).bind(player).fetch_all(database.reader()).await?;
    Ok(rows
        .into_iter()
        .map(|(room, at, text)| json!({"room": room, "at": at, "text": text}))
        .collect())
}
