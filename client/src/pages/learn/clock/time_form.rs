use leptos::{ev, prelude::*};
use crate::ui::Choice;
use outflank_shared::TimeControl;

use super::wake_lock;

/// Minutes, and seconds a move.
const PRESETS: [((u64, u64), &str); 5] =
    [((3, 2), "3+2"), ((5, 3), "5+3"), ((10, 5), "10+5"), ((20, 0), "20+0"), ((30, 0), "30+0")];

/// Presets, or any time. The browser refuses a number out of range.
#[component]
pub fn TimeForm(
    current: TimeControl,
    #[prop(into)] on_set: Callback<(TimeControl,)>,
) -> impl IntoView {
    let minutes = RwSignal::new((current.initial_ms() / 60_000).to_string());
    let seconds = RwSignal::new((current.increment_ms() / 1000).to_string());
    let chosen = move || {
        let whole = |text: String| js_sys::Number::parse_float(&text) as u64;
        (whole(minutes.get()), whole(seconds.get()))
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let (minutes, seconds) = untrack(chosen);
        if let Ok(control) =
            TimeControl::new(minutes.saturating_mul(60_000), seconds.saturating_mul(1000))
        {
            on_set.run((control,));
        }
    };
    let field = |label: &'static str, least: &'static str, text: RwSignal<String>| {
        view! {
            <label class="field">
                {label}
                <input type="number" inputmode="numeric" required min=least max="180" bind:value=text />
            </label>
        }
    };
    let choose = move |preset: (u64, u64)| {
        minutes.set(preset.0.to_string());
        seconds.set(preset.1.to_string());
    };
    view! {
        <form class="stack" on:submit=submit>
            <Choice label="Presets" options=PRESETS.to_vec() value=Signal::derive(chosen) on_change=choose />
            <div class="field-row">{field("Minutes each", "1", minutes)}{field("Seconds a move", "0", seconds)}</div>
            <p class="hint">
                "Tap your half after each move or pass. On a keyboard, the space bar does it. "
                {(!wake_lock::is_available()).then_some("This browser cannot keep the screen on here, so turn off its auto-lock.")}
            </p>
            <button class="button primary">"Set and reset the clock"</button>
        </form>
    }
}
