//! The games that were found, to choose from.

use std::sync::Arc;

use leptos::{ev::MouseEvent, prelude::*};
use crate::board::Board;
use crate::game::link;
use outflank_shared::Color;
use outflank_shared::notation::Record;

use crate::pages::study::describe;

const PAGE: usize = 20;

/// Opens a record on this page, with its review running or not.
pub type Open = Callback<(Record, bool)>;

/// A plain click stays on this page, so that Back returns to the list.
fn open_here(event: &MouseEvent, open: impl FnOnce()) {
    if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
        event.prevent_default();
        open();
    }
}

fn summary(record: &Record) -> impl IntoView + use<> {
    let player = |color: Color| {
        view! {
            <span class="player">
                <span class=format!("chip {}", color.as_str())></span>
                <bdi>{describe::name(record, color)}</bdi>
            </span>
        }
    };
    view! {
        <span class="players">{player(Color::Black)}" "{player(Color::White)}</span>
        <span>{describe::outcome(record)}</span>
        <span class="hint">{describe::occasion(record)}</span>
        {(!record.notes.is_empty()).then(|| view! { <span class="hint remark">{record.notes.join(" ")}</span> })}
    }
}

#[component]
pub fn OneGame(record: Record, open: Open) -> impl IntoView {
    let button = |class: &'static str, label: &'static str, review: bool| {
        let (record, href) = (record.clone(), address(&record, review));
        let replay = move |event| open_here(&event, || open.run((record.clone(), review)));
        view! { <a class=class href=href on:click=replay>{label}</a> }
    };
    let buttons = if describe::is_position(&record.game) {
        view! { <a class="button primary" href=link::to_game("/analysis", &record.game)>"Analyse"</a> }.into_any()
    } else {
        (button("button", "Replay", false), button("button primary", "Review", true)).into_any()
    };
    view! {
        <div class="found-game">
            <Board position=*record.game.position() small=true label="Last position" />
            <div class="game-summary">{summary(&record)}</div>
        </div>
        <div class="buttons">{buttons}</div>
    }
}

pub fn address(record: &Record, review: bool) -> String {
    link::to_replay(record) + if review { "&review=on" } else { "" }
}

#[component]
pub fn ManyGames(records: Arc<[Record]>, open: Open) -> impl IntoView {
    let records = StoredValue::new(records);
    let (filter, shown) = (RwSignal::new(String::new()), RwSignal::new(PAGE));
    let matching = Memo::new(move |_| {
        let filter = filter.read().to_lowercase();
        let records = records.get_value();
        (0..records.len()).filter(|&at| matches(&records[at], &filter)).collect::<Vec<_>>()
    });
    let row = move |at: usize| {
        let record = &records.get_value()[at];
        let replay =
            move |event| open_here(&event, || open.run((records.get_value()[at].clone(), false)));
        view! {
            <li>
                <a href=link::to_replay(record) on:click=replay>
                    <span class="hint">{at + 1}</span>
                    <span class="game-summary">{summary(record)}</span>
                </a>
            </li>
        }
    };
    let rest = move || match matching.read().len() {
        0 => Some(view! { <p class="muted">"No game matches."</p> }.into_any()),
        all => (all > shown.get()).then(|| {
            let more = move |_| *shown.write() += 5 * PAGE;
            view! { <button class="button" on:click=more>{format!("Show more of {all}")}</button> }
                .into_any()
        }),
    };
    view! {
        <input
            class="input"
            type="search"
            aria-label="Find a game"
            placeholder="Find a player, event, year or first moves"
            on:input=move |event| {
                filter.set(event_target_value(&event));
                shown.set(PAGE);
            }
        />
        <ul class="found-games">
            <For each=move || matching.with(|all| all[..shown.get().min(all.len())].to_vec()) key=|&at| at children=row />
        </ul>
        {rest}
    }
}

/// Whether every word is in a name or a tag, or is how the game begins.
fn matches(record: &Record, filter: &str) -> bool {
    filter.split_whitespace().all(|word| {
        let names = Color::ALL.into_iter().filter_map(|color| record.players[color].as_ref());
        let mut texts = names.chain(record.tags.iter().map(|(_, value)| value));
        let opening = record.game.squares().take(word.len()).map(|square| square.to_string());
        texts.any(|text| text.to_lowercase().contains(word))
            || word.len() > 1 && String::from_iter(opening).starts_with(word)
    })
}
