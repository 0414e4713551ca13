//! What the review says about the move on the board.

use leptos::prelude::*;
use outflank_shared::review::MoveReview;

use super::Review;
use super::model::{Branch, Detour};
use super::retry::Retry;
use crate::game::words;
use crate::pages::study::line::LineOfPlay;
use crate::text::review as text;
use crate::ui::{Icon, SLOT, icons, with_views};

#[component]
pub fn Comment(review: Review) -> impl IntoView {
    let number = Memo::new(move |_| review.number_shown());
    let result = Memo::new(move |_| review.model.read().result(number.get()).cloned());
    let is_retrying = Memo::new(move |_| matches!(review.detour(), Some(Detour::Retry(_))));
    let why_none = move || review.model.read().why_no_result(number.get());
    let content = move || match result.get() {
        Some(mistake) if is_retrying.get() => view! { <Retry review mistake /> }.into_any(),
        Some(result) => view! { <Verdict review result /> }.into_any(),
        None => view! { <p class="muted">{why_none}</p> }.into_any(),
    };
    view! {
        <section class="comment" aria-label=text::comment()>
            {content}
        </section>
    }
}

/// A sentence with a move's disc, number and square in place of `SLOT[0]`.
pub fn with_move(sentence: &str, result: &MoveReview) -> AnyView {
    let class = format!("chip {}", result.color.as_str());
    let name = view! {
        <span class=class role="img" aria-label=words::color(result.color)></span>
        <strong>{text::numbered_move(result.number, result.played.square)}</strong>
    };
    with_views(sentence, vec![name.into_any()])
}

#[component]
fn Verdict(review: Review, result: MoveReview) -> impl IntoView {
    let judgement = review.model.read_untracked().judgement(&result, SLOT[0]);
    let exactness = if result.exact { text::exact() } else { text::estimate() };
    let reason = result.reason().map(|reason| view! { <p class="reason">{reason}</p> });
    let is_best = result.played.square == result.best.square;
    let played_line = (!is_best).then(|| line(review, &result, Branch::Played));
    let is_mistake = result.is_mistake();
    view! {
        <p class="judgement" class:mistake=is_mistake>
            {with_move(&judgement, &result)}
            " "
            <span class="exactness" class:exact=result.exact>
                {exactness}
            </span>
        </p>
        {reason}
        {played_line}
        {line(review, &result, Branch::Best)}
        <div class="standing">
            <span class="hint">{result.after().standing()}</span>
            <Action review is_mistake />
        </div>
    }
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

/// The way back from a line, or else the way to another try at a mistake.
#[component]
fn Action(review: Review, is_mistake: bool) -> impl IntoView {
    let is_on_detour = Memo::new(move |_| review.detour().is_some());
    let back = move |_| review.end_detour();
    let retry = move |_| review.take_detour(Detour::Retry(None));
    move || {
        if is_on_detour.get() {
            view! {
                <button class="button compact" on:click=back>
                    {text::back()}
                </button>
            }
            .into_any()
        } else if is_mistake {
            view! {
                <button class="button compact primary" on:click=retry>
                    <Icon icon=icons::UNDO />
                    {text::try_again()}
                </button>
            }
            .into_any()
        } else {
            ().into_any()
        }
    }
}
