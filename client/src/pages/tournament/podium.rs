use leptos::prelude::*;

use super::connection::Live;
use super::model::podium::{self, Step};
use crate::text::tournament as text;

/// The first three places.
#[component]
pub fn Podium(live: Live) -> impl IntoView {
    let steps = live.memo(|tournament| podium::steps(&tournament.standings));
    let name = |name: String| {
        let longest_word = name.split(' ').map(crate::game::words::width).max().unwrap_or(1);
        view! { <bdi style=("--letters", longest_word.to_string())>{name}</bdi> }
    };
    let step = move |step: Step| {
        view! {
            <li class=format!(
                "place-{}",
                step.place,
            )>
                {step.names.into_iter().map(name).collect_view()}
                <span>{(step.unnamed > 0).then(|| text::and_more(step.unnamed))}</span>
                <span class="muted">{step.score}</span> <strong>{step.place}</strong>
            </li>
        }
    };
    view! {
        <ol class="podium" aria-label=text::podium()>
            {move || steps.get().into_iter().map(step).collect_view()}
        </ol>
    }
}
