//! Where a player has asked to be told: browsers, and their mailbox.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use outflank_shared::protocol::{
    ErrorCode, NoticeSettings, PushEndpoint, PushKeys, PushSubscription,
};
use serde_json::{Value, json};

use super::Notices;
use crate::account::{self, Caller, Member};
use crate::database::Database;
use crate::http::{Body, Visitor};
use crate::id::PlayerId;
use crate::refusal::Refusal;
use crate::time::calendar_now;
use crate::{plain_text, secret, text};

/// Past this, the oldest makes way: a browser that is wiped does not say so.
const MAX_BROWSERS: i64 = 10;

type NoticesState = State<Arc<Notices>>;
type Settings = Result<Json<NoticeSettings>, Refusal>;

pub async fn settings_of(database: &Database, player: PlayerId) -> sqlx::Result<NoticeSettings> {
    let mut settings = NoticeSettings::default();
    settings.mail = mail_code(database, player).await?.is_some();
    let sql = "SELECT endpoint FROM push_subscriptions WHERE player_id = $1 ORDER BY created_at";
    settings.push_endpoints =
        sqlx::query_scalar(sql).bind(player).fetch_all(database.reader()).await?;
    Ok(settings)
}

pub async fn show(State(notices): NoticesState, caller: Caller) -> Settings {
    Ok(Json(settings_of(&notices.database, caller.person.id).await?))
}

/// A browser has one address, which passes to whoever subscribes with it last.
pub async fn add_push(
    State(notices): NoticesState,
    visitor: Visitor,
    caller: Caller,
    Body(subscription): Body<PushSubscription>,
) -> Settings {
    notices.changes.take(visitor.address)?;
    notices.pusher.check(&subscription)?;
    let mut transaction = notices.database.begin().await?;
    let player = caller.lock(&mut transaction).await?.person.id;
    sqlx::query(
        "INSERT INTO push_subscriptions (endpoint, player_id, token_hash, public_key, secret, created_at)
         VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (endpoint) DO UPDATE
         SET player_id = $2, token_hash = $3, public_key = $4, secret = $5, created_at = $6",
    )
    .bind(&subscription.endpoint)
    .bind(player)
    .bind(&caller.token_hash)
    .bind(&subscription.keys.p256dh)
    .bind(&subscription.keys.auth)
    .bind(calendar_now())
    .execute(&mut *transaction)
    .await?;
    sqlx::query(
        "DELETE FROM push_subscriptions WHERE player_id = $1 AND endpoint NOT IN
         (SELECT endpoint FROM push_subscriptions WHERE player_id = $1 ORDER BY created_at DESC LIMIT $2)",
    )
    .bind(player)
    .bind(MAX_BROWSERS)
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await?;
    show(State(notices), caller).await
}

pub async fn end_push(
    State(notices): NoticesState,
    caller: Caller,
    Body(PushEndpoint { endpoint }): Body<PushEndpoint>,
) -> Settings {
    notices.end_subscription(caller.person.id, &plain_text::tidy(&endpoint)).await?;
    show(State(notices), caller).await
}

pub async fn add_mail(State(notices): NoticesState, visitor: Visitor, caller: Caller) -> Settings {
    notices.changes.take(visitor.address)?;
    if notices.mailer.is_none() {
        return Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::mail_is_off()));
    }
    if Member::get(&notices.database, caller.person.id).await?.verified_email().is_none() {
        return Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::email_not_verified()));
    }
    let insert =
        sqlx::query("INSERT INTO mail_subscriptions VALUES ($1, $2) ON CONFLICT DO NOTHING");
    insert.bind(caller.person.id).bind(secret::token()).execute(notices.database.writer()).await?;
    show(State(notices), caller).await
}

pub async fn end_mail(State(notices): NoticesState, caller: Caller) -> Settings {
    let delete = sqlx::query("DELETE FROM mail_subscriptions WHERE player_id = $1");
    delete.bind(caller.person.id).execute(notices.database.writer()).await?;
    show(State(notices), caller).await
}

/// A mail program calls this, with a form as its body and no token. A code that is unknown has
/// most likely been used, so it succeeds too.
pub async fn unsubscribe(
    State(notices): NoticesState,
    Path(code): Path<String>,
) -> Result<Json<Value>, Refusal> {
    let delete = sqlx::query("DELETE FROM mail_subscriptions WHERE code = $1");
    delete.bind(plain_text::tidy(&code)).execute(notices.database.writer()).await?;
    Ok(Json(json!({})))
}

/// What a player's mail lets them unsubscribe with. `None` unless they get mail.
pub(super) async fn mail_code(
    database: &Database,
    player: PlayerId,
) -> sqlx::Result<Option<String>> {
    let select = sqlx::query_scalar("SELECT code FROM mail_subscriptions WHERE player_id = $1");
    select.bind(player).fetch_optional(database.reader()).await
}

impl Notices {
    /// `None` if it has ended, or the player is no longer signed in on that browser.
    pub(super) async fn subscription(
        &self,
        player: PlayerId,
        endpoint: &str,
    ) -> sqlx::Result<Option<PushSubscription>> {
        let sql = "SELECT token_hash, public_key, secret FROM push_subscriptions WHERE player_id = $1 AND endpoint = $2";
        let select = sqlx::query_as(sql).bind(player).bind(endpoint);
        let row: Option<(String, String, String)> =
            select.fetch_optional(self.database.reader()).await?;
        let Some((token_hash, p256dh, auth)) = row else { return Ok(None) };
        let holder = account::token_holder(&self.database, &token_hash).await?;
        if holder.is_none_or(|holder| holder.id != player) {
            return self.end_subscription(player, endpoint).await.map(|()| None);
        }
        Ok(Some(PushSubscription {
            endpoint: endpoint.to_owned(),
            keys: PushKeys { p256dh, auth },
        }))
    }

    pub(super) async fn end_subscription(
        &self,
        player: PlayerId,
        endpoint: &str,
    ) -> sqlx::Result<()> {
        let delete =
            sqlx::query("DELETE FROM push_subscriptions WHERE player_id = $1 AND endpoint = $2");
        delete.bind(player).bind(endpoint).execute(self.database.writer()).await.map(drop)
    }

    /// Ends the subscriptions of the browsers on which a player has been signed out.
    pub(super) async fn end_orphaned_subscriptions(&self, player: PlayerId) -> sqlx::Result<()> {
        for endpoint in settings_of(&self.database, player).await?.push_endpoints {
            self.subscription(player, &endpoint).await?;
        }
        Ok(())
    }
}
