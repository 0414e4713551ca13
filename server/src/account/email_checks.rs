//! Verifying an account's address, and changing it. Where mail can be sent, an address becomes the
//! account's only once a link that was sent to it has been opened.

use axum::Json;
use axum::extract::State;
use outflank_shared::protocol::{Account, EmailChange, ErrorCode, LinkCode};
use serde_json::{Value, json};
use sqlx::AnyConnection;

use super::throttle::Throttle;
use super::{AccountState, Accounts, Caller, Mail, Mailer, Member, email, mask, reset, settings};
use crate::database::Database;
use crate::http::{Body, Visitor};
use crate::id::PlayerId;
use crate::live::Topic;
use crate::refusal::Refusal;
use crate::time::{Span, calendar_now};
use crate::{secret, text};

const LIFE: Span = Span::days(1);

/// The reply still has the old address while a link is on its way.
pub async fn request(
    State(accounts): AccountState,
    visitor: Visitor,
    caller: Caller,
    Body(form): Body<EmailChange>,
) -> Result<Json<Account>, Refusal> {
    settings::require_account(&caller)?;
    let address = email::check(&form.email)?;
    let member = Member::get(&accounts.database, caller.person.id).await?;
    let is_new = member.email.as_ref() != Some(&address);
    if is_new {
        settings::confirm(&accounts, &visitor, &caller, &form.password).await?;
        accounts.sign_ups.take(visitor.address)?;
        if Member::with_email(&accounts.database, &address).await?.is_some() {
            return Err(Refusal::new(ErrorCode::Conflict, text::refusal::email_in_use()));
        }
    }
    match &accounts.mailer {
        _ if !is_new && member.email_verified => {}
        Some(mailer) => mail_link(&accounts, mailer, &visitor, &member, &address).await?,
        None if is_new => {
            let mut transaction = accounts.database.begin().await?;
            let mut member = caller.lock(&mut transaction).await?;
            member.email_verified = false;
            set_address(&mut transaction, &member, &address).await?;
            transaction.commit().await?;
            accounts.node.announce(Topic::Lobby);
        }
        None => return Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::mail_is_off())),
    }
    Ok(Json(Member::get(&accounts.database, caller.person.id).await?.account()))
}

/// The caller waits for the mail server, and so learns of a failure.
async fn mail_link(
    accounts: &Accounts,
    mailer: &Mailer,
    visitor: &Visitor,
    member: &Member,
    address: &str,
) -> Result<(), Refusal> {
    let database = &accounts.database;
    let player = member.person.id;
    reset::take(
        accounts,
        &Throttle::mail(address, visitor.address).unless_off(accounts.rate_limits),
    )
    .await?;
    let code = secret::token();
    let mut transaction = database.begin().await?;
    // A link to an address that was typed wrongly must stop working.
    let delete = sqlx::query("DELETE FROM email_checks WHERE player_id = $1 AND email <> $2");
    delete.bind(player).bind(address).execute(&mut *transaction).await?;
    sqlx::query(
        "INSERT INTO email_checks (hash, player_id, email, expires_at) VALUES ($1, $2, $3, $4)",
    )
    .bind(secret::hash(&code))
    .bind(player)
    .bind(address)
    .bind(calendar_now() + LIFE)
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await?;

    let site = visitor.site();
    let link = site.link(&format!("/verify#code={code}"));
    let name = &site.house.name;
    let mail = member.language_at(visitor.language).say(|| {
        Mail::new(address, text::mail::verify_subject(name), text::mail::verify_body(name, link))
    });
    let Err(failure) = mailer.send(&mail).await else { return Ok(()) };
    tracing::error!(error = %failure.error, "a link that verifies an address could not be sent");
    Throttle::mail_to(address).unless_off(accounts.rate_limits).give_back(database).await?;
    Err(Refusal::new(ErrorCode::Unavailable, text::refusal::mail_not_sent()))
}

/// It needs no token, since mail is often read on another device.
pub async fn finish(
    State(accounts): AccountState,
    visitor: Visitor,
    Body(LinkCode { code }): Body<LinkCode>,
) -> Result<Json<Value>, Refusal> {
    let code_hash = secret::hash(code.trim());
    let (player, _) = find(&mut *accounts.database.reader().acquire().await?, &code_hash).await?;
    let mut transaction = accounts.database.begin().await?;
    let mut member = Member::lock(&mut transaction, player).await?.ok_or_else(reset::spent)?;
    // Again under the lock, since a new password or another address may have ended it.
    let (_, address) = find(&mut transaction, &code_hash).await?;
    let replaced = member.verified_email().filter(|old| *old != address).map(str::to_owned);
    member.email_verified = true;
    set_address(&mut transaction, &member, &address).await?;
    transaction.commit().await?;
    accounts.node.announce(Topic::Lobby);

    if let Some((old, mailer)) = replaced.zip(accounts.mailer.clone()) {
        let name = &visitor.site().house.name;
        let mail = member.language().say(|| {
            let body = text::mail::changed_body(name, mask::email(&address));
            Mail::new(&old, text::mail::changed_subject(name), body)
        });
        mailer.shutdown.tasks.clone().spawn(async move {
            if let Err(failure) = mailer.send(&mail).await {
                tracing::error!(error = %failure.error, "an old address was not told of its replacement");
            }
        });
    }
    Ok(Json(json!({})))
}

async fn find(
    connection: &mut AnyConnection,
    code_hash: &str,
) -> Result<(PlayerId, String), Refusal> {
    let sql = "SELECT player_id, email FROM email_checks WHERE hash = $1 AND expires_at > $2";
    let query = sqlx::query_as(sql).bind(code_hash).bind(calendar_now());
    query.fetch_optional(connection).await?.ok_or_else(reset::spent)
}

/// A link to this address goes on working, so that opening it twice is no error.
async fn set_address(
    connection: &mut AnyConnection,
    member: &Member,
    address: &str,
) -> Result<(), Refusal> {
    let player = member.person.id;
    sqlx::query("UPDATE players SET email = $2, shown_as = $3, email_verified = $4 WHERE id = $1")
        .bind(player)
        .bind(address)
        .bind(mask::email(address))
        .bind(i64::from(member.email_verified))
        .execute(&mut *connection)
        .await
        .map_err(|error| email::refusal_if_taken(error, text::refusal::email_in_use))?;
    if member.email.as_deref() != Some(address) {
        let delete = sqlx::query("DELETE FROM password_resets WHERE player_id = $1");
        delete.bind(player).execute(connection).await?;
    }
    Ok(())
}

/// The addresses to which a link that still works has been sent.
pub async fn pending(database: &Database, player: PlayerId) -> sqlx::Result<Vec<String>> {
    let sql = "SELECT DISTINCT email FROM email_checks WHERE player_id = $1";
    sqlx::query_scalar(sql).bind(player).fetch_all(database.reader()).await
}
