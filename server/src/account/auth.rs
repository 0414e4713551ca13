//! Signing up, in and out.

use axum::extract::State;
use axum::response::Response;
use outflank_shared::protocol::{ErrorCode, SignIn, SignOut, SignUp};

use super::caller::{Credentials, banned};
use super::throttle::Throttle;
use super::{
    AccountState, Accounts, Caller, Device, MaybeCaller, Member, PlayerEvent, cookie, devices,
    email, guests, mask, name_claims, names, tokens,
};
use crate::http::{Body, Visitor};
use crate::refusal::Refusal;
use crate::text;

pub async fn sign_up(
    State(accounts): AccountState,
    visitor: Visitor,
    credentials: Credentials,
    Body(form): Body<SignUp>,
) -> Result<Response, Refusal> {
    let site = visitor.site();
    if !site.house.allows_sign_up {
        return Err(Refusal::new(ErrorCode::Forbidden, text::refusal::sign_up_is_off()));
    }
    let guest = credentials.unless_banned(site)?;
    if guest.as_ref().is_some_and(|caller| caller.person.account) {
        return Err(Refusal::new(ErrorCode::Conflict, text::refusal::already_signed_in()));
    }
    let email = email::check(&form.email)?;
    let name = form.name.as_deref().map(|name| names::check(name, &site.house.name)).transpose()?;
    accounts.sign_ups.take(visitor.address)?;
    let password_hash = accounts.hashers.hash_new(&form.password).await?;

    let mut transaction = accounts.database.begin().await?;
    let mut person = match &guest {
        Some(guest) => {
            let member = guest.lock(&mut transaction).await?;
            if name.as_ref().is_some_and(|name| *name != member.person.name) {
                member.check_name_is_unlocked()?;
            }
            member.person
        }
        None => Member::add_guest(&mut transaction, visitor.language, "").await?,
    };
    if person.account {
        return Err(Refusal::new(ErrorCode::Conflict, text::refusal::already_signed_up()));
    }
    person.account = true;
    let name = name.unwrap_or_else(|| person.name.clone());
    name_claims::set_name(&mut transaction, &mut person, name).await?;
    let updated = sqlx::query(
        "UPDATE players SET email = $2, password_hash = $3, shown_as = $4 WHERE id = $1",
    )
    .bind(person.id)
    .bind(&email)
    .bind(password_hash)
    .bind(mask::email(&email))
    .execute(&mut *transaction)
    .await;
    updated.map_err(|error| email::refusal_if_taken(error, text::refusal::email_taken))?;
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
    if proven.banned {
        return Err(banned(visitor.site()));
    }
    let mut ids = vec![proven.person.id];
    if let Some(guest) = caller.as_ref().filter(|caller| !caller.person.account) {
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
    // The browser may have a copy under another name, which a sign-out would uncover.
    let replaced = caller.filter(|caller| caller.person.account && caller.cookie.is_some());
    if let Some(replaced) = &replaced {
        tokens::end(&mut transaction, &replaced.token_hash).await?;
    }
    let token = tokens::issue(&mut transaction, &account.person, None).await?;
    transaction.commit().await?;
    if let Some(replaced) = replaced {
        accounts.tell_after(&PlayerEvent::SignedOut(replaced.person.id)).await?;
    }
    if let Some(guest) = guest {
        accounts.tell_after(&guests::merging(guest.person.id, account)).await?;
    }
    Ok(cookie::signed_in(token, &account.person, visitor))
}

/// Whoever uses this device next does not play its linked rooms either. A device that the caller
/// has linked plays on, unless they sign out everywhere.
pub async fn sign_out(
    State(accounts): AccountState,
    visitor: Visitor,
    device: Device,
    MaybeCaller(caller): MaybeCaller,
    Body(SignOut { everywhere }): Body<SignOut>,
) -> Result<Response, Refusal> {
    // A reply of success would let them believe that their other devices were signed out.
    if everywhere && caller.is_none() {
        return Err(super::caller::token_ended());
    }
    device.unlink(&accounts.database, &accounts.node, |_| true).await?;
    if let Some(caller) = caller {
        let mut transaction = accounts.database.begin().await?;
        if everywhere {
            tokens::end_all(&mut transaction, caller.person.id, None).await?;
            devices::end_all(&mut transaction, caller.person.id).await?;
        } else {
            tokens::end(&mut transaction, &caller.token_hash).await?;
        }
        transaction.commit().await?;
        accounts.tell_after(&PlayerEvent::SignedOut(caller.person.id)).await?;
    }
    Ok(cookie::signed_out(&visitor))
}
