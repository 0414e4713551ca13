use std::sync::Arc;

use leptos::prelude::*;
use crate::board::Mark;
use crate::browser::clipboard;
use crate::game::{link, words};
use crate::ui::{Icon, Switch, icons};
use outflank_shared::notation::Record;
use outflank_shared::{Game, Position};

use super::thinking::Thinking;
use crate::pages::study::address;
use crate::pages::study::export::ExportDialog;

const PENCIL: &str = "M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM13.5 7l3.5 3.5";

#[derive(Clone, Copy, Default)]
pub struct Overlays {
    stable: RwSignal<bool>,
    frontier: RwSignal<bool>,
}

impl Overlays {
    pub fn marks(self, position: &Position, thinking: Thinking) -> Vec<Mark> {
        let mut marks = Vec::new();
        if self.stable.get() {
            marks.extend(
                thinking.stable_discs().into_iter().map(|it| Mark::new(it, "stable", "stable")),
            );
        }
        if self.frontier.get() {
            marks.extend(
                position
                    .empties()
                    .neighbours()
                    .iter()
                    .map(|it| Mark::new(it, "frontier", "frontier")),
            );
        }
        marks
    }
}

#[component]
pub fn Tools(
    game: Memo<Game>,
    link: Memo<String>,
    editing: RwSignal<bool>,
    overlays: Overlays,
) -> impl IntoView {
    let Overlays { stable, frontier } = overlays;
    let copy = move |_| clipboard::copy(address::absolute(&link.get()), "Link copied.");
    let exporting = RwSignal::new(false);
    let records = Signal::derive(move || Arc::<[Record]>::from([Record::new(game.get())]));
    let play_on = move || {
        game.read().turn().map(|_| {
            view! {
                <a class="button primary" href=link::to_game("/play", &game.read())>
                    <Icon icon=icons::COMPUTER />
                    "Play on from here"
                </a>
            }
        })
    };
    view! {
        <section class="card about-game" aria-label="Tools">
            <div>
                <h2>"Analysis board"</h2>
                <p class="hint">
                    {move || words::variant(game.read().variant())}
                    ". Each number is the mover's final margin, in discs."
                </p>
            </div>
            <div class="overlays">
                <Switch label="Stable discs" on=stable on_change=move |on| stable.set(on) />
                <p class="hint"><span class="key stable"></span>"They can never be flipped."</p>
                <Switch label="Frontier" on=frontier on_change=move |on| frontier.set(on) />
                <p class="hint"><span class="key frontier"></span>"Discs beside an empty square, which give the opponent moves."</p>
            </div>
            <div class="buttons">
                <button class="button compact" on:click=copy><Icon icon=icons::COPY />"Copy link"</button>
                <button class="button compact" on:click=move |_| exporting.set(true)><Icon icon=icons::DOWNLOAD />"Export"</button>
                <button class="button compact" on:click=move |_| editing.set(true)><Icon icon=PENCIL />"Edit position"</button>
            </div>
            {play_on}
            <ExportDialog open=exporting records />
        </section>
    }
}
