//! A clock for a game on a real board: `/clock`.

mod controls;
mod half;
mod time_form;
mod timers;
mod wake_lock;

use std::time::Duration;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use self::timers::{Phase, Side, Timers};
use self::{controls::Controls, half::Half};
use crate::browser::storage::{Slot, Stored};
use crate::browser::{scope, sound::Sound, time};
use crate::page;
use crate::text::clock as text;
use crate::ui::announce;

static STORED: Slot<Timers> = Slot::new("clock", 1);

/// Often enough to show every tenth of a second.
const TICK: Duration = Duration::from_millis(50);

/// The timers as signals. Every tab shows the same ones.
#[derive(Clone, Copy)]
struct Clock {
    timers: Stored<Timers>,
    ticks: Trigger,
    phase: Memo<Phase>,
}

impl Clock {
    fn open() -> Self {
        let timers = STORED.signal();
        let ticks = Trigger::new();
        let phase = Memo::new(move |_| {
            ticks.track();
            timers.get().phase(time::now())
        });
        Effect::new(move || {
            if matches!(phase.get(), Phase::Running(_)) {
                scope::every(TICK, move || ticks.notify());
            }
        });
        Self { timers, ticks, phase }
    }

    /// Reads the timers at the present moment, tracked.
    fn with<T>(self, read: impl FnOnce(&Timers, f64) -> T) -> T {
        self.ticks.track();
        read(&self.timers.get(), time::now())
    }

    fn change(self, edit: impl FnOnce(&mut Timers, f64)) {
        self.timers.change(|timers| edit(timers, time::now()));
    }
}

pub fn page() -> AnyView {
    page::set_title(text::title());
    let clock = Clock::open();
    wake_lock::hold_while(move || matches!(clock.phase.get(), Phase::Running(_)));
    sound_changes(clock.phase);
    bind_space_bar(clock);
    view! {
        <div class="game-clock">
            <h1 class="visually-hidden">{text::title()}</h1>
            <Half clock side=Side::Far />
            <Controls clock />
            <Half clock side=Side::Near />
        </div>
    }
    .into_any()
}

fn sound_changes(phase: Memo<Phase>) {
    Effect::new(move |earlier_run: Option<()>| match phase.get() {
        _ if earlier_run.is_none() => {}
        Phase::Running(_) => Sound::Move.play(),
        Phase::OutOfTime(side) => {
            Sound::End.play();
            announce(match side {
                Side::Near => text::near_out_of_time(),
                Side::Far => text::far_out_of_time(),
            });
        }
        Phase::Paused(_) | Phase::Ready => {}
    });
}

/// The space bar presses for whoever is to move, unless the focus gives it another job.
fn bind_space_bar(clock: Clock) {
    scope::listen(ev::keydown, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let owner = target.and_then(|it| it.closest("button:not(.clock-half), dialog").ok()?);
        if event.key() != " " || owner.is_some() {
            return;
        }
        event.prevent_default();
        if !event.repeat() {
            clock.change(Timers::advance);
        }
    });
}
