//! Who is at this browser: the same answer on every page and in every tab. A visitor becomes a guest
//! only when they first need to be somebody. `lists` holds the socket that brings news of them.

use std::cell::Cell;
use std::sync::LazyLock;

use futures::{channel::oneshot, lock::Mutex};
use leptos::{ev, prelude::*};
use outflank_shared::protocol::{Deletion, ErrorCode, Player, Reset, SignIn, SignOut, SignUp};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::BroadcastChannel;

use crate::api::{self, Failure, Load, Reply};
use crate::browser::{scope, storage::Slot, time};
use crate::{mistakes, outbox, owners, text};

/// The outer `None` lasts until the server has answered.
static PLAYER: LazyLock<ArcRwSignal<Option<Option<Player>>>> = LazyLock::new(Default::default);
static SIGNED_OUT: LazyLock<ArcRwSignal<Option<String>>> = LazyLock::new(Default::default);
/// `SIGNED_OUT`, kept through a reload, unless the sign-out was asked for in this browser.
const STORED_SIGNED_OUT: Slot<Option<String>> = Slot::new("signed-out", 1);
/// The server's sentence for a browser whose player is banned.
static BAN: LazyLock<ArcRwSignal<Option<String>>> = LazyLock::new(Default::default);
static CHANGED_ELSEWHERE: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);
/// Held while a guest is made, so that two callers cannot make one each.
static MAKING_GUEST: LazyLock<Mutex<()>> = LazyLock::new(Default::default);

