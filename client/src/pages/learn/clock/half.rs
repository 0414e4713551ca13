use leptos::{ev, prelude::*};

use super::Clock;
use super::timers::{Phase, Side};
use crate::browser::wake_lock;
use crate::browser::{scope, sound::Sound};
use crate::game::clock_text;
use crate::text::clock as text;

/// One player's time, all of it a button.
#[component]
pub(super) fn Half(clock: Clock, side: Side) -> impl IntoView {
    let time = Memo::new(move |_| clock_text(clock.with(|timers, now| timers.left_ms(side, now))));
    let is_low = Memo::new(move |_| clock.with(|timers, now| timers.is_low(side, now)));
    scope::effect_with_last(move |earlier_run: Option<()>| {
        if is_low.get() && earlier_run.is_some() {
            Sound::LowTime.play();
        }
    });
    let name = if side == Side::Far { text::far() } else { text::near() };
    let class = move || {
        let end = if side == Side::Far { "far" } else { "near" };
        let low = if is_low.get() { " low" } else { "" };
        format!("clock-half {end} {}{low}", Look::of(clock.phase.get(), side).class)
    };
    let note = move || Look::of(clock.phase.get(), side).note;
    let moves = move || {
        if clock.phase.get() == Phase::Ready && !wake_lock::is_available() {
            text::may_sleep().to_owned()
        } else {
            text::moves(clock.timers.get().moves(side))
        }
    };

    // A finger counts as it lands, even while another rests on the screen. The click that follows
    // must not count again, since the opponent may have answered by then.
    let press = move || clock.change(|timers, now| timers.press(side, now));
    let was_touched = StoredValue::new(false);
    let touch = move |event: ev::PointerEvent| {
        if event.button() == 0 {
            was_touched.set_value(true);
            press();
        }
    };
    let click = move |event: ev::MouseEvent| {
        let follows_touch = std::mem::take(&mut *was_touched.write_value());
        let is_from_keyboard = event.detail() == 0;
        if !follows_touch || is_from_keyboard {
            press();
        }
    };
    view! {
        <button class=class data-repeats="" on:pointerdown=touch on:click=click>
            <span class="visually-hidden">{name}</span>
            <span class="note">{note}</span>
            <span class="time">{time}</span>
            <span class="note">{moves}</span>
        </button>
    }
}

/// How a half is coloured, and what it says above its time.
struct Look {
    class: &'static str,
    note: &'static str,
}

impl Look {
    fn of(phase: Phase, side: Side) -> Self {
        let look = |class, note| Self { class, note };
        match phase {
            Phase::Ready => look("ready", text::tap_to_start()),
            Phase::Running(turn) if turn == side => look("running", text::your_move()),
            Phase::Paused(turn) if turn == side => look("paused", text::paused()),
            Phase::OutOfTime(turn) if turn == side => look("flagged", text::out_of_time()),
            Phase::OutOfTime(_) => look("waiting", text::opponent_out_of_time()),
            Phase::Running(_) | Phase::Paused(_) => look("waiting", text::waiting()),
        }
    }
}
