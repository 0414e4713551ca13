//! Keeps the server's copy of a player's language and progress. It is no part of a first download.

use std::sync::Arc;

use leptos::{prelude::*, wasm_split::wasm_split};

use super::FETCH_PARTS_AFTER;
use crate::browser::scope;
use crate::page::{Fetched, lazy_part};
use crate::{identity, language, progress};

/// It draws nothing. An account may have news for this device, so it does not wait.
pub fn start_when_wanted() -> impl IntoView {
    let has_waited = RwSignal::new(false);
    scope::after(FETCH_PARTS_AFTER, move || has_waited.set(true));
    let is_wanted = Memo::new(move |was_wanted| {
        was_wanted == Some(&true) || has_waited.get() || identity::has_account()
    });
    view! { <div hidden>{move || is_wanted.get().then(|| lazy_part("", syncing))}</div> }
}

#[wasm_split(syncing, wasm_split_path = leptos::wasm_split, fallible)]
fn syncing() -> Fetched {
    Ok(Arc::new(|| {
        language::keep_in_step_with_account();
        progress::keep_merged();
        ().into_any()
    }))
}
