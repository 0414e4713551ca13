//! Remarks on the position on the board, such as a pass or why a tap placed no disc. They take the
//! place of the status panel's second line, where they cover nothing.

use std::sync::LazyLock;

use leptos::prelude::*;

use super::messages::{self, TOAST_LIFETIME};
use crate::browser::scope;

static REMARK: LazyLock<ArcRwSignal<Option<String>>> = LazyLock::new(ArcRwSignal::default);

/// Shows a remark for a few seconds: in the page's [`StatusLine`], or without one as a toast.
pub fn remark(text: &str) {
    let Some(line) = messages::show(text) else { return };
    let has_status_line = matches!(document().query_selector(".status-line"), Ok(Some(_)));
    // Screen readers hear the toast either way.
    line.set_class_name(if has_status_line {
        "on-position visually-hidden"
    } else {
        "on-position"
    });
    REMARK.set(has_status_line.then(|| text.to_owned()));
    scope::after_lasting(TOAST_LIFETIME, move || {
        if line.is_connected() {
            withdraw_remark();
        }
    });
}

/// For when the last remark may no longer be true.
pub fn withdraw_remark() {
    messages::hide_first("#toasts .on-position");
    REMARK.try_maybe_update(|remark| (remark.take().is_some(), ()));
}

/// The line under a status panel's headline.
#[component]
pub fn StatusLine(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! {
        <p class="hint status-line">
            <span class:visually-hidden=|| REMARK.read().is_some()>{text}</span>
            <span class="status-remark" aria-hidden="true">
                {|| REMARK.get()}
            </span>
        </p>
    }
}
