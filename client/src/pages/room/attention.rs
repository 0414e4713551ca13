//! Reaching a player who is looking elsewhere: the tab's title, sounds, and what they have seen.

use leptos::prelude::*;
use outflank_shared::protocol::Status;

use super::{Room, model::RoomModel};
use crate::browser::{sound::Sound, time};
use crate::game::words;
use crate::text::room as text;
use crate::ui::{announce, toast};
use crate::{page, seen_results};

pub fn follow(room: Room) {
    let title = room.memo(RoomModel::title);
    Effect::new(move || {
        if let Some(title) = title.get() {
            page::set_title(&title);
        }
    });

    let hidden = time::hidden();
    let own_status = room.memo(|model| model.you().map(|_| model.state.status));
    Effect::new(move || match own_status.get() {
        Some(Status::Over) if !hidden.get() => {
            seen_results::add(&room.model.read().state.game);
        }
        // A phone keeps a hidden page's socket for a while, and the computer would sit down
        // while the host is away sending the link.
        Some(Status::Waiting) if hidden.get() && is_handheld() => room.pause(),
        _ => {}
    });
    greet_each_game(room);
}

/// Tells the viewer when they find themselves in a game, or no longer in it.
fn greet_each_game(room: Room) {
    let playing = room.memo(|model| {
        let seat = model.you().filter(|_| model.state.status == Status::Playing);
        model.is_loaded.then(|| seat.map(|color| (model.state.game.clone(), color)))
    });
    Effect::new(move |was_loaded: Option<bool>| {
        let Some(playing) = playing.get() else { return false };
        let model = room.model.read_untracked();
        match playing {
            _ if was_loaded != Some(true) => {}
            Some((_, you)) => {
                Sound::Notice.play();
                let color = words::color(you);
                announce(&if model.is_your_turn() {
                    text::you_play_and_start(color, model.name(!you))
                } else {
                    text::you_play_against(color, model.name(!you))
                });
            }
            None if model.viewer.is_none() => toast(text::signed_out()),
            None if model.you().is_none() => toast(text::seat_moved()),
            None => {}
        }
        true
    });
}

fn is_handheld() -> bool {
    window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches())
}
