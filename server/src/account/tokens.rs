//! Tokens. Only their hashes are stored, so a copy of the database lets nobody in.

use std::net::IpAddr;

use sqlx::AnyConnection;

use super::{PERSON, WithPerson, bots, mask};
use crate::database::{Database, Sql};
use crate::id::PlayerId;
use crate::person::Person;
use crate::secret;
use crate::time::{Moment, Span, calendar_now};

/// Use renews a token, but no more often than this, so that nearly every request only reads.
const RENEW_EVERY: Span = Span::days(1);

/// How long a token lasts unused. A guest's lasts longer, since a guest cannot sign in again.
pub fn life(player: &Person) -> Span {
    if player.account { Span::days(90) } else { Span::days(365) }
}

pub async fn issue(
    connection: &mut AnyConnection,
    player: &Person,
    former_hash: Option<&str>,
) -> sqlx::Result<String> {
    let token = secret::token();
    sqlx::query(
        "INSERT INTO tokens (hash, player_id, expires_at, former_hash) VALUES ($1, $2, $3, $4)",
    )
    .bind(secret::hash(&token))
    .bind(player.id)
    .bind(calendar_now() + life(player))
    .bind(former_hash)
    .execute(connection)
    .await?;
    Ok(token)
}

pub async fn end(connection: &mut AnyConnection, token_hash: &str) -> sqlx::Result<()> {
    let query = sqlx::query("DELETE FROM tokens WHERE hash = $1");
    query.bind(token_hash).execute(connection).await.map(drop)
}

/// Ends a player's tokens, all but one if it is named.
pub async fn end_all(
    connection: &mut AnyConnection,
    player_id: PlayerId,
    kept_hash: Option<&str>,
) -> sqlx::Result<()> {
    let query = sqlx::query("DELETE FROM tokens WHERE player_id = $1 AND hash <> $2");
    query.bind(player_id).bind(kept_hash.unwrap_or("")).execute(connection).await.map(drop)
}

/// The owner of a token that has not ended.
pub struct Owner {
    pub person: Person,
    /// Their tokens are kept, so that a guest can be let back in.
    pub is_banned: bool,
}

/// The player whose token has this hash, if it is still good. This counts as using it.
pub async fn use_token(
    database: &Database,
    token_hash: &str,
    from: IpAddr,
) -> sqlx::Result<Option<Owner>> {
    let Some((owner, expires_at)) = find(database, "hash = ", token_hash).await? else {
        return Ok(None);
    };
    let player = &owner.person;
    if expires_at + RENEW_EVERY < calendar_now() + life(player)
        && let Err(error) = database.unless_lost(renew(database, token_hash, player, from)).await
    {
        tracing::warn!(%error, "a token could not be renewed");
    }
    Ok(Some(owner))
}

/// The player behind an open socket or a push subscription, unless they are banned. A guest who
/// signs up gets a new token, and plays on.
pub async fn holder(database: &Database, token_hash: &str) -> sqlx::Result<Option<Person>> {
    let found = match find(database, "hash = ", token_hash).await? {
        None => find(database, "former_hash = ", token_hash).await?,
        found => found,
    };
    let owner = match found {
        Some((owner, _)) => Some(owner),
        None => bots::owner(database, token_hash).await?,
    };
    Ok(owner.filter(|owner| !owner.is_banned).map(|owner| owner.person))
}

/// When each of a player's tokens ends, soonest first.
pub async fn expiries(database: &Database, player: PlayerId) -> sqlx::Result<Vec<Moment>> {
    let sql = "SELECT expires_at FROM tokens WHERE player_id = $1 ORDER BY expires_at";
    sqlx::query_scalar(sql).bind(player).fetch_all(database.reader()).await
}

async fn find(
    database: &Database,
    test: &'static str,
    token_hash: &str,
) -> sqlx::Result<Option<(Owner, Moment)>> {
    let mut sql = Sql::new("SELECT expires_at, banned, ");
    sql.push(PERSON).push(" FROM tokens JOIN players ON id = player_id WHERE ");
    sql.push(test).bind(token_hash).push(" AND expires_at > ").bind(calendar_now());
    let row: Option<WithPerson<(Moment, i64)>> =
        database.unless_lost(sql.fetch(database.reader())).await?.pop();
    Ok(row.map(|WithPerson((expires_at, banned), person)| {
        (Owner { person, is_banned: banned == 1 }, expires_at)
    }))
}

async fn renew(
    database: &Database,
    token_hash: &str,
    player: &Person,
    from: IpAddr,
) -> sqlx::Result<()> {
    let mut transaction = database.begin().await?;
    sqlx::query(
        "UPDATE players SET seen_at = $2,
         shown_as = CASE WHEN email IS NULL THEN $3 ELSE shown_as END WHERE id = $1",
    )
    .bind(player.id)
    .bind(calendar_now())
    .bind(mask::address(from))
    .execute(&mut *transaction)
    .await?;
    sqlx::query("UPDATE tokens SET expires_at = $2 WHERE hash = $1")
        .bind(token_hash)
        .bind(calendar_now() + life(player))
        .execute(&mut *transaction)
        .await?;
    transaction.commit().await
}
