//! A game from the server's archive.

use leptos::{prelude::*, task::spawn_local};
use crate::browser::http;
use crate::game::words;
use crate::page::{self, Notice};
use crate::player;
use outflank_shared::notation::Record;
use outflank_shared::protocol::{ArchivedGame, ErrorBody, ErrorCode};
use outflank_shared::{ByColor, Color};

use super::Replay;

#[component]
pub fn ArchivedPage(id: String) -> impl IntoView {
    let loaded = RwSignal::new(None::<Result<ArchivedGame, ErrorBody>>);
    let url = StoredValue::new(format!("/api/games/{id}"));
    let load = move || {
        loaded.set(None);
        spawn_local(async move {
            // Who is looking decides which side sits at the bottom.
            let game = http::get(&url.get_value()).await;
            if !untrack(player::is_known) {
                _ = player::refresh().await;
            }
            loaded.set(Some(game));
        });
    };
    load();
    move || {
        match loaded.get() {
        None => view! {
            <div class="loading" role="status" aria-label="Loading"><span class="chip"></span></div>
        }
        .into_any(),
        Some(Ok(game)) => untrack(|| replay(&game)),
        Some(Err(error)) if error.code == ErrorCode::NotFound => view! {
            <Notice title="Game not found">"No finished game has this address. Check the link."</Notice>
        }
        .into_any(),
        Some(Err(error)) => {
            page::set_title("The game did not load");
            view! {
                <section class="notice">
                    <h1>"The game did not load"</h1>
                    <p class="muted">{error.message}</p>
                    <button class="button primary" on:click=move |_| load()>"Try again"</button>
                </section>
            }
            .into_any()
        }
    }
    }
}

fn replay(archived: &ArchivedGame) -> AnyView {
    let mut record = match archived.replay() {
        Ok(game) => Record::new(game),
        Err(error) => return super::broken_link(&error.to_string()),
    };
    record.players = archived.players.clone().map(|player| Some(player.name));
    record.ending = Some(archived.result.into());
    let day = js_sys::Date::new(&(archived.ended_at as f64).into());
    let (year, month, day) = (day.get_full_year(), day.get_month() + 1, day.get_date());
    record.set_tag("Date", format!("{year}.{month:02}.{day:02}"));
    let you = player::current().and_then(|player| archived.color_of(&player.id));
    let facts = [
        archived.time_control.map(|control| words::time_control(Some(control))),
        archived.rated.then(|| "Rated".to_owned()),
        archived.assisted.then(|| "Assisted".to_owned()),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    let seats = ByColor::from_fn(|color| seat(archived, color));
    view! { <Replay address=format!("/g/{}", archived.id) record you facts seats /> }.into_any()
}

/// What the archive knows of a player beyond their name.
#[derive(Clone, Default)]
pub struct Seat {
    pub detail: Option<String>,
    pub profile: Option<String>,
}

fn seat(archived: &ArchivedGame, color: Color) -> Seat {
    let player = &archived.players[color];
    let rating = player.rating.map(|change| {
        let (before, after) = (change.before.value, change.after.value);
        format!("{before} ({:+})", after - before)
    });
    Seat {
        detail: player.computer.map(|level| words::level(level).to_owned()).or(rating),
        profile: player.id.as_ref().filter(|_| player.account).map(|id| format!("/u/{id}")),
    }
}
