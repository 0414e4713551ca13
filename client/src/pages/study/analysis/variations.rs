//! The tree on the page.

use leptos::{html, prelude::*};
use outflank_shared::{Color, Square};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Analysis;
use super::tree::Entry;
use crate::browser::scope;
use crate::game::words;
use crate::text::{analysis as text, game as game_text};

#[component]
pub fn Variations(analysis: Analysis) -> impl IntoView {
    let list = NodeRef::<html::Div>::new();
    scope::effect(move || {
        _ = analysis.history.read();
        if let Some(list) = list.get() {
            // By then the list has its new entries.
            scope::next_frame(move || centre_current(&list));
        }
    });
    let entries = Memo::new(move |_| analysis.history.read().tree().entries());
    let content = move || {
        let entries = entries.get();
        if entries.is_empty() {
            view! { <p class="hint">{text::no_moves()}</p> }.into_any()
        } else {
            line(analysis, entries).into_any()
        }
    };
    view! {
        <div
            class="variations"
            role="group"
            tabindex="-1"
            aria-label=game_text::moves()
            node_ref=list
        >
            {content}
        </div>
    }
}

/// Scrolls the list alone: `scrollIntoView` would move the page too.
fn centre_current(list: &HtmlElement) {
    if let Ok(Some(current)) = list.query_selector("[aria-current]") {
        let top = current.unchecked_into::<HtmlElement>().offset_top();
        list.set_scroll_top(top - list.client_height() / 2);
    }
}

fn line(analysis: Analysis, entries: Vec<Entry>) -> Vec<AnyView> {
    let draw = |entry| match entry {
        Entry::Move { square, color, path } => {
            view! { <Move analysis square color path /> }.into_any()
        }
        Entry::Variation(entries) => {
            let moves = line(analysis, entries);
            view! {
                <div class="variation" role="group" aria-label=text::variation()>
                    {moves}
                </div>
            }
            .into_any()
        }
    };
    entries.into_iter().map(draw).collect()
}

#[component]
fn Move(analysis: Analysis, square: Square, color: Color, path: Vec<Square>) -> impl IntoView {
    let number = path.len();
    let own_path = path.clone();
    let current = move || (analysis.history.read().tree().path() == own_path).then_some("step");
    let go_here = move |_| analysis.go(|tree| tree.go_to(&path));
    view! {
        <button class=format!("ply {}", color.as_str()) aria-current=current on:click=go_here>
            <span class="number">{number}</span>
            <span class="visually-hidden">{format!(" {} ", words::color(color))}</span>
            <span class="move">{square.to_string()}</span>
        </button>
    }
}
