//! `/me` and `/u/{id}`: a player's rating, record and games.

mod filters;
mod games;
mod graph;
mod ratings;
mod records;
mod summary;

use leptos::prelude::*;
use outflank_shared::protocol::{ErrorCode, Player, Profile, RatingKind, SignOut};

use super::kinds;
use super::viewer::{self, Exit};
use crate::api::{self, Failure, Load};
use crate::browser::scope;
use crate::challenge::ChallengeButton;
use crate::game::past;
use crate::page::{self, Notice};
use crate::pages::tournament;
use crate::people::{self, PlayerMenu, PlayerName, standing};
use crate::text::{account, people as people_text, profile as text, tournament as tournament_text};
use crate::{identity, outbox, site};

/// Games wait to be sent when the server is out of reach, so they show without the profile too.
pub fn own() -> AnyView {
    let is_shown = RwSignal::new(false);
    let waiting = move || (!is_shown.get()).then(|| untrack(outbox::waiting_list));
    view! {
        {viewer::about_you(move |id, exit| load(id, exit, is_shown))}
        <div class="page narrow without-profile">{waiting}</div>
    }
    .into_any()
}

/// A profile shows its owner more than it shows others, so it is asked for again for each viewer.
pub fn page(id: &str) -> AnyView {
    let id = id.to_owned();
    let exit = Exit::new();
    let is_shown = RwSignal::new(false);
    viewer::for_viewer(move |_| load(id.clone(), exit, is_shown))
}

fn load(id: String, exit: Exit, is_shown: RwSignal<bool>) -> AnyView {
    let has_unsent = Memo::new(|_| !outbox::waiting().is_empty());
    let moderation = format!("/moderation/players/{id}");
    let kind = RwSignal::new(kinds::in_query(&page::query()));
    let loaded = kind.get_untracked().unwrap_or_default();
    let profile = Load::new(move || {
        // Games that have been sent change the totals and the list.
        _ = has_unsent.read();
        let id = id.clone();
        async move { api::people::profile(&id, loaded).await }
    });
    Effect::new(move || is_shown.set(profile.get().is_some_and(|reply| reply.is_ok())));
    // A guest or a player who has opted out has no profile, but can still be moderated.
    let is_private = move || profile.failure().is_some_and(|it| it.code == ErrorCode::NotFound);
    view! {
        {page::loaded(profile, move |profile| show(&profile, loaded, kind, exit), missing)}
        <p class="moderate-anyway" hidden=move || !(is_private() && standing::is_moderator())>
            <a href=moderation>{people_text::moderate()}</a>
        </p>
    }
    .into_any()
}

fn missing(failure: Failure) -> AnyView {
    view! { <Notice title=text::not_found() explanation=failure.message /> }.into_any()
}

/// `profile` has the rating of the kind `loaded`. `kind` is the one that the viewer has chosen.
fn show(
    profile: &Profile,
    loaded: RatingKind,
    kind: RwSignal<Option<RatingKind>>,
    exit: Exit,
) -> AnyView {
    let player = profile.player.clone();
    let date = past::date(profile.joined_at);
    let since = if player.account { text::joined(date) } else { text::guest_since(date) };
    let is_own = identity::id().as_ref() == Some(&player.id);
    let buttons = if is_own { own_buttons(&player, exit) } else { others_buttons(&player) };
    let presence = (!is_own).then(|| presence(profile));
    // The viewer may rename themselves while the page is open.
    let player = Memo::new(move |_| {
        let viewer = identity::current().filter(|viewer| viewer.id == player.id);
        viewer.unwrap_or_else(|| player.clone())
    });
    scope::effect(move || page::set_title(&people::name_in_text(&player.read())));
    view! {
        <div class="page profile">
            <header>
                <div>
                    <h1>{move || view! { <PlayerName player=player.get() no_link=true /> }}</h1>
                    <p class="muted profile-facts">{presence} <span>{since}</span></p>
                </div>
                {buttons}
            </header>
            <div class="stack">
                {ratings::card(profile, loaded, kind)} {records::results(profile)}
                {records::best_scores(&profile.best_scores)}
                {tournament::list::of_player(profile.player.id.clone(), tournament_text::title())}
            </div>
            {games::list(profile, is_own, kind.into())}
        </div>
    }
    .into_any()
}

fn presence(profile: &Profile) -> AnyView {
    let words = if profile.online { text::online() } else { text::offline() };
    let id = profile.player.id.clone();
    view! {
        <span class="row">
            <span class="presence" class:here=profile.online></span>
            {words}
        </span>
        <span class="problem" hidden=move || !people::is_blocked(&id)>
            {text::blocked()}
        </span>
    }
    .into_any()
}

fn others_buttons(player: &Player) -> AnyView {
    let opponent = player.clone();
    let challenge = move || {
        (!people::is_blocked(&opponent.id))
            .then(|| view! { <ChallengeButton player=opponent.clone() class="button primary" /> })
    };
    view! {
        <div class="row profile-buttons">
            {challenge}
            <a
                class="button"
                href=format!("/moderation/players/{}", player.id)
                hidden=|| !standing::is_moderator()
            >
                {people_text::moderate()}
            </a> <PlayerMenu player=player.clone() />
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
            <a class="button" href=page::sign_in_url>
                {account::sign_in()}
            </a>
            <a class="button primary" href="/sign-up" hidden=|| !site::info().sign_up>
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
