//! The games that were found, to choose from.

use std::sync::Arc;

use leptos::prelude::*;
use outflank_shared::Color;
use outflank_shared::notation::Record;

use super::model::Import;
use super::source::Found;
use crate::board::Board;
use crate::game::link;
use crate::pages::study::export::{ExportButton, ExportDialog};
use crate::pages::study::{address, describe, opened};
use crate::text::{export, game::list_separator, import as text};

#[component]
pub fn Games(import: RwSignal<Import>, found: Arc<Found>) -> impl IntoView {
    let records = found.records.clone();
    let list = match &*records {
        [record] => view! { <OneGame record=record.clone() /> }.into_any(),
        _ => view! { <ManyGames import records=records.clone() /> }.into_any(),
    };
    let formats: Vec<_> = found.formats.iter().map(ToString::to_string).collect();
    let count = text::count(records.len());
    let export_label = if records.len() == 1 { export::open() } else { text::export_all() };
    let exporting = RwSignal::new(false);
    view! {
        <section class="card stack" aria-label=text::games_found()>
            <div class="row found-heading">
                <h2>{count}</h2>
                <span class="hint">{formats.join(list_separator())}</span>
                <ExportButton open=exporting label=export_label />
            </div>
            {list}
            <ExportDialog open=exporting records />
        </section>
    }
}

#[component]
fn OneGame(record: Record) -> impl IntoView {
    let buttons = if describe::is_position(&record.game) {
        let href = link::to_game("/analysis", &record.game);
        view! {
            <a class="button primary" href=href>
                {text::analyse()}
            </a>
        }
        .into_any()
    } else {
        view! { <OpenButtons record=record.clone() /> }.into_any()
    };
    view! {
        <div class="found-game">
            <Board position=*record.game.position() small=true label=text::last_position() />
            <div class="game-summary">{summary(&record)}</div>
        </div>
        <div class="buttons">{buttons}</div>
    }
}

#[component]
fn OpenButtons(record: Record) -> impl IntoView {
    let replay = link::to_replay(&record);
    let mut review = replay.clone();
    address::add_field(&mut review, "review", "on");
    let record = StoredValue::new(record);
    let remember = move |_| opened::remember(&record.read_value());
    view! {
        <a class="button" href=replay on:click=remember>
            {text::replay()}
        </a>
        <a class="button primary" href=review on:click=remember>
            {text::review()}
        </a>
    }
}

#[component]
fn ManyGames(import: RwSignal<Import>, records: Arc<[Record]>) -> impl IntoView {
    let words = Memo::new(move |_| import.read().search().words().to_owned());
    let search = move |event| import.write().search_for(event_target_value(&event));
    let listed = move || import.read().search().listed().to_vec();
    // When other games are read, `listed` can change a moment before this list is replaced.
    let row = move |at: usize| records.get(at).map(|record| row(at + 1, record.clone()));
    view! {
        <input
            class="input"
            type="search"
            aria-label=text::search()
            placeholder=text::search_hint()
            prop:value=words
            on:input=search
        />
        <ul class="found-games">
            <For each=listed key=|&at| at children=row />
        </ul>
        <EndOfList import />
    }
}

fn row(number: usize, record: Record) -> impl IntoView {
    let href = link::to_replay(&record);
    let summary = summary(&record);
    view! {
        <li>
            <a href=href on:click=move |_| opened::remember(&record)>
                <span class="hint">{number}</span>
                <span class="game-summary">{summary}</span>
            </a>
        </li>
    }
}

#[component]
fn EndOfList(import: RwSignal<Import>) -> impl IntoView {
    let count = Memo::new(move |_| import.read().search().count());
    let has_more = Memo::new(move |_| import.read().search().has_more());
    let show_more = move |_| import.write().show_more();
    move || match count.get() {
        0 => view! { <p class="muted">{text::no_match()}</p> }.into_any(),
        count if has_more.get() => view! {
            <button class="button" on:click=show_more>
                {text::show_more(count)}
            </button>
        }
        .into_any(),
        _ => ().into_any(),
    }
}

fn summary(record: &Record) -> AnyView {
    let player = |color: Color| {
        view! {
            <span class="player">
                <span class=format!("chip {}", color.as_str())></span>
                <bdi>{describe::name(record, color)}</bdi>
            </span>
        }
    };
    let notes = record.notes.join(" ");
    let remark = (!notes.is_empty()).then(|| view! { <span class="hint remark">{notes}</span> });
    view! {
        <span class="players">{player(Color::Black)}" "{player(Color::White)}</span>
        <span>{describe::outcome(record)}</span>
        <span class="hint">{describe::occasion(record)}</span>
        {remark}
    }
    .into_any()
}
