//! Reaching a player who is looking elsewhere: the tab's title, sounds, and what they have seen.

use leptos::prelude::*;
use outflank_shared::protocol::Status;

use super::Room;
use super::model::{Device, RoomModel};
use crate::browser::{media, scope, sound::Sound, time};
use crate::game::words;
use crate::text::room as text;
use crate::ui::{announce, toast};
use crate::{lobby, page, seen_results};

pub fn follow(room: Room) {
    let title = room.memo(RoomModel::title);
    scope::effect(move || {
        if let Some(title) = title.get() {
            page::set_title(&title);
        }
    });

    let hidden = time::hidden();
    let has_own_result = room.memo(|model| {
        let side = model.viewer.as_ref().and_then(|id| model.state.side_of(id));
        side.is_some() && model.state.status == Status::Over
    });
    scope::effect(move || {
        if has_own_result.get() && !hidden.get() {
            seen_results::add(&room.model.read().state.game);
        }
    });
    let device = device();
    let leaves = Memo::new(move |_| room.model.read().leaves_when_hidden(device));
    scope::effect(move || {
        if hidden.get() && leaves.get() {
            room.pause();
        }
    });
    greet_each_game(room);
}

/// Tells the viewer when they find themselves in a game, or no longer in it.
fn greet_each_game(room: Room) {
    let playing = room.memo(|model| {
        let seat = model.you().filter(|_| model.state.status == Status::Playing);
        model.is_loaded.then(|| seat.map(|color| (model.state.game.clone(), color)))
    });
    scope::effect_with_last(move |was_loaded: Option<bool>| {
        let Some(playing) = playing.get() else { return false };
        let model = room.model.read_untracked();
        match playing {
            _ if was_loaded != Some(true) => {}
            Some((_, you)) => {
                if !model.state.policy().is_slow() && !model.has_computer() {
                    lobby::stop_seeking();
                }
                Sound::Notice.play();
                let color = words::color(you);
                announce(&if model.is_your_turn() {
                    text::you_play_and_start(color, model.name(!you))
                } else {
                    text::you_play_against(color, model.name(!you))
                });
            }
            // The header tells of a sign-out, and the model of the end of a link.
            None if model.viewer.is_none() || model.was_unlinked() => {}
            None if model.is_stood_in_for() => toast(text::computer_took_over()),
            None if model.you().is_none() => toast(text::seat_moved()),
            None => {}
        }
        true
    });
}

fn device() -> Device {
    if media::matches("(pointer: coarse)") { Device::Handheld } else { Device::Desktop }
}
