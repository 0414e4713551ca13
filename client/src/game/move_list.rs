use leptos::{ev, html, prelude::*};
use outflank_shared::{Color, Ply};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;

use super::{Stepper, words};
use crate::browser::scope;
use crate::text::game as text;
use crate::ui::{Each, IconButton, icons};

/// The moves, Black's beside White's: one line that scrolls on a phone, rows on a desktop.
/// Moves are numbered as Reversi players do, each disc in turn and passes left out.
#[component]
pub fn MoveList(
    stepper: Stepper,
    /// A few characters after the ply at an index, such as `?` or a loss. It may read signals.
    #[prop(optional, into)]
    note: Option<Callback<(usize,), String>>,
) -> impl IntoView {
    let list = NodeRef::<html::Div>::new();
    let entries = move || {
        stepper.game.with(|game| {
            let mut number = 0;
            let entry = |(at, &ply): (usize, &Ply)| {
                number += usize::from(ply != Ply::Pass);
                (at, number, game.mover(at), ply)
            };
            game.plies().iter().enumerate().map(entry).collect::<Vec<_>>()
        })
    };
    let entry = move |(at, number, color, ply): (usize, usize, Color, Ply)| {
        let number = if ply == Ply::Pass { String::new() } else { number.to_string() };
        view! {
            <button
                class=format!("ply {}", color.as_str())
                tabindex="-1"
                on:click=move |_| stepper.go_to(at + 1)
            >
                <span class="number">{number}</span>
                <span class="visually-hidden">{format!(" {} ", words::color(color))}</span>
                <span class="move">{words::ply(ply)}</span>
                {note.map(|note| view! { <span class="note">{move || note.run((at,))}</span> })}
            </button>
        }
    };
    scope::effect(move || {
        _ = stepper.game.read();
        let shown = stepper.shown();
        if let Some(list) = list.get() {
            // By then the list has its new entries.
            scope::next_frame(move || {
                _ = mark_current(&list, shown);
                centre_current(&list);
            });
        }
    });
    // Turning a phone changes the list's shape.
    scope::listen(ev::resize, move |_| {
        _ = list.get_untracked().map(|list| centre_current(&list));
    });
    view! {
        <div class="moves" role="group" aria-label=text::moves() node_ref=list>
            <Each each=entries key=|&entry| entry children=entry />
        </div>
    }
}

/// Moves the highlight and the list's one tab stop. An effect on each entry would make a move
/// slower the longer the game is.
fn mark_current(list: &HtmlElement, shown: usize) -> Result<(), JsValue> {
    let current = list.query_selector(&format!(".ply:nth-of-type({})", shown.max(1)))?;
    if let Some(before) = list.query_selector(".ply[tabindex='0']")? {
        before.remove_attribute("aria-current")?;
        before.set_attribute("tabindex", "-1")?;
    }
    let Some(current) = current else { return Ok(()) };
    if shown > 0 {
        current.set_attribute("aria-current", "step")?;
    }
    current.set_attribute("tabindex", "0")
}

/// Scrolls the list alone: `scrollIntoView` would move the page too.
fn centre_current(list: &HtmlElement) {
    let current = list.query_selector("[aria-current]").ok().flatten();
    let (left, top) = current.map(JsCast::unchecked_into::<HtmlElement>).map_or((0, 0), |ply| {
        (
            ply.offset_left() + (ply.offset_width() - list.client_width()) / 2,
            ply.offset_top() + (ply.offset_height() - list.client_height()) / 2,
        )
    });
    list.scroll_to_with_x_and_y(left.into(), top.into());
}

#[component]
pub fn StepButtons(stepper: Stepper) -> impl IntoView {
    let at_start = Signal::derive(move || stepper.shown() == 0);
    let at_end = Signal::derive(move || stepper.is_at_end());
    view! {
        <div class=move || if at_end.get() { "steps" } else { "steps behind" } data-repeats>
            <IconButton
                icon=icons::FIRST
                label=text::first_position()
                disabled=at_start
                on_press=move || stepper.go_to(0)
            />
            <IconButton
                icon=icons::BACK
                label=text::previous_move()
                disabled=at_start
                on_press=move || stepper.step(-1)
            />
            <IconButton
                icon=icons::FORWARD
                label=text::next_move()
                disabled=at_end
                on_press=move || stepper.step(1)
            />
            <IconButton
                icon=icons::LAST
                label=text::latest_position()
                disabled=at_end
                on_press=move || stepper.go_to_end()
            />
        </div>
    }
}
