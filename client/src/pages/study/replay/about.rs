use std::sync::Arc;

use leptos::prelude::*;
use crate::browser::clipboard;
use crate::game::ResultSummary;
use crate::ui::{Icon, icons};
use outflank_shared::Color;
use outflank_shared::notation::Record;

use crate::pages::study::export::ExportDialog;
use crate::pages::study::{address, describe};

/// The result and the occasion, with the ways to pass the game on. `link` leads to the move shown.
#[component]
pub fn About(
    record: Record,
    you: Option<Color>,
    facts: Vec<String>,
    link: Signal<String>,
    analyse: Signal<String>,
) -> impl IntoView {
    let outcome = match describe::result(&record) {
        Some(result) => view! { <ResultSummary result you /> }.into_any(),
        None => view! { <p><strong>{describe::outcome(&record)}</strong></p> }.into_any(),
    };
    let exporting = RwSignal::new(false);
    let copy =
        move |_| clipboard::copy(address::absolute(&link.get()), "Link to this move copied.");
    let occasion = [vec![describe::occasion(&record)], facts].concat().join(" · ");
    let notes = record.notes.join(" ");
    view! {
        <section class="card about-game" aria-label="This game">
            {outcome}
            <p class="hint">{occasion}</p>
            {(!notes.is_empty()).then(|| view! { <p class="hint remark">{notes}</p> })}
            <div class="buttons">
                <button class="button compact" on:click=copy><Icon icon=icons::COPY />"Copy link"</button>
                <button class="button compact" on:click=move |_| exporting.set(true)>
                    <Icon icon=icons::DOWNLOAD />
                    "Export"
                </button>
                <a class="button compact" href=analyse>"Analyse this position"</a>
            </div>
            <ExportDialog open=exporting records={Arc::<[Record]>::from([record])} />
        </section>
    }
}
