//! What the screen and its user are like, in the terms of CSS.

use leptos::prelude::window;

/// Whether a media query holds now.
pub fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}
