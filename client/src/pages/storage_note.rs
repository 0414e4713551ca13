//! What the pages that work offline say about the browser's storage.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::keeping::OfflineCopy;
use crate::browser::scope::{self, Tasks};
use crate::text::storage as text;
use crate::ui::{Icon, icons};

/// How often a copy that is not made yet is looked for.
const LOOK_AGAIN: Duration = Duration::from_secs(1);

/// For the foot of a page on which people make something.
#[component]
pub fn StorageNote() -> impl IntoView {
    view! {
        <div class="storage-note hint">
            <OfflineStatus />
            <p>{text::safari()} " " <a href="/learn/stored">{text::more()}</a></p>
        </div>
    }
}

/// Whether the site will open without a connection.
#[component]
pub fn OfflineStatus() -> impl IntoView {
    let copy = RwSignal::new(None);
    let tasks = Tasks::new();
    let look = move || tasks.spawn(async move { copy.set(Some(OfflineCopy::look_up().await)) });
    look();
    let shown = Memo::new(move |_| copy.get());
    scope::effect(move || {
        if shown.get().is_some_and(OfflineCopy::may_change) {
            scope::every(LOOK_AGAIN, look);
        }
    });
    let line = move || {
        let (icon, words) = match shown.get()? {
            OfflineCopy::Ready => (icons::CHECK, text::offline_ready()),
            OfflineCopy::UnderWay => (icons::DOWNLOAD, text::offline_under_way()),
            OfflineCopy::Missing => (icons::DOWNLOAD, text::offline_missing()),
            OfflineCopy::NeedsHttps => (icons::CLOSE, text::offline_needs_https()),
            OfflineCopy::Refused => (icons::CLOSE, text::offline_refused()),
        };
        Some((view! { <Icon icon /> }, words))
    };
    let is_ready = move || shown.get() == Some(OfflineCopy::Ready);
    view! {
        <p class="offline-status" class:ready=is_ready>
            {line}
        </p>
    }
}
