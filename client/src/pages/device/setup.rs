//! The menu for a new game. It opens as it was left.

use leptos::{ev, prelude::*};
use crate::browser::storage::Slot;
use crate::engine;
use crate::game::{ColorPicker, LevelPicker, VariantPicker, words};
use crate::ui::{Choice, Switch, announce};
use outflank_shared::protocol::{ColorChoice, ComputerSide};
use outflank_shared::{Color, Level, Variant};
use serde::{Deserialize, Serialize};

use super::{session::Session, table::Table};

static LAST_USED: Slot<Setup> = Slot::new("device-setup", 1);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    two_players: bool,
    pub level: Level,
    color: ColorChoice,
    variant: Variant,
}

impl Default for Setup {
    fn default() -> Self {
        let (level, variant) = Default::default();
        Self { two_players: false, level, color: ColorChoice::Black, variant }
    }
}

impl Setup {
    pub fn last_used() -> Self {
        LAST_USED.load().unwrap_or_default()
    }

    pub fn start(self) -> Session {
        Session::new(self.variant, self.computer())
    }

    fn computer(self) -> Option<ComputerSide> {
        let color = match self.color {
            ColorChoice::Black => Color::White,
            ColorChoice::White => Color::Black,
            ColorChoice::Random => Color::ALL[engine::seed() as usize % 2],
        };
        (!self.two_players).then_some(ComputerSide { color, level: self.level })
    }
}

/// `setup` outlives the form, so the choices stay where storage is blocked too.
#[component]
pub fn SetupForm(table: Table, setup: RwSignal<Setup>, open: RwSignal<bool>) -> impl IntoView {
    let linked =
        table.session.with_untracked(|session| session.opening().filter(|_| session.practice));
    let same_position = RwSignal::new(false);
    let offer_same_position = linked.is_some().then(|| {
        view! { <Switch label="From the same position" on=same_position on_change=move |on| same_position.set(on) /> }
    });
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let setup = setup.get_untracked();
        let session = match linked.as_ref().filter(|_| same_position.get_untracked()) {
            Some(game) => Session::going_on_from(game, setup.computer()),
            None => setup.start(),
        };
        announce(
            &session
                .you()
                .map_or("New game.".to_owned(), |you| format!("New game. You play {you}.")),
        );
        LAST_USED.save(&setup);
        open.set(false);
        table.replace(session);
        // Between games is the one moment at which a new version can load unnoticed.
        if is_outdated() && !table.unsaved.get_untracked() {
            _ = window().location().reload();
        }
    };
    let two_players = Memo::new(move |_| setup.read().two_players);
    let against_computer = move || {
        view! {
            <LevelPicker value=Signal::derive(move || setup.read().level) on_change=move |level| setup.write().level = level />
            <ColorPicker value=Signal::derive(move || setup.read().color) on_change=move |color| setup.write().color = color />
        }
    };
    let variant = Signal::derive(move || setup.read().variant);
    let variants = move || {
        view! {
            <details>
                <summary>"Variant"<strong>{move || words::variant(variant.get())}</strong></summary>
                <div class="stack">
                    <VariantPicker value=variant on_change=move |variant| setup.write().variant = variant />
                </div>
            </details>
        }
    };
    view! {
        <form class="stack setup" on:submit=submit>
            <Choice
                label="Opponent"
                options=vec![(false, "Computer"), (true, "Two players")]
                value=two_players
                on_change=move |two| setup.write().two_players = two
                hint=Signal::derive(move || match two_players.get() {
                    true => "Take turns on this device.",
                    false => "It thinks on this device, even offline.",
                })
            />
            {move || (!two_players.get()).then(against_computer)}
            {offer_same_position}
            {move || (!same_position.get()).then(variants)}
            {untrack(|| table.is_under_way()).then(|| view! { <p class="hint">"This replaces the game in progress."</p> })}
            <footer><button class="button primary">"Start the game"</button></footer>
        </form>
    }
}

/// Whether `assets/offline.js` has learnt of a newer version than this page's.
fn is_outdated() -> bool {
    document().document_element().is_some_and(|root| root.has_attribute("data-outdated"))
}
