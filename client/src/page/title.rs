use std::cell::Cell;

use leptos::prelude::document;

use crate::{text, ui::announce};

thread_local!(static IS_AWAITED: Cell<bool> = const { Cell::new(false) });

/// Names the tab: `{title} · Outflank`.
pub fn set_title(title: &str) {
    document().set_title(&text::app::title(title));
    if IS_AWAITED.take() {
        announce(title);
    }
}

/// Drops the last page's title. A screen reader says the next one, as it would for a new document.
pub fn announce_next_title() {
    document().set_title(text::app::name());
    IS_AWAITED.set(true);
}
