use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::Status;
use outflank_shared::{Color, Position};

use super::{Room, rating};
use crate::browser::{scope, sound::Sound, time};
use crate::game::{ClockFace, PlayerBar, words};
use crate::people::PlayerMenu;
use crate::text::room as text;
use crate::ui::announce;

#[component]
pub fn SeatBar(room: Room, color: Signal<Color>, position: Signal<Position>) -> impl IntoView {
    let rating = rating::of_side(room, color);
    let detail = move || {
        let color = color.get();
        let level = room.model.read().state.seats[color].as_ref().and_then(|seat| seat.computer);
        let you = if room.you.get() == Some(color) { text::you() } else { "" };
        match level {
            Some(level) => words::level(level).to_owned(),
            None => words::facts(&[&rating.get().unwrap_or_default(), you]),
        }
    };
    let is_timed = room.memo(|model| model.state.clock.is_some());
    let is_slow = room.memo(|model| model.state.move_in_ms.is_some());
    let player = Memo::new(move |_| room.model.read().state.seats[color.get()].as_ref()?.player());
    let menu = move || {
        let player = player.get().filter(|_| room.you.get() != Some(color.get()))?;
        Some(view! { <PlayerMenu player room=room.id() /> })
    };
    view! {
        <PlayerBar
            color
            name=Signal::derive(move || room.model.read().name(color.get()))
            player
            count=Signal::derive(move || position.get().counts()[color.get()])
            detail=Signal::derive(detail)
            to_move=Signal::derive(move || room.model.read().turn() == Some(color.get()))
            present=Signal::derive(move || room.model.read().presence_shown(color.get()))
        >
            {menu}
            {move || is_slow.get().then(|| move_time(room, color))}
            {move || is_timed.get().then(|| view! { <Clock room color /> })}
        </PlayerBar>
    }
}

fn move_time(room: Room, color: Signal<Color>) -> AnyView {
    let now = time::ticking(Duration::from_secs(10), Signal::stored(true));
    let left = Memo::new(move |_| room.model.read().move_time_left(color.get(), now.get()));
    // As when the server sends its reminder: a fifth of the time.
    let is_low = move || {
        let whole_ms = u64::from(room.model.read().state.days_per_move.unwrap_or(0)) * 86_400_000;
        left.get().is_some_and(|left| left < whole_ms / 5)
    };
    view! {
        <span
            class="clock running slow"
            class:low=is_low
            role="timer"
            title=text::time_for_move()
            hidden=move || left.read().is_none()
        >
            {move || left.get().map(words::move_time)}
        </span>
    }
    .into_any()
}

#[component]
fn Clock(room: Room, color: Signal<Color>) -> impl IntoView {
    let running = Memo::new(move |_| room.model.read().is_clock_running(color.get()));
    let now = time::ticking(Duration::from_millis(50), running.into());
    // The face shows tenths at most, and is redrawn no more often.
    let ms = Memo::new(move |_| {
        room.model.read().time_left(color.get(), now.get()).unwrap_or(0) / 100 * 100
    });
    let low = Memo::new(move |_| ms.get() < room.model.read().low_time());
    // Once a game: with an increment, the time can cross the line on every move.
    let warned_in = StoredValue::new(String::new());
    scope::effect(move || {
        let is_yours = low.get() && room.you.get() == Some(color.get());
        let state = &room.model.read().state;
        if is_yours && state.status == Status::Playing && *warned_in.read_value() != state.game {
            warned_in.set_value(state.game.clone());
            Sound::LowTime.play();
            announce(&text::seconds_left(ms.get_untracked() / 1000));
        }
    });
    view! { <ClockFace ms running low /> }
}
