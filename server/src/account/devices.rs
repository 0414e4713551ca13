//! Linked devices. Such a device is a player in one room's socket, and may read their history.
//!
//! Its token has a table and a cookie of its own, so no route that asks for a [`Caller`] can take
//! it for the player's, and whoever is signed in on the device stays so.
//!
//! [`Caller`]: super::Caller

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use sqlx::AnyConnection;

use super::cookie::{self, SetCookie};
use super::{Member, PERSON, WithPerson};
use crate::database::{Database, Sql};
use crate::http::Visitor;
use crate::id::{PlayerId, RoomId};
use crate::live::{Node, Topic};
use crate::person::Person;
use crate::secret;
use crate::time::{Moment, Span, calendar_now};

/// As long as a room is kept unused. Connecting renews it.
const LIFE: Span = Span::days(30);
const RENEW_EVERY: Span = Span::days(1);

/// Longer than any one link, since nothing renews the cookie.
const COOKIE_LIFE: Span = Span::days(365);

/// The browser that a request comes from. Most have no token, and cost no query.
pub struct Device {
    tokens: Vec<String>,
}

/// One room in which a device plays.
pub struct DeviceLink {
    pub room: RoomId,
    pub person: Person,
    pub(super) token_hash: String,
    expires_at: Moment,
}

impl<S: Sync> FromRequestParts<S> for Device {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Self::Rejection> {
        let visitor = Visitor::from_request_parts(parts, state).await?;
        Ok(Self::of(&visitor, &parts.headers))
    }
}

impl Device {
    pub(super) fn of(visitor: &Visitor, headers: &HeaderMap) -> Self {
        Self { tokens: cookie::device_tokens(headers, visitor) }
    }

    /// Its links, the one used last first.
    pub async fn links(&self, database: &Database) -> sqlx::Result<Vec<DeviceLink>> {
        let hashes: Vec<_> = self.tokens.iter().map(|token| secret::hash(token)).collect();
        with_hashes(database, &hashes).await
    }

    /// Its link to a room. This counts as using it.
    pub(super) async fn use_link(
        &self,
        database: &Database,
        room: RoomId,
    ) -> sqlx::Result<Option<DeviceLink>> {
        let link = self.links(database).await?.into_iter().find(|link| link.room == room);
        if let Some(link) =
            link.as_ref().filter(|it| it.expires_at + RENEW_EVERY < calendar_now() + LIFE)
        {
            let sql = "UPDATE linked_devices SET expires_at = $3 WHERE hash = $1 AND room_id = $2";
            let renew =
                sqlx::query(sql).bind(&link.token_hash).bind(room).bind(calendar_now() + LIFE);
            database.unless_lost(renew.execute(database.writer())).await?;
        }
        Ok(link)
    }

    /// Lets it play in a room as a player. `None` if that player has been deleted.
    pub async fn link(
        &self,
        database: &Database,
        visitor: &Visitor,
        room: RoomId,
        player: PlayerId,
    ) -> sqlx::Result<Option<SetCookie>> {
        // Only a token that this server made is used again, so nobody can plant one.
        let links = self.links(database).await?;
        let is_known =
            |token: &&String| links.iter().any(|it| it.token_hash == secret::hash(token));
        let token = self.tokens.iter().find(is_known).cloned().unwrap_or_else(secret::token);
        let mut transaction = database.begin().await?;
        if Member::lock(&mut transaction, player).await?.is_none() {
            return Ok(None);
        }
        sqlx::query(
            "INSERT INTO linked_devices (hash, room_id, player_id, expires_at)
             VALUES ($1, $2, $3, $4) ON CONFLICT (hash, room_id)
             DO UPDATE SET player_id = excluded.player_id, expires_at = excluded.expires_at",
        )
        .bind(secret::hash(&token))
        .bind(room)
        .bind(player)
        .bind(calendar_now() + LIFE)
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(Some(cookie::for_device(&token, COOKIE_LIFE, visitor)))
    }

    /// Ends its links to the rooms that `wanted` picks, and so their sockets on every node.
    pub async fn unlink(
        &self,
        database: &Database,
        node: &Node,
        wanted: impl Fn(RoomId) -> bool,
    ) -> sqlx::Result<()> {
        for link in self.links(database).await? {
            if wanted(link.room) {
                let sql = "DELETE FROM linked_devices WHERE hash = $1 AND room_id = $2";
                let delete = sqlx::query(sql).bind(link.token_hash).bind(link.room);
                database.unless_lost(delete.execute(database.writer())).await?;
                node.announce(Topic::Identity(link.person.id));
            }
        }
        Ok(())
    }
}

/// The player behind a linked device's open socket.
pub(super) async fn holder(
    database: &Database,
    token_hash: &str,
    room: RoomId,
) -> sqlx::Result<Option<Person>> {
    let links = with_hashes(database, &[token_hash.to_owned()]).await?;
    Ok(links.into_iter().find(|link| link.room == room).map(|link| link.person))
}

/// Ends every link that plays as this player.
pub(super) async fn end_all(connection: &mut AnyConnection, player: PlayerId) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM linked_devices WHERE player_id = $1");
    delete.bind(player).execute(connection).await.map(drop)
}

/// The links follow a guest's seats to the account that they sign in to.
pub(super) async fn transfer(
    connection: &mut AnyConnection,
    guest: PlayerId,
    account: PlayerId,
) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE linked_devices SET player_id = $2 WHERE player_id = $1");
    update.bind(guest).bind(account).execute(connection).await.map(drop)
}

/// The room of each link that plays as this player, and when it ends.
pub async fn of_player(
    database: &Database,
    player: PlayerId,
) -> sqlx::Result<Vec<(RoomId, Moment)>> {
    let sql = "SELECT room_id, expires_at FROM linked_devices WHERE player_id = $1 ORDER BY 2";
    sqlx::query_as(sql).bind(player).fetch_all(database.reader()).await
}

async fn with_hashes(database: &Database, hashes: &[String]) -> sqlx::Result<Vec<DeviceLink>> {
    if hashes.is_empty() {
        return Ok(Vec::new());
    }
    let mut sql = Sql::new("SELECT hash, room_id, expires_at, ");
    sql.push(PERSON).push(" FROM linked_devices JOIN players ON id = player_id WHERE hash IN ");
    sql.list(hashes).push(" AND banned = 0 AND expires_at > ").bind(calendar_now());
    sql.push(" ORDER BY expires_at DESC");
    let rows: Vec<WithPerson<(String, RoomId, Moment)>> =
        database.unless_lost(sql.fetch(database.reader())).await?;
    let links = rows.into_iter().map(|WithPerson((token_hash, room, expires_at), person)| {
        DeviceLink { room, person, token_hash, expires_at }
    });
    Ok(links.collect())
}
