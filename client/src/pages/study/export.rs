use std::sync::Arc;

use leptos::prelude::*;
use crate::browser::{clipboard, files};
use crate::ui::{Choice, Dialog, Icon, icons};
use outflank_shared::notation::{self, Export, Record};

use crate::pages::study::describe;

/// A text area slows the page down long before a big file fills it.
const PREVIEW_BYTES: usize = 4000;

/// Shows games in each format, with what the format loses, to be copied or downloaded.
#[component]
pub fn ExportDialog(
    open: RwSignal<bool>,
    #[prop(into)] records: Signal<Arc<[Record]>>,
) -> impl IntoView {
    let format = RwSignal::new(Export::Transcript);
    let written = Memo::new(move |_| notation::write(&records.get(), format.get()));
    let preview = move || {
        written.with(|written| match written.text.floor_char_boundary(PREVIEW_BYTES) {
            end if end < written.text.len() => format!("{}…", &written.text[..end]),
            _ => written.text.clone(),
        })
    };
    let copy = move |_| clipboard::copy(written.read().text.trim_end().to_owned(), "Copied.");
    let download = move |_| {
        let name = format!("{}.{}", describe::file_stem(&records.get()), format.get().extension());
        files::download(&name, &written.read().text);
    };
    view! {
        <Dialog open title="Export">
            <Choice
                label="Format"
                options=vec![(Export::Transcript, "Transcript"), (Export::Ggf, "GGF"), (Export::Pgn, "PGN")]
                value=format
                on_change=move |chosen| format.set(chosen)
            />
            <textarea class="input game-text" aria-label="Exported text" rows="6" readonly prop:value=preview></textarea>
            <p class="hint losses" role="status">{move || written.read().losses.join(" ")}</p>
            <div class="buttons">
                <button class="button" on:click=download><Icon icon=icons::DOWNLOAD />"Download"</button>
                <button class="button primary" on:click=copy><Icon icon=icons::COPY />"Copy"</button>
            </div>
        </Dialog>
    }
}
