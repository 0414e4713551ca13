//! What went wrong, or was assumed.

use leptos::prelude::*;

use super::found::Messages;
use super::session;
use crate::text::import as text;

#[component]
pub fn Problems() -> impl IntoView {
    let problems = session::memo(|import| import.problems().clone());
    view! {
        <div class="import-problems" aria-live="polite">
            {move || list(&problems.read())}
        </div>
    }
}

#[component]
pub fn Notes() -> impl IntoView {
    let notes = session::memo(|import| import.found().notes.clone());
    view! { <div class="import-notes hint">{move || list(&notes.read())}</div> }
}

/// All but the first are folded away, so that the games stay in view.
fn list(messages: &Messages) -> Option<AnyView> {
    let mut lines = messages.lines().into_iter().map(|line| view! { <p>{line}</p> });
    let first = lines.next()?;
    let rest = (messages.count() > 1).then(|| {
        view! {
            <details>
                <summary>{text::other_messages(messages.count() - 1)}</summary>
                {lines.collect_view()}
            </details>
        }
    });
    Some((first, rest).into_any())
}
