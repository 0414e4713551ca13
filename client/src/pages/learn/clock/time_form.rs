use leptos::{ev::SubmitEvent, prelude::*};
use outflank_shared::TimeControl;

use super::wake_lock;
use crate::text::clock as text;
use crate::ui::{Choice, sentence, toast};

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
    let preset = Signal::derive(move || (number_in(minutes), number_in(seconds)));
    let choose = move |(preset_minutes, preset_seconds): (u64, u64)| {
        minutes.set(preset_minutes.to_string());
        seconds.set(preset_seconds.to_string());
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let initial_ms = number_in(minutes).saturating_mul(60_000);
        let increment_ms = number_in(seconds).saturating_mul(1000);
        match TimeControl::new(initial_ms, increment_ms) {
            Ok(control) => on_set.run((control,)),
            Err(why) => toast(&sentence(&why.to_string())),
        }
    };
    let field = |label: &'static str, least: &'static str, typed: RwSignal<String>| {
        view! {
            <label class="field">
                {label}
                <input
                    type="number"
                    inputmode="numeric"
                    required
                    min=least
                    max="180"
                    bind:value=typed
                />
            </label>
        }
    };
    let sleep_warning = (!wake_lock::is_available()).then_some(text::no_wake_lock());
    view! {
        <form class="stack" on:submit=submit>
            <Choice label=text::presets() options=PRESETS.to_vec() value=preset on_change=choose />
            <div class="field-row">
                {field(text::minutes(), "1", minutes)}{field(text::seconds(), "0", seconds)}
            </div>
            <p class="hint">{text::help()} " " {sleep_warning}</p>
            <button class="button primary">{text::set_and_reset()}</button>
        </form>
    }
}

/// A number field also takes `10.0` and `1e1`, so it is read as the browser reads it.
fn number_in(field: RwSignal<String>) -> u64 {
    js_sys::Number::parse_float(&field.read()) as u64
}
