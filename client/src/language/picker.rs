use leptos::prelude::*;

use super::{WANTED, choose, offered};
use crate::text;

/// Each language is listed by its own name, for someone who cannot read the rest of the page.
#[component]
pub fn LanguagePicker() -> impl IntoView {
    let wanted = WANTED.get_untracked();
    let option = |(tag, name): (String, String)| {
        let is_wanted = tag == wanted;
        let value = tag.clone();
        view! {
            <option value=value lang=tag selected=is_wanted>
                {name}
            </option>
        }
    };
    view! {
        <label class="field language">
            <span>{text::app::language()}</span>
            <select on:change=|event| choose(
                event_target_value(&event),
            )>{offered().into_iter().map(option).collect_view()}</select>
        </label>
    }
}
