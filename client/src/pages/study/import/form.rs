//! The three ways in: paste, drop and choose.

use std::time::Duration;

use leptos::{ev, prelude::*};
use outflank_shared::notation::MAX_BYTES;
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, Element, File, FileList, HtmlInputElement};

use super::IMPORT;
use super::model::Import;
use super::source::Source;
use crate::browser::files;
use crate::browser::scope::{self, Timer};
use crate::text::{game::list_separator, import as text};
use crate::ui::Icon;

const UPLOAD: &str = "M12 15V4M7.5 8L12 3.5 16.5 8M5 20h14";
const TYPING_PAUSE: Duration = Duration::from_millis(250);

#[component]
pub fn Form(import: RwSignal<Import>) -> impl IntoView {
    let is_dragging = accept_drops(import);
    accept_pastes(import);

    let typing = Timer::new();
    let typed = Memo::new(move |_| import.read().typed().to_owned());
    let type_in = move |event| {
        import.write().set_typed(event_target_value(&event));
        typing.start(TYPING_PAUSE, move || import.write().read_typed());
    };
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        load(files_in(input.files()));
        // Choosing the same file again, after editing it, must count as a change.
        input.set_value("");
    };
    let chosen = move || {
        let names = import.read().file_names().join(list_separator());
        if names.is_empty() { text::or_drop().to_owned() } else { names }
    };
    view! {
        <div class="card stack drop-zone" class:dragging=is_dragging>
            <label class="field">
                {text::paste()}
                <textarea
                    class="game-text"
                    rows="5"
                    placeholder=text::paste_example()
                    autofocus
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    prop:value=typed
                    on:input=type_in
                ></textarea>
            </label>
            <div class="row">
                <label class="button file-button">
                    <Icon icon=UPLOAD />
                    {text::choose_file()}
                    <input class="visually-hidden" type="file" multiple on:change=choose />
                </label>
                <span class="hint file-names">{chosen}</span>
            </div>
        </div>
    }
}

/// Takes what is dropped anywhere on the page. Returns whether something is being dragged over it.
fn accept_drops(import: RwSignal<Import>) -> RwSignal<bool> {
    let is_dragging = RwSignal::new(false);
    scope::listen(ev::dragover, move |event| {
        event.prevent_default();
        is_dragging.set(true);
    });
    scope::listen(ev::dragleave, move |_| is_dragging.set(false));
    scope::listen(ev::drop, move |event| {
        event.prevent_default();
        is_dragging.set(false);
        if let Some(dropped) = event.data_transfer() {
            take(import, &dropped);
        }
    });
    is_dragging
}

/// After a link the focus is on the page and not in the text box, and pasting must still work.
fn accept_pastes(import: RwSignal<Import>) {
    scope::listen(ev::paste, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let owner = target.and_then(|target| target.closest("input, textarea, dialog").ok()?);
        if let Some(pasted) = event.clipboard_data().filter(|_| owner.is_none()) {
            take(import, &pasted);
        }
    });
}

fn take(import: RwSignal<Import>, given: &DataTransfer) {
    let files = files_in(given.files());
    let text = given.get_data("text").unwrap_or_default();
    if !files.is_empty() {
        load(files);
    } else if !text.is_empty() {
        let mut import = import.write();
        import.set_typed(text);
        import.read_typed();
    }
}

/// A copy, since the browser empties the list after its event.
fn files_in(list: Option<FileList>) -> Vec<File> {
    let Some(list) = list else { return Vec::new() };
    (0..list.length()).filter_map(|index| list.get(index)).collect()
}

/// Loading goes on if the page is left, so that the files are there on Back.
fn load(files: Vec<File>) {
    if files.is_empty() {
        return;
    }
    let input = IMPORT.write().begin_input();
    scope::spawn_lasting(async move {
        let mut sources = Vec::new();
        for file in files {
            // One byte past the limit is enough for the reader to refuse the file.
            let bytes = files::read(&file, MAX_BYTES + 1).await;
            sources.push(Source::file(file.name(), bytes));
        }
        IMPORT.write().set_files(input, sources);
    });
}
