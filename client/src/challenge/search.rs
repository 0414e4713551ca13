//! Whom to challenge: a recent opponent, or an account found by its name.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::{NAME_MAX_CHARS, PlayerCard};

use super::{STAGE, Stage};
use crate::api::{self, Load};
use crate::browser::scope::Timer;
use crate::game::{past, words};
use crate::identity;
use crate::people::{self, PlayerName};
use crate::text::{game, lobby as text};

/// A pause in typing that is worth a search.
const SEARCH_AFTER: Duration = Duration::from_millis(250);

pub fn draw() -> AnyView {
    let typed = RwSignal::new(String::new());
    let name = Memo::new(move |_| typed.read().trim().to_owned());
    let timer = Timer::new();
    let edit = move |event| {
        let value = event_target_value(&event);
        timer.start(SEARCH_AFTER, move || typed.set(value));
    };
    let is_somebody = Memo::new(|_| identity::current().is_some());
    let load = Load::new(move || {
        let name = name.get();
        let is_somebody = is_somebody.get();
        async move {
            match name.as_str() {
                "" if is_somebody => api::lobby::opponents().await,
                "" => Ok(Vec::new()),
                name => api::lobby::players_named(name).await,
            }
        }
    });
    let found = Memo::new(move |_| {
        let mut cards = load.value()?;
        let own = identity::id();
        cards.retain(|card| {
            own.as_ref() != Some(&card.player.id) && !people::is_blocked(&card.player.id)
        });
        cards.sort_by_key(|card| !card.online);
        Some(cards)
    });
    let note = move || {
        let is_search = !name.read().is_empty();
        let note = match found.read().as_deref() {
            None => return load.failure().map(|failure| failure.message),
            Some([]) if is_search => text::nobody_found(),
            Some([]) => text::no_opponents(),
            Some(_) if is_search => text::found(),
            Some(_) => text::recent_opponents(),
        };
        Some(note.to_owned())
    };
    view! {
        <div class="player-search">
            <label class="field">
                {text::search_by_name()}
                <input
                    type="search"
                    autocomplete="off"
                    maxlength=NAME_MAX_CHARS.to_string()
                    on:input=edit
                />
            </label>
            <p class="hint" role="status">
                {note}
            </p>
            <div>{move || found.get().into_iter().flatten().map(row).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn row(card: PlayerCard) -> AnyView {
    let PlayerCard { player, rating, online, .. } = card;
    let rating = rating.map(past::rating).unwrap_or_default();
    let facts = words::facts(&[&rating, if online { game::online() } else { "" }]);
    let chosen = player.clone();
    view! {
        <button on:click=move |_| STAGE.set(Some(Stage::Form(chosen.clone(), None)))>
            <span class="presence" class:here=online></span>
            <PlayerName player no_link=true />
            <span class="hint">{facts}</span>
        </button>
    }
    .into_any()
}
