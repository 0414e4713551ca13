use leptos::{ev::SubmitEvent, prelude::*};
use outflank_shared::TimeControl;

use crate::browser::wake_lock;
use crate::game::{Time, TimeFields};
use crate::text::clock as text;
use crate::ui::Choice;

const PRESETS: [(Time, &str); 5] = [
    (Time::new(3, 2), "3+2"),
    (Time::new(5, 3), "5+3"),
    (Time::new(10, 5), "10+5"),
    (Time::new(20, 0), "20+0"),
    (Time::new(30, 0), "30+0"),
];

/// Presets, or any time.
#[component]
pub fn TimeForm(
    current: TimeControl,
    #[prop(into)] on_set: Callback<(TimeControl,)>,
) -> impl IntoView {
    let time = RwSignal::new(Time::of(current));
    let choose = move |chosen: Time| time.set(chosen);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        // The browser has refused any number that is out of range, and said why.
        if let Some(control) = time.get_untracked().clock() {
            on_set.run((control,));
        }
    };
    let sleep_warning = (!wake_lock::is_available()).then_some(text::no_wake_lock());
    view! {
        <form class="stack" on:submit=submit>
            <Choice label=text::presets() options=PRESETS.to_vec() value=time on_change=choose />
            <TimeFields value=time on_change=choose />
            <p class="hint">{text::help()} " " {sleep_warning}</p>
            <button class="button primary">{text::set_and_reset()}</button>
        </form>
    }
}
