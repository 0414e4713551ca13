use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::Status;
use outflank_shared::{Color, Position};

use super::{Room, rating};
use crate::browser::{sound::Sound, time};
use crate::game::{ClockFace, PlayerBar, words};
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
    view! {
        <PlayerBar
            color
            name=Signal::derive(move || room.model.read().name(color.get()))
            count=Signal::derive(move || position.get().counts()[color.get()])
            detail=Signal::derive(detail)
            to_move=Signal::derive(move || room.model.read().turn() == Some(color.get()))
            present=Signal::derive(move || room.model.read().is_present(color.get()))
        >
            {move || is_timed.get().then(|| view! { <Clock room color /> })}
        </PlayerBar>
    }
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
    Effect::new(move || {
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
