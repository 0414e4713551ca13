//! Keeps the address in step with the page, so that reloading or sharing it shows the same.

use std::time::Duration;

use leptos::{ev, prelude::*};
use crate::page;

/// Safari throws once a page has changed its address 100 times in ten seconds.
const PAUSE: Duration = Duration::from_millis(150);

/// Writes `address` to the address bar as it changes. If the visitor edits the fragment, which
/// loads nothing by itself, the page is loaded again.
pub fn follow(address: Memo<String>) {
    Effect::new(move |waiting: Option<Option<TimeoutHandle>>| {
        waiting.flatten().inspect(|timer| timer.clear());
        address.track();
        let write = move || address.try_get_untracked().map_or((), |url| page::replace_url(&url));
        set_timeout_with_handle(write, PAUSE).ok()
    });
    reload_on_edit();
}

pub fn reload_on_edit() {
    let listener = window_event_listener(ev::hashchange, |_| _ = window().location().reload());
    on_cleanup(move || listener.remove());
}

/// An address on this site, as it is sent to somebody else.
pub fn absolute(address: &str) -> String {
    window().location().origin().unwrap_or_default() + address
}

/// The address with one more `name=value` in its fragment.
pub fn with(address: &str, field: Option<String>) -> String {
    let separator = if address.contains('#') { '&' } else { '#' };
    field.map_or_else(|| address.to_owned(), |field| format!("{address}{separator}{field}"))
}
