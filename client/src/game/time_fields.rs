use leptos::prelude::*;
use outflank_shared::TimeControl;

use crate::browser::scope;
use crate::text::game as text;

/// A clock as a menu has it. No minutes is no clock.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Time {
    minutes: u64,
    increment_seconds: u64,
}

impl Time {
    pub const fn new(minutes: u64, increment_seconds: u64) -> Self {
        Self { minutes, increment_seconds }
    }

    pub const fn of(clock: TimeControl) -> Self {
        Self::new(clock.initial_ms() / 60_000, clock.increment_ms() / 1000)
    }

    /// `None` if either number is out of range.
    pub fn clock(self) -> Option<TimeControl> {
        let initial_ms = self.minutes.checked_mul(60_000)?;
        TimeControl::new(initial_ms, self.increment_seconds.checked_mul(1000)?).ok()
    }
}

/// Minutes each, and seconds a move. It must be inside a form, which refuses a number out of range.
#[component]
pub fn TimeFields(
    #[prop(into)] value: Signal<Time>,
    /// Hears every edit, in range or not.
    #[prop(into)]
    on_change: Callback<(Time,)>,
) -> impl IntoView {
    let field = move |label: &'static str, least: &'static str, part: fn(&mut Time) -> &mut u64| {
        let number = Memo::new(move |_| *part(&mut value.get()));
        let input = NodeRef::<leptos::html::Input>::new();
        // What is being typed stays as it is typed.
        scope::effect_with_last(move |is_filled: Option<bool>| {
            let number = number.get();
            let Some(input) = input.get() else { return false };
            if is_filled != Some(true) || number_in(&input.value()) != number {
                input.set_value(&number.to_string());
            }
            true
        });
        let edit = move |event| {
            let mut time = value.get_untracked();
            *part(&mut time) = number_in(&event_target_value(&event));
            on_change.run((time,));
        };
        view! {
            <label class="field">
                {label}
                <input
                    type="number"
                    inputmode="numeric"
                    required
                    min=least
                    max="180"
                    node_ref=input
                    on:input=edit
                />
            </label>
        }
    };
    view! {
        <div class="field-row">
            {field(text::minutes_each(), "1", |time| &mut time.minutes)}
            {field(text::seconds_a_move(), "0", |time| &mut time.increment_seconds)}
        </div>
    }
}

/// A number field also takes `10.0` and `1e1`, so it is read as the browser reads it.
fn number_in(typed: &str) -> u64 {
    js_sys::Number::parse_float(typed) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_a_clock_only_within_the_fields_range() {
        for time in [Time::new(1, 0), Time::new(180, 180)] {
            assert_eq!(time.clock().map(Time::of), Some(time));
        }
        for time in [Time::default(), Time::new(181, 0), Time::new(1, 181), Time::new(u64::MAX, 0)]
        {
            assert_eq!(time.clock(), None);
        }
    }
}
