//! Who is at this browser: the same answer on every page and in every tab. A visitor becomes a guest
//! only when they first need to be somebody. `lists` holds the socket that brings news of them.

use std::cell::Cell;
use std::sync::LazyLock;

use futures::{channel::oneshot, lock::Mutex};
use leptos::{ev, prelude::*};
use outflank_shared::protocol::{Deletion, Player, Reset, SignIn, SignOut, SignUp};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::BroadcastChannel;

use crate::api::{self, Failure, Load, Reply};
use crate::browser::{scope, time};
use crate::text;

/// The outer `None` lasts until the server has answered.
static PLAYER: LazyLock<ArcRwSignal<Option<Option<Player>>>> = LazyLock::new(Default::default);
/// Held while a guest is made, so that two callers cannot make one each.
static MAKING_GUEST: LazyLock<Mutex<()>> = LazyLock::new(Default::default);

thread_local! {
    /// Counts what has been learnt, so that a slow answer cannot replace a later one.
    static VERSION: Cell<u32> = const { Cell::new(0) };
    static OTHER_TABS: Option<BroadcastChannel> = BroadcastChannel::new("outflank.identity").ok();
}

/// The current player, tracked. `None` for a visitor, and until [`is_known`].
pub fn current() -> Option<Player> {
    PLAYER.get().flatten()
}

/// The current player's id, tracked.
pub fn id() -> Option<String> {
    current().map(|player| player.id)
}

/// Whether the current player has an account, tracked.
pub fn has_account() -> bool {
    current().is_some_and(|player| player.account)
}

/// Whether the server has said who this is, tracked.
pub fn is_known() -> bool {
    PLAYER.read().is_some()
}

/// Asks who this is until the server answers, and again whenever another tab may have changed it.
pub fn keep_current() {
    Load::new(refresh);
    scope::listen(ev::pageshow, |event| {
        if event.persisted() {
            refresh_soon();
        }
    });
    // A phone freezes the tabs that are out of sight, so they miss the channel's messages.
    scope::listen(ev::visibilitychange, |_| {
        if !time::page_is_hidden() {
            refresh_soon();
        }
    });
    let listener = Closure::<dyn Fn()>::new(refresh_soon).into_js_value();
    OTHER_TABS.with(|channel| {
        if let Some(channel) = channel {
            channel.set_onmessage(Some(listener.unchecked_ref()));
        }
    });
}

/// Records what the server has said.
pub fn learn(player: Option<Player>) {
    VERSION.set(VERSION.get().wrapping_add(1));
    if PLAYER.read_untracked().as_ref() != Some(&player) {
        PLAYER.set(Some(player));
    }
}

/// Asks the server who this is.
pub async fn refresh() -> Reply<Option<Player>> {
    loop {
        let version = VERSION.get();
        let player = api::me().await?;
        if VERSION.get() == version {
            learn(player.clone());
            return Ok(player);
        }
        // Something else was learnt meanwhile. If it differs, only asking again tells which is newer.
        if untrack(current) == player {
            return Ok(player);
        }
    }
}

/// [`refresh`], for a caller who does not wait. After a failure the last answer stands.
pub fn refresh_soon() {
    scope::spawn_lasting(async { _ = refresh().await });
}

/// The current player, who is made a guest if they were nobody.
pub async fn ensure() -> Reply<Player> {
    to_its_end(async {
        let _only_one = MAKING_GUEST.lock().await;
        // The token may have ended, or another tab may have become somebody, since the last answer.
        match refresh().await? {
            Some(player) => Ok(player),
            None => Ok(became(api::create_guest().await?)),
        }
    })
    .await
}

pub async fn rename(name: String) -> Reply<()> {
    to_its_end(async {
        ensure().await?;
        changed(api::rename(name).await?);
        Ok(())
    })
    .await
}

pub async fn sign_up(form: SignUp) -> Reply<Player> {
    to_its_end(async move { api::sign_up(&form).await.map(became) }).await
}

pub async fn sign_in(form: SignIn) -> Reply<Player> {
    to_its_end(async move { api::sign_in(&form).await.map(became) }).await
}

pub async fn finish_reset(form: Reset) -> Reply<Player> {
    to_its_end(async move { api::finish_reset(&form).await.map(became) }).await
}

pub async fn sign_out(from: SignOut) -> Reply<()> {
    to_its_end(async move { api::sign_out(from).await.map(|()| changed(None)) }).await
}

pub async fn delete(form: Deletion) -> Reply<()> {
    to_its_end(async move { api::delete_me(&form).await.map(|()| changed(None)) }).await
}

fn became(player: Player) -> Player {
    changed(Some(player.clone()));
    player
}

/// Records a change that this tab made, and has the other tabs ask about it.
fn changed(player: Option<Player>) {
    learn(player);
    OTHER_TABS.with(|channel| {
        if let Some(channel) = channel {
            _ = channel.post_message(&JsValue::NULL);
        }
    });
}

/// The browser takes a reply's cookie even if the page that asked has been left, so the change has
/// to be recorded then too.
async fn to_its_end<T: 'static>(change: impl Future<Output = Reply<T>> + 'static) -> Reply<T> {
    let (sender, receiver) = oneshot::channel();
    scope::spawn_lasting(async move { _ = sender.send(change.await) });
    receiver.await.unwrap_or_else(|_| Err(Failure::temporary(text::app::out_of_reach())))
}
