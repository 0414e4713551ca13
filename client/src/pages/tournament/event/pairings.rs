//! One round's boards. On a real board in play, an official types the discs in place.

use std::collections::HashMap;
use std::iter::successors;

use leptos::{ev::SubmitEvent, prelude::*};
use outflank_shared::Color;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Live;
use super::result::{DiscField, ResultDialog, save_discs};
use crate::browser::focus;
use crate::browser::scope::{self, Tasks};
use crate::game::words::color;
use crate::pages::tournament::model::boards::{self, Seating};
use crate::pages::tournament::model::discs::TypedDiscs;
use crate::pages::tournament::model::words;
use crate::text::{app, tournament as text};
use crate::ui::{Icon, IconButton, each_changing, icons};

/// What is typed and not yet saved, by [`Seating::key`]. It outlasts a look at another table.
pub type Drafts = RwSignal<HashMap<String, TypedDiscs>>;

pub fn draw(live: Live, drafts: Drafts) -> AnyView {
    let latest = live.memo(|tournament| tournament.rounds.len());
    let back = RwSignal::new(0);
    scope::effect(move || {
        _ = latest.read();
        back.set(0);
    });
    let number = Memo::new(move |_| latest.get().saturating_sub(back.get()));
    let round = Memo::new(move |_| {
        let index = number.get().checked_sub(1)?;
        live.tournament.read().rounds.get(index).cloned()
    });
    let lines = Memo::new(move |_| {
        let round = round.get();
        boards::of(&live.tournament.read(), round.as_ref())
    });
    let opening = move || {
        let opening = words::opening(round.read().as_ref()?)?;
        Some(view! { <p class="hint">{opening}</p> })
    };
    let dialog = ResultDialog::new(live);
    let row = Callback::new(move |line| row(live, line, dialog, drafts));
    view! {
        <p class="nobody muted" hidden=move || latest.get() != 0>
            {text::no_rounds()}
        </p>
        <div class="round-stepper" data-repeats hidden=move || latest.get() == 0>
            <IconButton
                icon=icons::BACK
                label=text::earlier_round()
                disabled=Signal::derive(move || number.get() <= 1)
                on_press=move || *back.write() += 1
            />
            <h2>{move || text::round(number.get())}</h2>
            <IconButton
                icon=icons::FORWARD
                label=text::later_round()
                disabled=Signal::derive(move || back.get() == 0)
                on_press=move || back.update(|back| *back = back.saturating_sub(1))
            />
        </div>
        {opening}
        <ol class="pairings">{each_changing(lines, |line| &line.key, row)}</ol>
        {dialog.draw()}
    }
    .into_any()
}

fn row(live: Live, line: Memo<Seating>, dialog: ResultDialog, drafts: Drafts) -> AnyView {
    let is_official = live.is_official();
    let own = live.own_entrant();
    let board = line.read_untracked().pairing.board;
    let is_bye = line.read_untracked().is_bye();
    let takes_discs = Memo::new(move |_| {
        is_official.get() && line.with(|it| it.is_real_board && it.pairing.result.is_none())
    });
    let key = line.read_untracked().key.clone();
    let typed = RwSignal::new(drafts.read_untracked().get(&key).cloned().unwrap_or_default());
    let problem = RwSignal::new(String::new());
    let tasks = Tasks::new();
    scope::effect(move || {
        if !takes_discs.get() {
            typed.set(TypedDiscs::default());
        }
    });
    scope::effect(move || {
        drafts.write_untracked().insert(key.clone(), typed.get());
        problem.set(String::new());
    });
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let saved = save_discs(live, &line.get_untracked(), &typed.get_untracked());
        problem.set(String::new());
        if typed.read_untracked().result(live.tournament.read_untracked().variant).is_ok() {
            focus_next_board(&event_target(&event));
        }
        tasks.spawn(async move {
            if let Err(failure) = saved.await {
                problem.set(failure.message);
            }
        });
    };
    let side = move |side: Color| {
        let name = Memo::new(move |_| line.read().names[side].clone());
        let result = move || line.read().pairing.result;
        let discs = move || match takes_discs.get() {
            true => view! { <DiscField live typed side name /> }.into_any(),
            false => {
                view! { <span class="discs">{move || result().map(|it| it.discs[side])}</span> }
                    .into_any()
            }
        };
        let is_own = move || {
            own.read().is_some() && own.read().as_ref() == words::side(&line.read().pairing, side)
        };
        view! {
            <div
                class="side"
                class:won=move || result().is_some_and(|it| it.winner == Some(side))
                class:you=is_own
            >
                <span
                    class=format!("chip {}", side.as_str())
                    role="img"
                    aria-label=color(side)
                ></span>
                <bdi>{name}</bdi>
                {discs}
            </div>
        }
    };
    if is_bye {
        return view! { <li class="bye">{move || text::has_bye(&line.read().names.black)}</li> }
            .into_any();
    }
    let link = move || {
        let pairing = line.get().pairing;
        let label = if pairing.result.is_some() {
            text::replay_board(board)
        } else {
            text::watch_board(board)
        };
        Some(view! {
            <a
                class="icon-button"
                href=words::game_url(&pairing)?
                aria-label=label.clone()
                title=label
            >
                <Icon icon=icons::EYE />
            </a>
        })
    };
    let cause = move || line.read().pairing.result.map(words::cause);
    view! {
        <li>
            <form class="pairing" aria-label=text::board(board) on:submit=save>
                <strong class="number">{board}</strong>
                <div class="sides">{Color::ALL.map(side)}</div>
                <div class="tools">
                    <button
                        class="button save"
                        hidden=move || !takes_discs.get()
                        disabled=move || typed.read().is_blank()
                    >
                        {app::save()}
                    </button>
                    {link}
                    <button
                        type="button"
                        class="icon-button"
                        aria-label=text::edit_result()
                        title=text::edit_result()
                        hidden=move || !is_official.get()
                        on:click=move |_| dialog.show(line.get_untracked())
                    >
                        <Icon icon=icons::PENCIL />
                    </button>
                </div>
                <p class="hint">{cause}</p>
                <p class="problem" role="alert">
                    {problem}
                </p>
            </form>
        </li>
    }
    .into_any()
}

/// So that a pile of score sheets is typed without a tap in between. Then the next round is at hand.
fn focus_next_board(form: &HtmlElement) {
    let Some(row) = form.parent_element() else { return };
    let later = successors(row.next_element_sibling(), |row| row.next_element_sibling());
    let earlier = successors(row.previous_element_sibling(), |row| row.previous_element_sibling());
    match later.chain(earlier).find_map(|row| row.query_selector("input").ok()?) {
        Some(field) => _ = field.unchecked_ref::<HtmlElement>().focus(),
        None => focus::give_to_first(".controls"),
    }
}
