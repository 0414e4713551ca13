//! Players who want nothing to do with each other. One of them decides, and it holds both ways.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use axum::extract::{FromRef, Path, State};
use axum::routing::{get, put};
use axum::{Json, Router};
use outflank_shared::protocol::{ErrorCode, Player, PlayerList};
use sqlx::AnyConnection;

use crate::account::{Caller, Member, PERSON, PlayerEvent, PlayerListener, no_such_player};
use crate::database::{Database, Sql};
use crate::http::Visitor;
use crate::id::PlayerId;
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::live::{Node, Topic};
use crate::person::Person;
use crate::refusal::Refusal;
use crate::text;
use crate::time::calendar_now;

const MAX_BLOCKS: i64 = 500;
const CHANGES: Rate = Rate::new(600, Duration::from_secs(1));

type Blocked = Result<Json<PlayerList<Player>>, Refusal>;

pub struct Blocks {
    database: Database,
    node: Arc<Node>,
    changes: RateByAddress,
}

/// Who among some players must be kept apart.
#[derive(Default)]
pub struct Feuds(HashSet<(PlayerId, PlayerId)>);

impl Feuds {
    pub async fn among(database: &Database, players: &[PlayerId]) -> sqlx::Result<Self> {
        if players.len() < 2 {
            return Ok(Self::default());
        }
        let mut sql = Sql::new("SELECT player_id, blocked_id FROM blocks WHERE player_id IN ");
        sql.list(players).push(" AND blocked_id IN ").list(players);
        Ok(database.unless_lost(sql.fetch(database.reader())).await?.into_iter().collect())
    }

    pub fn part(&self, one: PlayerId, other: PlayerId) -> bool {
        self.0.contains(&(one, other)) || self.0.contains(&(other, one))
    }
}

impl FromIterator<(PlayerId, PlayerId)> for Feuds {
    fn from_iter<Pairs: IntoIterator<Item = (PlayerId, PlayerId)>>(pairs: Pairs) -> Self {
        Self(pairs.into_iter().collect())
    }
}

/// Everyone whom a player has blocked, or who has blocked them.
pub async fn kept_from(database: &Database, player: PlayerId) -> sqlx::Result<Vec<PlayerId>> {
    let select = sqlx::query_scalar(
        "SELECT blocked_id FROM blocks WHERE player_id = $1
         UNION SELECT player_id FROM blocks WHERE blocked_id = $1",
    );
    database.unless_lost(select.bind(player).fetch_all(database.reader())).await
}

/// Those whom a player has blocked, the latest first.
pub async fn blocked_by(database: &Database, player: PlayerId) -> sqlx::Result<Vec<Player>> {
    let mut sql = Sql::new("SELECT ");
    sql.push(PERSON).push(" FROM blocks JOIN players ON id = blocked_id WHERE player_id = ");
    sql.bind(player).push(" ORDER BY blocks.created_at DESC");
    Ok(sql.fetch::<Person>(database.reader()).await?.iter().map(Player::from).collect())
}

impl Blocks {
    pub fn new(database: Database, node: Arc<Node>, rate_limits: RateLimits) -> Arc<Self> {
        let changes =
            RateByAddress::new(rate_limits.apply(CHANGES), text::refusal::too_many_changes);
        Arc::new(Self { database, node, changes })
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new()
            .route("/api/me/blocks", get(list))
            .route("/api/me/blocks/{player}", put(block).delete(unblock))
            .with_state(self)
    }

    /// The challenges between the two come and go with the block.
    async fn changed(self: Arc<Self>, caller: Caller, other: PlayerId) -> Blocked {
        self.node.announce(Topic::Inbox(caller.person.id));
        self.node.announce(Topic::Inbox(other));
        list(State(self), caller).await
    }
}

impl FromRef<Arc<Blocks>> for Database {
    fn from_ref(blocks: &Arc<Blocks>) -> Self {
        blocks.database.clone()
    }
}

async fn list(State(blocks): State<Arc<Blocks>>, caller: Caller) -> Blocked {
    Ok(Json(PlayerList { players: blocked_by(&blocks.database, caller.person.id).await? }))
}

async fn block(
    State(blocks): State<Arc<Blocks>>,
    visitor: Visitor,
    caller: Caller,
    Path(other): Path<String>,
) -> Blocked {
    blocks.changes.take(visitor.address)?;
    let player = caller.person.id;
    let other: PlayerId = other.parse().map_err(|_| no_such_player())?;
    if other == player {
        return Err(Refusal::new(ErrorCode::BadRequest, text::refusal::that_is_you()));
    }
    let mut transaction = blocks.database.begin().await?;
    if Member::lock_all(&mut transaction, &[player, other]).await?.len() < 2 {
        return Err(no_such_player());
    }
    let others =
        sqlx::query_scalar("SELECT COUNT(*) FROM blocks WHERE player_id = $1 AND blocked_id <> $2");
    let others: i64 = others.bind(player).bind(other).fetch_one(&mut *transaction).await?;
    if others >= MAX_BLOCKS {
        return Err(Refusal::new(ErrorCode::Conflict, text::refusal::too_many_blocks(MAX_BLOCKS)));
    }
    let insert = sqlx::query("INSERT INTO blocks VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    insert.bind(player).bind(other).bind(calendar_now()).execute(&mut *transaction).await?;
    transaction.commit().await?;
    blocks.changed(caller, other).await
}

async fn unblock(
    State(blocks): State<Arc<Blocks>>,
    visitor: Visitor,
    caller: Caller,
    Path(other): Path<String>,
) -> Blocked {
    blocks.changes.take(visitor.address)?;
    let other: PlayerId = other.parse().map_err(|_| no_such_player())?;
    let delete = sqlx::query("DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2");
    delete.bind(caller.person.id).bind(other).execute(blocks.database.writer()).await?;
    blocks.changed(caller, other).await
}

#[async_trait]
impl PlayerListener for Blocks {
    /// A guest who signs in keeps their blocks, and does not escape anyone else's.
    async fn during(
        &self,
        connection: &mut AnyConnection,
        event: &PlayerEvent,
    ) -> sqlx::Result<()> {
        let PlayerEvent::Merged { guest, account } = event else { return Ok(()) };
        for statement in [
            "INSERT INTO blocks SELECT $2, blocked_id, created_at FROM blocks
             WHERE player_id = $1 AND blocked_id <> $2 ON CONFLICT DO NOTHING",
            "INSERT INTO blocks SELECT player_id, $2, created_at FROM blocks
             WHERE blocked_id = $1 AND player_id <> $2 ON CONFLICT DO NOTHING",
        ] {
            sqlx::query(statement).bind(guest).bind(account.id).execute(&mut *connection).await?;
        }
        Ok(())
    }
}
