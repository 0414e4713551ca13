use leptos::prelude::*;
use outflank_shared::TimeControl;
use outflank_shared::protocol::{DAYS_PER_MOVE, RoomOptions};

use super::{Time, TimeFields};
use crate::text::home as text;
use crate::ui::Choice;

/// What "Other" starts from, after no clock.
const OTHER: Time = Time::new(15, 10);
const USUAL_DAYS: u32 = 3;

/// How much time a game has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Untimed,
    Clock(TimeControl),
    Days(u32),
}

impl Pace {
    pub fn of(options: &RoomOptions) -> Self {
        match (options.days_per_move, options.clock) {
            (Some(days), _) => Self::Days(days),
            (None, Some(clock)) => Self::Clock(clock),
            (None, None) => Self::Untimed,
        }
    }

    pub fn apply_to(self, options: &mut RoomOptions) {
        options.clock = self.time().and_then(Time::clock);
        options.days_per_move = self.days();
    }

    fn time(self) -> Option<Time> {
        if let Self::Clock(clock) = self { Some(Time::of(clock)) } else { None }
    }

    fn days(self) -> Option<u32> {
        if let Self::Days(days) = self { Some(days) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Preset(Time),
    Other,
    Days,
}

/// Presets, any time, or days for each move. It must be inside a form, which refuses a number out
/// of range.
#[component]
pub fn ClockPicker(
    value: Signal<Pace>,
    #[prop(into)] on_change: Callback<(Pace,)>,
    /// What having no clock means in this kind of game.
    no_clock_hint: &'static str,
    #[prop(default = true)] offers_days: bool,
) -> impl IntoView {
    let time = move || value.get().time().unwrap_or_default();
    let mut options = vec![
        (Pick::Preset(Time::default()), text::clock_none()),
        (Pick::Preset(Time::new(1, 0)), "1+0"),
        (Pick::Preset(Time::new(3, 2)), "3+2"),
        (Pick::Preset(Time::new(5, 0)), "5+0"),
        (Pick::Preset(Time::new(10, 5)), "10+5"),
        (Pick::Other, text::clock_other()),
    ];
    options.extend(offers_days.then_some((Pick::Days, text::clock_days())));
    let is_preset = options.iter().any(|(pick, _)| *pick == Pick::Preset(untrack(time)));
    let is_custom = RwSignal::new(!is_preset);
    let picked = Memo::new(move |_| match value.get() {
        Pace::Days(_) => Pick::Days,
        _ if is_custom.get() => Pick::Other,
        _ => Pick::Preset(time()),
    });
    let choose = move |pick: Pick| {
        let timed = |time: Time| time.clock().map_or(Pace::Untimed, Pace::Clock);
        on_change.run((match pick {
            Pick::Preset(time) => timed(time),
            Pick::Other => timed(value.get_untracked().time().unwrap_or(OTHER)),
            Pick::Days => Pace::Days(USUAL_DAYS),
        },));
        is_custom.set(pick == Pick::Other);
    };
    let edit = move |time: Time| {
        if let Some(clock) = time.clock() {
            on_change.run((Pace::Clock(clock),));
        }
    };
    let unfolded =
        Memo::new(move |_| Some(picked.get()).filter(|it| !matches!(it, Pick::Preset(_))));
    let fields = move || match unfolded.get()? {
        Pick::Days => Some(days_field(value, on_change)),
        _ => Some(view! { <TimeFields value=Signal::derive(time) on_change=edit /> }.into_any()),
    };
    let hint = move || match value.get() {
        Pace::Untimed => no_clock_hint,
        Pace::Clock(_) => text::clock_hint(),
        Pace::Days(_) => text::clock_days_hint(),
    };
    view! {
        <Choice
            label=text::clock()
            options
            value=picked
            on_change=choose
            hint=Signal::derive(hint)
        />
        {fields}
    }
}

fn days_field(value: Signal<Pace>, on_change: Callback<(Pace,)>) -> AnyView {
    let option = |days: u32| {
        view! { <option prop:selected=move || value.get() == Pace::Days(days)>{days.to_string()}</option> }
    };
    let choose = move |event| {
        if let Ok(days) = event_target_value(&event).parse() {
            on_change.run((Pace::Days(days),));
        }
    };
    view! {
        <label class="field">
            {text::days_a_move()}
            <select on:change=choose>{DAYS_PER_MOVE.map(option).collect_view()}</select>
        </label>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pace_leaves_a_clock_or_days_and_never_both() {
        let clock = Pace::Clock(OTHER.clock().unwrap());
        let mut options = RoomOptions::default();
        for pace in [clock, Pace::Days(14), clock, Pace::Untimed] {
            pace.apply_to(&mut options);
            assert_eq!(Pace::of(&options), pace);
            assert!(options.clock.is_none() || options.days_per_move.is_none());
        }
    }
}
