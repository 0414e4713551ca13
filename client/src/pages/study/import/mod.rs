//! `/import`: games from other sites and programs. Files are read on the device.

mod form;
mod list;
mod source;

use leptos::{ev, prelude::*};
use crate::game::{link, words};
use crate::page;
use crate::ui::{Choice, Icon, icons};
use outflank_shared::notation::{ReadOptions, Record};
use outflank_shared::{Goal, Size};
use wasm_bindgen::JsValue;

use self::form::Form;
use self::list::{ManyGames, OneGame, Open};
use self::source::Found;
use crate::pages::study::export::ExportDialog;
use crate::pages::study::replay::Replay;

const TITLE: &str = "Import a game";

#[component]
pub fn ImportPage() -> impl IntoView {
    page::set_title(TITLE);
    let sources = RwSignal::new(Vec::new());
    let (size, goal) = (RwSignal::new(None), RwSignal::new(Goal::Most));
    let found = Memo::new(move |_| {
        let mut options = ReadOptions::default();
        (options.size, options.goal) = (size.get(), goal.get());
        source::read(&sources.read(), options)
    });
    let (opened, open) = in_page_history();
    let replay = move || {
        let record = opened.get()?;
        Some(view! { <Replay address=link::to_replay(&record) record /> })
    };
    let sizes = Size::ALL.map(|size| (Some(size), words::size(size)));
    view! {
        {replay}
        <div class="page narrow stack import" hidden=move || opened.read().is_some()>
            <h1>{TITLE}</h1>
            <p class="muted">
                "A list of moves from any site, or a GGF, PGN, OBF or WTHOR file. It stays on this device."
            </p>
            <Form sources />
            <div class="stack" aria-live="polite">{move || found.with(messages)}</div>
            {move || found.with(|found| games(found, open))}
            <details>
                <summary class="muted">"If the file does not name its variant"</summary>
                <div class="import-options">
                    <Choice
                        label="Board"
                        options=[(None, "Detect")].into_iter().chain(sizes).collect()
                        value=size
                        on_change=move |chosen| size.set(chosen)
                    />
                    <Choice
                        label="Goal"
                        options=vec![(Goal::Most, "Most discs"), (Goal::Fewest, "Anti-Reversi")]
                        value=goal
                        on_change=move |chosen| goal.set(chosen)
                    />
                </div>
            </details>
        </div>
    }
}

/// The game that is open in place of the list. It has an address and a place in the history, so
/// Back returns to the list with the file still loaded.
fn in_page_history() -> (RwSignal<Option<Record>>, Open) {
    let opened = RwSignal::new(None);
    window_event_listener(ev::popstate, move |_| {
        if window().location().pathname().is_ok_and(|path| path.starts_with("/import")) {
            opened.set(None);
            page::set_title(TITLE);
        } else {
            _ = window().location().reload();
        }
    });
    let open = Callback::new(move |(record, review): (Record, bool)| {
        let address = list::address(&record, review);
        _ = window().history().map(|it| it.push_state_with_url(&JsValue::NULL, "", Some(&address)));
        opened.set(Some(record));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    (opened, open)
}

fn messages(found: &Found) -> impl IntoView + use<> {
    const SHOWN: usize = 10;
    let lines = |lines: &[String], class: &'static str| {
        let more = lines.len().checked_sub(SHOWN).filter(|&more| more > 0);
        let shown =
            lines.iter().take(SHOWN).cloned().chain(more.map(|more| format!("And {more} more.")));
        let items = shown.map(|line| view! { <li>{line}</li> }).collect_view();
        (!lines.is_empty()).then(|| view! { <ul class=class>{items}</ul> })
    };
    let count = match found.records.len() {
        0 => String::new(),
        count => format!("{} found.", counted(count)),
    };
    view! {
        <span class="visually-hidden">{count}</span>
        {lines(&found.problems, "import-problems")}
        {lines(&found.notes, "import-notes hint")}
    }
}

fn counted(games: usize) -> String {
    format!("{games} {}", if games == 1 { "game" } else { "games" })
}

fn games(found: &Found, open: Open) -> Option<impl IntoView + use<>> {
    let records = found.records.clone();
    let list = match &*records {
        [] => return None,
        [record] => view! { <OneGame record=record.clone() open /> }.into_any(),
        _ => view! { <ManyGames records=records.clone() open /> }.into_any(),
    };
    let formats: Vec<String> = found.formats.iter().map(ToString::to_string).collect();
    let exporting = RwSignal::new(false);
    Some(view! {
        <section class="card stack" aria-label="Games found">
            <div class="row found-heading">
                <h2>{counted(records.len())}</h2>
                <span class="hint">{formats.join(", ")}</span>
                <button class="button compact" on:click=move |_| exporting.set(true)>
                    <Icon icon=icons::DOWNLOAD />
                    {if records.len() == 1 { "Export" } else { "Export all" }}
                </button>
            </div>
            {list}
            <ExportDialog open=exporting records />
        </section>
    })
}
