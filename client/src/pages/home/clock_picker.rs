use leptos::prelude::*;
use outflank_shared::TimeControl;

use crate::text::home as text;
use crate::ui::Choice;

/// A clock as the menu has it. No minutes is no clock.
#[derive(Clone, Copy, Default, PartialEq)]
struct Time {
    minutes: u64,
    increment_seconds: u64,
}

impl Time {
    /// What "Other" starts from, after no clock.
    const OTHER: Self = Self::new(15, 10);

    const fn new(minutes: u64, increment_seconds: u64) -> Self {
        Self { minutes, increment_seconds }
    }

    fn of(clock: TimeControl) -> Self {
        Self::new(clock.initial_ms() / 60_000, clock.increment_ms() / 1000)
    }

    fn clock(self) -> Option<TimeControl> {
        let initial_ms = self.minutes.checked_mul(60_000)?;
        TimeControl::new(initial_ms, self.increment_seconds.checked_mul(1000)?).ok()
    }
}

/// Presets, or any time. It must be inside a form, which refuses a number out of range.
#[component]
pub fn ClockPicker(
    value: Signal<Option<TimeControl>>,
    #[prop(into)] on_change: Callback<(Option<TimeControl>,)>,
) -> impl IntoView {
    let time = move || value.get().map(Time::of).unwrap_or_default();
    let options = vec![
        (Some(Time::default()), text::clock_none()),
        (Some(Time::new(1, 0)), "1+0"),
        (Some(Time::new(3, 2)), "3+2"),
        (Some(Time::new(5, 3)), "5+3"),
        (Some(Time::new(10, 5)), "10+5"),
        (None, text::clock_other()),
    ];
    let is_custom = RwSignal::new(options.iter().all(|(preset, _)| *preset != Some(untrack(time))));
    let choose = move |preset: Option<Time>| {
        let current = value.get_untracked().map(Time::of);
        on_change.run((preset.or(current).unwrap_or(Time::OTHER).clock(),));
        is_custom.set(preset.is_none());
    };
    let number =
        move |label: &'static str, least: &'static str, part: fn(&mut Time) -> &mut u64| {
            let edit = move |event| {
                let mut time = untrack(time);
                *part(&mut time) = js_sys::Number::parse_float(&event_target_value(&event)) as u64;
                if let Some(clock) = time.clock() {
                    on_change.run((Some(clock),));
                }
            };
            let first = part(&mut untrack(time)).to_string();
            view! {
                <label class="field">
                    {label}
                    <input
                        type="number"
                        inputmode="numeric"
                        required
                        min=least
                        max="180"
                        value=first
                        on:input=edit
                    />
                </label>
            }
        };
    let fields = move || {
        view! {
            <div class="field-row">
                {number(text::minutes_each(), "1", |time| &mut time.minutes)}
                {number(text::seconds_a_move(), "0", |time| &mut time.increment_seconds)}
            </div>
        }
    };
    let hint =
        move || if value.get().is_some() { text::clock_hint() } else { text::no_clock_hint() };
    view! {
        <Choice
            label=text::clock()
            options
            value=Signal::derive(move || (!is_custom.get()).then(time))
            on_change=choose
            hint=Signal::derive(hint)
        />
        {move || is_custom.get().then(fields)}
    }
}
