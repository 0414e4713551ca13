use leptos::prelude::*;
use outflank_shared::TimeControl;

use super::timers::{Phase, Timers};
use super::{Clock, time_form::TimeForm};
use crate::game::words;
use crate::text::clock as text;
use crate::ui::{Confirm, Dialog, Icon, icons};

const PAUSE: &str = "M9 5v14M15 5v14";
const PLAY: &str = "M8 5l11 7-11 7z";

/// The buttons between the halves. One that opens a dialog pauses the clock first.
#[component]
pub(super) fn Controls(clock: Clock) -> impl IntoView {
    let is_ready = move || clock.phase.get() == Phase::Ready;
    let is_paused = move || matches!(clock.phase.get(), Phase::Paused(_));
    let is_under_way = move || matches!(clock.phase.get(), Phase::Running(_) | Phase::Paused(_));
    let open = move |dialog: RwSignal<bool>| {
        clock.change(Timers::pause);
        dialog.set(true);
    };

    let resetting = RwSignal::new(false);
    let reset = move || clock.change(|timers, _| *timers = Timers::new(timers.control));
    let ask_or_reset = move |_| if is_under_way() { open(resetting) } else { reset() };

    let toggle = move |_| clock.change(if is_paused() { Timers::resume } else { Timers::pause });
    let toggle_label = move || {
        let icon = if is_paused() { PLAY } else { PAUSE };
        let label = if is_paused() { text::resume() } else { text::pause() };
        view! {
            <Icon icon />
            {label}
        }
    };

    let setting = RwSignal::new(false);
    let control = Memo::new(move |_| clock.timers.get().control);
    let control_name = move || words::time_control(Some(control.get()));
    let set_label = move || text::set_from(control_name());
    let set = move |control: TimeControl| {
        clock.timers.set(Timers::new(control));
        setting.set(false);
    };
    view! {
        <div class="buttons">
            <button class="button" disabled=is_ready on:click=ask_or_reset>
                <Icon icon=icons::UNDO />
                {text::reset()}
            </button>
            <button
                class="button"
                class:primary=is_paused
                disabled=move || !is_under_way()
                on:click=toggle
            >
                {toggle_label}
            </button>
            <button class="button" aria-label=set_label on:click=move |_| open(setting)>
                <Icon icon=icons::CLOCK />
                {control_name}
            </button>
        </div>
        <Confirm
            open=resetting
            title=text::reset_question()
            explanation=text::reset_explanation()
            action=text::reset()
            on_confirm=reset
        />
        <Dialog open=setting title=text::set()>
            <TimeForm current=control.get_untracked() on_set=set />
        </Dialog>
    }
}
