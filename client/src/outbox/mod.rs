//! Games that ended on the device, on their way to the player's history on the server.

mod list;
mod queue;

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;
use std::time::Duration;

use futures::future::LocalBoxFuture;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use leptos::{ev, prelude::*};
use outflank_shared::protocol::DeviceGame;

use self::queue::{Outcome, Queue, Shelf};
use crate::browser::scope::{self, Tasks};
use crate::browser::storage::Slot;
use crate::owners::{self, Owners};
use crate::{api, identity, text, ui::toast};

static STORED: Slot<Vec<DeviceGame>> = Slot::new("outbox", 1);
static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

/// No event says that a server has come back.
const RETRY: Duration = Duration::from_secs(30);

thread_local! {
    static QUEUE: RefCell<Queue<Browser>> = const { RefCell::new(Queue::new(Browser)) };
    /// Whether there has been a reason to send since the present attempt began.
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
    static IS_SENDING: Cell<bool> = const { Cell::new(false) };
}

struct Browser;

impl Shelf for Browser {
    fn load(&self) -> Vec<DeviceGame> {
        STORED.load().unwrap_or_default()
    }

    fn save(&self, games: Vec<DeviceGame>) -> bool {
        STORED.save(&games)
    }
}

/// Takes a game that the present person has just finished.
pub fn add(mut game: DeviceGame) {
    game.player = Some(owners::stamp());
    QUEUE.with_borrow_mut(|queue| queue.add(game));
    CHANGED.notify();
    send();
}

/// The present person's games that have not been sent, oldest first. Tracked.
pub fn waiting() -> Vec<DeviceGame> {
    scope::rerun_on(&*CHANGED);
    QUEUE.with_borrow(|queue| queue.waiting(&owners::now()))
}

/// Those games as a section of a page, or nothing while there are none.
pub fn waiting_list() -> AnyView {
    let draw = RwSignal::new(None::<fn() -> AnyView>);
    let tasks = Tasks::new();
    scope::effect(move || {
        scope::rerun_on(&*CHANGED);
        if has_any() && draw.read_untracked().is_none() {
            tasks.spawn(async move { draw.set(lister().await.ok()) });
        }
    });
    (move || draw.get().map(untrack)).into_any()
}

/// Drops the games of whoever is present in `owners`.
pub fn forget(owners: &Owners) {
    QUEUE.with_borrow_mut(|queue| queue.forget(owners));
    CHANGED.notify();
}

/// Whether a game waits in memory alone, so that loading a document would lose it.
pub fn has_unstored() -> bool {
    QUEUE.with_borrow(Queue::has_unstored)
}

/// What [`forget_unstored`] took away.
pub struct Forgotten(Queue<Browser>);

impl Forgotten {
    pub fn restore(self) {
        QUEUE.set(self.0);
        CHANGED.notify();
    }
}

/// Drops the games that wait in memory alone, for someone who erases what is stored.
pub fn forget_unstored() -> Forgotten {
    let forgotten = Forgotten(QUEUE.replace(Queue::new(Browser)));
    CHANGED.notify();
    forgotten
}

/// Sends what waits: now, and whenever the server or a game's owner may have come back.
pub fn keep_sending() {
    scope::effect(|| {
        identity::id();
        send();
    });
    scope::listen(ev::online, |_| send());
    scope::every(RETRY, send);
    STORED.follow(|| CHANGED.notify());
}

/// Whether anyone's game waits. It reads no game, which keeps that code out of the first download.
fn has_any() -> bool {
    has_unstored() || STORED.json().is_some_and(|games| games != "[]")
}

fn send() {
    if !has_any() {
        return;
    }
    IS_WANTED.set(true);
    if !IS_SENDING.replace(true) {
        scope::spawn_lasting(async {
            while IS_WANTED.take() {
                if let Ok(sending) = sender().await {
                    sending.await;
                }
            }
            IS_SENDING.set(false);
        });
    }
}

/// Only someone who has played on the device needs this or `lister`, so they are in that area.
#[wasm_split(device, wasm_split_path = leptos::wasm_split, fallible)]
fn sender() -> Result<LocalBoxFuture<'static, ()>, SplitLoaderError> {
    Ok(Box::pin(send_all()))
}

#[wasm_split(device, wasm_split_path = leptos::wasm_split, fallible)]
fn lister() -> Result<fn() -> AnyView, SplitLoaderError> {
    Ok(list::section)
}

/// The server keeps a key once, so a game may safely be sent twice.
async fn send_all() {
    let oldest = || untrack(waiting).into_iter().next();
    // Only the server can say whether the games' owner is still here. A visitor then becomes a guest.
    if oldest().is_none() || identity::refresh().await.is_err() {
        return;
    }
    if oldest().is_none() || identity::ensure().await.is_err() {
        return;
    }
    while let Some(mut game) = oldest() {
        // The server refuses it if the cookie has become somebody else's meanwhile.
        let Some(player) = untrack(owners::now).player().cloned() else { return };
        game.player = Some(player.id);
        let reply = api::upload_game(&game).await;
        match QUEUE.with_borrow_mut(|queue| queue.settle(&game.key, reply)) {
            Outcome::Archived => {}
            Outcome::Refused(why) => toast(&text::app::game_refused(why)),
            Outcome::Postponed => return,
        }
        CHANGED.notify();
    }
}
