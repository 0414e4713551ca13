use leptos::prelude::*;

use super::Analysis;
use super::tree::History;
use crate::browser::clipboard;
use crate::game::link;
use crate::pages::study::export::{ExportButton, ExportDialog, Exporter};
use crate::pages::study::{address, describe, turning};
use crate::text::analysis as text;
use crate::ui::{Icon, Switch, icons};

/// The overlays, and the ways to take the analysis elsewhere.
#[component]
pub fn Tools(analysis: Analysis) -> impl IntoView {
    let game = analysis.game;
    let record = move || analysis.history.read().tree().record();
    let copy =
        move |_| clipboard::copy(address::absolute(&analysis.link.get()), text::link_copied());
    let edit = move |_| analysis.open_editor();
    let exporting = RwSignal::new(false);
    let export = Exporter::of_game(move || untrack(record));
    let play_on = move || {
        let game = game.read();
        game.turn()?;
        Some(view! {
            <a class="button primary" href=link::to_game("/play", &game)>
                <Icon icon=icons::COMPUTER />
                {text::play_on()}
            </a>
        })
    };
    view! {
        <section class="card about-game" aria-label=text::tools()>
            <div>
                <h2>{text::title()}</h2>
                <p class="hint">{move || describe::occasion(&record())}</p>
                <p class="hint">{text::explanation()}</p>
            </div>
            <Overlays analysis />
            <div class="buttons">
                <button class="button compact" on:click=copy>
                    <Icon icon=icons::COPY />
                    {text::copy_link()}
                </button>
                <ExportButton open=exporting />
                <button
                    class="button compact"
                    data-repeats=""
                    on:click=move |_| analysis.change(History::turn)
                >
                    <Icon icon=turning::ICON />
                    {crate::text::replay::turn()}
                </button>
                <button class="button compact" on:click=edit>
                    <Icon icon=icons::PENCIL />
                    {text::edit()}
                </button>
            </div>
            {play_on}
            <ExportDialog open=exporting export />
        </section>
    }
}

#[component]
fn Overlays(analysis: Analysis) -> impl IntoView {
    let Analysis { shows_stable, shows_frontier, .. } = analysis;
    let show_stable = move |on| shows_stable.set(on);
    let show_frontier = move |on| shows_frontier.set(on);
    view! {
        <div class="overlays">
            <Switch label=text::stable() on=shows_stable on_change=show_stable />
            <p class="hint">
                <span class="key stable"></span>
                {text::stable_hint()}
            </p>
            <Switch label=text::frontier() on=shows_frontier on_change=show_frontier />
            <p class="hint">
                <span class="key frontier"></span>
                {text::frontier_hint()}
            </p>
        </div>
    }
}
