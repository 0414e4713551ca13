//! The line under the form: how far the reading is, whether the games are kept, and the ways out.

use leptos::{html, prelude::*};

use super::model::Import;
use super::session;
use crate::browser::focus;
use crate::text::{app::cancel, import as text};

#[component]
pub fn Status() -> impl IntoView {
    let status = session::memo(|import| import.status().to_owned());
    let progress = session::memo(Import::progress);
    let is_reading = Memo::new(move |_| progress.get().is_some());
    let way_back = session::memo(Import::way_back);
    let can_forget = session::memo(Import::can_forget);

    let line = NodeRef::<html::P>::new();
    // Each of these goes when it is pressed, so the focus moves to what says the outcome.
    let button = move |label: &'static str, act: fn()| {
        let press = move |_| {
            if let Some(line) = line.get_untracked() {
                focus::give_to(&line);
            }
            act();
        };
        view! {
            <button class="button compact" on:click=press>
                {label}
            </button>
        }
    };
    let while_reading = move || {
        view! {
            <progress aria-label=text::reading() value=move || progress.get()></progress>
            {button(cancel(), session::cancel)}
        }
    };
    view! {
        <div class="row import-status">
            <p class="hint" role="status" tabindex="-1" node_ref=line>
                {status}
            </p>
            {move || is_reading.get().then(while_reading)}
            {move || way_back.get().map(|label| button(label, session::go_back))}
            {move || can_forget.get().then(|| button(text::forget(), session::forget))}
        </div>
    }
}
