//! A name on one line. A long one is set smaller, and if it is still cut, a namesake's `(2)` stays.

use leptos::prelude::*;

use crate::game::words;

pub fn fitted(name: &str) -> AnyView {
    let number = name.rfind(" (").filter(|&start| name.len() - start <= " (256)".len());
    let (stem, number) = name.split_at(number.unwrap_or(name.len()));
    view! {
        <span class="fitted" style=("--letters", words::width(name).to_string())>
            <bdi>{stem.to_owned()}</bdi>
            {number.to_owned()}
        </span>
    }
    .into_any()
}
