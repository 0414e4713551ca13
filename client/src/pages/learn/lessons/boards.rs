//! The boards in a lesson.

use std::time::Duration;

use leptos::{html, prelude::*};
use outflank_course::exercises::{C_SQUARES, Exercise, X_SQUARES, squares};
use outflank_shared::{Position, Size, Square, Start};

use super::trial::{Trial, Verdict};
use crate::board::{Board, Mark};
use crate::browser::{focus, scope};
use crate::game::{narrate, narrate_tries, tried::NextTap};
use crate::page;
use crate::progress::{self, Key};
use crate::text::lessons as text;
use crate::ui::{Icon, icons};

/// The board stands still until its discs have turned, and a double tap is over.
const REVEAL_AFTER: Duration = Duration::from_millis(450);

#[component]
pub fn ExerciseBoard(exercise: &'static Exercise) -> impl IntoView {
    let trial = page::kept_signal(exercise.name, Trial::new(exercise));
    let game = Signal::derive(move || trial.read().game().clone());
    narrate(game, Signal::stored(None));
    narrate_tries(game, Signal::derive(move || trial.read().refused()), Signal::stored(None));
    let is_untouched = move || trial.read().last_move().is_none().to_string();
    let start_again = move |_| trial.write().start_again();
    let verdict = Memo::new(move |_| trial.read().verdict());
    let status = NodeRef::<html::Div>::new();
    scope::effect(move || {
        if let (Some(_), Some(status)) = (verdict.get(), status.get()) {
            scope::after(REVEAL_AFTER, move || focus::reveal(&status));
        }
    });
    scope::effect(move || {
        if verdict.get() == Some(Verdict::Right) {
            progress::set(&Key::Exercise(exercise.name), true);
        }
    });
    let verdict_line = move || match verdict.get()? {
        Verdict::Right => {
            Some(line("verdict right", icons::CHECK, text::right(), exercise.right()))
        }
        Verdict::Wrong => {
            Some(line("verdict wrong", icons::CLOSE, text::wrong(), exercise.wrong()))
        }
    };
    view! {
        <div
            class="card exercise"
            role="group"
            aria-label=exercise.task()
            data-exercise=exercise.name
        >
            <p class="task">{exercise.task()}</p>
            {board(trial)}
            <div class="row">
                <p class="hint">{move || trial.read().standing()}</p>
                <button class="button compact" aria-disabled=is_untouched on:click=start_again>
                    {text::start_again()}
                </button>
            </div>
            <div role="status" node_ref=status>
                {verdict_line}
            </div>
        </div>
    }
}

fn board(trial: RwSignal<Trial>) -> impl IntoView {
    let position = Signal::derive(move || trial.read().position());
    let last_move = Signal::derive(move || trial.read().last_move());
    let active = Signal::derive(move || trial.read().takes_moves());
    let marks = Signal::derive(move || {
        let trial = trial.read();
        let lit = |square| Mark::new(square, "tint", text::mark_highlighted());
        let wrong = trial.refused().map(|square| Mark::new(square, "bad", text::mark_wrong()));
        trial.highlights().into_iter().map(lit).chain(wrong).collect::<Vec<_>>()
    });
    let on_move = move |square: Square| trial.write().play(square);
    let on_tap = move |square: Square| {
        let next_tap = trial.read_untracked().next_tap(square);
        match next_tap.map(NextTap::as_settings_allow) {
            Some(NextTap::Try(square)) => trial.write().play(square),
            Some(NextTap::TakeBack) => trial.write().start_again(),
            Some(NextTap::Repeat) | None => {}
        }
    };
    view! { <Board position last_move active marks on_move on_tap /> }
}

fn line(
    class: &'static str,
    icon: &'static str,
    verdict: &'static str,
    reason: String,
) -> impl IntoView {
    view! {
        <p class=class>
            <Icon icon />
            <span>
                <strong>{verdict}</strong>
                " "
                {reason}
            </span>
        </p>
    }
}

#[component]
pub fn DangerSquares() -> impl IntoView {
    let lettered = |names, class, letter| {
        squares(names).into_iter().map(move |square| Mark::new(square, class, "").text(letter))
    };
    let marks: Vec<Mark> =
        lettered(X_SQUARES, "bad", "X").chain(lettered(C_SQUARES, "tint", "C")).collect();
    let position = Position::start(Size::Eight, Start::Standard);
    let list = |names: &str| outflank_language::list(squares(names));
    let caption = text::danger_caption(list(X_SQUARES), list(C_SQUARES));
    view! {
        <figure class="diagram">
            <Board position marks label=text::danger_squares() />
            <figcaption class="hint">{caption}</figcaption>
        </figure>
    }
}
