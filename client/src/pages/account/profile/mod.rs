//! `/me` and `/u/{id}`: a player's rating, record and games.

mod games;
mod graph;
mod records;

use leptos::prelude::*;
use crate::game::past;
use crate::{page, player};
use outflank_shared::protocol::Profile;

use crate::pages::account::{loading, settings};

pub fn own() -> AnyView {
    loading::about_you(|player| page(&player.id))
}

pub fn page(id: &str) -> AnyView {
    loading::load(format!("/api/players/{id}"), show)
}

fn show(profile: Profile) -> AnyView {
    page::set_title(&profile.player.name);
    let (id, has_account) = (profile.player.id.clone(), profile.player.account);
    let is_you = move || player::current().is_some_and(|you| you.id == id);
    let own_links = move || {
        let way_in_or_out = if has_account {
            view! { <button class="button" on:click=|_| settings::sign_out(false)>"Sign out"</button> }.into_any()
        } else {
            view! { <a class="button primary" href="/sign-up">"Create an account"</a> }.into_any()
        };
        view! { <div class="buttons"><a class="button" href="/account">"Account settings"</a>{way_in_or_out}</div> }
    };
    let since = if has_account { "Joined" } else { "A guest in this browser since" };
    view! {
        <div class="page profile">
            <header>
                <div>
                    <h1><bdi>{profile.player.name.clone()}</bdi></h1>
                    <p class="muted">{format!("{since} {}", past::date(profile.joined_at))}</p>
                </div>
                {move || is_you().then(own_links)}
            </header>
            <div class="stack">
                {profile.rating.map(|rating| graph::card(rating, profile.rating_history.clone()))}
                {records::results(&profile)}
                {records::best_scores(&profile.best_scores)}
            </div>
            {games::list(&profile)}
        </div>
    }
    .into_any()
}
