//! Pages that only say something.

use leptos::prelude::*;
use outflank_shared::protocol::ErrorCode;

use super::set_title;
use crate::api::{Failure, Load};
use crate::text;

/// A page that says what is not here, and leads home.
#[component]
pub fn Notice(title: &'static str, #[prop(into)] explanation: String) -> impl IntoView {
    set_title(title);
    view! {
        <section class="notice">
            <div class="notice-discs" aria-hidden="true">
                <span class="chip black"></span>
                <span class="chip empty"></span>
                <span class="chip white"></span>
            </div>
            <h1>{title}</h1>
            <p class="muted">{explanation}</p>
            <a class="button primary" href="/">
                {text::app::start_a_game()}
            </a>
        </section>
    }
}

#[component]
pub fn NotFound() -> impl IntoView {
    view! { <Notice title=text::app::not_found() explanation=text::app::not_found_explanation() /> }
}

#[component]
pub fn Loading() -> impl IntoView {
    view! {
        <div class="loading" role="status" aria-label=text::app::loading()>
            <span class="chip"></span>
        </div>
    }
}

#[component]
fn DidNotLoad(message: String, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    set_title(text::app::did_not_load());
    view! {
        <section class="notice">
            <h1>{text::app::did_not_load()}</h1>
            <p class="muted">{message}</p>
            <button class="button primary" on:click=move |_| on_retry.run(())>
                {text::app::try_again()}
            </button>
        </section>
    }
}

/// A page that waits for one reply, and then is drawn by `show`. `missing` draws the page for
/// something that does not exist. Any other failure gets its cause and a button to try again.
pub fn loaded<T: Clone + Send + Sync>(
    load: Load<T>,
    show: impl Fn(T) -> AnyView + Send + 'static,
    missing: fn(Failure) -> AnyView,
) -> AnyView {
    let content = move || {
        let reply = load.get();
        untrack(|| match reply {
            None => Loading().into_any(),
            Some(Ok(value)) => show(value),
            Some(Err(failure)) if failure.code == ErrorCode::NotFound => missing(failure),
            Some(Err(failure)) => {
                view! { <DidNotLoad message=failure.message on_retry=move || load.retry() /> }
                    .into_any()
            }
        })
    };
    content.into_any()
}
