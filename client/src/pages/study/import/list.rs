//! The games that were found, to choose from.

use leptos::{html, prelude::*};
use outflank_reader::ListedGame;
use outflank_shared::Color;
use outflank_shared::notation::Record;

use super::input::Place;
use super::messages::Notes;
use super::session;
use crate::board::Board;
use crate::browser::{focus, scope};
use crate::game::{link, words};
use crate::page::Fields;
use crate::pages::study::export::{ExportButton, ExportDialog, Exported, Exporter, file_name};
use crate::pages::study::{address, analysis, describe, opened};
use crate::text::{export, import as text};

#[component]
pub fn Games() -> impl IntoView {
    let count = session::memo(|import| import.found().games);
    let matching = session::memo(|import| import.listing().matching);
    let formats = session::memo(|import| outflank_language::list(&import.found().formats));
    let only_game = session::memo(|import| {
        record_of(import.listing().games.first().filter(|_| import.found().games == 1)?)
    });
    let list = move || match only_game.get() {
        Some(record) => view! { <OneGame record /> }.into_any(),
        None => untrack(|| view! { <ManyGames /> }.into_any()),
    };

    let heading = move || match (count.get(), matching.get()) {
        (all, matching) if matching == all || all == 1 => text::count(all),
        (all, matching) => text::count_matching(matching, all),
    };

    let exporting = RwSignal::new(false);
    let export_label = Signal::derive(move || match (count.get(), matching.get()) {
        (1, _) => export::open().to_owned(),
        (all, matching) if matching == all => text::export_all(all),
        (_, matching) => text::export_matching(matching),
    });
    let has_no_match = Signal::derive(move || matching.get() == 0);
    let export = Exporter::new(move |format| {
        let name = file_name(only_game.read_untracked().as_ref(), format);
        async move {
            let (written, file) = session::export(format).await?;
            Some(Exported { name, file, written })
        }
    });
    view! {
        <section class="card stack found" aria-label=text::games_found()>
            <div class="row found-heading">
                <h2>{heading}</h2>
                <span class="hint">{formats}</span>
                <ExportButton open=exporting label=export_label disabled=has_no_match />
            </div>
            {list}
            <ExportDialog open=exporting export />
        </section>
    }
}

fn record_of(game: &ListedGame) -> Option<Record> {
    let mut record = link::record(&Fields::parse(&game.fragment)).ok()?;
    record.tags.clone_from(&game.tags);
    record.notes.clone_from(&game.notes);
    Some(record)
}

#[component]
fn OneGame(record: Record) -> impl IntoView {
    let buttons = if describe::is_position(&record.game) {
        let href = analysis::link_to(&record, 0);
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
        <Notes />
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
fn ManyGames() -> impl IntoView {
    let words = session::memo(|import| import.shown().place.words.clone());
    let search = |event| {
        session::change_place(|place| *place = Place::searching(event_target_value(&event)));
    };
    let listing = session::memo(|import| import.listing());
    let last_opened = session::memo(|import| import.shown().place.opened);
    let list = NodeRef::<html::Ul>::new();
    scope::next_frame(move || _ = list.get_untracked().map(|list| return_to_last_opened(&list)));
    view! {
        <input
            class="input"
            type="search"
            aria-label=text::search()
            placeholder=text::search_hint()
            prop:value=words
            on:input=search
        />
        <Notes />
        <ul class="found-games" node_ref=list>
            <For
                each=move || listing.read().games.clone()
                key=ListedGame::clone
                children=move |game| row(&game, last_opened)
            />
        </ul>
        <EndOfList />
    }
}

/// Back has a scroll position of its own. This is for a link, and for a file that was slow to read.
fn return_to_last_opened(list: &web_sys::Element) -> Option<()> {
    let bottom = list.query_selector("[aria-current]").ok()??.get_bounding_client_rect().bottom();
    let height = window().inner_height().ok()?.as_f64()?;
    if window().scroll_y().ok()? == 0.0 && bottom > height {
        window().scroll_to_with_x_and_y(0.0, bottom - height / 2.0);
    }
    Some(())
}

fn row(game: &ListedGame, last_opened: Memo<Option<usize>>) -> Option<AnyView> {
    let number = game.number;
    let record = record_of(game)?;
    let href = link::to_replay(&record);
    let summary = summary(&record);
    let open = move |_| {
        opened::remember(&record);
        session::change_place(|place| place.opened = Some(number));
    };
    let current = move || (last_opened.get() == Some(number)).then_some("true");
    let row = view! {
        <li>
            <a href=href aria-current=current on:click=open>
                <span class="hint">{number}</span>
                <span class="game-summary">{summary}</span>
            </a>
        </li>
    };
    Some(row.into_any())
}

#[component]
fn EndOfList() -> impl IntoView {
    let matching = session::memo(|import| import.listing().matching);
    let listed = session::memo(|import| import.listing().games.len());
    let show_more = move |_| {
        // The button moves away or goes, and Tab is to go on with the first new game.
        focus::give_to_first(".found-games li:last-child a");
        session::change_place(|place| place.extensions += 1);
    };
    move || match matching.get() {
        0 => view! { <p class="muted">{text::no_match()}</p> }.into_any(),
        count if count > listed.get() => view! {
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
        let rating = Some(describe::rating(record, color).to_owned()).filter(|it| !it.is_empty());
        view! {
            <span class="player">
                <span class=format!("chip {}", color.as_str())></span>
                <bdi>{describe::name(record, color)}</bdi>
                {rating.map(|rating| view! { <span class="hint">{rating}</span> })}
            </span>
        }
    };
    let score = record.recorded_score.map(|it| text::recorded_score(it.black, it.white));
    let outcome = words::facts(&[&describe::outcome(record), &score.unwrap_or_default()]);
    let notes = crate::game::words::sentences(&record.notes);
    let remark = (!notes.is_empty()).then(|| view! { <span class="hint remark">{notes}</span> });
    view! {
        <span class="players">{player(Color::Black)}" "{player(Color::White)}</span>
        <span>{outcome}</span>
        <span class="hint occasion">{describe::occasion(record)}</span>
        {remark}
    }
    .into_any()
}
