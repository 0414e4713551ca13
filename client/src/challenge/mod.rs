//! Challenging one player. The application has one dialog for it, so that the form outlasts the
//! button that opened it. `lobby` shows the challenges that are open.

mod form;
mod search;

use std::sync::{Arc, LazyLock};

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use outflank_shared::protocol::{Player, RoomOptions};

use crate::browser::scope;
use crate::identity;
use crate::page::{self, Fetched};
use crate::text::lobby as text;
use crate::ui::{Dialog, Icon, icons, lazy_menu};

/// What the dialog shows.
#[derive(Clone, PartialEq)]
enum Stage {
    Search,
    /// With the terms to start from, if not those last used.
    Form(Player, Option<RoomOptions>),
}

static STAGE: LazyLock<ArcRwSignal<Option<Stage>>> = LazyLock::new(Default::default);

/// Opens the list of players whom one might challenge.
pub fn choose_player() {
    STAGE.set(Some(Stage::Search));
}

fn close() {
    STAGE.set(None);
}

/// Opens the form for a challenge to a player. Nobody is offered it for themselves, or while banned.
#[component]
pub fn ChallengeButton(
    player: Player,
    #[prop(default = "button")] class: &'static str,
    /// In place of the icon and "Challenge".
    #[prop(optional)]
    label: Option<String>,
    /// What the form starts from, if not the terms last used.
    #[prop(optional)]
    terms: Option<RoomOptions>,
) -> impl IntoView {
    let id = player.id.clone();
    let is_barred = move || identity::is_banned() || identity::id().as_ref() == Some(&id);
    let open = move |_| STAGE.set(Some(Stage::Form(player.clone(), terms.clone())));
    view! {
        <button type="button" class=class hidden=is_barred on:click=open>
            {label.is_none().then(|| view! { <Icon icon=icons::BOLT /> })}
            {label.unwrap_or_else(|| text::challenge().to_owned())}
        </button>
    }
}

#[component]
pub fn ChallengeDialog() -> impl IntoView {
    let open = RwSignal::new(false);
    scope::effect(move || open.set(STAGE.read().is_some()));
    scope::effect(|| {
        page::address();
        close();
    });
    view! {
        <Dialog open title=text::challenge_title()>
            {lazy_menu(content)}
        </Dialog>
    }
}

#[wasm_split(lobby, wasm_split_path = leptos::wasm_split, fallible)]
pub fn content() -> Fetched {
    let stage = || {
        let stage = STAGE.get();
        crate::browser::focus::step_out_of(".player-search button");
        untrack(|| match stage? {
            Stage::Search => Some(search::draw()),
            Stage::Form(player, terms) => Some(form::draw(player, terms)),
        })
    };
    Ok(Arc::new(move || {
        view! {
            <div class="challenge-stage" tabindex="-1">
                {stage}
            </div>
        }
        .into_any()
    }))
}
