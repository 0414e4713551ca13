//! A clock for a game on a real board: `/clock`.

mod half;
mod time_form;
mod timers;
mod wake_lock;

use std::time::Duration;

use leptos::{ev, prelude::*};
use crate::browser::{sound::Sound, storage::Slot, time};
use crate::game::words;
use crate::page;
use crate::ui::{Confirm, Dialog, Icon, announce, icons};
use outflank_shared::TimeControl;
use wasm_bindgen::JsCast;
use web_sys::Element;

use self::timers::{Phase, Side, Timers};
use self::{half::Half, time_form::TimeForm};

static STORED: Slot<Timers> = Slot::new("clock", 1);

const PAUSE: &str = "M9 5v14M15 5v14";
const PLAY: &str = "M8 5l11 7-11 7z";

#[derive(Clone, Copy)]
struct Clock {
    timers: RwSignal<Timers>,
    /// The time that is drawn.
    now: RwSignal<f64>,
    phase: Memo<Phase>,
}

impl Clock {
    fn change(self, edit: impl FnOnce(&mut Timers, f64)) {
        self.now.set(time::now());
        self.timers.update(|timers| edit(timers, self.now.get_untracked()));
    }
}

#[component]
pub fn ClockPage() -> impl IntoView {
    page::set_title("Game clock");
    let (timers, now) = (STORED.signal(), RwSignal::new(time::now()));
    let phase = Memo::new(move |_| timers.read().phase(now.get()));
    let clock = Clock { timers, now, phase };
    let is_running = Memo::new(move |_| matches!(phase.get(), Phase::Running(_)));
    let is_under_way =
        Memo::new(move |_| matches!(phase.get(), Phase::Running(_) | Phase::Paused(_)));
    time::every(Duration::from_millis(50), move || {
        if is_running.get_untracked() {
            now.set(time::now());
        }
    });
    wake_lock::hold_while(move || matches!(phase.get(), Phase::Running(_)));
    sound_changes(phase);
    bind_space_bar(clock);

    let (resetting, setting) = (RwSignal::new(false), RwSignal::new(false));
    let reset = move || clock.change(|timers, _| *timers = Timers::new(timers.control));
    let pause_for = move |dialog: RwSignal<bool>| {
        clock.change(Timers::pause);
        dialog.set(true);
    };
    let set = move |control: TimeControl| {
        timers.set(Timers::new(control));
        setting.set(false);
    };
    let is_paused = move || matches!(phase.get(), Phase::Paused(_));
    view! {
        <div class="game-clock">
            <h1 class="visually-hidden">"Game clock"</h1>
            <Half clock side=Side::Far />
            <div class="buttons">
                <button
                    class="button"
                    disabled=move || phase.get() == Phase::Ready
                    on:click=move |_| if is_under_way.get() { pause_for(resetting) } else { reset() }
                >
                    <Icon icon=icons::UNDO />
                    "Reset"
                </button>
                <button
                    class="button"
                    class:primary=is_paused
                    disabled=move || !is_under_way.get()
                    on:click=move |_| clock.change(if is_paused() { Timers::resume } else { Timers::pause })
                >
                    {move || if is_paused() { (view! { <Icon icon=PLAY /> }, "Resume") } else { (view! { <Icon icon=PAUSE /> }, "Pause") }}
                </button>
                <button class="button" on:click=move |_| pause_for(setting)>
                    <Icon icon=icons::CLOCK />
                    <span class="visually-hidden">"Set the time: "</span>
                    {move || words::time_control(Some(timers.read().control))}
                </button>
            </div>
            <Half clock side=Side::Near />
        </div>
        <Confirm open=resetting title="Reset the clock?" text="Both sides go back to their full time." action="Reset" on_confirm=reset />
        <Dialog open=setting title="Set the time"><TimeForm current=timers.get_untracked().control on_set=set /></Dialog>
    }
}

fn sound_changes(phase: Memo<Phase>) {
    Effect::new(move |before: Option<()>| match phase.get() {
        _ if before.is_none() => {}
        Phase::Running(_) => Sound::Move.play(),
        Phase::OutOfTime(side) => {
            Sound::End.play();
            announce(&format!("{} is out of time.", half::name(side)));
        }
        Phase::Paused(_) | Phase::Ready => {}
    });
}

/// The space bar presses for whoever is to move, unless the focus gives it another job.
fn bind_space_bar(clock: Clock) {
    window_event_listener(ev::keydown, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let owner = target.and_then(|it| it.closest("button:not(.clock-half), dialog").ok()?);
        if event.key() != " " || owner.is_some() {
            return;
        }
        event.prevent_default();
        match clock.phase.get_untracked() {
            _ if event.repeat() => {}
            Phase::Ready => clock.change(|timers, now| timers.press(Side::Far, now)),
            Phase::Running(side) => clock.change(|timers, now| timers.press(side, now)),
            Phase::Paused(_) => clock.change(Timers::resume),
            Phase::OutOfTime(_) => {}
        }
    });
}
