//! The engine's running opinion of a position.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use outflank_shared::review::Value;
use outflank_shared::{Goal, Position};

use crate::browser::{scope, storage::Slot};
use crate::engine::jobs::{Evaluate, Spot};
use crate::engine::{self, Update};
use crate::page::{Fetched, lazy_part};
use crate::text::{app::engine_failed, game as text};
use crate::ui::{Switch, toast};

static WANTED: Slot<bool> = Slot::new("evaluation-bar", 1);

/// About a second's search: a spectator's phone should not run hot.
const MILLION_NODES: u32 = 3;
/// The margin at which the bar is three quarters one colour.
const CLEAR_LEAD: f32 = 12.0;

/// A switch, and the bar that it turns on. For spectators alone: the caller checks that.
#[component]
pub fn SpectatorEvaluation(
    #[prop(into)] position: Signal<Position>,
    #[prop(into)] goal: Signal<Goal>,
) -> impl IntoView {
    let wanted = WANTED.signal();
    let bar = move || lazy_part(engine_failed(), move || running_bar(position, goal));
    view! {
        <div class="spectator-evaluation">
            <Switch label=text::evaluation() on=wanted on_change=move |on| wanted.set(on) />
            {move || wanted.get().then(bar)}
        </div>
    }
}

/// An area of its own, which keeps all that talks to the engine out of the main module.
#[wasm_split(evaluation, wasm_split_path = leptos::wasm_split, fallible)]
fn running_bar(position: Signal<Position>, goal: Signal<Goal>) -> Fetched {
    Ok(Arc::new(move || draw_running_bar(position, goal)))
}

fn draw_running_bar(position: Signal<Position>, goal: Signal<Goal>) -> AnyView {
    let value = RwSignal::new(None);
    let spot = Memo::new(move |_| Spot::new(&position.get(), goal.get()));
    scope::effect(move || {
        value.set(None);
        let job = Evaluate { spot: spot.get(), every_move: false, million_nodes: MILLION_NODES };
        let task = engine::stream(&job, move |update| match update {
            Update::Reply(evaluation) => value.set(Some(evaluation.value)),
            Update::Failed(why) => toast(why),
            Update::Done => {}
        });
        task.until_cleanup();
    });
    view! { <EvaluationBar value /> }.into_any()
}

/// Black's margin as a bar that Black fills from the left. Without a value it dims, and keeps its
/// length until the next one comes.
#[component]
pub fn EvaluationBar(#[prop(into)] value: Signal<Option<Value>>) -> impl IntoView {
    let share = Memo::new(move |before: Option<&u32>| match value.get() {
        Some(Value { discs, .. }) => (50.0 + 50.0 * discs / (discs.abs() + CLEAR_LEAD)) as u32,
        None => before.copied().unwrap_or(50),
    });
    let words = move || value.get().map_or(text::no_evaluation().to_owned(), Value::standing);
    view! {
        <div
            class="evaluation"
            role="img"
            aria-label=words
            title=words
            aria-busy=move || value.get().is_none().then_some("true")
        >
            <span class="track">
                <span style:width=move || format!("{}%", share.get())></span>
            </span>
            <span class="value">{move || value.get().map(|value| format!("{value:+}"))}</span>
        </div>
    }
}
