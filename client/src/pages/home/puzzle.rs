//! Today's puzzle. The set of puzzles is large, so the card comes from a lazy area.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use leptos::wasm_split::wasm_split;
use leptos::{ev, prelude::*};

use crate::browser::{media, scope};
use crate::page::{Fetched, lazy_part};
use crate::pages::learn::puzzles;
use crate::text::{app, home as text};

/// Until then a first visit has the connection for its game.
const FETCH_AFTER: Duration = Duration::from_secs(2);

thread_local!(static WAS_WANTED: Cell<bool> = const { Cell::new(false) });

#[component]
pub fn TodaysPuzzle() -> impl IntoView {
    let is_beside_the_menu = media::matches("(min-width: 1000px)");
    let is_due = RwSignal::new(WAS_WANTED.get() || is_beside_the_menu);
    scope::after(FETCH_AFTER, move || is_due.set(true));
    scope::listen(ev::scroll, move |_| is_due.set(true));
    let is_due = Memo::new(move |_| is_due.get());
    let content = move || {
        WAS_WANTED.set(is_due.get());
        is_due.get().then(|| lazy_part(app::out_of_reach(), card))
    };
    view! {
        <section class="todays-puzzle" aria-labelledby="todays-puzzle">
            <h2 id="todays-puzzle">{text::puzzle()}</h2>
            <div class="card">{content}</div>
        </section>
    }
}

#[wasm_split(daily, wasm_split_path = leptos::wasm_split, fallible)]
fn card() -> Fetched {
    Ok(Arc::new(puzzles::teaser))
}
