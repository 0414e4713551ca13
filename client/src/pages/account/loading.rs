//! A page that waits for one reply.

use leptos::{prelude::*, task::spawn_local};
use crate::browser::http;
use crate::page::{self, Notice};
use outflank_shared::protocol::{ErrorBody, ErrorCode, Player, WhoAmI};
use serde::de::DeserializeOwned;

pub fn load<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    url: String,
    show: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let reply = RwSignal::new(None::<Result<T, ErrorBody>>);
    let ask = Callback::new(move |()| {
        let url = url.clone();
        reply.set(None);
        spawn_local(async move { _ = reply.try_set(Some(http::get(&url).await)) });
    });
    ask.run(());
    let content = move || {
        match reply.get() {
        None => view! { <div class="loading" role="status" aria-label="Loading"><span class="chip"></span></div> }.into_any(),
        Some(Ok(value)) => untrack(|| show(value)),
        Some(Err(error)) => failure(error, ask),
    }
    };
    content.into_any()
}

/// A page about the visitor. Someone who is nobody yet is sent to sign in.
pub fn about_you(show: fn(Player) -> AnyView) -> AnyView {
    load("/api/me".to_owned(), move |WhoAmI { player }| match player {
        Some(player) => show(player),
        None => {
            // Not a redirect with a new entry, or Back would bounce straight here again.
            page::replace_url(&page::sign_in_url());
            crate::pages::account::entrance::sign_in()
        }
    })
}

fn failure(error: ErrorBody, retry: Callback<()>) -> AnyView {
    if error.code == ErrorCode::NotFound {
        return view! { <Notice title="Profile not found">{error.message}</Notice> }.into_any();
    }
    page::set_title("The page did not load");
    view! {
        <section class="notice">
            <h1>"The page did not load"</h1>
            <p class="muted">{error.message}</p>
            <button class="button primary" on:click=move |_| retry.run(())>"Try again"</button>
        </section>
    }
    .into_any()
}
