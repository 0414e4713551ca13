//! A part of a page whose code is in a lazy area.

use std::sync::Arc;

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use crate::api::{Failure, Load};

pub type Draw = Arc<dyn Fn() -> AnyView + Send + Sync>;
/// What a `wasm_split` function returns. Leptos's own `#[lazy]` is the same attribute, but panics
/// where this gives an error.
pub type Fetched = Result<Draw, SplitLoaderError>;

/// Draws nothing until the part has arrived. While it cannot be fetched, says `problem` and retries.
pub fn lazy_part<F: Future<Output = Fetched> + 'static>(
    problem: &'static str,
    fetch: impl Fn() -> F + 'static,
) -> AnyView {
    boxed(problem, Box::new(move || Box::pin(fetch())))
}

fn boxed(
    problem: &'static str,
    fetch: Box<dyn Fn() -> LocalBoxFuture<'static, Fetched>>,
) -> AnyView {
    let load = Load::new(move || {
        let fetched = fetch();
        async move { fetched.await.map_err(|_| Failure::temporary(problem)) }
    });
    let content = move || match load.get() {
        None => ().into_any(),
        Some(Ok(draw)) => untrack(|| draw()),
        Some(Err(_)) => view! { <p class="problem">{problem}</p> }.into_any(),
    };
    content.into_any()
}
