//! Giving the browser's subscription to the server, and taking it back.

use leptos::prelude::*;
use outflank_shared::protocol::ErrorCode;

use super::ASKED;
use super::browser::{self, Subscription, Support};
use crate::api::{self, Failure, Reply};
use crate::text::lobby as text;
use crate::ui::toast;
use crate::{identity, owners};

pub async fn turn_on() -> Reply<()> {
    browser::ask_permission().await;
    if browser::support() != Support::Allowed {
        return Err(refused(text::push_not_allowed()));
    }
    let player = identity::ensure().await?;
    send(&player.id).await?;
    ASKED.change(|stamps| {
        stamps.retain(|stamp| *stamp != player.id);
        stamps.push(player.id.clone());
    });
    Ok(())
}

pub async fn turn_off() -> Reply<()> {
    let subscription = Subscription::existing().await;
    if let Some(endpoint) = subscription.as_ref().and_then(Subscription::endpoint) {
        api::lobby::unsubscribe(endpoint).await?;
    }
    forget_wish();
    // Somebody else who uses this browser gets a new one when they are back.
    if let Some(subscription) = subscription {
        subscription.end().await;
    }
    Ok(())
}

/// A temporary failure is for the caller to try again. Any other turns notifications off.
pub async fn resend(player: String) -> Reply<()> {
    if browser::support() != Support::Allowed {
        return Ok(());
    }
    match send(&player).await {
        Err(failure) if failure.code == ErrorCode::Unauthorized => Ok(()),
        Err(failure) if !failure.is_temporary() => {
            forget_wish();
            toast(text::push_ended());
            Ok(())
        }
        reply => reply,
    }
}

async fn send(player: &str) -> Reply<()> {
    let key = api::lobby::push_key().await?;
    let json = Subscription::for_key(&key).await.and_then(|subscription| subscription.json());
    let json = json.ok_or_else(|| Failure::temporary(text::push_failed()))?;
    // Subscribing can take long, and another tab may have changed whose cookie this is.
    if identity::refresh().await?.is_none_or(|now| now.id != player) {
        return Err(Failure::signed_out());
    }
    api::lobby::subscribe(json).await
}

fn forget_wish() {
    let owners = untrack(owners::now);
    ASKED.change(|stamps| stamps.retain(|stamp| !owners.is_own(stamp)));
}

fn refused(why: &str) -> Failure {
    Failure { code: ErrorCode::NotAllowed, message: why.to_owned() }
}
