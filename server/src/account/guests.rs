//! Playing needs no sign-up: a guest is a generated name and a token.

use axum::extract::State;
use axum::response::Response;
use sqlx::AnyConnection;

use super::{AccountState, Accounts, Member, PlayerEvent, cookie, mask, names, tokens};
use crate::http::Visitor;
use crate::id::PlayerId;
use crate::refusal::Refusal;

pub async fn create(State(accounts): AccountState, visitor: Visitor) -> Result<Response, Refusal> {
    accounts.new_guests.take(visitor.address)?;
    let mut transaction = accounts.database.begin().await?;
    let shown_as = mask::address(visitor.address);
    let person = Member::add_guest(&mut transaction, names::generate(), &shown_as).await?;
    let token = tokens::issue(&mut transaction, &person, None).await?;
    transaction.commit().await?;
    Ok(cookie::signed_in(token, &person, &visitor))
}

pub fn merging(guest: PlayerId, account: &Member) -> PlayerEvent {
    PlayerEvent::Merged { guest, account: account.person.clone() }
}

/// Moves all that a guest has to an account, and ends the guest. Both must be locked.
pub async fn merge(
    accounts: &Accounts,
    connection: &mut AnyConnection,
    guest: &Member,
    account: &Member,
) -> sqlx::Result<()> {
    let guest_id = guest.person.id;
    let account_id = account.person.id;
    accounts.tell_during(connection, &merging(guest_id, account)).await?;
    sqlx::query("INSERT INTO former_guests (id, player_id) VALUES ($1, $2)")
        .bind(guest_id)
        .bind(account_id)
        .execute(&mut *connection)
        .await?;
    sqlx::query("DELETE FROM players WHERE id = $1")
        .bind(guest_id)
        .execute(&mut *connection)
        .await?;
    // If either had opted out, the account has.
    if guest.listed != account.listed {
        let hide = sqlx::query("UPDATE players SET listed = 0 WHERE id = $1");
        hide.bind(account_id).execute(&mut *connection).await?;
        accounts.tell_during(connection, &PlayerEvent::VisibilityChanged(account_id)).await?;
    }
    Ok(())
}
