use leptos::prelude::*;
use outflank_shared::TimeControl;

use super::timers::{Phase, Timers};
use super::{Clock, time_form::TimeForm};
use crate::game::words;
use crate::text::clock as text;
use crate::ui::{Confirm, Dialog, Icon, announce, icons};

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
    let reset = move || clock.change(|timers, now| timers.reset(timers.control, now));
    let can_undo = Memo::new(move |_| clock.timers.get().can_undo_reset());
    let reset_or_undo = move |_| {
        if can_undo.get() {
            clock.change(|timers, _| timers.undo_reset());
            announce(text::reset_undone());
        } else if is_under_way() {
            open(resetting);
        } else {
            reset();
        }
    };
    let reset_label = move || if can_undo.get() { text::undo() } else { text::reset() };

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
        clock.change(|timers, now| timers.reset(control, now));
        setting.set(false);
    };
    view! {
        <div class="buttons">
            <button
                class="button"
                aria-label=move || can_undo.get().then(text::undo_reset)
                aria-disabled=move || (is_ready() && !can_undo.get()).to_string()
                on:click=reset_or_undo
            >
                <Icon icon=icons::UNDO />
                {reset_label}
            </button>
            <button
                class="button"
                class:primary=is_paused
                aria-disabled=move || (!is_under_way()).to_string()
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
