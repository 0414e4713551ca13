//! The choice of how rounds follow one another.

use leptos::prelude::*;

use crate::page::form::Values;
use crate::text::tournament as text;

const USUAL_SECONDS: [u64; 6] = [15, 30, 60, 120, 300, 600];

/// For a form, which reads it with [`chosen`].
#[component]
pub fn PauseField(pause_ms: Option<u64>) -> impl IntoView {
    let mut pauses: Vec<_> =
        USUAL_SECONDS.map(|it| it * 1000).into_iter().chain(pause_ms).collect();
    pauses.sort_unstable();
    pauses.dedup();
    let option = |ms: u64| {
        let label = match ms / 1000 {
            seconds if seconds % 60 == 0 => text::after_minutes(seconds / 60),
            seconds => text::after_seconds(seconds),
        };
        view! {
            <option value=ms.to_string() selected=pause_ms == Some(ms)>
                {label}
            </option>
        }
    };
    view! {
        <label class="field">
            {text::later_rounds()} <select name="pause">
                <option value="">{text::on_a_press()}</option>
                {pauses.into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}

pub fn chosen(values: &Values) -> Option<u64> {
    values.get("pause").parse().ok()
}
