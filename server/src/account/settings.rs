//! What a player can see and change about themselves.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use outflank_shared::protocol::{
    Account, Deletion, ErrorCode, NewName, PasswordChange, Preferences, Visibility, WhoAmI,
};

use super::caller::Credentials;
use super::member::CHALLENGERS;
use super::{
    AccountState, Accounts, Caller, Member, PlayerEvent, auth, cookie, name_claims, names, reset,
};
use crate::http::{Body, Visitor};
use crate::language::{self, Language};
use crate::refusal::Refusal;
use crate::text;

pub async fn me(visitor: Visitor, credentials: Credentials) -> Response {
    let caller = credentials.for_playing(visitor.site()).ok();
    let cookie = caller.as_ref().and_then(|caller| cookie::renewed(caller, &visitor));
    let player = caller.map(|caller| (&caller.person).into());
    (cookie, Json(WhoAmI { player })).into_response()
}

pub async fn rename(
    State(accounts): AccountState,
    visitor: Visitor,
    caller: Caller,
    Body(new): Body<NewName>,
) -> Result<Json<WhoAmI>, Refusal> {
    // A name from before there were these checks may be saved as it is.
    let is_unchanged = new.name == caller.person.name;
    let name =
        if is_unchanged { new.name } else { names::check(&new.name, &visitor.site().house.name)? };
    accounts.profile_changes.take(visitor.address)?;
    let mut transaction = accounts.database.begin().await?;
    let member = caller.lock(&mut transaction).await?;
    if name != member.person.name {
        member.check_name_is_unlocked()?;
    }
    let mut person = member.person;
    name_claims::set_name(&mut transaction, &mut person, name).await?;
    transaction.commit().await?;
    accounts.tell_after(&PlayerEvent::Renamed(person.clone())).await?;
    Ok(Json(WhoAmI { player: Some((&person).into()) }))
}

pub async fn show(State(accounts): AccountState, caller: Caller) -> Result<Json<Account>, Refusal> {
    Ok(Json(Member::get(&accounts.database, caller.person.id).await?.account()))
}

pub async fn set_visibility(
    State(accounts): AccountState,
    visitor: Visitor,
    caller: Caller,
    Body(Visibility { listed }): Body<Visibility>,
) -> Result<Json<Account>, Refusal> {
    accounts.profile_changes.take(visitor.address)?;
    let mut transaction = accounts.database.begin().await?;
    let mut member = caller.lock(&mut transaction).await?;
    if member.listed == listed {
        return Ok(Json(member.account()));
    }
    member.listed = listed;
    let event = PlayerEvent::VisibilityChanged(member.person.id);
    sqlx::query("UPDATE players SET listed = $1 WHERE id = $2")
        .bind(i64::from(listed))
        .bind(member.person.id)
        .execute(&mut *transaction)
        .await?;
    accounts.tell_during(&mut transaction, &event).await?;
    transaction.commit().await?;
    accounts.tell_after(&event).await?;
    Ok(Json(member.account()))
}

pub async fn set_preferences(
    State(accounts): AccountState,
    visitor: Visitor,
    caller: Caller,
    Body(preferences): Body<Preferences>,
) -> Result<Json<Account>, Refusal> {
    let challengers = CHALLENGERS.iter().find(|choice| Some(choice.0) == preferences.challengers);
    let language = preferences.language.as_deref().map(known_language).transpose()?;
    let device_language = preferences.device_language.as_deref().map(known_language).transpose()?;
    accounts.profile_changes.take(visitor.address)?;
    sqlx::query(
        "UPDATE players SET challengers = COALESCE($2, challengers), language = COALESCE($3, language),
         device_language = COALESCE($4, device_language) WHERE id = $1",
    )
    .bind(caller.person.id)
    .bind(challengers.map(|(_, name)| *name))
    .bind(language)
    .bind(device_language)
    .execute(accounts.database.writer())
    .await?;
    show(State(accounts), caller).await
}

fn known_language(tag: &str) -> Result<&'static str, Refusal> {
    language::find(tag).map(Language::tag).ok_or_else(|| {
        let tags = Vec::from_iter(language::all().iter().map(Language::tag)).join(", ");
        Refusal::new(ErrorCode::BadRequest, text::refusal::language_unknown(tags))
    })
}

pub(super) fn require_account(caller: &Caller) -> Result<(), Refusal> {
    if caller.person.account {
        Ok(())
    } else {
        Err(Refusal::new(ErrorCode::Forbidden, text::refusal::account_needed()))
    }
}

/// Every other device is signed out.
pub async fn change_password(
    State(accounts): AccountState,
    visitor: Visitor,
    caller: Caller,
    Body(form): Body<PasswordChange>,
) -> Result<Json<WhoAmI>, Refusal> {
    if !caller.person.account {
        return Err(Refusal::new(ErrorCode::Forbidden, text::refusal::guest_has_no_password()));
    }
    let proven = confirm(&accounts, &visitor, &caller, &form.password).await?;
    let password_hash = accounts.hashers.hash_new(&form.new_password).await?;
    let mut transaction = accounts.database.begin().await?;
    let member = caller.lock(&mut transaction).await?;
    if member.password_hash != proven.password_hash {
        return Err(wrong_password());
    }
    reset::set_password(&mut transaction, &member, &password_hash, Some(&caller.token_hash))
        .await?;
    transaction.commit().await?;
    accounts.tell_after(&PlayerEvent::SignedOut(member.person.id)).await?;
    Ok(Json(WhoAmI { player: Some((&member.person).into()) }))
}

pub async fn delete(
    State(accounts): AccountState,
    visitor: Visitor,
    caller: Caller,
    Body(form): Body<Deletion>,
) -> Result<Response, Refusal> {
    let person = confirm(&accounts, &visitor, &caller, &form.password).await?.person;
    if let Err(error) = erase(&accounts, &caller).await {
        // The account is still there, so its seats get their name back.
        if let Err(error) = accounts.tell_after(&PlayerEvent::Renamed(person)).await {
            tracing::warn!(%error, "after a failed deletion, some seats lack their name");
        }
        return Err(error);
    }
    accounts.tell_after(&PlayerEvent::Deleted(person.id)).await?;
    accounts.database.forget_deleted().await;
    Ok(cookie::signed_out(&visitor))
}

async fn erase(accounts: &Accounts, caller: &Caller) -> Result<(), Refusal> {
    let id = caller.person.id;
    let event = PlayerEvent::Deleted(id);
    accounts.tell_before(&event).await?;
    let mut transaction = accounts.database.begin().await?;
    caller.lock(&mut transaction).await?;
    accounts.tell_during(&mut transaction, &event).await?;
    sqlx::query("DELETE FROM players WHERE id = $1").bind(id).execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

/// The caller, once they have given their password again, if they have one.
pub(super) async fn confirm(
    accounts: &Accounts,
    visitor: &Visitor,
    caller: &Caller,
    password: &str,
) -> Result<Member, Refusal> {
    let member = Member::get(&accounts.database, caller.person.id).await?;
    let stored = member.password_hash.as_deref();
    if let Some(email) = &member.email
        && !auth::is_password(accounts, visitor, email, password, stored).await?
    {
        return Err(wrong_password());
    }
    Ok(member)
}

fn wrong_password() -> Refusal {
    Refusal::new(ErrorCode::Forbidden, text::refusal::wrong_current_password())
}
