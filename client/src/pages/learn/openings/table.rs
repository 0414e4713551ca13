//! `/openings/drill#moves=…&side=black`, or `&from=3` for one move that was missed.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::{Color, Game, Square};

use super::drill::{Drill, Stage};
use super::{drill_address, drilled, line, name, slip_address, slip_addresses};
use crate::board::{Board, Mark};
use crate::browser::{scope, sound::Sound};
use crate::engine;
use crate::game::tried::{NextTap, Shown};
use crate::game::{
    GameLayout, MoveList, OpeningName, PlayerBar, StepButtons, Stepper, link, narrate,
    narrate_tries, words,
};
use crate::page::{self, Notice};
use crate::progress::{self, Key};
use crate::text::{app::try_again, openings as text, puzzles};
use crate::ui::{StatusLine, sentence};

/// Long enough for the last move's discs to finish turning.
const REPLY_PAUSE: Duration = Duration::from_millis(500);

pub fn page() -> AnyView {
    let fields = page::fragment();
    let line = match line(fields.get("moves").unwrap_or_default()) {
        Ok(line) => line,
        Err(why) => {
            return view! { <Notice title=text::bad_link() explanation=sentence(&why) /> }
                .into_any();
        }
    };
    let side = if fields.get("side") == Some("white") { Color::White } else { Color::Black };
    let slip = fields.get("from").and_then(|made| made.parse().ok());
    let drill = match slip {
        Some(made) => Drill::of_slip(line.clone(), made),
        None => Drill::new(line.clone(), side),
    };
    page::set_title(&text::drill_title(name(&line)));
    let drill = page::kept_signal("drill", drill);
    run_opponent(drill);
    keep_progress(drill, link::spelt(&line), slip);
    table(drill, &line, slip)
}

fn run_opponent(drill: RwSignal<Drill>) {
    let wanted = Memo::new(move |_| drill.read().wanted_book());
    scope::effect(move || {
        if let Some(job) = wanted.get() {
            engine::ask(&job, move |book| drill.write().hear(book)).until_cleanup();
        }
    });
    let due = Memo::new(move |_| drill.read().reply_due());
    scope::effect(move || {
        if due.get().is_some() {
            scope::after(REPLY_PAUSE, move || drill.write().reply(engine::seed()));
        }
    });
}

fn keep_progress(drill: RwSignal<Drill>, moves: String, slip: Option<usize>) {
    let last_slip = Memo::new(move |_| drill.read().slips().last().cloned());
    // A move that was shown a moment ago is not yet known, so "Again" clears no miss.
    let has_slipped = StoredValue::new(false);
    scope::effect(move || {
        if let Some((moves, made)) = last_slip.get() {
            has_slipped.set_value(true);
            progress::set(&Key::Slip(&moves, made), true);
        }
    });
    let is_done = Memo::new(move |_| drill.read().stage() == Stage::Done);
    scope::effect(move || {
        if is_done.get() && last_slip.read_untracked().is_none() {
            Sound::Win.play();
            let drill = drill.read_untracked();
            if slip.is_none() {
                progress::set(&drilled(&moves, drill.you()), true);
            }
            if !has_slipped.get_value() {
                let marks = progress::now();
                let slips = drill.own_moves().map(|made| Key::Slip(&moves, made));
                slips.filter(|key| marks.holds(key)).for_each(|key| progress::set(&key, false));
            }
        }
    });
}

