//! Another try at a mistake.

use leptos::prelude::*;
use crate::engine;
use crate::engine::jobs::{ReviewMove, Spot};
use outflank_shared::Square;
use outflank_shared::review::MoveReview;

use super::Review;
use super::comment::discs;
use super::detour::Detour;

#[component]
pub fn Retry(review: Review, original: MoveReview) -> impl IntoView {
    let tried = Memo::new(move |_| match review.detour() {
        Some(Detour::Retry(square)) => square,
        _ => None,
    });
    let outcome = RwSignal::new(None::<Result<MoveReview, &'static str>>);
    let original = StoredValue::new(original);
    Effect::new(move || {
        let (Some(square), original) = (tried.get(), original.get_value()) else {
            return outcome.set(None);
        };
        outcome.set(already_known(&original, square).map(Ok));
        if outcome.read_untracked().is_none() {
            let spot = Spot::new(&review.position_before(original.number), review.goal());
            engine::ask(&ReviewMove { spot, square }, move |answer| outcome.set(Some(answer)))
                .until_cleanup();
        }
    });
    let solved =
        move || matches!(&*outcome.read(), Some(Ok(it)) if is_good(it, &original.read_value()));
    let message = move || match (tried.get(), outcome.get()) {
        (None, _) => original.with_value(|it| {
            format!(
                "{} played {} here. Find a better move on the board.",
                it.color, it.played.square
            )
        }),
        (Some(square), None) => format!("Checking {square}…"),
        (_, Some(Err(why))) => why.to_owned(),
        (_, Some(Ok(it))) => feedback(&it, &original.read_value()),
    };
    let again = move |_| review.take_detour(Detour::Retry(None));
    let reveal = move |_| review.take_detour(Detour::Line { best: true, plies: 1 });
    view! {
        <p class="retry" class:solved=solved role="status">{message}</p>
        <div class="buttons">
            {move || (tried.get().is_some() && !solved()).then(|| view! {
                <button class="button compact primary" on:click=again>"Try again"</button>
            })}
            <button class="button compact" on:click=reveal>"Show the best"</button>
            <button class="button compact" class:primary=solved on:click=move |_| review.detour.set(None)>
                "Back to the game"
            </button>
        </div>
    }
}

/// The review's own two moves are not searched again, which might give another estimate.
fn already_known(original: &MoveReview, square: Square) -> Option<MoveReview> {
    let mut known = original.clone();
    if square == original.best.square {
        (known.played, known.cause) = (original.best.clone(), None);
    }
    (square == known.played.square).then_some(known)
}

/// No mistake, and at most half as costly as the one that it replaces.
fn is_good(tried: &MoveReview, original: &MoveReview) -> bool {
    !tried.is_mistake() && tried.loss().discs * 2.0 <= original.loss().discs
}

fn feedback(tried: &MoveReview, original: &MoveReview) -> String {
    let (square, loss) = (tried.played.square, discs(tried.loss()));
    match tried.reason() {
        _ if tried.loss().discs == 0.0 => format!("Yes! Nothing is better than {square}."),
        _ if is_good(tried, original) => format!("Good: {square} is within {loss} of the best."),
        _ if square == original.played.square => {
            format!("{square} is the move from the game, which loses {loss}.")
        }
        // That reason would give the answer away.
        Some(reason) if !reason.contains(&original.best.square.to_string()) => {
            format!("Not that: it loses {loss}. {reason}")
        }
        _ => format!("Not that: {square} loses {loss}."),
    }
}
