//! What the review says about the move on the board.

use leptos::prelude::*;
use crate::ui::{Icon, icons};
use outflank_shared::review::{Line, MoveReview, Value};

use super::detour::Detour;
use super::retry::Retry;
use super::{Review, Status};
use crate::pages::study::line::LineOfPlay;

#[component]
pub fn Comment(review: Review) -> impl IntoView {
    let number = Memo::new(move |_| review.number_shown());
    let result = Memo::new(move |_| review.with_result(number.get(), Clone::clone));
    let retrying = Memo::new(move |_| matches!(review.detour(), Some(Detour::Retry(_))));
    let content = move || match result.get() {
        Some(it) if retrying.get() => view! { <Retry review original=it /> }.into_any(),
        Some(it) => verdict(review, it),
        None if number.get() == 0 => {
            view! { <p class="muted">"Step through the game, or tap the graph."</p> }.into_any()
        }
        None => waiting(review),
    };
    view! { <section class="comment" aria-label="This move">{content}</section> }
}

fn waiting(review: Review) -> AnyView {
    let text = move || match review.status.get() {
        Status::Running => "The engine is on its way to this move.",
        _ => "This move has not been reviewed.",
    };
    view! { <p class="muted">{text}</p> }.into_any()
}

/// `4 discs`, or `≈2.5 discs`.
pub fn discs(loss: Value) -> String {
    format!("{loss} {}", if loss.exact && loss.discs == 1.0 { "disc" } else { "discs" })
}

pub fn exactness(exact: bool) -> impl IntoView {
    let (class, text) =
        if exact { ("exactness exact", "exact") } else { ("exactness", "estimate") };
    view! { <span class=class>{text}</span> }
}

/// The disc, number and square of a move.
pub fn move_name(it: &MoveReview) -> impl IntoView + use<> {
    view! {
        <span class=format!("chip {}", it.color.as_str()) role="img" aria-label=it.color.to_string()></span>
        <strong>{format!("{}. {}", it.number, it.played.square)}</strong>
    }
}

fn verdict(review: Review, it: MoveReview) -> AnyView {
    let is_best = it.best.square == it.played.square;
    let only = review.position_before(it.number).legal_moves().len() == 1;
    let judgement = match (it.chosen, is_best) {
        _ if only => "is the only move".to_owned(),
        (false, _) => "is part of the balanced start".to_owned(),
        (true, true) => "is the best move".to_owned(),
        (true, false) => format!("loses {}", discs(it.loss())),
    };
    let line = |label, best: bool, line: &Line| {
        let shown = Signal::derive(move || match review.detour() {
            Some(Detour::Line { best: is_best, plies }) if is_best == best => plies,
            _ => 0,
        });
        let on_pick = Callback::new(move |plies| review.take_detour(Detour::Line { best, plies }));
        view! { <LineOfPlay label first=it.color plies=line.plies().collect() shown on_pick /> }
    };
    let is_mistake = it.is_mistake();
    let action = move || {
        match review.detour() {
        Some(_) => Some(view! {
            <button class="button compact" on:click=move |_| review.detour.set(None)>"Back to the game"</button>
        }.into_any()),
        None => is_mistake.then(|| view! {
            <button class="button compact primary" on:click=move |_| review.take_detour(Detour::Retry(None))>
                <Icon icon=icons::UNDO />
                "Try again"
            </button>
        }.into_any()),
    }
    };
    view! {
        <p class="judgement" class:mistake=is_mistake>
            {move_name(&it)}" "<span>{judgement}</span>" "{exactness(it.exact)}
        </p>
        {it.reason().map(|reason| view! { <p class="reason">{reason}</p> })}
        {(!is_best).then(|| line("Played", false, &it.played))}
        {line("Best", true, &it.best)}
        <div class="standing">
            <span class="hint">{it.after().standing()}</span>
            {action}
        </div>
    }
    .into_any()
}
