use leptos::{ev, prelude::*};
use crate::browser::sound::Sound;
use crate::game::clock_text;

use super::Clock;
use super::timers::{Phase, Side};

pub const fn name(side: Side) -> &'static str {
    match side {
        Side::Near => "The near side",
        Side::Far => "The far side",
    }
}

/// One player's time, all of it a button.
#[component]
pub(super) fn Half(clock: Clock, side: Side) -> impl IntoView {
    let ms = Memo::new(move |_| clock.timers.read().left_ms(side, clock.now.get()) / 100 * 100);
    let is_low = Memo::new(move |_| {
        ms.get() < (clock.timers.read().control.initial_ms() / 8).clamp(10_000, 60_000)
    });
    Effect::new(move |before: Option<()>| {
        if is_low.get() && before.is_some() {
            Sound::LowTime.play();
        }
    });
    let look = Memo::new(move |_| match clock.phase.get() {
        Phase::Ready => ("ready", "Tap to start your opponent's time"),
        Phase::Running(turn) if turn == side => ("running", "Your move"),
        Phase::Paused(turn) if turn == side => ("paused", "Paused on your move"),
        Phase::OutOfTime(turn) if turn == side => ("flagged", "Out of time"),
        Phase::OutOfTime(_) => ("waiting", "Your opponent is out of time"),
        Phase::Running(_) | Phase::Paused(_) => ("waiting", "Waiting"),
    });
    let class = move || {
        let end = if side == Side::Far { "far" } else { "near" };
        format!("clock-half {end} {}{}", look.get().0, if is_low.get() { " low" } else { "" })
    };
    let moves = move || match clock.timers.read().moves(side) {
        _ if clock.phase.get() == Phase::Ready && !super::wake_lock::is_available() => {
            "Turn off auto-lock: the screen may sleep".to_owned()
        }
        1 => "1 move".to_owned(),
        moves => format!("{moves} moves"),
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
        if !std::mem::take(&mut *was_touched.write_value()) || event.detail() == 0 {
            press();
        }
    };
    view! {
        <button class=class on:pointerdown=touch on:click=click>
            <span class="visually-hidden">{name(side)}</span>
            <span class="note">{move || look.get().1}</span>
            <span class="time">{move || clock_text(ms.get())}</span>
            <span class="note">{moves}</span>
        </button>
    }
}
