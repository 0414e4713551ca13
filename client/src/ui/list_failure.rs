use leptos::prelude::*;

use crate::text;

/// Stands in for a list that did not load: why, and a button to ask again.
#[component]
pub fn ListFailure(
    message: String,
    #[prop(into)] on_retry: Callback<()>,
    /// Whether asking again would not help. The button is then hidden.
    #[prop(optional)]
    is_final: bool,
) -> impl IntoView {
    view! {
        <div class="empty-list" role="alert">
            <p>{message}</p>
            <button class="button" hidden=is_final on:click=move |_| on_retry.run(())>
                {text::app::try_again()}
            </button>
        </div>
    }
}
