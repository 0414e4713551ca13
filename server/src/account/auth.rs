//! Signing up, in and out.

use axum::extract::State;
use axum::response::Response;
use outflank_shared::protocol::{ErrorCode, SignIn, SignOut, SignUp};

use super::throttle::Throttle;
use super::{
    AccountState, Accounts, Caller, MaybeCaller, Member, PlayerEvent, cookie, email, guests, mask,
    names, tokens,
};
use crate::http::{Body, Visitor};
use crate::refusal::Refusal;
use crate::text;

pub async fn sign_up(
    State(accounts): AccountState,
    visitor: Visitor,
    MaybeCaller(caller): MaybeCaller,
    Body(form): Body<SignUp>,
) -> Result<Response, Refusal> {
    let email = email::check(&form.email)?;
    let name = form.name.as_deref().map(names::check).transpose()?;
    accounts.sign_ups.take(visitor.address)?;
    let password_hash = accounts.hashers.hash_new(&form.password).await?;

    let mut transaction = accounts.database.begin().await?;
    let guest = caller.filter(|caller| !caller.person.account);
    let mut person = match &guest {
        Some(guest) => guest.lock(&mut transaction).await?.person,
        None => Member::add_guest(&mut transaction, names::generate(), "").await?,
    };
    if person.account {
        return Err(Refusal::new(ErrorCode::Conflict, text::refusal::already_signed_up()));
    }
    person.name = name.unwrap_or(person.name);
    person.account = true;
    let updated = sqlx::query(
        "UPDATE players SET name = $2, email = $3, password_hash = $4, shown_as = $5 WHERE id = $1",
    )
    .bind(person.id)
    .bind(&person.name)
    .bind(&email)
    .bind(password_hash)
    .bind(mask::email(&email))
    .execute(&mut *transaction)
    .await;
    updated.map_err(|error| match error.as_database_error() {
        Some(refusal) if refusal.is_unique_violation() => {
            Refusal::new(ErrorCode::Conflict, text::refusal::email_taken())
        }
        _ => error.into(),
    })?;
    // A token from before there was a password must not open the account.
    tokens::end_all(&mut transaction, person.id, None).await?;
    let former_hash = guest.as_ref().map(|guest| guest.token_hash.as_str());
    let token = tokens::issue(&mut transaction, &person, former_hash).await?;
    transaction.commit().await?;

    if guest.is_some()
        && let Err(error) = accounts.tell_after(&PlayerEvent::Renamed(person.clone())).await
    {
        tracing::warn!(%error, "a new account's seats keep their old name");
    }
    Ok(cookie::signed_in(token, &person, &visitor))
}

pub async fn sign_in(
    State(accounts): AccountState,
    visitor: Visitor,
    MaybeCaller(caller): MaybeCaller,
    Body(form): Body<SignIn>,
) -> Result<Response, Refusal> {
    let email = email::normalise(&form.email);
    let member = Member::with_email(&accounts.database, &email).await?;
    let stored = member.as_ref().and_then(|member| member.password_hash.as_deref());
    let right = is_password(&accounts, &visitor, &email, &form.password, stored).await?;
    finish_sign_in(&accounts, &visitor, caller, member.filter(|_| right).ok_or_else(wrong_details)?)
        .await
}

fn wrong_details() -> Refusal {
    Refusal::new(ErrorCode::Unauthorized, text::refusal::wrong_email_or_password())
}

/// Checks a password, and counts a wrong one against whoever gave it.
pub async fn is_password(
    accounts: &Accounts,
    visitor: &Visitor,
    email: &str,
    password: &str,
    stored: Option<&str>,
) -> Result<bool, Refusal> {
    accounts.password_checks.take(visitor.address)?;
    let throttle = Throttle::passwords(email, visitor.address).unless_off(accounts.rate_limits);
    // While the hasher is held, so that guesses sent all at once are still counted one by one.
    let turn = accounts.hashers.turn().await?;
    throttle.check(&accounts.database).await?;
    let right = turn.verify(password, stored).await?;
    if !right {
        throttle.count(&accounts.database).await?;
    }
    Ok(right)
}

/// Gives a token to someone who has proved who they are. If they were a guest until now, the
/// guest's games and seats move to the account.
pub async fn finish_sign_in(
    accounts: &Accounts,
    visitor: &Visitor,
    caller: Option<Caller>,
    proven: Member,
) -> Result<Response, Refusal> {
    let mut ids = vec![proven.person.id];
    if let Some(guest) = caller.filter(|caller| !caller.person.account) {
        // First, since a failure here leaves the guest able to try again.
        accounts.tell_before(&guests::merging(guest.person.id, &proven)).await?;
        ids.push(guest.person.id);
    }
    let mut transaction = accounts.database.begin().await?;
    let members = Member::lock_all(&mut transaction, &ids).await?;
    // The password may have been replaced while it was being checked.
    let unchanged = |member: &&Member| {
        member.person.id == proven.person.id && member.password_hash == proven.password_hash
    };
    let account = members.iter().find(unchanged).ok_or_else(wrong_details)?;
    let guest = members.iter().find(|member| !member.person.account);
    if let Some(guest) = guest {
        guests::merge(accounts, &mut transaction, guest, account).await?;
    }
    let token = tokens::issue(&mut transaction, &account.person, None).await?;
    transaction.commit().await?;
    if let Some(guest) = guest {
        accounts.tell_after(&guests::merging(guest.person.id, account)).await?;
    }
    Ok(cookie::signed_in(token, &account.person, visitor))
}

pub async fn sign_out(
    State(accounts): AccountState,
    visitor: Visitor,
    MaybeCaller(caller): MaybeCaller,
    Body(SignOut { everywhere }): Body<SignOut>,
) -> Result<Response, Refusal> {
    match caller {
        // A reply of success would let them believe that their other devices were signed out.
        None if everywhere => return Err(super::caller::token_ended()),
        None => {}
        Some(caller) => {
            let query = if everywhere {
                sqlx::query("DELETE FROM tokens WHERE player_id = $1").bind(caller.person.id)
            } else {
                sqlx::query("DELETE FROM tokens WHERE hash = $1").bind(caller.token_hash)
            };
            query.execute(accounts.database.writer()).await?;
            accounts.tell_after(&PlayerEvent::SignedOut(caller.person.id)).await?;
        }
    }
    Ok(cookie::signed_out(&visitor))
}
