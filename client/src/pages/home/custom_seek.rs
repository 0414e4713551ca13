//! The menu for a seek on any terms.

use leptos::{ev::SubmitEvent, prelude::*};
use outflank_shared::protocol::{RoomOptions, SeekOptions};

use super::clocks::{RATED, may_rate};
use crate::browser::storage::Slot;
use crate::game::menu::Submission;
use crate::game::{ClockPicker, Pace, Time, VariantPicker};
use crate::lobby;
use crate::text::{game, home, lobby as text};
use crate::ui::Switch;

/// Apart from the other menus' choices, since few strangers look for a game without a clock.
static LAST_SOUGHT: Slot<RoomOptions> = Slot::new("seek-setup", 1);
/// One of the usual clocks, so that the menu as it first opens finds those who tapped that one.
const FIRST_CLOCK: Time = Time::new(5, 0);

pub fn draw(open: RwSignal<bool>) -> AnyView {
    let chosen = RwSignal::new(LAST_SOUGHT.load().unwrap_or_else(|| {
        let mut options = RoomOptions::default();
        options.clock = FIRST_CLOCK.clock();
        options
    }));
    let rated = RATED.signal();
    let submission = Submission::new();
    let submit = move |event: SubmitEvent| {
        let chosen = chosen.get();
        LAST_SOUGHT.keep(&chosen);
        let mut options = SeekOptions::default();
        options.variant = chosen.variant;
        options.days_per_move = chosen.days_per_move;
        options.clock = chosen.clock.filter(|_| chosen.days_per_move.is_none());
        options.rated = rated.get() && may_rate();
        submission
            .send(&event, async move { lobby::seek(options).await.map(|()| open.set(false)) });
    };
    let rated_switch =
        move || view! { <Switch label=game::rated() on=rated on_change=move |on| rated.set(on) /> };
    view! {
        <form class="stack setup" on:submit=submit>
            <ClockPicker
                value=Signal::derive(move || Pace::of(&chosen.get()))
                on_change=move |pace: Pace| chosen.update(|options| pace.apply_to(options))
                no_clock_hint=home::no_clock_with_stranger()
            />
            <VariantPicker
                value=Signal::derive(move || chosen.get().variant)
                on_change=move |variant| chosen.update(|options| options.variant = variant)
            />
            <div class="switches">{move || may_rate().then(rated_switch)}</div>
            {submission.footer(text::find_opponent(), ().into_any())}
        </form>
    }
    .into_any()
}
