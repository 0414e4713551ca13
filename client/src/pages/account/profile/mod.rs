//! `/me` and `/u/{id}`: a player's rating, record and games.

mod filters;
mod games;
mod graph;
mod records;
mod summary;

use leptos::prelude::*;
use outflank_shared::protocol::{Player, Profile, SignOut};

use super::viewer::{self, Exit};
use crate::api::{self, Failure, Load};
use crate::game::past;
use crate::identity;
use crate::page::{self, Notice};
use crate::text::{account, profile as text};

pub fn own() -> AnyView {
    viewer::about_you(load)
}

/// A profile shows its owner more than it shows others, so it is asked for again for each viewer.
pub fn page(id: &str) -> AnyView {
    let id = id.to_owned();
    let exit = Exit::new();
    viewer::for_viewer(move |_| load(id.clone(), exit))
}

fn load(id: String, exit: Exit) -> AnyView {
    let profile = Load::new(move || {
        let id = id.clone();
        async move { api::profile(&id).await }
    });
    page::loaded(profile, move |profile| show(&profile, exit), missing)
}

fn missing(failure: Failure) -> AnyView {
    view! { <Notice title=text::not_found() explanation=failure.message /> }.into_any()
}

fn show(profile: &Profile, exit: Exit) -> AnyView {
    let player = profile.player.clone();
    let date = past::date(profile.joined_at);
    let since = if player.account { text::joined(date) } else { text::guest_since(date) };
    let buttons = (identity::id().as_ref() == Some(&player.id)).then(|| own_buttons(&player, exit));
    // The viewer may rename themselves while the page is open.
    let name = Memo::new(move |_| {
        let viewer = identity::current().filter(|viewer| viewer.id == player.id);
        viewer.map_or_else(|| player.name.clone(), |viewer| viewer.name)
    });
    Effect::new(move || page::set_title(&name.read()));
    let rating = profile.rating.map(|rating| graph::card(rating, profile.rating_history.clone()));
    view! {
        <div class="page profile">
            <header>
                <div>
                    <h1>
                        <bdi>{name}</bdi>
                    </h1>
                    <p class="muted">{since}</p>
                </div>
                {buttons}
            </header>
            <div class="stack">
                {rating} {records::results(profile)} {records::best_scores(&profile.best_scores)}
            </div>
            {games::list(profile)}
        </div>
    }
    .into_any()
}

fn own_buttons(player: &Player, exit: Exit) -> AnyView {
    let sign_out = move |_| exit.sign_out(SignOut { everywhere: false });
    let sign_out_or_up = if player.account {
        view! {
            <button class="button" on:click=sign_out>
                {account::sign_out()}
            </button>
        }
        .into_any()
    } else {
        view! {
            <a class="button primary" href="/sign-up">
                {account::sign_up()}
            </a>
        }
        .into_any()
    };
    view! {
        <div class="buttons">
            <a class="button" href="/account">
                {text::settings()}
            </a>
            {sign_out_or_up}
        </div>
    }
    .into_any()
}
