//! What is always in view with the board: a few lines, the steps and two buttons.

use leptos::prelude::*;
use outflank_shared::review::MoveReview;

use super::Review;
use super::lines::lesson_link;
use super::model::{Action, Attempt, Buttons, Story, Topic};
use crate::game::{StepButtons, words};
use crate::text::review as text;
use crate::ui::{SLOT, with_views};

#[component]
pub fn Panel(
    review: Review,
    /// How the game ended, which is shown until there is a review.
    #[prop(into)]
    outcome: ViewFn,
) -> impl IntoView {
    let topic = review.topic;
    let is_counting = Memo::new(move |_| topic.get() == Topic::Progress);
    let content = move || match topic.get() {
        Topic::Result => outcome.run(),
        Topic::Progress => progress(review),
        Topic::Failure(why) => view! { <p class="problem">{why}</p> }.into_any(),
        Topic::Findings => findings(review),
        Topic::Move(result) => verdict(review, &result),
        Topic::Retry(attempt) => retry(&attempt),
    };
    let buttons = Memo::new(move |_| review.model.read().buttons(review.stepper.shown()));
    view! {
        <section
            class="status-panel review-panel"
            class:reviewing=move || review.is_on()
            aria-label=text::comment()
        >
            <div
                class="status"
                tabindex="-1"
                aria-live=move || if is_counting.get() { "off" } else { "polite" }
                node_ref=review.status_box
            >
                {content}
            </div>
            <div class="buttons">
                <StepButtons stepper=review.stepper />
                <ActionButton review buttons place=|buttons| buttons.left />
                <ActionButton review buttons place=|buttons| buttons.right />
            </div>
        </section>
    }
}

/// One element for whatever action is in its place, so that it keeps the keyboard's focus.
#[component]
fn ActionButton(
    review: Review,
    buttons: Memo<Buttons>,
    place: fn(Buttons) -> Option<Action>,
) -> impl IntoView {
    let action = move || place(buttons.get());
    let press = move |_| {
        if let Some(action) = untrack(action) {
            review.act(action);
        }
    };
    view! {
        <button
            class="button"
            class:primary=move || action() == buttons.get().primary
            hidden=move || action().is_none()
            aria-disabled=move || (action() == Some(Action::Wait)).then_some("true")
            on:click=press
        >
            {move || action().map(Action::label)}
        </button>
    }
}

/// A sentence with a move's disc, number and square in place of `SLOT[0]`.
pub fn with_move(sentence: &str, result: &MoveReview) -> AnyView {
    let class = format!("chip {}", result.color.as_str());
    let name = view! {
        <span class=class role="img" aria-label=words::color(result.color)></span>
        <b>{text::numbered_move(result.number, result.played.square)}</b>
    };
    with_views(sentence, vec![name.into_any()])
}

fn progress(review: Review) -> AnyView {
    let moves = review.stepper.game.read_untracked().squares().count();
    let done = move || review.model.read().settled().len();
    view! {
        <p class="hint">{move || text::progress_so_far(done(), moves)}</p>
        <progress aria-label=text::progress() max=moves value=done></progress>
    }
    .into_any()
}

fn findings(review: Review) -> AnyView {
    let Story { headline, turning_point, advice } = review.model.read_untracked().story();
    let headline = match turning_point {
        Some(mistake) => with_move(&headline, &mistake),
        None => headline.into_any(),
    };
    let advice = advice.map(|(sentence, theme)| {
        with_views(&sentence, vec![lesson_link(theme, theme.name().to_owned())])
    });
    view! {
        <strong class="story">{headline}</strong>
        <p class="reason">{advice}</p>
    }
    .into_any()
}

fn verdict(review: Review, result: &MoveReview) -> AnyView {
    let judgement = review.model.read_untracked().judgement(result, SLOT[0]);
    let exactness = if result.exact { text::exact() } else { text::estimate() };
    let judged = result.clone();
    let reason = Memo::new(move |_| review.model.read().explanation(&judged));
    view! {
        <p class="judgement" class:mistake=result.is_mistake()>
            <span>{with_move(&judgement, result)}</span>
            " "
            <span class="exactness" class:exact=result.exact>
                {exactness}
            </span>
        </p>
        <p class="reason">{reason}</p>
    }
    .into_any()
}

fn retry(attempt: &Attempt) -> AnyView {
    let (headline, detail) = attempt.message();
    view! {
        <strong class:solved=attempt.is_solved() class:wrong=attempt.is_wrong()>
            {headline}
        </strong>
        <p class="reason">{detail}</p>
    }
    .into_any()
}
