//! The button beside a player, and the one dialog that all such buttons open. The dialog is the
//! application's, so it stays when a block takes its button away.

use std::sync::{Arc, LazyLock};

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use outflank_shared::protocol::{ChatLine, Player};

use super::{choices, name_in_text};
use crate::browser::scope;
use crate::identity;
use crate::page::{self, Fetched};
use crate::text::{app, people as text};
use crate::ui::{Dialog, Icon};

const DOTS: &str = "M5 12h.1M12 12h.1M19 12h.1";

static ASKED_FOR: LazyLock<ArcRwSignal<Option<Subject>>> = LazyLock::new(Default::default);

/// Whom the menu is about, and what a report of them carries.
#[derive(Clone)]
pub(super) struct Subject {
    pub player: Player,
    pub room: Option<String>,
    pub game: Option<String>,
    pub line: Option<ChatLine>,
}

/// A button that offers to mute, block or report a player. It is hidden for oneself.
#[component]
pub fn PlayerMenu(
    player: Player,
    /// The room whose chat and game go with a report.
    #[prop(optional, into)]
    room: Option<String>,
    /// A finished game that goes with a report, in place of a room.
    #[prop(optional, into)]
    game: Option<String>,
    /// What they said in that room, if a report is about one line.
    #[prop(optional)]
    line: Option<ChatLine>,
) -> impl IntoView {
    let label = text::menu_of(name_in_text(&player));
    let id = player.id.clone();
    let subject = Subject { player, room, game, line };
    view! {
        <button
            type="button"
            class="icon-button player-menu"
            aria-label=label
            aria-haspopup="dialog"
            title=text::menu()
            hidden=move || identity::id().as_ref() == Some(&id)
            on:click=move |_| ASKED_FOR.set(Some(subject.clone()))
        >
            <Icon icon=DOTS />
        </button>
    }
}

/// `open` is the caller's, which closes the dialog when the page changes.
#[component]
pub fn MenuDialog(open: RwSignal<bool>) -> impl IntoView {
    // The header is drawn again for another language, and must not reopen the last menu.
    ASKED_FOR.set(None);
    scope::effect(move || open.set(ASKED_FOR.read().is_some()));
    let content = move || {
        let subject = ASKED_FOR.get_untracked()?;
        Some(page::lazy_part(app::out_of_reach(), move || content(subject.clone(), open)))
    };
    view! {
        <Dialog open title=text::menu()>
            {content()}
        </Dialog>
    }
}

#[wasm_split(player_menu, wasm_split_path = leptos::wasm_split, fallible)]
fn content(subject: Subject, open: RwSignal<bool>) -> Fetched {
    Ok(Arc::new(move || choices::draw(subject.clone(), open)))
}
