use leptos::prelude::*;
use outflank_shared::Ply;

use super::Analysis;
use super::findings::Offer;
use super::thinking::Thinking;
use crate::game::EvaluationBar;
use crate::pages::study::line::LineOfPlay;
use crate::text::{analysis as text, app::try_again};
use crate::ui::Switch;

/// The engine's switch, value, depth and best line.
#[component]
pub fn Opinion(analysis: Analysis, thinking: Thinking) -> impl IntoView {
    let Analysis { game, is_engine_on, .. } = analysis;
    let value = Signal::derive(move || Some(thinking.evaluation()?.value));
    let status = move || match game.read().outcome() {
        Some(outcome) => text::game_over(outcome.score.black, outcome.score.white),
        None => thinking.status().unwrap_or_else(|| text::engine_off().to_owned()),
    };
    let offer = Memo::new(move |_| thinking.offer());
    let accept = move |_| thinking.accept_offer();
    let offer_button = move || {
        let label = match offer.get()? {
            Offer::GoDeeper => text::go_deeper(),
            Offer::TryAgain => try_again(),
        };
        Some(view! {
            <button class="retry-link" on:click=accept>
                {label}
            </button>
        })
    };
    let switch = move |on| is_engine_on.set(on);
    view! {
        <section class="opinion" aria-label=text::engine()>
            <div class="spectator-evaluation">
                <Switch label=text::engine() on=is_engine_on on_change=switch />
                <EvaluationBar value />
            </div>
            <div class="standing">
                <span class="hint">{status}</span>
                {offer_button}
            </div>
            <BestLine analysis thinking />
        </section>
    }
}

/// A press on one of its moves plays the line up to there.
#[component]
fn BestLine(analysis: Analysis, thinking: Thinking) -> impl IntoView {
    let best: Memo<Option<Vec<Ply>>> =
        Memo::new(move |_| Some(thinking.evaluation()?.lines.first()?.plies().collect()));
    let on_pick = Callback::new(move |plies: usize| {
        let line = best.get_untracked().unwrap_or_default();
        let squares: Vec<_> = line.into_iter().take(plies).filter_map(Ply::square).collect();
        analysis.play(&squares);
    });
    move || {
        let first = analysis.game.read().position().turn();
        let plies = best.get()?;
        Some(view! { <LineOfPlay label=text::best_line() first plies on_pick /> })
    }
}
