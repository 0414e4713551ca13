//! A forgotten password: a link that works once, sent by mail or printed by a command.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use outflank_shared::protocol::{ErrorCode, LinkCode, Reset, ResetMethod, ResetRequest};
use serde_json::{Value, json};
use sqlx::AnyConnection;

use super::throttle::Throttle;
use super::{
    AccountState, Accounts, Mail, MaybeCaller, Member, PlayerEvent, auth, bots, devices, email,
    tokens,
};
use crate::database::Database;
use crate::http::{Body, Visitor};
use crate::id::PlayerId;
use crate::refusal::Refusal;
use crate::site::Site;
use crate::time::{Span, calendar_now};
use crate::{secret, text};

const LIFE: Span = Span::hours(1);

/// The pause before each further attempt at a mail. Someone is waiting for it.
const RETRIES_AFTER: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(60)];

pub async fn method(State(accounts): AccountState) -> Json<ResetMethod> {
    Json(ResetMethod { by_mail: accounts.mailer.is_some() })
}

/// The reply, and the time that it takes, are the same whether or not the email has an account.
pub async fn request(
    State(accounts): AccountState,
    visitor: Visitor,
    Body(form): Body<ResetRequest>,
) -> Result<Json<ResetMethod>, Refusal> {
    let Some(mailer) = &accounts.mailer else {
        return Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::no_mail()));
    };
    let email = email::check(&form.email)?;
    let throttle = Throttle::mail(&email, visitor.address).unless_off(accounts.rate_limits);
    take(&accounts, &throttle).await?;
    mailer.shutdown.tasks.clone().spawn(async move {
        if let Err(error) = mail_link(&accounts, &visitor, &email).await {
            tracing::error!(%error, "a password reset link could not be sent");
        }
    });
    Ok(Json(ResetMethod { by_mail: true }))
}

pub(super) async fn take(accounts: &Accounts, throttle: &Throttle) -> Result<(), Refusal> {
    let _one_at_a_time = accounts.mail_requests.lock().await;
    throttle.check(&accounts.database).await?;
    Ok(throttle.count(&accounts.database).await?)
}

/// Only mail that goes out uses up an email's allowance: each attempt takes one, and a failure
/// gives it back. The request has taken the first.
async fn mail_link(accounts: &Accounts, visitor: &Visitor, email: &str) -> anyhow::Result<()> {
    let database = &accounts.database;
    let site = visitor.site();
    let Some(member) = database.unless_lost(Member::with_email(database, email)).await? else {
        return Ok(());
    };
    let link = database.unless_lost(new_link(database, site, email)).await?;
    let Some((link, mailer)) = link.zip(accounts.mailer.as_ref()) else { return Ok(()) };
    let allowance = Throttle::mail_to(email).unless_off(accounts.rate_limits);
    let mut pauses = RETRIES_AFTER.into_iter();
    // The player's name is left out: anyone can sign up with a stranger's email, and choose one.
    let name = &site.house.name;
    let mail = member.language_at(visitor.language).say(|| {
        Mail::new(email, text::mail::reset_subject(name), text::mail::reset_body(name, link))
    });
    while let Err(failure) = mailer.send(&mail).await {
        database.unless_lost(allowance.give_back(database)).await?;
        let Some(pause) = pauses.next().filter(|_| failure.is_worth_another_try) else {
            return Err(failure.error);
        };
        tokio::time::sleep(pause).await;
        if take(accounts, &allowance).await.is_err() {
            return Err(failure.error);
        }
    }
    Ok(())
}

/// `None` if no account has this email. The code is in the fragment, which reaches no log.
pub async fn new_link(
    database: &Database,
    site: &Site,
    email: &str,
) -> sqlx::Result<Option<String>> {
    let code = secret::token();
    let added = sqlx::query(
        "INSERT INTO password_resets (hash, player_id, expires_at)
         SELECT $1, id, $2 FROM players WHERE email = $3",
    )
    .bind(secret::hash(&code))
    .bind(calendar_now() + LIFE)
    .bind(email)
    .execute(database.writer())
    .await?;
    Ok((added.rows_affected() > 0).then(|| site.link(&format!("/reset#code={code}"))))
}

/// Tells whether a link still works, and leaves it unused.
pub async fn check(
    State(accounts): AccountState,
    Body(LinkCode { code }): Body<LinkCode>,
) -> Result<Json<Value>, Refusal> {
    owner(&mut *accounts.database.reader().acquire().await?, &secret::hash(code.trim())).await?;
    Ok(Json(json!({})))
}

/// Sets the password, signs every device out, and signs this one in.
pub async fn finish(
    State(accounts): AccountState,
    visitor: Visitor,
    MaybeCaller(caller): MaybeCaller,
    Body(form): Body<Reset>,
) -> Result<Response, Refusal> {
    let code_hash = secret::hash(form.code.trim());
    let id = owner(&mut *accounts.database.reader().acquire().await?, &code_hash).await?;
    let password_hash = accounts.hashers.hash_new(&form.new_password).await?;
    let mut transaction = accounts.database.begin().await?;
    let mut member = Member::lock(&mut transaction, id).await?.ok_or_else(spent)?;
    // Again under the lock, so that of two uses at once only one succeeds.
    owner(&mut transaction, &code_hash).await?;
    set_password(&mut transaction, &member, &password_hash, None).await?;
    transaction.commit().await?;
    accounts.tell_after(&PlayerEvent::SignedOut(id)).await?;
    member.password_hash = Some(password_hash);
    auth::finish_sign_in(&accounts, &visitor, caller, member).await
}

async fn owner(connection: &mut AnyConnection, code_hash: &str) -> Result<PlayerId, Refusal> {
    let sql = "SELECT player_id FROM password_resets WHERE hash = $1 AND expires_at > $2";
    let query = sqlx::query_scalar(sql).bind(code_hash).bind(calendar_now());
    query.fetch_optional(connection).await?.ok_or_else(spent)
}

pub(super) fn spent() -> Refusal {
    Refusal::new(ErrorCode::Forbidden, text::refusal::reset_link_spent())
}

/// Also ends every mailed link, linked device and token, except the one token that is named.
pub async fn set_password(
    connection: &mut AnyConnection,
    member: &Member,
    password_hash: &str,
    kept_token_hash: Option<&str>,
) -> sqlx::Result<()> {
    let id = member.person.id;
    let update = sqlx::query("UPDATE players SET password_hash = $1 WHERE id = $2");
    update.bind(password_hash).bind(id).execute(&mut *connection).await?;
    for delete in [
        "DELETE FROM password_resets WHERE player_id = $1",
        "DELETE FROM email_checks WHERE player_id = $1",
    ] {
        sqlx::query(delete).bind(id).execute(&mut *connection).await?;
    }
    bots::revoke_all(connection, id).await?;
    Throttle::forget_wrong_passwords(connection, member.email.as_deref().unwrap_or_default())
        .await?;
    devices::end_all(connection, id).await?;
    tokens::end_all(connection, id, kept_token_hash).await
}
