//! Where things stand, and the buttons that fit.

use leptos::prelude::*;
use crate::game::{ResultSummary, Stepper, link, words};
use crate::ui::{Icon, icons};
use outflank_shared::protocol::GameResult;
use outflank_shared::{ByColor, Goal};

use super::{coach::Coach, computer::Computer, session::Session, table::Table};

const BULB: &str = "M9.5 18h5M10.5 21h3M9.5 15c0-2.5-3-3-3-6.5a5.5 5.5 0 0111 0c0 3.5-3 4-3 6.5z";

#[component]
pub fn Desk(
    table: Table,
    computer: Computer,
    coach: Coach,
    stepper: Stepper,
    choosing: RwSignal<bool>,
) -> impl IntoView {
    let standing = move || {
        match (table.result.get(), computer.trouble.get()) {
        (Some(result), _) => view! { <ResultSummary result you=table.you.get() /> }.into_any(),
        (None, Some(why)) => view! { <p class="status problem">{why}</p> }.into_any(),
        (None, None) => view! {
            <div class="status" class:wrong=move || coach.warning.read().is_some()>
                <strong>{move || coach.warning.get().map_or_else(|| headline(table), |_| "Are you sure?".to_owned())}</strong>
                <p class="hint">{move || coach.warning.get().unwrap_or_else(|| footnote(table, coach, stepper))}</p>
            </div>
        }
        .into_any(),
    }
    };
    let next_step = move || match (table.result.get(), computer.trouble.get()) {
        (Some(result), _) => {
            view! { <a class="button primary" href=review_link(table, result)>"Review"</a> }
                .into_any()
        }
        (None, Some(_)) => button("button primary", "Try again", move || computer.try_again(table)),
        (None, None) if table.you.get().is_some() => {
            let ask = move |_| {
                stepper.go_to_end();
                coach.ask_for_hint();
            };
            view! { <button class="button" disabled=move || !coach.may_hint() on:click=ask><Icon icon=BULB />"Hint"</button> }
                .into_any()
        }
        (None, None) => ().into_any(),
    };
    let cannot_undo = move || {
        let session = table.session.read();
        session.resigned.is_none() && session.last_decision().is_none()
    };
    let undo = move || {
        match table.held.get_untracked() {
            Some(_) => table.held.set(None),
            None => table.change(Session::undo),
        }
        stepper.go_to_end();
    };
    let is_warned = Memo::new(move |_| coach.warning.read().is_some());
    let buttons = move || {
        match is_warned.get() {
        true => {
            let play_on = button("button", "Play on", move || coach.play_on());
            (button("button primary", "Take it back", undo), play_on).into_any()
        }
        false => view! {
            <button class="button" disabled=cannot_undo on:click=move |_| undo()><Icon icon=icons::UNDO />"Undo"</button>
            {next_step}
            <button class="button" on:click=move |_| choosing.set(true)><Icon icon=icons::PLUS />"New game"</button>
        }
        .into_any(),
    }
    };
    view! { <div class="status-panel">{standing}<div class="buttons">{buttons}</div></div> }
}

fn button(
    class: &'static str,
    label: &'static str,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    view! { <button class=class on:click=move |_| press()>{label}</button> }.into_any()
}

pub fn headline(table: Table) -> String {
    match (table.turn(), table.you.get()) {
        (None, _) if table.session.read().lacks_opening() => "Drawing an opening…".to_owned(),
        (Some(turn), None) => format!("{turn} to move"),
        (Some(turn), Some(you)) if turn == you => "Your turn".to_owned(),
        _ => "The computer is thinking…".to_owned(),
    }
}

fn footnote(table: Table, coach: Coach, stepper: Stepper) -> String {
    if !stepper.is_at_end() {
        return "You are looking at an earlier position.".to_owned();
    } else if let Some(square) = coach.hint.get() {
        return format!("The coach suggests {square}.");
    }
    let variant = table.session.read().variant;
    let goal = if variant.goal == Goal::Fewest { "fewest" } else { "most" };
    format!("{} · {goal} discs wins", words::variant(variant))
}

fn review_link(table: Table, result: GameResult) -> String {
    let names = ByColor::from_fn(|color| match table.session.read().computer {
        Some(side) if side.color == color => format!("Computer ({})", words::level(side.level)),
        _ => table.name(color),
    });
    link::to_review(&table.game.read(), names, result, table.you.get())
}
