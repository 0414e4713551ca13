use leptos::prelude::*;
use crate::game::EvaluationBar;
use crate::ui::{Switch, sentence, toast};
use outflank_shared::{Game, Ply};

use super::thinking::{Activity, Thinking};
use super::tree::Tree;
use crate::pages::study::line::LineOfPlay;

/// The engine's switch, value, depth and best line.
#[component]
pub fn Opinion(thinking: Thinking, tree: RwSignal<Tree>, game: Memo<Game>) -> impl IntoView {
    let evaluation = Memo::new(move |_| thinking.evaluation());
    let value = Signal::derive(move || evaluation.read().as_ref().map(|it| it.value));
    let status = move || match (evaluation.get(), thinking.activity.get(), game.read().outcome()) {
        (.., Some(end)) => {
            format!("The game is over: Black {}, White {}", end.score.black, end.score.white)
        }
        _ if !thinking.is_on.get() => "The engine is off".to_owned(),
        (_, Activity::Failed(why), _) => why.to_owned(),
        (Some(it), ..) if it.value.exact => format!("Exact · {}", it.value.standing()),
        (Some(it), ..) => format!("Depth {} · {}", it.depth, it.value.standing()),
        (None, ..) => "Thinking…".to_owned(),
    };
    let more = Memo::new(move |_| match thinking.activity.get() {
        Activity::Resting if value.get().is_some_and(|it| !it.exact) => Some("Go deeper"),
        Activity::Failed(_) if thinking.is_on.get() => Some("Try again"),
        _ => None,
    });
    let best = Memo::new(move |_| Some(Vec::from_iter(evaluation.get()?.lines.first()?.plies())));
    let follow = Callback::new(move |plies: usize| {
        let line = best.get_untracked().unwrap_or_default();
        let mut squares = line.into_iter().take(plies).filter_map(Ply::square);
        let played = tree.try_update(|tree| squares.try_for_each(|square| tree.play(square)));
        played.and_then(Result::err).inspect(|why| toast(&sentence(why)));
    });
    let line = move || {
        let first = game.read().position().turn();
        best.get().map(|plies| view! { <LineOfPlay label="Best" first plies on_pick=follow /> })
    };
    view! {
        <section class="opinion" aria-label="Engine">
            <div class="spectator-evaluation">
                <Switch label="Engine" on=thinking.is_on on_change=move |on| thinking.is_on.set(on) />
                <EvaluationBar value />
            </div>
            <div class="standing">
                <span class="hint">{status}</span>
                {move || more.get().map(|label| view! {
                    <button class="retry-link" on:click=move |_| thinking.go_deeper()>{label}</button>
                })}
            </div>
            {line}
        </section>
    }
}
