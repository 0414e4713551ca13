//! The line that follows the move on the board, and the best one, each as a short animation.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::review::{MoveReview, Theme};
use wasm_bindgen::JsCast;

use super::Review;
use super::model::{Branch, Detour, Topic};
use crate::browser::{focus, scope};
use crate::game::words;
use crate::text::{replay::line_move, review as text};
use crate::ui::{Icon, announce};

const PLAY: &str = "M8 5.5v13l10.5-6.5z";
/// For the discs to turn, and the eye to follow. A frame with marks to count stays longer.
const FRAME: Duration = Duration::from_millis(900);
const MARKED_FRAME: Duration = Duration::from_millis(1800);

/// It keeps its height while it is empty, so that the move list stays still.
#[component]
pub fn Lines(review: Review) -> impl IntoView {
    let content = move || {
        let Topic::Move(result) = review.topic.get() else { return None };
        let is_best = result.played.square == result.best.square;
        let lesson = result
            .cause
            .as_ref()
            .map(|cause| lesson_link(cause.theme(), text::lesson(cause.theme().name())));
        Some(view! {
            <div class="buttons">
                {(!is_best).then(|| line(review, &result, Branch::Played))}
                {line(review, &result, Branch::Best)}
            </div>
            {lesson}
        })
    };
    animate(review);
    view! { <div class="review-lines">{content}</div> }
}

pub fn lesson_link(theme: Theme, label: String) -> AnyView {
    view! { <a href=format!("/learn/{}", theme.slug())>{label}</a> }.into_any()
}

fn animate(review: Review) {
    let frame = Memo::new(move |_| review.detour());
    scope::effect(move || {
        let Some(Detour::Line { branch, plies }) = frame.get() else { return };
        let model = review.model.read_untracked();
        let shown = untrack(|| review.stepper.shown());
        let Some(result) = model.result(untrack(|| review.number_shown())) else { return };
        if let Some(ply) = branch.of(result).plies().take(plies).last() {
            let color = if plies % 2 == 1 { result.color } else { !result.color };
            announce(&line_move(words::color(color), words::ply(ply)));
        }
        let is_counted =
            result.cause.as_ref().and_then(|it| it.contrast()).is_some_and(|it| it.plies == plies);
        if let Some(next) = model.next_frame(shown) {
            scope::after(if is_counted { MARKED_FRAME } else { FRAME }, move || {
                review.take_detour(next)
            });
        }
    });
}

/// A button that plays a line from its start, with a dot for each ply.
fn line(review: Review, result: &MoveReview, branch: Branch) -> AnyView {
    let label = match branch {
        Branch::Played => text::played_line(),
        Branch::Best => text::best_line(),
    };
    let shown = move || match review.detour() {
        Some(Detour::Line { branch: taken, plies }) if taken == branch => plies,
        _ => 0,
    };
    let play = move |_| {
        review.take_detour(Detour::Line { branch, plies: 1 });
        // On a phone these buttons are under the fold.
        if let Ok(Some(board)) = document().query_selector(".game-board") {
            focus::reveal(board.unchecked_ref());
        }
    };
    let dot = |at| view! { <span class:reached=move || { shown() > at }></span> };
    let dots = (0..branch.length(result)).map(dot).collect_view();
    view! {
        <button
            class="button compact line-player"
            aria-current=move || (shown() > 0).then_some("true")
            on:click=play
        >
            <Icon icon=PLAY />
            {label}
            <span class="dots" aria-hidden="true">
                {dots}
            </span>
        </button>
    }
    .into_any()
}
