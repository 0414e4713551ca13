use std::cell::Cell;

use leptos::{html, prelude::*};

use super::{WANTED, choose, offered};
use crate::browser::{focus, scope};
use crate::text;

// A choice replaces the picker, and the new one takes the focus.
thread_local!(static WAS_USED: Cell<bool> = const { Cell::new(false) });

/// Each language is listed by its own name, for someone who cannot read the rest of the page.
#[component]
pub fn LanguagePicker() -> impl IntoView {
    let select = NodeRef::<html::Select>::new();
    if WAS_USED.take() {
        // A dialog around it opens in the next frame, and moves the focus then.
        let timer = scope::Timer::new();
        let take_focus = move || _ = select.get_untracked().map(|select| focus::give_to(&select));
        scope::next_frame(move || timer.start(std::time::Duration::ZERO, take_focus));
    }
    let pick = |event| {
        WAS_USED.set(true);
        choose(event_target_value(&event));
    };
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
            <select on:change=pick node_ref=select>
                {offered().into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}
