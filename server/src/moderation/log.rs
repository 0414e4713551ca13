//! The log of every act.

use axum::Json;
use axum::extract::{Query, State};
use outflank_shared::protocol::{Act, ActKind, ActLog, ActOptions};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::{Author, ModerationState, Moderator};
use crate::database::{Database, Sql, Versioned};
use crate::id::PlayerId;
use crate::refusal::Refusal;
use crate::time::{Moment, calendar_now};
use crate::{account, secret};

const PAGE: u32 = 50;

/// What an act was, as it is stored.
#[derive(Serialize, Deserialize)]
pub struct Details {
    pub kind: ActKind,
    pub reason: String,
    pub days: Option<u32>,
    pub cheat: bool,
}

impl Versioned for Details {
    const FORMAT: u32 = 1;
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Page {
    offset: u32,
    /// Only the acts on this player.
    player: Option<String>,
}

pub async fn add(
    connection: &mut AnyConnection,
    author: Author,
    player: PlayerId,
    details: &Details,
    former_name: Option<String>,
) -> sqlx::Result<()> {
    let moderator = match author {
        Author::Moderator(id) => Some(id),
        Author::Operator => None,
    };
    // The others hold from the moment that the player's row has changed.
    let is_pending = matches!(details.kind, ActKind::Rename | ActKind::Ban);
    let mut sql = Sql::new(
        "INSERT INTO acts (id, created_at, by_operator, moderator_id, player_id, pending, former_name, details) VALUES (",
    );
    sql.bind(secret::random_text::<14>()).and(calendar_now()).and(i64::from(moderator.is_none()));
    sql.and(moderator)
        .and(player)
        .and(i64::from(is_pending))
        .and(former_name)
        .and(details.encode())
        .push(")");
    sql.execute(connection).await
}

pub(super) async fn list(
    State(moderation): ModerationState,
    _: Moderator,
    Query(page): Query<Page>,
) -> Result<Json<ActLog>, Refusal> {
    let player =
        page.player.map(|id| id.parse()).transpose().map_err(|_| account::no_such_player())?;
    let mut log = ActLog::default();
    log.acts = read(&moderation.database, player, page.offset, PAGE + 1).await?;
    log.next = (log.acts.len() > PAGE as usize).then(|| page.offset.saturating_add(PAGE));
    log.acts.truncate(PAGE as usize);
    Ok(Json(log))
}

/// What has been done about a player, for their download. It does not say by whom.
pub async fn acts_on(database: &Database, player: PlayerId) -> sqlx::Result<Vec<Act>> {
    let mut acts = read(database, Some(player), 0, u32::MAX).await?;
    acts.iter_mut().for_each(|act| act.moderator = None);
    Ok(acts)
}

async fn read(
    database: &Database,
    player: Option<PlayerId>,
    offset: u32,
    limit: u32,
) -> sqlx::Result<Vec<Act>> {
    let mut sql = Sql::new(
        "SELECT created_at, by_operator, moderator_id, player_id, former_name, details FROM acts",
    );
    if let Some(player) = player {
        sql.push(" WHERE player_id = ").bind(player);
    }
    sql.push(" ORDER BY created_at DESC, id LIMIT ").bind(i64::from(limit));
    sql.push(" OFFSET ").bind(i64::from(offset));
    type Row = (Moment, i64, Option<PlayerId>, Option<PlayerId>, Option<String>, String);
    let rows: Vec<Row> = sql.fetch(database.reader()).await?;

    let ids: Vec<_> = rows
        .iter()
        .flat_map(|&(_, _, moderator, player, ..)| [moderator, player])
        .flatten()
        .collect();
    let people = account::people(database.reader(), &ids).await?;
    let shown = |id: Option<PlayerId>| Some(people.get(&id?)?.into());
    let acts = rows.into_iter().filter_map(
        |(at, by_operator, moderator, player, former_name, details)| {
            let Details { kind, reason, days, cheat } = Details::decode(&details)?;
            let mut options = ActOptions::default();
            options.reason = reason;
            options.days = days;
            options.cheat = cheat;
            let mut act = Act::new(at.unix_millis(), kind, options);
            act.by_operator = by_operator == 1;
            act.moderator = shown(moderator);
            act.player = shown(player);
            act.former_name = former_name;
            Some(act)
        },
    );
    Ok(acts.collect())
}
