//! The review as a whole: progress, then accuracy and the moves that decided the game.

use leptos::prelude::*;
use crate::ui::toast;
use outflank_shared::review::{MoveReview, accuracy, deciding_moves};
use outflank_shared::{ByColor, Color, Game, Goal};

use super::comment::{discs, move_name};
use super::detour::Detour;
use super::graph::{disc_leads, margins};
use super::{Review, Status};

#[component]
pub fn Summary(review: Review, names: ByColor<String>, you: Option<Color>) -> impl IntoView {
    move || {
        let content = match review.status.get() {
            Status::Off => return None,
            Status::Running => progress(review),
            Status::Failed(why) => view! {
                <p class="problem" role="alert">{why}</p>
                <button class="button" on:click=move |_| review.start()>"Start again"</button>
            }
            .into_any(),
            Status::Done => untrack(|| findings(review, &names, you)),
        };
        Some(view! { <section class="card review-summary" aria-label="Review">{content}</section> })
    }
}

fn progress(review: Review) -> AnyView {
    let length = untrack(|| review.length());
    view! {
        <h2>"Reviewing"</h2>
        <progress aria-label="Moves reviewed" max=length value=review.settled></progress>
        <p class="hint">{move || format!("{} of {length} moves, from the end back", review.settled.get())}</p>
    }
    .into_any()
}

fn findings(review: Review, names: &ByColor<String>, you: Option<Color>) -> AnyView {
    let moves = review.moves.read();
    let deciding = deciding_moves(&moves);
    let score = |color: Color| {
        let percent = accuracy(&moves, color)
            .map_or("–".to_owned(), |it| format!("{}%", it.round() as u32));
        view! {
            <div data-color=color.as_str()>
                <dt><span class=format!("chip {}", color.as_str())></span><bdi>{names[color].clone()}</bdi></dt>
                <dd>{percent}</dd>
            </div>
        }
    };
    let keep = |color: Color| {
        let keep = move |_| {
            untrack(|| review.keep_as_puzzles(color));
            toast("They will come back under Puzzles until you solve them.");
        };
        (you.is_none() && deciding.iter().any(|it| it.color == color)).then(|| {
            view! { <button class="button compact" on:click=keep>{format!("Practise {color}'s mistakes")}</button> }
        })
    };
    let lesson = lesson(&review.stepper.game.read(), &moves);
    view! {
        <h2>"Accuracy"</h2>
        <dl class="accuracy">{Color::ALL.map(score)}</dl>
        {lesson.map(|lesson| view! { <p class="lesson">{lesson}</p> })}
        <h2>"What decided the game"</h2>
        {deciding.is_empty().then(|| view! { <p class="muted">"No one move did: neither side made a telling mistake."</p> })}
        <ol class="moments">{deciding.iter().map(|it| moment(review, it)).collect_view()}</ol>
        {Color::ALL.map(keep)}
    }
    .into_any()
}

fn moment(review: Review, it: &MoveReview) -> impl IntoView + use<> {
    const SHOWN_PLIES: usize = 6;
    let number = it.number;
    let best: Vec<String> = it.best.plies().take(SHOWN_PLIES).map(|ply| ply.to_string()).collect();
    let text = it.reason().unwrap_or_else(|| format!("The best line is {}.", best.join(" ")));
    // On a phone this list is below the fold, and the board above it.
    let show = move || {
        review.show(number);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let retry = move |_| {
        show();
        review.take_detour(Detour::Retry(None));
    };
    let hidden = move || {
        review.number_shown() == number && matches!(review.detour(), Some(Detour::Retry(_)))
    };
    view! {
        <li aria-current=move || (review.number_shown() == number).then_some("step")>
            <button class="moment" on:click=move |_| show()>
                <span class="judgement mistake">{move_name(it)}" "<span>{format!("lost {}", discs(it.loss()))}</span></span>
                <span class="hint" class:concealed=hidden>{text}</span>
            </button>
            <button class="retry-link" aria-label=format!("Try move {number} again") on:click=retry>"Try again"</button>
        </li>
    }
}

/// The answer to "why did I lose after leading all game?", where that is what happened.
fn lesson(game: &Game, moves: &[MoveReview]) -> Option<String> {
    let loser = !game.outcome()?.winner?;
    let sign = if loser == Color::Black { 1.0 } else { -1.0 };
    let ahead = |values: Vec<f32>| values.iter().skip(1).filter(|&&it| it * sign >= 0.5).count();
    let (seemed, was, all) = (ahead(disc_leads(game)), ahead(margins(moves)), moves.len());
    let count = if game.variant().goal == Goal::Most { "more" } else { "fewer" };
    let truth = match was {
        0 => "was never really ahead".to_owned(),
        was => format!("was really ahead after only {was}"),
    };
    (seemed * 2 > all && was * 2 <= seemed).then(|| {
        format!("{loser} had {count} discs after {seemed} of {all} moves, but {truth}. Discs count only at the end.")
    })
}
