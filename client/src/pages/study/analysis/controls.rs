//! The buttons that move about in the tree, and change it.

use leptos::prelude::*;

use super::tree::{History, Tree};
use super::{Analysis, keys};
use crate::text::{analysis as text, game as game_text};
use crate::ui::{Icon, IconButton, icons, toast};

const BIN: &str = "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13";
const REDO: &str = "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 000 10H13";

#[component]
pub fn Controls(analysis: Analysis) -> impl IntoView {
    let history = analysis.history;
    let undo = move || analysis.change(History::undo);
    let redo = move || analysis.change(History::redo);
    keys::bind_steps(move |step| analysis.go(step));
    keys::bind_undo(undo, redo);

    let at_start = Signal::derive(move || history.read().tree().path().is_empty());
    let at_end = Signal::derive(move || history.read().tree().next_move().is_none());
    let cannot_undo = Signal::derive(move || !history.read().can_undo());
    let cannot_redo = move || (!history.read().can_redo()).then_some("true");
    let step = |icon, label, disabled: Signal<bool>, step: fn(&mut Tree)| {
        view! { <IconButton icon label disabled on_press=move || analysis.go(step) /> }
    };
    let delete = move |_| {
        let deleted = analysis.change(History::delete);
        if deleted > 0 {
            toast(&text::deleted(deleted));
        }
    };
    view! {
        <div class="tree-controls">
            <div class="steps" data-repeats>
                {step(icons::FIRST, game_text::first_position(), at_start, Tree::go_to_start)}
                {step(icons::BACK, game_text::previous_move(), at_start, Tree::back)}
                {step(icons::FORWARD, game_text::next_move(), at_end, Tree::forward)}
                {step(icons::LAST, text::end_of_line(), at_end, Tree::go_to_end)}
            </div>
            <button
                class="icon-button"
                aria-label=text::delete()
                title=text::delete()
                aria-disabled=move || at_start.get().then_some("true")
                on:click=delete
            >
                <Icon icon=BIN />
            </button>
            <UndoButton disabled=cannot_undo on_press=undo />
            <button
                class="icon-button"
                aria-label=text::redo()
                title=text::redo()
                aria-disabled=cannot_redo
                data-repeats=""
                on:click=move |_| redo()
            >
                <Icon icon=REDO />
            </button>
        </div>
    }
}

/// It is never `disabled`, which would drop the keyboard's focus after the last step.
#[component]
pub fn UndoButton(disabled: Signal<bool>, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! {
        <button
            class="button undo"
            aria-keyshortcuts="Control+Z Meta+Z"
            aria-disabled=move || disabled.get().then_some("true")
            data-repeats=""
            on:click=move |_| on_press.run(())
        >
            <Icon icon=icons::UNDO />
            {text::undo()}
        </button>
    }
}

#[component]
pub fn VariationButtons(analysis: Analysis) -> impl IntoView {
    let on_main_line =
        move || (!analysis.history.read().tree().is_in_variation()).then_some("true");
    let leave = move |_| analysis.go(Tree::leave_variation);
    let promote = move |_| analysis.change(History::make_main_line);
    view! {
        <div class="buttons">
            <button class="button compact" aria-disabled=on_main_line on:click=leave>
                {text::leave_variation()}
            </button>
            <button class="button compact" aria-disabled=on_main_line on:click=promote>
                {text::make_main_line()}
            </button>
        </div>
    }
}
