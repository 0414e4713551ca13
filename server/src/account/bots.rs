//! Accounts that a program plays for, and the tokens that such a program uses.
//!
//! They have a table of their own, so a route takes one only if it asks for a
//! [`PlayingCaller`](super::PlayingCaller).

use axum::Json;
use axum::extract::{Path, State};
use outflank_shared::protocol::{
    Account, ApiToken, ApiTokenList, Deletion, ErrorCode, NAME_MAX_CHARS, NewApiToken,
};
use sqlx::AnyConnection;

use super::tokens::Owner;
use super::{AccountState, Caller, PERSON, PlayerEvent, WithPerson, settings};
use crate::database::{Database, Sql};
use crate::http::{Body, Visitor};
use crate::id::PlayerId;
use crate::refusal::Refusal;
use crate::time::{Moment, calendar_now};
use crate::{plain_text, secret, text};

/// No other token has a `_`.
pub const TOKEN_PREFIX: &str = "bot_";

const MAX_TOKENS: i64 = 10;

/// It cannot be undone, or someone could let an engine play and then take the label off.
pub async fn declare(
    State(accounts): AccountState,
    visitor: Visitor,
    caller: Caller,
    Body(form): Body<Deletion>,
) -> Result<Json<Account>, Refusal> {
    settings::require_account(&caller)?;
    settings::confirm(&accounts, &visitor, &caller, &form.password).await?;
    let mut transaction = accounts.database.begin().await?;
    let mut member = caller.lock(&mut transaction).await?;
    member.person.bot = true;
    let update = sqlx::query("UPDATE players SET bot = 1 WHERE id = $1");
    update.bind(member.person.id).execute(&mut *transaction).await?;
    transaction.commit().await?;
    accounts.tell_after(&PlayerEvent::Renamed(member.person.clone())).await?;
    Ok(Json(member.account()))
}

pub async fn make_token(
    State(accounts): AccountState,
    visitor: Visitor,
    caller: Caller,
    Body(form): Body<NewApiToken>,
) -> Result<Json<ApiToken>, Refusal> {
    if !caller.person.bot {
        return Err(Refusal::new(ErrorCode::Forbidden, text::refusal::not_a_bot()));
    }
    let label = plain_text::tidy(&form.label);
    if label.chars().count() > NAME_MAX_CHARS {
        return Err(Refusal::new(
            ErrorCode::BadRequest,
            text::refusal::label_too_long(NAME_MAX_CHARS),
        ));
    }
    accounts.profile_changes.take(visitor.address)?;

    let mut transaction = accounts.database.begin().await?;
    let player = caller.lock(&mut transaction).await?.person.id;
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM api_tokens WHERE player_id = $1");
    let count: i64 = count.bind(player).fetch_one(&mut *transaction).await?;
    if count >= MAX_TOKENS {
        return Err(Refusal::new(
            ErrorCode::Conflict,
            text::refusal::too_many_bot_tokens(MAX_TOKENS),
        ));
    }
    let token = format!("{TOKEN_PREFIX}{}", secret::token());
    let row = (secret::random_text::<14>(), label, calendar_now());
    sqlx::query("INSERT INTO api_tokens (hash, id, player_id, label, created_at) VALUES ($1, $2, $3, $4, $5)")
        .bind(secret::hash(&token))
        .bind(&row.0)
        .bind(player)
        .bind(&row.1)
        .bind(row.2)
        .execute(&mut *transaction)
        .await?;
    transaction.commit().await?;

    let mut made = shown(row);
    made.token = Some(token);
    Ok(Json(made))
}

pub async fn list_tokens(
    State(accounts): AccountState,
    caller: Caller,
) -> Result<Json<ApiTokenList>, Refusal> {
    Ok(Json(ApiTokenList { tokens: tokens_of(&accounts.database, caller.person.id).await? }))
}

/// The sockets that were opened with it can no longer play.
pub async fn revoke_token(
    State(accounts): AccountState,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<ApiTokenList>, Refusal> {
    let player = caller.person.id;
    let delete = sqlx::query("DELETE FROM api_tokens WHERE player_id = $1 AND id = $2");
    let delete = delete.bind(player).bind(plain_text::tidy(&id));
    if delete.execute(accounts.database.writer()).await?.rows_affected() == 0 {
        return Err(Refusal::new(ErrorCode::NotFound, text::refusal::no_such_bot_token()));
    }
    accounts.tell_after(&PlayerEvent::SignedOut(player)).await?;
    list_tokens(State(accounts), caller).await
}

/// Oldest first, without their secrets.
pub async fn tokens_of(database: &Database, player: PlayerId) -> sqlx::Result<Vec<ApiToken>> {
    let sql =
        "SELECT id, label, created_at FROM api_tokens WHERE player_id = $1 ORDER BY created_at";
    let rows = sqlx::query_as(sql).bind(player).fetch_all(database.reader()).await?;
    Ok(rows.into_iter().map(shown).collect())
}

fn shown((id, label, created_at): (String, String, Moment)) -> ApiToken {
    let mut token = ApiToken::default();
    token.id = id;
    token.label = label;
    token.created_at = created_at.unix_millis();
    token
}

pub(super) async fn owner(database: &Database, token_hash: &str) -> sqlx::Result<Option<Owner>> {
    let mut sql = Sql::new("SELECT banned, ");
    sql.push(PERSON).push(" FROM api_tokens JOIN players ON players.id = player_id WHERE hash = ");
    sql.bind(token_hash);
    let row: Option<WithPerson<(i64,)>> =
        database.unless_lost(sql.fetch(database.reader())).await?.pop();
    Ok(row.map(|WithPerson((banned,), person)| Owner { person, is_banned: banned == 1 }))
}

pub(super) async fn revoke_all(
    connection: &mut AnyConnection,
    player: PlayerId,
) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM api_tokens WHERE player_id = $1");
    delete.bind(player).execute(connection).await.map(drop)
}
