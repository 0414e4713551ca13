//! `/tournaments`, and the list on a profile.

use leptos::prelude::*;
use outflank_shared::protocol::{TournamentCard, TournamentList, TournamentStatus};

use super::model::words;
use crate::api::{self, Load};
use crate::game::past;
use crate::text::{app, tournament as text};
use crate::ui::ListFailure;
use crate::{identity, page};

pub fn page() -> AnyView {
    page::set_title(text::title());
    let viewer = Memo::new(|_| identity::id());
    let own = move || viewer.get().map(|id| untrack(|| of_player(id, text::yours())));
    view! {
        <div class="page narrow stack tournaments">
            <header>
                <div>
                    <h1>{text::title()}</h1>
                    <p class="muted">{text::lead()}</p>
                </div>
                <a class="button primary" href="/tournaments/new">
                    {text::new_title()}
                </a>
            </header>
            {own}
            <section class="stack tournament-list">
                <h2>{text::public_ones()}</h2>
                {pages_from(None, 0)}
            </section>
        </div>
    }
    .into_any()
}

/// It takes no room while there are none.
pub fn of_player(id: String, heading: &'static str) -> AnyView {
    view! {
        <section class="stack tournament-list of-player">
            <h2>{heading}</h2>
            {pages_from(Some(id), 0)}
        </section>
    }
    .into_any()
}

/// One page of a player's tournaments, or of the public ones, and a button for the rest.
fn pages_from(player: Option<String>, offset: u32) -> AnyView {
    let player = StoredValue::new(player);
    let load = Load::new(move || {
        let player = player.get_value();
        async move {
            match player {
                Some(id) => api::tournament::of_player(&id, offset).await,
                None => api::tournament::public(offset).await,
            }
        }
    });
    let wants_more = RwSignal::new(false);
    let rest = move |next: u32| {
        move || match wants_more.get() {
            true => untrack(|| pages_from(player.get_value(), next)),
            false => view! {
                <button class="button" on:click=move |_| wants_more.set(true)>
                    {app::show_more()}
                </button>
            }
            .into_any(),
        }
    };
    let content = move || match load.get() {
        None => ().into_any(),
        Some(Ok(TournamentList { tournaments, next: None })) if tournaments.is_empty() => {
            let is_public_list = offset == 0 && player.read_value().is_none();
            is_public_list
                .then(|| view! { <p class="empty-list">{text::none_public()}</p> })
                .into_any()
        }
        Some(Ok(TournamentList { tournaments, next })) => {
            (tournaments.into_iter().map(card).collect_view(), next.map(rest)).into_any()
        }
        Some(Err(failure)) => {
            view! { <ListFailure message=failure.message on_retry=move || load.retry() /> }
                .into_any()
        }
    };
    content.into_any()
}

fn card(card: TournamentCard) -> AnyView {
    let place = card.place.filter(|_| card.status == TournamentStatus::Finished);
    let part = match place {
        Some(place) => text::place_of(place, card.entrants),
        None if card.runs => text::organiser().to_owned(),
        None => String::new(),
    };
    view! {
        <a class="card" href=format!("/t/{}", card.id)>
            <strong>
                <bdi>{card.name.clone()}</bdi>
            </strong>
            <span class="part">{part}</span>
            <span class="hint">{words::summary(&card)}</span>
            <span class="hint">{past::date(card.created_at)}</span>
        </a>
    }
    .into_any()
}
