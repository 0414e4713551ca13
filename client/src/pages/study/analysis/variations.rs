//! The tree on the page, and the ways to move about in it.

use leptos::{ev, html, prelude::*};
use crate::ui::{IconButton, icons};
use outflank_shared::Square;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::tree::{Node, Tree};

const BIN: &str = "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13";

#[component]
pub fn Variations(tree: RwSignal<Tree>) -> impl IntoView {
    let roots = Memo::new(move |_| tree.read().roots().to_vec());
    let list = NodeRef::<html::Div>::new();
    Effect::new(move || {
        tree.track();
        if let Some(list) = list.get() {
            request_animation_frame(move || {
                if let Ok(Some(current)) = list.query_selector("[aria-current]") {
                    let top = current.unchecked_into::<HtmlElement>().offset_top();
                    list.set_scroll_top(top - list.client_height() / 2);
                }
            });
        }
    });
    let content = move || {
        match roots.read().as_slice() {
        [] => view! { <p class="hint">"Play on the board. Go back and play another move to start a variation."</p> }.into_any(),
        roots => line(tree, roots, Vec::new()).into_any(),
    }
    };
    view! { <div class="variations" role="group" aria-label="Moves" node_ref=list>{content}</div> }
}

/// The first of these moves and its main line, with each alternative indented after its move.
fn line(tree: RwSignal<Tree>, mut choices: &[Node], mut path: Vec<Square>) -> Vec<AnyView> {
    let mut parts = Vec::new();
    while let [main, others @ ..] = choices {
        parts.push(button(tree, main, &path));
        for other in others {
            let moves = line(tree, std::slice::from_ref(other), path.clone());
            parts.push(
                view! { <div class="variation" role="group" aria-label="Variation">{moves}</div> }
                    .into_any(),
            );
        }
        path.push(main.square);
        choices = &main.replies;
    }
    parts
}

fn button(tree: RwSignal<Tree>, node: &Node, before: &[Square]) -> AnyView {
    let path = StoredValue::new([before, &[node.square]].concat());
    let is_current = move || path.with_value(|path| tree.read().path() == path);
    view! {
        <button
            class=format!("ply {}", node.color.as_str())
            aria-current=move || is_current().then_some("step")
            on:click=move |_| tree.write().go_to(&path.read_value())
        >
            <span class="number">{before.len() + 1}</span>
            <span class="visually-hidden">{format!(" {} ", node.color)}</span>
            <span class="move">{node.square.to_string()}</span>
        </button>
    }
    .into_any()
}

#[component]
pub fn TreeControls(tree: RwSignal<Tree>) -> impl IntoView {
    bind_keys(tree);
    let at_start = Signal::derive(move || tree.read().path().is_empty());
    let at_end = Signal::derive(move || tree.read().next_move().is_none());
    view! {
        <div class="steps">
            <IconButton icon=icons::FIRST label="First position" disabled=at_start on_press=move || tree.write().go_to(&[]) />
            <IconButton icon=icons::BACK label="Previous move" disabled=at_start on_press=move || tree.write().back() />
            <IconButton icon=icons::FORWARD label="Next move" disabled=at_end on_press=move || tree.write().forward() />
            <IconButton icon=icons::LAST label="End of this line" disabled=at_end on_press=move || tree.write().go_to_end() />
            <IconButton icon=BIN label="Delete from this move on" disabled=at_start on_press=move || tree.write().delete() />
        </div>
    }
}

#[component]
pub fn VariationButtons(tree: RwSignal<Tree>) -> impl IntoView {
    let on_main_line = move || !tree.read().is_in_variation();
    view! {
        <div class="buttons">
            <button class="button compact" disabled=on_main_line on:click=move |_| tree.write().leave_variation()>
                "Back to main line"
            </button>
            <button class="button compact" disabled=on_main_line on:click=move |_| tree.write().make_main_line()>
                "Make main line"
            </button>
        </div>
    }
}

fn bind_keys(tree: RwSignal<Tree>) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let owner = target.and_then(|it| it.closest("input:not([role=switch]), dialog").ok()?);
        if owner.is_some()
            || event.alt_key()
            || event.ctrl_key()
            || event.meta_key()
            || event.default_prevented()
        {
            return;
        }
        match event.key().as_str() {
            "ArrowLeft" => tree.write().back(),
            "ArrowRight" => tree.write().forward(),
            "Home" => tree.write().go_to(&[]),
            "End" => tree.write().go_to_end(),
            _ => return,
        }
        event.prevent_default();
    });
    on_cleanup(move || listener.remove());
}
