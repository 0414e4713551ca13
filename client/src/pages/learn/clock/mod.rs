//! A clock for a game on a real board: `/clock`.

mod controls;
mod half;
mod space_bar;
mod time_form;
mod timers;

use std::time::Duration;

use leptos::prelude::*;

use self::timers::{Phase, Side, Timers};
use self::{controls::Controls, half::Half};
use crate::browser::storage::{Slot, Stored};
use crate::browser::wake_lock;
use crate::browser::{scope, sound::Sound, time};
use crate::text::clock as text;
use crate::ui::announce;
use crate::{lobby, page};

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
            scope::rerun_on(&ticks);
            timers.get().phase(time::now())
        });
        scope::effect(move || {
            if matches!(phase.get(), Phase::Running(_)) {
                scope::every(TICK, move || ticks.notify());
            }
        });
        Self { timers, ticks, phase }
    }

    /// Reads the timers at the present moment, tracked.
    fn with<T>(self, read: impl FnOnce(&Timers, f64) -> T) -> T {
        scope::rerun_on(&self.ticks);
        read(&self.timers.get(), time::now())
    }

    fn change(self, edit: impl FnOnce(&mut Timers, f64)) {
        self.timers.change(|timers| edit(timers, time::now()));
    }
}

pub fn page() -> AnyView {
    page::set_title(text::title());
    let clock = Clock::open();
    lobby::follow_opponent(Signal::stored(lobby::Opponent::Clock));
    wake_lock::hold_while(move || matches!(clock.phase.get(), Phase::Running(_)));
    sound_changes(clock.phase);
    space_bar::bind(move || clock.change(Timers::advance));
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
    scope::effect_with_last(move |earlier_run: Option<()>| match phase.get() {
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
