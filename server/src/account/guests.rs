//! Playing needs no sign-up: a guest is a generated name and a token.

use axum::extract::State;
use axum::response::Response;
use sqlx::AnyConnection;

use super::caller::Credentials;
use super::{AccountState, Accounts, Member, PlayerEvent, cookie, devices, mask, tokens};
use crate::http::Visitor;
use crate::id::PlayerId;
use crate::refusal::Refusal;

pub async fn create(
    State(accounts): AccountState,
    visitor: Visitor,
    credentials: Credentials,
) -> Result<Response, Refusal> {
    credentials.unless_banned(visitor.site())?;
    accounts.new_guests.take(visitor.address)?;
    let mut transaction = accounts.database.begin().await?;
    let shown_as = mask::address(visitor.address);
    let person = Member::add_guest(&mut transaction, visitor.language, &shown_as).await?;
    let token = tokens::issue(&mut transaction, &person, None).await?;
    transaction.commit().await?;
    Ok(cookie::signed_in(token, &person, &visitor))
}

pub fn merging(guest: PlayerId, account: &Member) -> PlayerEvent {
    PlayerEvent::Merged { guest, account: account.person.clone() }
}

/// Moves all that a guest has to an account, and ends the guest. Both must be locked. The
/// account's settings stay as they are, but a silence comes along, and a language if it has none.
pub async fn merge(
    accounts: &Accounts,
    connection: &mut AnyConnection,
    guest: &Member,
    account: &Member,
) -> sqlx::Result<()> {
    let guest_id = guest.person.id;
    let account_id = account.person.id;
    accounts.tell_during(connection, &merging(guest_id, account)).await?;
    devices::transfer(connection, guest_id, account_id).await?;
    sqlx::query("UPDATE players SET silenced_until = $2, name_locked_until = $3 WHERE id = $1")
        .bind(account_id)
        .bind(account.silenced_until.max(guest.silenced_until))
        .bind(account.name_locked_until.max(guest.name_locked_until))
        .execute(&mut *connection)
        .await?;
    sqlx::query(
        "UPDATE players SET language = (SELECT language FROM players WHERE id = $2)
         WHERE id = $1 AND language IS NULL",
    )
    .bind(account_id)
    .bind(guest_id)
    .execute(&mut *connection)
    .await?;
    sqlx::query("INSERT INTO former_guests (id, player_id) VALUES ($1, $2)")
        .bind(guest_id)
        .bind(account_id)
        .execute(&mut *connection)
        .await?;
    sqlx::query("DELETE FROM players WHERE id = $1")
        .bind(guest_id)
        .execute(&mut *connection)
        .await?;
    Ok(())
}