thread_local! {
    /// Counts what has been learnt, so that a slow answer cannot replace a later one.
    static VERSION: Cell<u32> = const { Cell::new(0) };
    /// Whether this tab has asked to be nobody. Its socket may tell of that before the reply does.
    static IS_LEAVING: Cell<bool> = const { Cell::new(false) };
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

/// The id of whoever was here, and is nobody now through no act of this tab's. Signing in again
/// would not help someone who is banned, so they do not count. Tracked.
pub fn signed_out() -> Option<String> {
    SIGNED_OUT.get().filter(|_| BAN.read().is_none())
}

/// What to tell whoever was here, if they have been banned. Tracked.
pub fn ban() -> Option<String> {
    BAN.get()
}

/// Tracked.
pub fn is_banned() -> bool {
    BAN.read().is_some()
}

/// Keeps something of the current player's in `value`, which is the default for a visitor. It is
/// asked for again whenever another tab or device may have changed it.
pub fn keep_loaded<T: Default + Send + Sync + 'static, F: Future<Output = Reply<T>> + 'static>(
    value: ArcRwSignal<T>,
    request: fn() -> F,
) {
    let player = Memo::new(|_| id());
    let owner = StoredValue::new(None);
    Load::new(move || {
        scope::rerun_on(&*CHANGED_ELSEWHERE);
        let player = player.get();
        let is_somebody = player.is_some();
        if *owner.read_value() != player {
            owner.set_value(player);
            value.set(T::default());
        }
        let value = value.clone();
        async move {
            if is_somebody {
                value.set(request().await?);
            }
            Ok(())
        }
    });
}

/// Has the calling effect run again whenever another tab or device may have changed the account.
pub fn track_changes_elsewhere() {
    scope::rerun_on(&*CHANGED_ELSEWHERE);
}

/// Asks who this is until the server answers, and again whenever another tab may have changed it.
pub fn keep_current() {
    Load::new(refresh);
    scope::listen(ev::pageshow, |event| {
        if event.persisted() {
            catch_up();
        }
    });
    // A phone freezes the tabs that are out of sight, so they miss the channel's messages.
    scope::listen(ev::visibilitychange, |_| {
        if !time::page_is_hidden() {
            catch_up();
        }
    });
    let listener = Closure::<dyn Fn()>::new(catch_up).into_js_value();
    OTHER_TABS.with(|channel| {
        if let Some(channel) = channel {
            channel.set_onmessage(Some(listener.unchecked_ref()));
        }
    });
}

fn catch_up() {
    refresh_soon();
    CHANGED_ELSEWHERE.notify();
}

/// Records what the server has said.
pub fn learn(player: Option<Player>) {
    VERSION.set(VERSION.get().wrapping_add(1));
    if player.is_some() {
        set_ban(None);
    }
    let known = PLAYER.get_untracked();
    let last_stored = untrack(owners::now).player().cloned();
    // Until the first answer, it was whoever the last visit left.
    let before = known.clone().unwrap_or_else(|| last_stored.clone());
    owners::learn(before.as_ref(), player.as_ref());

    let is_signed_out = player.is_none() && !IS_LEAVING.get();
    let stored = STORED_SIGNED_OUT.load().flatten();
    let lasting = last_stored.map(|it| it.id).or_else(|| stored.clone()).filter(|_| is_signed_out);
    if lasting != stored {
        STORED_SIGNED_OUT.keep(&lasting);
    }
    if known.as_ref() != Some(&player) {
        SIGNED_OUT.set(before.map(|it| it.id).filter(|_| is_signed_out).or(lasting));
        PLAYER.set(Some(player));
    }
}

/// Asks the server who this is.
pub async fn refresh() -> Reply<Option<Player>> {
    loop {
        let version = VERSION.get();
        let player = api::me().await?;
        let ban = if player.is_none() { ask_about_ban().await } else { None };
        if VERSION.get() == version {
            set_ban(ban);
            learn(player.clone());
            return Ok(player);
        }
        // Something else was learnt meanwhile. If it differs, only asking again tells which is newer.
        if untrack(current) == player {
            return Ok(player);
        }
    }
}

/// The server takes a banned player for nobody, and says why only when it refuses them something.
async fn ask_about_ban() -> Option<String> {
    let was_somebody = untrack(|| current().is_some() || owners::now().player().is_some())
        || STORED_SIGNED_OUT.load().flatten().is_some();
    if !was_somebody || IS_LEAVING.get() {
        return None;
    }
    match api::people::standing().await.err()? {
        failure if failure.code == ErrorCode::Forbidden => Some(failure.message),
        failure if failure.is_temporary() => BAN.get_untracked(),
        _ => None,
    }
}

fn set_ban(ban: Option<String>) {
    if *BAN.read_untracked() != ban {
        BAN.set(ban);
    }
}

/// [`refresh`], for a caller who does not wait. After a failure the last answer stands.
pub fn refresh_soon() {
    scope::spawn_lasting(async { _ = refresh().await });
}

/// The current player, who is made a guest if they were nobody. Someone who turns out to have been
/// signed out is told so, and does not become a stranger unawares.
pub async fn ensure() -> Reply<Player> {
    to_its_end(async {
        let _only_one = MAKING_GUEST.lock().await;
        let was_somebody = untrack(current).is_some();
        // The token may have ended, or another tab may have become somebody, since the last answer.
        match refresh().await? {
            Some(player) => Ok(player),
            None if was_somebody && BAN.read_untracked().is_none() => Err(Failure::signed_out()),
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
    enter(async move { api::sign_in(&form).await }).await
}

pub async fn finish_reset(form: Reset) -> Reply<Player> {
    enter(async move { api::finish_reset(&form).await }).await
}

pub async fn sign_out(from: SignOut) -> Reply<()> {
    leave(async move { api::sign_out(from).await }).await
}

/// What this browser keeps of the player goes too.
pub async fn delete(form: Deletion) -> Reply<()> {
    let owners = untrack(owners::now);
    leave(async move {
        api::delete_me(&form).await?;
        mistakes::forget(&owners);
        outbox::forget(&owners);
        crate::progress::forget(&owners);
        Ok(())
    })
    .await
}

/// Makes a request that signs in to an account.
async fn enter(request: impl Future<Output = Reply<Player>> + 'static) -> Reply<Player> {
    let before = untrack(owners::now).player().cloned();
    to_its_end(async move {
        let account = request.await?;
        if let Some(before) = before {
            owners::signed_in(&before, &account);
        }
        Ok(became(account))
    })
    .await
}

/// Makes a request after which this is nobody.
async fn leave(request: impl Future<Output = Reply<()>> + 'static) -> Reply<()> {
    to_its_end(async {
        IS_LEAVING.set(true);
        let reply = request.await.map(|()| changed(None));
        IS_LEAVING.set(false);
        reply
    })
    .await
}

fn became(player: Player) -> Player {
    changed(Some(player.clone()));
    player
}

/// Records a change that this tab made, and has the other tabs ask about it.
fn changed(player: Option<Player>) {
    learn(player);
    tell_other_tabs();
}

/// Has the other tabs ask again who this is, and for what they keep of them.
pub fn tell_other_tabs() {
    OTHER_TABS.with(|channel| {
        if let Some(channel) = channel {
            _ = channel.post_message(&JsValue::NULL);
        }
    });
}

/// Runs a change even if the page that asked is left. The server makes it all the same, and the
/// browser takes the reply's cookie, so it has to be recorded.
pub async fn to_its_end<T: 'static>(change: impl Future<Output = Reply<T>> + 'static) -> Reply<T> {
    let (sender, receiver) = oneshot::channel();
    scope::spawn_lasting(async move { _ = sender.send(change.await) });
    receiver.await.unwrap_or_else(|_| Err(Failure::temporary(text::app::out_of_reach())))
}
