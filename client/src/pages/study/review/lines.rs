//! The line that follows the move on the board, and the best one.

use leptos::prelude::*;
use outflank_shared::review::MoveReview;

use super::Review;
use super::model::{Action, Branch, Detour, Topic};
use crate::pages::study::line::LineOfPlay;
use crate::text::review as text;

/// It keeps its height while it is empty, so that the move list stays still.
#[component]
pub fn Lines(review: Review) -> impl IntoView {
    let hides_best = Memo::new(move |_| review.model.read().hides_best(review.number_shown()));
    let content = move || {
        let Topic::Move(result) = review.topic.get() else { return None };
        let is_best = result.played.square == result.best.square;
        // Without a reason, the panel says this.
        let standing =
            review.model.read_untracked().reason(&result).map(|_| result.after().standing());
        let best = if hides_best.get() {
            hidden_best(review)
        } else {
            line(review, &result, Branch::Best)
        };
        Some(view! {
            {(!is_best).then(|| line(review, &result, Branch::Played))}
            {best}
            <p class="hint">{standing}</p>
        })
    };
    view! { <div class="review-lines">{content}</div> }
}

fn hidden_best(review: Review) -> AnyView {
    view! {
        <div class="line-of-play" role="group" aria-label=text::best_line()>
            <span class="hint" aria-hidden="true">
                {text::best_line()}
            </span>
            <div>
                <button on:click=move |_| review.act(Action::ShowBest)>{text::show_best()}</button>
            </div>
        </div>
    }
    .into_any()
}

fn line(review: Review, result: &MoveReview, branch: Branch) -> AnyView {
    let (label, line) = match branch {
        Branch::Played => (text::played_line(), &result.played),
        Branch::Best => (text::best_line(), &result.best),
    };
    let first = result.color;
    let plies = line.plies().collect();
    let shown = Signal::derive(move || match review.detour() {
        Some(Detour::Line { branch: taken, plies }) if taken == branch => plies,
        _ => 0,
    });
    let on_pick = Callback::new(move |plies| review.take_detour(Detour::Line { branch, plies }));
    view! { <LineOfPlay label first plies shown on_pick /> }.into_any()
}
