use leptos::prelude::*;

use crate::page::Notice;
use crate::text::replay as text;
use crate::ui::sentence;

/// The page for a link whose game cannot be read.
pub fn page(why: &str) -> AnyView {
    let explanation = text::damaged_explanation(sentence(why));
    view! { <Notice title=text::damaged() explanation /> }.into_any()
}
