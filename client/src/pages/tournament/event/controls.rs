//! The card from which the organiser and the assistants run the evening.

use leptos::prelude::*;
use outflank_shared::protocol::TournamentChanges;

use super::add_players::AddPlayers;
use super::hand_pairing::PairByHand;
use super::settings::Settings;
use super::{Live, send_off};
use crate::api;
use crate::browser::{focus, scope};
use crate::pages::tournament::model::progress;
use crate::pages::tournament::next_round::StartRound;
use crate::text::tournament as text;
use crate::ui::Confirm;

pub fn draw(live: Live) -> AnyView {
    let countdown = live.countdown();
    let next_round = live.memo(progress::next_round);
    let problem = RwSignal::new(String::new());
    let field = live.memo(|tournament| progress::active(tournament).count());
    scope::effect(move || {
        _ = field.read();
        _ = next_round.read();
        problem.set(String::new());
    });
    let state = move || {
        let tournament = live.tournament.read();
        match countdown.get() {
            _ if progress::is_over(&tournament) => text::still_correctable().to_owned(),
            None if next_round.get().is_some() => text::ready_count(field.get()),
            seconds => progress::waiting_for(&tournament, seconds),
        }
    };
    let start = move || {
        focus::step_out_of(".controls > .button");
        let number = next_round.get()?;
        Some(view! { <StartRound live number on_refusal=move |why| problem.set(why) /> })
    };
    view! {
        <section class="card stack controls" aria-label=text::controls() tabindex="-1">
            <div>
                <strong>{state}</strong>
                <p class="hint">{live.memo(progress::caution)}</p>
            </div>
            {start}
            <p class="problem" role="alert">
                {problem}
            </p>
            <div class="buttons">
                <a class="button compact" href=format!("/t/{}/wall", live.id()) target="_blank">
                    {text::projector()}
                </a>
                <AddPlayers live />
                <Settings live />
                <PairByHand live />
                <TakeBack live />
                <EndOrReopen live />
            </div>
        </section>
    }
    .into_any()
}

#[component]
fn TakeBack(live: Live) -> impl IntoView {
    let round = live.memo(progress::round_to_take_back);
    let open = RwSignal::new(false);
    // The question was about the round that stood when it was asked.
    scope::effect(move || {
        _ = round.read();
        open.set(false);
    });
    let take_back = move || {
        if let Some(round) = round.get_untracked() {
            send_off(live.change(async move |id| api::tournament::take_back(id, round).await));
        }
    };
    view! {
        <button
            class="button compact"
            hidden=move || round.read().is_none()
            on:click=move |_| open.set(true)
        >
            {move || round.get().map(text::take_back_round)}
        </button>
        <Confirm
            open
            title=text::take_back_question()
            explanation=text::take_back_explanation()
            action=text::take_back()
            on_confirm=take_back
        />
    }
}

#[component]
fn EndOrReopen(live: Live) -> impl IntoView {
    let open = RwSignal::new(false);
    let set_ended = move |ended| {
        let mut changes = TournamentChanges::default();
        changes.ended = Some(ended);
        send_off(live.change(async move |id| api::tournament::adjust(id, &changes).await));
    };
    let explanation = live.memo(|tournament| match tournament.rounds.is_empty() {
        true => text::call_off_explanation(),
        false => text::end_explanation(),
    });
    view! {
        <button
            class="button compact"
            hidden=live.memo(|tournament| progress::next_round(tournament).is_none())
            on:click=move |_| open.set(true)
        >
            {text::end_now()}
        </button>
        <button
            class="button compact"
            hidden=live.memo(|tournament| !tournament.ended)
            on:click=move |_| set_ended(false)
        >
            {text::reopen()}
        </button>
        <Confirm
            open
            title=text::end_question()
            explanation
            action=text::end()
            on_confirm=move || set_ended(true)
        />
    }
}
