//! The board and the buttons of a puzzle.

use leptos::prelude::*;
use crate::board::{Board, Mark};
use crate::browser::sound::Sound;
use crate::game::{
    GameLayout, MoveList, PlayerBar, StepButtons, Stepper, link, narrate, words,
};
use crate::page;
use crate::ui::toast;
use outflank_shared::protocol::GameResult;
use outflank_shared::{Color, Square};

use super::attempt::{Attempt, Stage};

/// What stands around one puzzle.
pub struct Framing {
    pub title: String,
    /// What to do, in a line.
    pub task: String,
    pub about: String,
    /// The label and address of what comes next.
    pub next: (&'static str, String),
}

#[component]
pub fn Solving(attempt: Attempt, framing: Framing) -> impl IntoView {
    let Framing { title, task, about, next } = framing;
    page::set_title(&title);
    let stepper = Stepper::new(attempt.game);
    stepper.bind_keys();
    narrate(attempt.game.into(), Signal::stored(Some(attempt.you)));
    Effect::new(move || match attempt.stage.get() {
        Stage::Solved => Sound::Win.play(),
        Stage::Wrong(_) => Sound::End.play(),
        _ => {}
    });

    let position = stepper.position();
    let bar = move |color: Color| {
        view! {
            <PlayerBar
                color
                name=if color == attempt.you { "You" } else { "Opponent" }
                count=Signal::derive(move || position.get().counts()[color])
                to_move=Signal::derive(move || attempt.game.read().turn() == Some(color))
            />
        }
    };
    let marks = move || match (attempt.stage.get(), attempt.tried.get(), attempt.shown.get()) {
        _ if !stepper.is_at_end() => Vec::new(),
        (Stage::Wrong(_), Some(tried), _) => vec![Mark::new(tried, "bad", "a wrong move")],
        (_, _, Some(shown)) => vec![Mark::new(shown, "good", "the right move")],
        _ => Vec::new(),
    };
    let tap = move |_: Square| match attempt.stage.get_untracked() {
        _ if !untrack(|| stepper.is_at_end()) => stepper.go_to_end(),
        Stage::Wrong(_) => attempt.tried.set(None),
        Stage::Solved => toast("This puzzle is over."),
        _ => toast("It is not your turn."),
    };
    let board = move || {
        view! {
            <Board
                position
                last_move=stepper.last_move()
                active=Signal::derive(move || attempt.stage.get() == Stage::YourMove && stepper.is_at_end())
                on_move=move |square: Square| attempt.tried.set(Some(square))
                on_tap=tap
                marks=Signal::derive(marks)
            />
        }
    };
    let aside = move || {
        view! {
            <section class="card room-info" aria-label="About this puzzle">
                <strong>{title}</strong>
                <p class="hint">{about}</p>
                <div class="buttons"><a class="button compact" href="/puzzles">"All puzzles"</a></div>
            </section>
        }
    };
    view! {
        <GameLayout title="Puzzle" top=move || bar(!attempt.you) board bottom=move || bar(attempt.you) aside>
            <Desk attempt task next />
            <MoveList stepper />
            <StepButtons stepper />
        </GameLayout>
    }
}

#[component]
fn Desk(attempt: Attempt, task: String, next: (&'static str, String)) -> impl IntoView {
    let words = Memo::new(move |_| {
        let game = attempt.game.read();
        let has_begun =
            game.plies().len() > 2 || attempt.tried.get().is_none() && !game.plies().is_empty();
        match (attempt.stage.get(), attempt.shown.get()) {
            (Stage::Trouble(why), _) => ("wrong", "No answer", why.to_owned()),
            (Stage::Wrong(why), _) => ("wrong", "Not that one", why),
            (Stage::Solved, _) if attempt.has_peeked.get() => {
                ("", "That is the way", "It counts once you solve it unaided.".to_owned())
            }
            (Stage::Solved, _) => {
                let score = GameResult::finished(&game)
                    .map(|result| words::ending(&result, Some(attempt.you)));
                (
                    "right",
                    "Solved",
                    score.map_or("That is a good move.".to_owned(), |score| {
                        format!("It ends {score}.")
                    }),
                )
            }
            (_, Some(square)) => ("", "Your move", format!("Play {square}.")),
            _ if has_begun => ("right", "Right so far", "Keep the win to the end.".to_owned()),
            _ => ("", "Your move", task.clone()),
        }
    });
    let is_solved = move || attempt.stage.get() == Stage::Solved;
    let first_button = move || {
        match attempt.stage.get() {
        Stage::Solved => {
            let mut start = attempt.game.get();
            start.truncate(0);
            view! { <a class="button" href=link::to_game("/analysis", &start)>"Analyse"</a> }.into_any()
        }
        Stage::Trouble(_) => view! { <button class="button primary" on:click=move |_| attempt.appraiser.retry()>"Try again"</button> }.into_any(),
        Stage::Wrong(_) => view! { <button class="button primary" on:click=move |_| attempt.tried.set(None)>"Try again"</button> }.into_any(),
        stage => view! {
            <button class="button" disabled=stage == Stage::Waiting on:click=move |_| attempt.show_the_move()>"Show the move"</button>
        }
        .into_any(),
    }
    };
    let (label, address) = next;
    view! {
        <div class="status-panel">
            <div class=move || format!("status {}", words.read().0) role="status">
                <strong>{move || words.read().1}</strong>
                <p class="hint">{move || words.read().2.clone()}</p>
            </div>
            <div class="buttons">
                {first_button}
                <a class="button" class:primary=is_solved href=address>{move || if is_solved() { label } else { "Skip" }}</a>
            </div>
        </div>
    }
}
