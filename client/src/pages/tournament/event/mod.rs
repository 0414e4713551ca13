//! `/t/{id}`: a tournament, for its players, its officials and anyone who looks on.

mod about;
mod add_players;
mod assistants;
mod claim;
mod controls;
mod entrant;
mod hand_pairing;
mod pairings;
mod result;
mod settings;
mod standings;
mod tables;
mod you;

use leptos::prelude::*;
use outflank_shared::protocol::TournamentStatus;

use super::connection::{self, Feed, Live};
use super::model::words;
use super::podium::Podium;
use crate::api::Reply;
use crate::browser::scope;
use crate::game::words::facts;
use crate::page;
use crate::ui::toast;

pub fn page(id: &str) -> AnyView {
    connection::page(id, Feed::Tournament, show)
}

fn show(live: Live) -> AnyView {
    let name = live.memo(|tournament| tournament.name.clone());
    scope::effect(move || page::set_title(&name.read()));
    let is_official = live.is_official();
    let is_finished = live.memo(|tournament| tournament.status == TournamentStatus::Finished);
    view! {
        <div class="page tournament">
            <header>
                <h1>
                    <bdi>{name}</bdi>
                </h1>
                <p class="muted">
                    {live.memo(|it| facts(&[&words::stage(it), &words::terms(it)]))}
                </p>
            </header>
            <div class="actions">
                <you::You live />
                {move || is_official.get().then(|| untrack(|| controls::draw(live)))}
            </div>
            <div class="stack tables">
                {move || is_finished.get().then(|| view! { <Podium live /> })}
                <tables::Tables live />
            </div>
            <about::About live />
        </div>
        <claim::Claim live />
    }
    .into_any()
}

/// Makes a change whose button has gone by the time of its answer, and so tells of a refusal in a toast.
fn send_off(change: impl Future<Output = Reply<()>> + 'static) {
    scope::spawn_lasting(async move {
        if let Err(failure) = change.await {
            toast(&failure.message);
        }
    });
}

/// A button that opens a dialog.
fn opener(open: RwSignal<bool>, label: &'static str) -> AnyView {
    view! {
        <button class="button compact" on:click=move |_| open.set(true)>
            {label}
        </button>
    }
    .into_any()
}
