//! The three ways in: paste, drop and choose.

use std::time::Duration;

use leptos::{ev, prelude::*};
use web_sys::{Blob, DataTransfer, FileList, HtmlInputElement};

use super::input::File;
use super::session;
use super::status::Status;
use crate::browser::scope::{self, Timer};
use crate::browser::{events, files};
use crate::text::import as text;
use crate::ui::Icon;

const UPLOAD: &str = "M12 15V4M7.5 8L12 3.5 16.5 8M5 20h14";
const TYPING_PAUSE: Duration = Duration::from_millis(250);
/// A browser takes seconds to lay out a text box of megabytes, so a longer text counts as a file.
const LONGEST_IN_BOX: usize = 100_000;

#[component]
pub fn Form() -> impl IntoView {
    let is_dragging = accept_drops();
    accept_pastes();

    let typing = Timer::new();
    let typed = session::memo(|import| import.typed().to_owned());
    let type_in = move |event| {
        session::set_typed(event_target_value(&event));
        typing.start(TYPING_PAUSE, session::read_typed);
    };
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        take_files(files_in(input.files()));
        // Choosing the same file again, after editing it, must count as a change.
        input.set_value("");
    };
    let names = session::memo(|import| outflank_language::list(import.handed_over().file_names()));
    let has_none = move || names.read().is_empty();
    let chosen = move || if has_none() { text::or_drop().to_owned() } else { names.get() };
    view! {
        <div class="card stack drop-zone" class:dragging=is_dragging>
            <label class="field">
                {text::paste()}
                <textarea
                    class="game-text"
                    rows="4"
                    placeholder=text::paste_example()
                    autofocus=!session::has_files()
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
                <span class="hint file-names" class:drop-hint=has_none>
                    {chosen}
                </span>
            </div>
            <Status />
        </div>
    }
}

/// Takes what is dropped anywhere on the page. Returns whether something is being dragged over it.
fn accept_drops() -> RwSignal<bool> {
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
            take(&dropped);
        }
    });
    is_dragging
}

/// After a link the focus is on the page and not in the text box, and pasting must still work.
fn accept_pastes() {
    scope::listen(ev::paste, move |event| {
        let Some(pasted) = event.clipboard_data() else { return };
        let is_in = |selector| events::is_in(&event, selector);
        let fits_box = || (1..=LONGEST_IN_BOX).contains(&text_in(&pasted).len());
        let is_left_to_browser = is_in("input, dialog") || is_in("textarea") && fits_box();
        if !is_left_to_browser {
            event.prevent_default();
            take(&pasted);
        }
    });
}

fn take(given: &DataTransfer) {
    let files = files_in(given.files());
    let text = text_in(given);
    if !files.is_empty() {
        take_files(files);
    } else if text.len() > LONGEST_IN_BOX {
        let content = files::from_text(&text);
        take_files(Vec::from_iter(content.map(|it| file(text::pasted_text().to_owned(), it))));
    } else if !text.trim().is_empty() {
        session::change_input(|input| input.with_text(text));
    }
}

fn text_in(given: &DataTransfer) -> String {
    given.get_data("text").unwrap_or_default()
}

fn take_files(files: Vec<File>) {
    if !files.is_empty() {
        session::change_input(|input| input.with_files(files));
    }
}

/// A copy, since the browser empties the list after its event.
fn files_in(list: Option<FileList>) -> Vec<File> {
    let Some(list) = list else { return Vec::new() };
    let chosen = (0..list.length()).filter_map(|index| list.get(index));
    chosen.map(|chosen| file(chosen.name(), chosen.into())).collect()
}

fn file(name: String, content: Blob) -> File {
    let id = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    File { id, name, content: Some(content) }
}
