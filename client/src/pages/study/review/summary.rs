//! The review as a whole: accuracy, and the moves that decided the game.

use leptos::prelude::*;
use outflank_shared::review::{MoveReview, deciding_moves};
use outflank_shared::{ByColor, Color};

use super::Review;
use super::lines::lesson_link;
use super::model::{Action, Detour, Status};
use super::panel::with_move;
use crate::game::words;
use crate::text::review as text;
use crate::ui::{SLOT, toast};

#[component]
pub fn Summary(review: Review, names: ByColor<String>, you: Option<Color>) -> impl IntoView {
    move || {
        let names = names.clone();
        (review.status.get() == Status::Done).then(|| {
            view! {
                <section class="card review-summary" aria-label=text::summary()>
                    <Findings review names you />
                </section>
            }
        })
    }
}

#[component]
fn Findings(review: Review, names: ByColor<String>, you: Option<Color>) -> impl IntoView {
    let model = review.model.read_untracked();
    let scores = Color::ALL.map(|color| {
        score(color, names[color].clone(), model.accuracy(color), model.discs_lost(color))
    });
    let lesson = model.lesson().map(|lesson| view! { <p class="lesson">{lesson}</p> });
    let deciding = deciding_moves(model.settled());
    let nothing_decided =
        deciding.is_empty().then(|| view! { <p class="muted">{text::nothing_decided()}</p> });
    let moments = deciding.into_iter().map(|mistake| moment(review, mistake)).collect_view();
    // A player's own mistakes become puzzles unasked.
    let practice = Color::ALL.map(|color| {
        let is_offered = you.is_none() && !model.deciding_moves_of(color).is_empty();
        is_offered.then(|| practice_button(review, color))
    });
    let renewal = review.is_from_first_release.get_untracked().then(|| {
        view! {
            <p class="hint">{text::earlier_version()}</p>
            <button class="button compact" on:click=move |_| review.start_afresh()>
                {text::review_again()}
            </button>
        }
    });
    view! {
        {renewal}
        <h2>{text::accuracy()}</h2>
        <dl class="accuracy">{scores}</dl>
        {lesson}
        <h2>{text::what_decided()}</h2>
        {nothing_decided}
        <ol class="moments">{moments}</ol>
        {practice}
    }
}

fn score(color: Color, name: String, accuracy: String, lost: String) -> impl IntoView {
    view! {
        <div data-color=color.as_str()>
            <dt>
                <span class=format!("chip {}", color.as_str())></span>
                <bdi>{name}</bdi>
            </dt>
            <dd>{accuracy}</dd>
            <dd class="hint">{lost}</dd>
        </div>
    }
}

fn practice_button(review: Review, color: Color) -> impl IntoView {
    let keep = move |_| {
        review.keep_as_puzzles(color);
        toast(text::kept_as_puzzles());
    };
    view! {
        <button class="button compact" on:click=keep>
            {text::practise(words::color(color))}
        </button>
    }
}

fn moment(review: Review, mistake: &MoveReview) -> AnyView {
    let number = mistake.number;
    let headline = with_move(&text::lost(mistake.loss(), SLOT[0]), mistake);
    let show = move || {
        review.show(number);
        // On a phone this list is below the fold, and the board above it.
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let retry = move |_| {
        show();
        review.act(Action::TryAgain);
    };
    let lesson = mistake
        .cause
        .as_ref()
        .map(|cause| lesson_link(cause.theme(), text::lesson(cause.theme().name())));
    let mistake = mistake.clone();
    let explanation = move || review.model.read().explanation(&mistake);
    let is_shown = move || review.number_shown() == number;
    let is_being_tried = move || is_shown() && review.detour() == Some(Detour::Retry);
    view! {
        <li aria-current=move || is_shown().then_some("step")>
            <button class="moment" on:click=move |_| show()>
                <span class="judgement mistake">{headline}</span>
                <span class="hint" class:concealed=is_being_tried>
                    {explanation}
                </span>
            </button>
            <button class="retry-link" aria-label=text::try_move_again(number) on:click=retry>
                {text::try_again()}
            </button>
            {lesson}
        </li>
    }
    .into_any()
}
