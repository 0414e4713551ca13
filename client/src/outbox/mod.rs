//! Games that ended on the device, on their way to the player's history on the server.

mod queue;

use std::cell::{Cell, RefCell};
use std::time::Duration;

use futures::future::LocalBoxFuture;
use leptos::ev;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use outflank_shared::protocol::DeviceGame;

use self::queue::{Outcome, Queue, Shelf};
use crate::browser::{scope, storage::Slot};
use crate::{api, identity, text, ui::toast};

static STORED: Slot<Vec<DeviceGame>> = Slot::new("outbox", 1);

/// No event says that a server has come back.
const RETRY: Duration = Duration::from_secs(30);

thread_local! {
    static QUEUE: RefCell<Queue<LocalStorage>> = const { RefCell::new(Queue::new(LocalStorage)) };
    static IS_SENDING: Cell<bool> = const { Cell::new(false) };
}

struct LocalStorage;

impl Shelf for LocalStorage {
    fn load(&self) -> Vec<DeviceGame> {
        STORED.load().unwrap_or_default()
    }

    fn save(&self, games: Vec<DeviceGame>) -> bool {
        STORED.save(&games)
    }
}

pub fn add(game: DeviceGame) {
    QUEUE.with_borrow_mut(|queue| queue.add(game));
    send();
}

/// Whether a game waits in memory alone, so that loading a document would lose it.
pub fn has_unstored() -> bool {
    QUEUE.with_borrow(Queue::has_unstored)
}

/// Drops the games that wait in memory alone, for someone who erases what is stored.
pub fn forget_unstored() {
    QUEUE.set(Queue::new(LocalStorage));
}

/// Sends what waits: now, and whenever the server may have come within reach.
pub fn keep_sending() {
    send();
    scope::listen(ev::online, |_| send());
    scope::every(RETRY, send);
}

fn send() {
    let is_any_waiting = has_unstored() || STORED.json().is_some_and(|games| games != "[]");
    if is_any_waiting && !IS_SENDING.replace(true) {
        scope::spawn_lasting(async {
            if let Ok(sending) = sender().await {
                sending.await;
            }
            IS_SENDING.set(false);
        });
    }
}

/// Only someone who has played on the device needs this code, so it is in that area.
#[wasm_split(device, wasm_split_path = leptos::wasm_split, fallible)]
fn sender() -> Result<LocalBoxFuture<'static, ()>, SplitLoaderError> {
    Ok(Box::pin(send_all()))
}

/// The server keeps a key once, so a game may safely be sent twice.
async fn send_all() {
    if QUEUE.with_borrow(Queue::oldest).is_none() || identity::ensure().await.is_err() {
        return;
    }
    while let Some(game) = QUEUE.with_borrow(Queue::oldest) {
        let reply = api::upload_game(&game).await;
        match QUEUE.with_borrow_mut(|queue| queue.settle(&game.key, reply)) {
            Outcome::Archived => {}
            Outcome::Refused(why) => toast(&text::app::game_refused(why)),
            Outcome::Postponed => return,
        }
    }
}
