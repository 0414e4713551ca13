//! The code that draws each page. Home and room are in the main module. What only a `wasm_split`
//! function reaches is moved by the bundler into a file of its own, fetched at the first call.

use std::{sync::Arc, time::Duration};

use leptos::wasm_split::{SplitLoaderError, wasm_split};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlAnchorElement};

use super::route::{Account, Learn, Route, Study};
use crate::browser::scope;
use crate::page::NotFound;
use crate::pages;

/// By then a first visit has had the connection to itself.
const FETCH_ALL_AFTER: Duration = Duration::from_secs(5);

pub type Draw = Arc<dyn Fn() -> AnyView + Send + Sync>;
/// Leptos's own `#[lazy]` is the same attribute, but panics where this gives an error.
type Fetched = Result<Draw, SplitLoaderError>;

/// The function that draws a page, once its area has arrived. After a failure, ask again.
pub async fn fetch(route: Route) -> Fetched {
    match route {
        Route::Home => Ok(Arc::new(pages::home::page)),
        Route::Room(id) => Ok(Arc::new(move || pages::room::page(&id))),
        Route::NotFound => Ok(Arc::new(|| NotFound().into_any())),
        Route::Watch => watch().await,
        Route::Device => device().await,
        Route::Import => import().await,
        Route::Study(page) => study(page).await,
        Route::Learn(page) => learn(page).await,
        Route::Account(page) => account(page).await,
    }
}

/// Fetches a link's area as soon as the link is pointed at, and all the others a little later. They
/// are then there without a connection, over plain HTTP too, and after the server is upgraded.
pub fn fetch_ahead() {
    scope::listen(ev::pointerover, |event| fetch_for_link(&event));
    scope::listen(ev::focusin, |event| fetch_for_link(&event));
    scope::after(FETCH_ALL_AFTER, fetch_all);
    scope::listen(ev::online, |_| fetch_all());
}

fn fetch_for_link(event: &Event) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    if let Some(link) = target.and_then(|target| target.closest("a[href^='/']").ok()?) {
        let route = Route::of(&link.unchecked_into::<HtmlAnchorElement>().pathname());
        scope::spawn_lasting(async { _ = fetch(route).await });
    }
}

/// One at a time, to leave the connection to the game. A failure shows when the page is wanted.
fn fetch_all() {
    scope::spawn_lasting(async {
        for route in [
            Route::Device,
            Route::Study(Study::Replay),
            Route::Learn(Learn::Lessons),
            Route::Account(Account::SignIn),
            Route::Watch,
            Route::Import,
        ] {
            if fetch(route).await.is_err() {
                return;
            }
        }
    });
}

#[wasm_split(watch, wasm_split_path = leptos::wasm_split, fallible)]
fn watch() -> Fetched {
    Ok(Arc::new(pages::watch::page))
}

#[wasm_split(device, wasm_split_path = leptos::wasm_split, fallible)]
fn device() -> Fetched {
    Ok(Arc::new(pages::device::page))
}

/// Apart from the other study pages, since the readers of files and encodings are large.
#[wasm_split(import, wasm_split_path = leptos::wasm_split, fallible)]
fn import() -> Fetched {
    Ok(Arc::new(pages::study::import::page))
}

#[wasm_split(study, wasm_split_path = leptos::wasm_split, fallible)]
fn study(page: Study) -> Fetched {
    Ok(Arc::new(move || match &page {
        Study::Replay => pages::study::replay::linked_page(),
        Study::ArchivedGame(id) => pages::study::replay::archived_page(id),
        Study::Analysis => pages::study::analysis::page(),
    }))
}

#[wasm_split(learn, wasm_split_path = leptos::wasm_split, fallible)]
fn learn(page: Learn) -> Fetched {
    use pages::learn::{clock, lessons, puzzles};
    Ok(Arc::new(move || match &page {
        Learn::Lessons => lessons::contents(),
        Learn::Lesson(slug) => lessons::page(slug),
        Learn::Puzzles => puzzles::contents(),
        Learn::Puzzle(name) => puzzles::page(name),
        Learn::Clock => clock::page(),
    }))
}

#[wasm_split(account, wasm_split_path = leptos::wasm_split, fallible)]
fn account(page: Account) -> Fetched {
    use pages::account::{auth, leaderboard, privacy, profile, reset, settings};
    Ok(Arc::new(move || match &page {
        Account::SignIn => auth::sign_in(),
        Account::SignUp => auth::sign_up(),
        Account::Reset => reset::page(),
        Account::Settings => settings::page(),
        Account::OwnProfile => profile::own(),
        Account::Profile(id) => profile::page(id),
        Account::Leaderboard => leaderboard::page(),
        Account::Privacy => privacy::page(),
    }))
}
