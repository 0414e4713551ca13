//! What a player has done in lessons, puzzles and drills, so that it follows them to any device.
//! The pages give the marks their meaning.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use axum::extract::{FromRef, State};
use axum::routing::get;
use axum::{Json, Router};
use outflank_shared::protocol::{self, ErrorCode, MARKS_AT_ONCE, ProgressMark};
use serde_json::{Value, json};
use sqlx::AnyConnection;

use crate::account::{Caller, PlayerEvent, PlayerListener};
use crate::database::{Database, Sql};
use crate::http::{Body, Visitor};
use crate::id::PlayerId;
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::refusal::Refusal;
use crate::text;

/// Every puzzle, twice over, and a daily one for twenty years.
const MAX_MARKS: i64 = 15_000;
const MAX_KEY_BYTES: usize = 160;
/// The last moment that a browser can hold exactly.
const LATEST: u64 = 1 << 53;
const CHANGES: Rate = Rate::new(600, Duration::from_millis(200));
/// Ends an `INSERT`, so that of two marks the greater stands.
const KEEP_THE_LATER: &str = " ON CONFLICT (player_id, name) DO UPDATE
    SET changed_at = excluded.changed_at, holds = excluded.holds
    WHERE (excluded.changed_at, excluded.holds) > (progress.changed_at, progress.holds)";

pub struct Progress {
    database: Database,
    changes: RateByAddress,
}

impl Progress {
    pub fn new(database: Database, rate_limits: RateLimits) -> Arc<Self> {
        let changes =
            RateByAddress::new(rate_limits.apply(CHANGES), text::refusal::too_many_changes);
        Arc::new(Self { database, changes })
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new().route("/api/me/progress", get(show).post(merge)).with_state(self)
    }
}

impl FromRef<Arc<Progress>> for Database {
    fn from_ref(progress: &Arc<Progress>) -> Self {
        progress.database.clone()
    }
}

pub async fn of(database: &Database, player: PlayerId) -> sqlx::Result<protocol::Progress> {
    let select =
        sqlx::query_as("SELECT name, changed_at, holds FROM progress WHERE player_id = $1");
    let rows: Vec<(String, i64, i64)> = select.bind(player).fetch_all(database.reader()).await?;
    let mark = |(key, at, holds): (String, i64, i64)| {
        (key, ProgressMark { at: at.cast_unsigned(), holds: holds == 1 })
    };
    let mut progress = protocol::Progress::default();
    progress.player = Some(player.into());
    progress.marks = rows.into_iter().map(mark).collect();
    Ok(progress)
}

async fn show(
    State(database): State<Database>,
    caller: Caller,
) -> Result<Json<protocol::Progress>, Refusal> {
    Ok(Json(of(&database, caller.person.id).await?))
}

async fn merge(
    State(progress): State<Arc<Progress>>,
    visitor: Visitor,
    caller: Caller,
    Body(sent): Body<protocol::Progress>,
) -> Result<Json<Value>, Refusal> {
    progress.changes.take(visitor.address)?;
    let player = caller.person.id;
    if sent.player.as_ref().is_some_and(|named| named != player.as_str()) {
        return Err(Refusal::new(ErrorCode::Forbidden, text::refusal::progress_not_yours()));
    }
    let is_sound = |(key, mark): (&String, &ProgressMark)| {
        (1..=MAX_KEY_BYTES).contains(&key.len())
            && key.bytes().all(|byte| byte.is_ascii_graphic())
            && mark.at <= LATEST
    };
    if sent.marks.len() > MARKS_AT_ONCE || !sent.marks.iter().all(is_sound) {
        return Err(Refusal::new(
            ErrorCode::BadRequest,
            text::refusal::progress_invalid(MARKS_AT_ONCE, MAX_KEY_BYTES),
        ));
    }
    if sent.marks.is_empty() {
        return Ok(Json(json!({})));
    }
    let mut transaction = progress.database.begin().await?;
    caller.lock(&mut transaction).await?;
    let before = count(&mut transaction, player).await?;
    let mut insert = Sql::new("INSERT INTO progress");
    insert.rows(&sent.marks, |row, (key, mark)| {
        row.bind(player).and(key.as_str()).and(mark.at.cast_signed()).and(i64::from(mark.holds));
    });
    insert.push(KEEP_THE_LATER);
    insert.execute(&mut transaction).await?;
    if count(&mut transaction, player).await? > MAX_MARKS.max(before) {
        return Err(Refusal::new(ErrorCode::Conflict, text::refusal::progress_full(MAX_MARKS)));
    }
    transaction.commit().await?;
    Ok(Json(json!({})))
}

async fn count(connection: &mut AnyConnection, player: PlayerId) -> sqlx::Result<i64> {
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM progress WHERE player_id = $1");
    count.bind(player).fetch_one(connection).await
}

#[async_trait]
impl PlayerListener for Progress {
    async fn during(
        &self,
        connection: &mut AnyConnection,
        event: &PlayerEvent,
    ) -> sqlx::Result<()> {
        let PlayerEvent::Merged { guest, account } = event else { return Ok(()) };
        let mut copy = Sql::new("INSERT INTO progress SELECT ");
        copy.bind(account.id)
            .push(", name, changed_at, holds FROM progress WHERE player_id = ")
            .bind(guest);
        copy.push(KEEP_THE_LATER);
        copy.execute(connection).await
    }
}