fn table(drill: RwSignal<Drill>, line: &Game, slip: Option<usize>) -> AnyView {
    let you = drill.read_untracked().you();
    let game = Memo::new(move |_| drill.read().game().clone());
    let stage = Memo::new(move |_| drill.read().stage());
    let refused = Signal::derive(move || drill.read().refused());
    let stepper = Stepper::new(game);
    stepper.bind_keys();
    narrate(game.into(), Signal::stored(Some(you)));
    narrate_tries(game.into(), refused, Signal::stored(Some(you)));
    let Shown { position, last_move } = Shown::new(stepper, refused);

    let bar = move |color: Color| {
        let name = if color == you { puzzles::you() } else { text::book() };
        let count = Signal::derive(move || position.get().counts()[color]);
        let to_move =
            Signal::derive(move || stage.get() != Stage::Done && game.read().turn() == Some(color));
        view! { <PlayerBar color name count to_move /> }
    };
    let active = Signal::derive(move || stage.get() == Stage::YourMove && stepper.is_at_end());
    let marks = Memo::new(move |_| {
        let right =
            drill.read().shown().into_iter().map(|it| Mark::new(it, "good", puzzles::mark_right()));
        let wrong = refused.get().map(|it| Mark::new(it, "bad", puzzles::mark_wrong()));
        Vec::from_iter(right.chain(wrong).filter(|_| stepper.is_at_end()))
    });
    let on_move = move |square: Square| drill.write().try_move(square);
    let on_tap = move |square: Square| {
        let next = untrack(|| {
            refused.get().map(|refused| NextTap::of(game.read().position(), refused, square))
        });
        match next.map(NextTap::as_settings_allow) {
            _ if !untrack(|| stepper.is_at_end()) => stepper.go_to_end(),
            Some(NextTap::Try(square)) => drill.write().try_move(square),
            Some(NextTap::TakeBack) => drill.write().try_again(),
            Some(NextTap::Repeat) | None => {}
        }
    };
    let board = move || view! { <Board position last_move active marks on_move on_tap /> };
    let title = name(line);
    let analysis = link::to_game("/analysis", line);
    let aside = move || {
        view! {
            <section class="card room-info" aria-label=text::about()>
                <strong>{text::drill_title(title)}</strong>
                <p class="hint">{text::how_it_works()}</p>
                <div class="buttons">
                    <a class="button compact" href="/openings">
                        {text::all()}
                    </a>
                    <a class="button compact" href=analysis>
                        {text::study()}
                    </a>
                </div>
            </section>
        }
    };
    let panel = status_panel(drill, title, onward(&link::spelt(line), you, slip));
    view! {
        <GameLayout title=text::heading() top=move || bar(!you) board bottom=move || bar(you) aside>
            {panel}
            <OpeningName stepper />
            <MoveList stepper />
            <StepButtons stepper />
        </GameLayout>
    }
    .into_any()
}

/// Where the second button leads, and what it says: to the other side, or through the misses.
fn onward(moves: &str, you: Color, slip: Option<usize>) -> (String, String) {
    let Some(made) = slip else {
        return (drill_address(moves, !you), text::other_side(words::color(!you)));
    };
    let mut due = slip_addresses(&progress::now());
    let here = due.iter().position(|it| *it == slip_address(moves, made)).map_or(0, |at| at + 1);
    due.drain(here..).next().map_or(("/openings".to_owned(), text::all().to_owned()), |next| {
        (next, text::next_miss().to_owned())
    })
}

fn status_panel(
    drill: RwSignal<Drill>,
    title: &'static str,
    (address, label): (String, String),
) -> AnyView {
    let stage = Memo::new(move |_| drill.read().stage());
    let status = Memo::new(move |_| {
        let drill = drill.read();
        match (stage.get(), drill.is_on_the_line()) {
            (Stage::Wrong(square), true) => {
                ("status wrong", puzzles::wrong(), text::leaves_the_line(square))
            }
            (Stage::Wrong(square), false) => {
                ("status wrong", puzzles::wrong(), text::not_the_books(square))
            }
            (Stage::Trouble(why), _) => ("status wrong", puzzles::no_answer(), why.to_owned()),
            (Stage::Done, _) if drill.slips().is_empty() => {
                ("status right", text::done(), text::no_miss().to_owned())
            }
            (Stage::Done, _) => ("status", text::done(), text::misses_return(drill.slips().len())),
            (Stage::Waiting, _) => ("status", text::waiting(), String::new()),
            (Stage::YourMove, _) if let Some(&square) = drill.shown().first() => {
                ("status", puzzles::your_move(), puzzles::play(square))
            }
            (Stage::YourMove, true) => ("status", puzzles::your_move(), text::play_the_line(title)),
            (Stage::YourMove, false) => {
                ("status", puzzles::your_move(), text::play_on().to_owned())
            }
        }
    });
    let is_done = Memo::new(move |_| stage.get() == Stage::Done);
    let is_in_trouble = move || matches!(stage.get(), Stage::Trouble(_));
    let first_label = move || match stage.get() {
        Stage::Done => text::again(),
        Stage::Trouble(_) => try_again(),
        _ => puzzles::show_move(),
    };
    let press = move |_| {
        if is_done.get_untracked() {
            drill.write().start_again();
        } else if untrack(is_in_trouble) {
            drill.write().try_again();
        } else {
            drill.write().show_the_move();
        }
    };
    view! {
        <div class="status-panel" tabindex="-1">
            <div class=move || status.read().0 role="status">
                <strong>{move || status.read().1}</strong>
                <StatusLine text=Signal::derive(move || status.get().2) />
            </div>
            <div class="buttons">
                <button
                    class="button"
                    aria-disabled=move || (stage.get() == Stage::Waiting).to_string()
                    on:click=press
                >
                    {first_label}
                </button>
                <a class="button" class:primary=is_done href=address>
                    {label}
                </a>
            </div>
        </div>
    }
    .into_any()
}
