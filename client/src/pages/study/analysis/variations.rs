//! The tree on the page, and the ways to move about in it.

use leptos::{ev, html, prelude::*};
use outflank_shared::{Color, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::tree::{Entry, Tree};
use crate::browser::scope;
use crate::game::words;
use crate::text::{analysis as text, game as game_text};
use crate::ui::{IconButton, icons};

const BIN: &str = "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13";
/// Where the arrow keys have a job of their own.
const KEY_OWNERS: &str = "input:not([role=switch]), dialog";

#[component]
pub fn Variations(tree: RwSignal<Tree>) -> impl IntoView {
    let list = NodeRef::<html::Div>::new();
    Effect::new(move || {
        tree.track();
        if let Some(list) = list.get() {
            // By then the list has its new entries.
            scope::next_frame(move || centre_current(&list));
        }
    });
    let entries = Memo::new(move |_| tree.read().entries());
    let content = move || {
        let entries = entries.get();
        if entries.is_empty() {
            view! { <p class="hint">{text::no_moves()}</p> }.into_any()
        } else {
            line(tree, entries).into_any()
        }
    };
    view! {
        <div class="variations" role="group" aria-label=game_text::moves() node_ref=list>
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

fn line(tree: RwSignal<Tree>, entries: Vec<Entry>) -> Vec<AnyView> {
    let draw = |entry| match entry {
        Entry::Move { square, color, path } => view! { <Move tree square color path /> }.into_any(),
        Entry::Variation(entries) => {
            let moves = line(tree, entries);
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
fn Move(tree: RwSignal<Tree>, square: Square, color: Color, path: Vec<Square>) -> impl IntoView {
    let number = path.len();
    let own_path = path.clone();
    let current = move || (tree.read().path() == own_path).then_some("step");
    let go_here = move |_| tree.write().go_to(&path);
    view! {
        <button class=format!("ply {}", color.as_str()) aria-current=current on:click=go_here>
            <span class="number">{number}</span>
            <span class="visually-hidden">{format!(" {} ", words::color(color))}</span>
            <span class="move">{square.to_string()}</span>
        </button>
    }
}

#[component]
pub fn TreeControls(tree: RwSignal<Tree>) -> impl IntoView {
    bind_keys(tree);
    let at_start = Signal::derive(move || tree.read().path().is_empty());
    let at_end = Signal::derive(move || tree.read().next_move().is_none());
    let button = |icon, label, disabled: Signal<bool>, change: fn(&mut Tree)| {
        view! { <IconButton icon label disabled on_press=move || tree.update(change) /> }
    };
    view! {
        <div class="steps">
            {button(icons::FIRST, game_text::first_position(), at_start, Tree::go_to_start)}
            {button(icons::BACK, game_text::previous_move(), at_start, Tree::back)}
            {button(icons::FORWARD, game_text::next_move(), at_end, Tree::forward)}
            {button(icons::LAST, text::end_of_line(), at_end, Tree::go_to_end)}
            {button(BIN, text::delete(), at_start, Tree::delete)}
        </div>
    }
}

#[component]
pub fn VariationButtons(tree: RwSignal<Tree>) -> impl IntoView {
    let on_main_line = move || !tree.read().is_in_variation();
    let leave = move |_| tree.write().leave_variation();
    let promote = move |_| tree.write().make_main_line();
    view! {
        <div class="buttons">
            <button class="button compact" disabled=on_main_line on:click=leave>
                {text::leave_variation()}
            </button>
            <button class="button compact" disabled=on_main_line on:click=promote>
                {text::make_main_line()}
            </button>
        </div>
    }
}

/// Makes ← → Home End step, wherever those keys have no other job.
fn bind_keys(tree: RwSignal<Tree>) {
    scope::listen(ev::keydown, move |event| {
        let step = match event.key().as_str() {
            "ArrowLeft" => Tree::back,
            "ArrowRight" => Tree::forward,
            "Home" => Tree::go_to_start,
            "End" => Tree::go_to_end,
            _ => return,
        };
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let owner = target.and_then(|target| target.closest(KEY_OWNERS).ok()?);
        let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key();
        if owner.is_none() && !is_shortcut && !event.default_prevented() {
            tree.update(step);
            event.prevent_default();
        }
    });
}
