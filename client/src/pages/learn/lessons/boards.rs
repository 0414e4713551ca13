//! The boards in a lesson.

use leptos::prelude::*;
use crate::board::{Board, Mark};
use crate::game::{narrate, words};
use crate::ui::{Icon, icons};
use outflank_course::exercises::{C_SQUARES, Exercise, X_SQUARES, squares};
use outflank_shared::protocol::GameResult;
use outflank_shared::{Position, Size, Square, Start};

/// The first move is judged. After it, the reader may play on for both sides.
#[component]
pub fn ExerciseBoard(exercise: &'static Exercise) -> impl IntoView {
    let game = RwSignal::new(exercise.game());
    narrate(game.into(), Signal::stored(None));
    let is_right = Memo::new(move |_| {
        let (first, answers) = (game.read().squares().next()?, exercise.answers());
        (!answers.is_empty()).then(|| answers.contains(&first))
    });
    let marks = move || match (is_right.get(), game.read().squares().count()) {
        (Some(true), 1) => {
            exercise.lit().into_iter().map(|at| Mark::new(at, "tint", "highlighted")).collect()
        }
        _ => Vec::new(),
    };
    let verdict = move || {
        let (class, icon, word, text) = match is_right.get()? {
            true => ("verdict right", icons::CHECK, "Right. ", exercise.right),
            false => ("verdict wrong", icons::CLOSE, "Not that one. ", exercise.wrong),
        };
        Some(view! { <p class=class><Icon icon /><span><strong>{word}</strong>{text}</span></p> })
    };
    let standing = move || {
        let game = game.read();
        let discs = game.position().counts();
        match (GameResult::finished(&game), game.turn()) {
            (Some(result), _) => {
                format!("{} {}", words::verdict(&result, None), words::ending(&result, None))
            }
            (_, turn) => {
                let turn = turn.unwrap_or(game.position().turn());
                format!("{turn} to move\nBlack {}, White {}", discs.black, discs.white)
            }
        }
    };
    view! {
        <div class="card exercise" role="group" aria-label=exercise.task data-exercise=exercise.name>
            <p class="task">{exercise.task}</p>
            <Board
                position=Signal::derive(move || *game.read().position())
                last_move=Signal::derive(move || game.read().squares().next_back())
                active=Signal::derive(move || game.read().turn().is_some())
                on_move=move |square: Square| game.update(|game| _ = game.play(square))
                marks=Signal::derive(marks)
            />
            <div class="row">
                <p class="hint">{standing}</p>
                <button
                    class="button compact"
                    disabled=move || game.read().plies().is_empty()
                    on:click=move |_| game.set(exercise.game())
                >
                    "Start again"
                </button>
            </div>
            <div role="status">{verdict}</div>
        </div>
    }
}

#[component]
pub fn DangerSquares() -> impl IntoView {
    let lettered = |names, class, letter| {
        squares(names).into_iter().map(move |square| Mark::new(square, class, "").text(letter))
    };
    let marks: Vec<Mark> =
        lettered(X_SQUARES, "bad", "X").chain(lettered(C_SQUARES, "tint", "C")).collect();
    view! {
        <figure class="diagram">
            <Board position=Position::start(Size::Eight, Start::Standard) marks label="The X and C squares" />
            <figcaption class="hint">
                {format!("X squares: {}. C squares: {}.", X_SQUARES.replace(' ', ", "), C_SQUARES.replace(' ', ", "))}
            </figcaption>
        </figure>
    }
}
