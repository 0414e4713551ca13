use leptos::prelude::*;
use outflank_shared::Color;

use super::model::{Scores, Tally};
use crate::browser::storage::Stored;
use crate::game::words;
use crate::text::device as text;
use crate::ui::{Confirm, announce};

/// Wins, draws and losses on this device, and a way to reset them.
#[component]
pub fn ScoreCard(scores: Stored<Scores>) -> impl IntoView {
    let resetting = RwSignal::new(false);
    let content = move || {
        let scores = scores.get();
        if scores.is_empty() {
            return view! { <p class="hint">{text::no_scores()}</p> }.into_any();
        }
        let by_level = [text::computer(), text::won(), text::drawn(), text::lost()];
        let by_color = [
            text::together(),
            words::color(Color::Black),
            text::drawn(),
            words::color(Color::White),
        ];
        view! {
            {table(by_level, scores.against_computer())}
            {table(by_color, scores.between_people().into_iter().collect())}
        }
        .into_any()
    };
    // One button does both, so that it keeps the focus.
    let can_undo = move || scores.get().can_undo_reset();
    let has_no_use = move || scores.get().is_empty() && !can_undo();
    let label = move || if can_undo() { text::undo_reset() } else { text::reset_scores() };
    let press = move |_| {
        if untrack(can_undo) {
            scores.change(Scores::undo_reset);
            announce(text::scores_back());
        } else {
            resetting.set(true);
        }
    };
    view! {
        <section class="card scores" aria-labelledby="scores">
            <h2 id="scores">{text::scores()}</h2>
            {content}
            <button
                class="button compact"
                class:quiet=move || !can_undo()
                hidden=has_no_use
                on:click=press
            >
                {label}
            </button>
            <Confirm
                open=resetting
                title=text::reset_question()
                explanation=text::reset_explanation()
                action=text::reset()
                danger=true
                on_confirm=move || scores.change(Scores::reset)
            />
        </section>
    }
}

fn table(headings: [&'static str; 4], tallies: Vec<Tally>) -> Option<impl IntoView> {
    if tallies.is_empty() {
        return None;
    }
    let headings = headings.map(|heading| view! { <th scope="col">{heading}</th> });
    Some(view! {
        <table>
            <thead>
                <tr>{headings}</tr>
            </thead>
            <tbody>{tallies.into_iter().map(row).collect_view()}</tbody>
        </table>
    })
}

fn row(tally: Tally) -> impl IntoView {
    let assisted = (tally.level.is_some() && tally.assisted > 0)
        .then(|| view! { <span class="hint">" " {text::assisted_wins(tally.assisted)}</span> });
    view! {
        <tr>
            <th scope="row">{tally.level.map_or(text::two_players(), words::level)}</th>
            <td>{tally.won.to_string()}{assisted}</td>
            <td>{tally.drawn.to_string()}</td>
            <td>{tally.lost.to_string()}</td>
        </tr>
    }
}
