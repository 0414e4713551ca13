use leptos::prelude::*;
use outflank_shared::Color;
use outflank_shared::notation::Record;

use crate::browser::clipboard;
use crate::game::{ResultSummary, Stepper};
use crate::pages::study::export::{ExportButton, ExportDialog, Exporter};
use crate::pages::study::{address, analysis, describe, turning};
use crate::text::replay as text;
use crate::ui::{Icon, icons};

/// How the game ended, or how far it has got.
#[component]
pub fn Outcome(record: Record, you: Option<Color>) -> impl IntoView {
    match describe::result(&record) {
        Some(result) => view! { <ResultSummary result you /> }.into_any(),
        None => view! {
            <p>
                <strong>{describe::outcome(&record)}</strong>
            </p>
        }
        .into_any(),
    }
}

/// The occasion, with the ways to pass the game on. The children come first.
#[component]
pub fn About(
    record: Record,
    occasion: String,
    stepper: Stepper,
    /// The link to the move shown.
    #[prop(into)]
    link: Signal<String>,
    #[prop(into)] on_turn: Callback<()>,
    children: Children,
) -> impl IntoView {
    let notes = crate::game::words::sentences(&record.notes);
    let remark = (!notes.is_empty()).then(|| view! { <p class="hint remark">{notes}</p> });
    let copy = move |_| clipboard::copy(address::absolute(&link.get()), text::link_copied());
    let record = StoredValue::new(record);
    let analysis_link = move || analysis::link_to(&record.read_value(), stepper.shown());
    let exporting = RwSignal::new(false);
    let export = Exporter::of_game(move || record.get_value());
    view! {
        <section class="card about-game" aria-label=text::about()>
            {children()}
            <p class="hint">{occasion}</p>
            {remark}
            <div class="buttons">
                <button class="button compact" on:click=copy>
                    <Icon icon=icons::COPY />
                    {text::copy_link()}
                </button>
                <ExportButton open=exporting />
                <button class="button compact turn-board" on:click=move |_| on_turn.run(())>
                    <Icon icon=turning::ICON />
                    {text::turn()}
                </button>
                <a class="button compact" href=analysis_link>
                    {text::analyse()}
                </a>
            </div>
            <ExportDialog open=exporting export />
        </section>
    }
}
