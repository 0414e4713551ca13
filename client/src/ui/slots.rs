//! A sentence from the catalogue with a link, a name or a key inside it.

use leptos::prelude::*;

/// Stand-ins for a message's values, which [`with_views`] replaces. They are private-use characters.
pub const SLOT: [char; 5] = ['\u{E000}', '\u{E001}', '\u{E002}', '\u{E003}', '\u{E004}'];

/// Draws a sentence with `views[0]` in place of `SLOT[0]`, and so on, wherever its language has them.
///
/// ```ignore
/// with_views(&text::room::invites(SLOT[0]), vec![view! { <bdi>{name}</bdi> }.into_any()])
/// ```
pub fn with_views(sentence: &str, views: Vec<AnyView>) -> AnyView {
    let mut views: Vec<_> = views.into_iter().map(Some).collect();
    let mut parts = Vec::new();
    let mut words = String::new();
    for letter in sentence.chars() {
        let slot = SLOT.iter().position(|&slot| slot == letter);
        match slot.and_then(|index| views.get_mut(index)?.take()) {
            Some(view) => {
                parts.push(words_as_view(std::mem::take(&mut words)));
                parts.push(view);
            }
            None => words.push(letter),
        }
    }
    parts.push(words_as_view(words));
    parts.into_any()
}

/// Leptos draws an empty string as a space.
fn words_as_view(words: String) -> AnyView {
    if words.is_empty() { ().into_any() } else { words.into_any() }
}
