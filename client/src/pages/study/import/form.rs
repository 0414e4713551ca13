//! The three ways in: paste, drop and choose.

use std::time::Duration;

use leptos::{ev, prelude::*, task::spawn_local};
use crate::ui::Icon;
use web_sys::{FileList, HtmlInputElement};

use super::source::Source;

const UPLOAD: &str = "M12 15V4M7.5 8L12 3.5 16.5 8M5 20h14";
/// Half a move is an error, so typing is read when it pauses.
const TYPING_PAUSE: Duration = Duration::from_millis(250);

#[component]
pub fn Form(sources: RwSignal<Vec<Source>>) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let dragging = RwSignal::new(false);
    // Only the latest input counts, however long an earlier file takes to load.
    let latest = StoredValue::new(0_u32);
    let claim = move || {
        latest.update_value(|input| *input += 1);
        let mine = latest.get_value();
        move || latest.try_get_value() == Some(mine)
    };
    let take_text = move |typed: String| {
        let is_latest = claim();
        let found = Vec::from_iter((!typed.trim().is_empty()).then(|| Source::text(&typed)));
        text.set(typed);
        set_timeout(move || _ = is_latest().then(|| sources.set(found)), TYPING_PAUSE);
    };
    let take_files = move |list: Option<FileList>| {
        let Some(list) = list.filter(|list| list.length() > 0) else { return false };
        let (is_latest, files) = (claim(), Source::files(&list));
        spawn_local(async move {
            let files = files.await;
            if is_latest() {
                text.set(String::new());
                sources.set(files);
            }
        });
        true
    };
    let listeners = [
        window_event_listener(ev::dragover, move |event| {
            event.prevent_default();
            dragging.set(true);
        }),
        window_event_listener(ev::dragleave, move |_| dragging.set(false)),
        window_event_listener(ev::drop, move |event| {
            event.prevent_default();
            dragging.set(false);
            if let Some(dropped) = event.data_transfer().filter(|it| !take_files(it.files())) {
                take_text(dropped.get_data("text").unwrap_or_default());
            }
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(|listener| listener.remove()));
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        take_files(input.files());
        // Choosing the same file again, after editing it, must count as a change.
        input.set_value("");
    };
    let chosen = move || {
        let names: Vec<_> = sources.read().iter().filter_map(|it| it.name.clone()).collect();
        if names.is_empty() { "or drop it here".to_owned() } else { names.join(", ") }
    };
    view! {
        <div class="card stack drop-zone" class:dragging=dragging>
            <label class="field">
                "Paste a game or a position"
                <textarea
                    class="game-text"
                    rows="5"
                    placeholder="f5d6c3d3c4…"
                    autofocus
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    prop:value=text
                    on:input=move |event| take_text(event_target_value(&event))
                ></textarea>
            </label>
            <div class="row">
                <label class="button file-button">
                    <Icon icon=UPLOAD />
                    "Choose a file"
                    <input class="visually-hidden" type="file" multiple on:change=choose />
                </label>
                <span class="hint file-names">{chosen}</span>
            </div>
        </div>
    }
}
