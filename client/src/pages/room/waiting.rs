//! The host's view until somebody sits down.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::Color;
use outflank_shared::protocol::{ClientMessage, Opponent};

use super::share::{LinkTo, RoomLink};
use super::{Room, buttons::plain};
use crate::browser::{focus, time};
use crate::game::words;
use crate::push::PushSwitch;
use crate::text::room as text;

#[component]
pub fn Waiting(room: Room) -> impl IntoView {
    let is_quick_match = room.model.read_untracked().state.quick_match;
    let heading = if is_quick_match { text::looking() } else { text::invite() };
    let terms = move || {
        let you = text::you_play(words::color(room.you.get().unwrap_or(Color::Black)));
        words::facts(&[&words::terms(&room.model.read().state), &you])
    };
    let body = if is_quick_match {
        view! {
            <div class="loading">
                <span class="chip"></span>
            </div>
        }
        .into_any()
    } else {
        view! {
            <p>{text::invite_explanation()}</p>
            <RoomLink room to=LinkTo::Room />
        }
        .into_any()
    };
    let policy = room.model.read_untracked().state.policy();
    let is_counting = room.model.read_untracked().state.opponent == Opponent::Either;
    let computer_may_sit = policy.computer_may_sit() && (is_counting || !policy.is_slow());
    view! {
        <div class="lobby">
            <section class="card stack">
                <header>
                    <h1>{heading}</h1>
                    <p class="muted">{terms}</p>
                </header>
                {body}
                {computer_may_sit.then(|| view! { <StandIn room /> })}
            </section>
            <button class="button quiet" on:click=move |_| room.act(ClientMessage::Cancel)>
                {text::cancel()}
            </button>
            {(!is_quick_match)
                .then(|| {
                    view! {
                        <div class="card">
                            <PushSwitch />
                        </div>
                    }
                })}
        </div>
    }
}

/// The computer's countdown, and the two ways out of it.
#[component]
fn StandIn(room: Room) -> impl IntoView {
    let is_counting = room.memo(|model| model.state.opponent == Opponent::Either);
    let now = time::ticking(Duration::from_millis(250), is_counting.into());
    let countdown = move || {
        if !is_counting.get() {
            return text::seat_stays_free().to_owned();
        }
        let model = room.model.read();
        let level = words::level(model.state.level);
        match model.computer_in(now.get()) {
            Some(seconds) => text::computer_sits_in(level, words::countdown(seconds)),
            None => text::computer_sits(level),
        }
    };
    let keep_waiting = move || {
        focus::step_out_of(".stand-in button");
        is_counting.get().then(|| plain(room, text::keep_waiting(), ClientMessage::KeepWaiting))
    };
    view! {
        <div class="stand-in">
            <p role="timer">{countdown}</p>
            <div class="buttons">
                {plain(room, text::play_computer_now(), ClientMessage::SeatComputer)} {keep_waiting}
            </div>
        </div>
    }
}
