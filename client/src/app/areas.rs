//! The code that draws each page. Home and room are in the main module. What only a `wasm_split`
//! function reaches is moved by the bundler into a file of its own, fetched at the first call.

use std::{sync::Arc, time::Duration};

use futures::future::join;
use leptos::wasm_split::wasm_split;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlAnchorElement};

use super::area_styles;
use super::route::{Account, Learn, Moderation, Route, Study, Tournament};
use crate::browser::{events, scope};
use crate::page::{Draw, Fetched, NotFound};
use crate::pages;

/// By then a first visit has had the connection to itself.
const FETCH_ALL_AFTER: Duration = Duration::from_secs(5);

/// The function that draws a page, once its area has arrived. After a failure, ask again.
pub async fn fetch(route: Route) -> Option<Draw> {
    if matches!(route, Route::Home | Route::Room(_) | Route::NotFound) {
        return code(route).await.ok();
    }
    let (draw, styles) = join(code(route), area_styles::fetch()).await;
    styles.ok().and(draw.ok())
}

async fn code(route: Route) -> Fetched {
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
        Route::Moderation(page) => moderation(page).await,
        Route::Tournament(page) => tournament(page).await,
    }
}

/// Fetches a link's area as soon as the link is pointed at, and all but the moderators' a little
/// later. They are then there without a connection, over plain HTTP too, and after an upgrade.
pub fn fetch_ahead() {
    scope::listen(ev::pointerover, |event| fetch_for_link(&event));
    scope::listen(ev::focusin, |event| fetch_for_link(&event));
    scope::after(FETCH_ALL_AFTER, fetch_all);
    scope::listen(ev::online, |_| fetch_all());
}

fn fetch_for_link(event: &Event) {
    if let Some(link) = events::closest(event, "a[href^='/']") {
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
            Route::Tournament(Tournament::List),
            Route::Import,
        ] {
            if fetch(route).await.is_none() {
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
    use pages::learn::{clock, lessons, openings, puzzles};
    Ok(Arc::new(move || match &page {
        Learn::Lessons => lessons::contents(),
        Learn::Lesson(slug) => lessons::page(slug),
        Learn::Puzzles => puzzles::contents(),
        Learn::Puzzle(name) => puzzles::page(name),
        Learn::Openings => openings::contents(),
        Learn::Drill => openings::drill_page(),
        Learn::Clock => clock::page(),
    }))
}

#[wasm_split(account, wasm_split_path = leptos::wasm_split, fallible)]
fn account(page: Account) -> Fetched {
    use pages::account::{auth, leaderboard, mail_links, privacy, profile, reset, rules, settings};
    Ok(Arc::new(move || match &page {
        Account::SignIn => auth::sign_in(),
        Account::SignUp => auth::sign_up(),
        Account::Reset => reset::page(),
        Account::Settings => settings::page(),
        Account::OwnProfile => profile::own(),
        Account::Profile(id) => profile::page(id),
        Account::Leaderboard => leaderboard::page(),
        Account::Privacy => privacy::page(),
        Account::Rules => rules::page(),
        Account::Verify => mail_links::verify(),
        Account::Unsubscribe => mail_links::unsubscribe(),
    }))
}

#[wasm_split(moderation, wasm_split_path = leptos::wasm_split, fallible)]
fn moderation(page: Moderation) -> Fetched {
    Ok(Arc::new(move || match &page {
        Moderation::Reports => pages::moderation::queue_page(),
        Moderation::Players => pages::moderation::find_page(),
        Moderation::Player(id) => pages::moderation::player_page(id),
        Moderation::Log => pages::moderation::log_page(),
    }))
}

#[wasm_split(tournament, wasm_split_path = leptos::wasm_split, fallible)]
fn tournament(page: Tournament) -> Fetched {
    use pages::tournament::{event, list, new, wall};
    Ok(Arc::new(move || match &page {
        Tournament::List => list::page(),
        Tournament::New => new::page(),
        Tournament::Event(id) => event::page(id),
        Tournament::Wall(id) => wall::page(id),
    }))
}
