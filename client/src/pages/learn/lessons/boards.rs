//! The boards in a lesson.

use leptos::prelude::*;
use outflank_course::exercises::{C_SQUARES, Exercise, X_SQUARES, squares};
use outflank_shared::{Position, Size, Square, Start};

use super::trial::{self, Verdict};
use crate::board::{Board, Mark};
use crate::game::narrate;
use crate::text::{game::list_separator, lessons as text};
use crate::ui::{Icon, icons};

#[component]
pub fn ExerciseBoard(exercise: &'static Exercise) -> impl IntoView {
    let game = RwSignal::new(exercise.game());
    narrate(game.into(), Signal::stored(None));
    let position = Signal::derive(move || *game.read().position());
    let last_move = Signal::derive(move || game.read().squares().next_back());
    let active = Signal::derive(move || game.read().turn().is_some());
    let marks = Signal::derive(move || {
        let mark = |square| Mark::new(square, "tint", text::mark_highlighted());
        trial::highlights(exercise, &game.read()).into_iter().map(mark).collect::<Vec<_>>()
    });
    let play = move |square: Square| _ = game.write().play(square);
    let is_untouched = move || game.read().plies().is_empty();
    let start_again = move |_| game.set(exercise.game());
    let verdict = Memo::new(move |_| trial::verdict(exercise, &game.read()));
    let verdict_line = move || match verdict.get()? {
        Verdict::Right => Some(line("verdict right", icons::CHECK, text::right(), exercise.right)),
        Verdict::Wrong => Some(line("verdict wrong", icons::CLOSE, text::wrong(), exercise.wrong)),
    };
    view! {
        <div
            class="card exercise"
            role="group"
            aria-label=exercise.task
            data-exercise=exercise.name
        >
            <p class="task">{exercise.task}</p>
            <Board position last_move active marks on_move=play />
            <div class="row">
                <p class="hint">{move || trial::standing(&game.read())}</p>
                <button class="button compact" disabled=is_untouched on:click=start_again>
                    {text::start_again()}
                </button>
            </div>
            <div role="status">{verdict_line}</div>
        </div>
    }
}

fn line(
    class: &'static str,
    icon: &'static str,
    verdict: &'static str,
    reason: &'static str,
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
    let list = |names: &str| names.replace(' ', list_separator());
    let caption = text::danger_caption(list(X_SQUARES), list(C_SQUARES));
    view! {
        <figure class="diagram">
            <Board position marks label=text::danger_squares() />
            <figcaption class="hint">{caption}</figcaption>
        </figure>
    }
}
