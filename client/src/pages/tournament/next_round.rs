//! The one press that starts a round.

use leptos::prelude::*;
use outflank_shared::protocol::{NewRound, Pair};

use super::connection::Live;
use crate::api::{self, Reply};
use crate::browser::scope::Tasks;
use crate::text::tournament as text;

/// The number makes a second press, or an assistant's at the same moment, harmless.
pub fn start(
    live: Live,
    number: u32,
    by_hand: Option<Vec<Pair>>,
) -> impl Future<Output = Reply<()>> {
    let mut round = NewRound::default();
    round.number = Some(number);
    round.pairings = by_hand;
    live.change_and_ask(async move |id| api::tournament::start_round(id, &round).await)
}

/// `on_refusal` is given the reason, and before each try an empty one.
#[component]
pub fn StartRound(
    live: Live,
    number: u32,
    #[prop(into)] on_refusal: Callback<(String,)>,
) -> impl IntoView {
    let is_busy = RwSignal::new(false);
    let tasks = Tasks::new();
    let press = move |_| {
        if is_busy.get_untracked() {
            return;
        }
        is_busy.set(true);
        on_refusal.run((String::new(),));
        let started = start(live, number, None);
        tasks.spawn(async move {
            if let Err(failure) = started.await {
                on_refusal.run((failure.message,));
            }
            is_busy.set(false);
        });
    };
    view! {
        <button class="button primary" aria-busy=move || is_busy.get().to_string() on:click=press>
            {text::start_round(number)}
        </button>
    }
}
