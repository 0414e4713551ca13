use leptos::prelude::*;

use crate::page::{Fetched, build, lazy_part};
use crate::text;

/// A part that a person has asked for, from a lazy area. An upgraded server no longer has this
/// build's areas, so its own build is loaded then.
pub fn lazy_menu<F: Future<Output = Fetched> + 'static>(
    fetch: impl Fn() -> F + 'static,
) -> AnyView {
    lazy_part(text::app::out_of_reach(), move || {
        let fetched = fetch();
        async move {
            let fetched = fetched.await;
            if fetched.is_err() && build::check().await {
                build::reload();
            }
            fetched
        }
    })
}
