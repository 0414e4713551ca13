//! The comment, while a mistake is being tried again.

use leptos::prelude::*;
use outflank_shared::review::MoveReview;

use super::Review;
use super::model::{Attempt, Branch, Detour};
use crate::engine;
use crate::engine::jobs::{ReviewMove, Spot};
use crate::text::review as text;

#[component]
pub fn Retry(review: Review, mistake: MoveReview) -> impl IntoView {
    let attempt = follow_tries(review, mistake);
    let is_solved = move || attempt.read().is_solved();
    let offers_another_try = Memo::new(move |_| attempt.read().offers_another_try());
    let again = move |_| review.take_detour(Detour::Retry(None));
    let reveal = move |_| review.take_detour(Detour::Line { branch: Branch::Best, plies: 1 });
    let back = move |_| review.end_detour();
    let again_button = move || {
        view! {
            <button class="button compact primary" on:click=again>
                {text::try_again()}
            </button>
        }
    };
    view! {
        <p class="retry" class:solved=is_solved role="status">
            {move || attempt.read().message()}
        </p>
        <div class="buttons">
            {move || offers_another_try.get().then(again_button)}
            <button class="button compact" on:click=reveal>
                {text::show_best()}
            </button> <button class="button compact" class:primary=is_solved on:click=back>
                {text::back()}
            </button>
        </div>
    }
}

/// The latest try. The engine is asked about a move that the review has no value for.
fn follow_tries(review: Review, mistake: MoveReview) -> RwSignal<Attempt> {
    let spot = review.model.with_untracked(|model| {
        Spot::new(&model.position_before(mistake.number), model.game().variant().goal)
    });
    let tried = Memo::new(move |_| match review.detour() {
        Some(Detour::Retry(square)) => square,
        _ => None,
    });
    let attempt = RwSignal::new(Attempt::new(mistake.clone(), None));
    Effect::new(move || {
        let latest = Attempt::new(mistake.clone(), tried.get());
        if let Some(square) = latest.question() {
            let job = ReviewMove { spot: spot.clone(), square };
            engine::ask(&job, move |answer| attempt.write().hear(answer)).until_cleanup();
        }
        attempt.set(latest);
    });
    attempt
}
