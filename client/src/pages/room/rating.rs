//! In a rated game, a side's rating, and afterwards what the game did to it: `1500? +162`.

use leptos::prelude::*;
use outflank_shared::Color;
use outflank_shared::protocol::{ErrorCode, Reason, RoomState};

use super::Room;
use crate::api::{self, Failure, Load, Reply};
use crate::game::past;

#[derive(Clone, PartialEq)]
enum Source {
    Player(String),
    Game(String, Color),
}

pub fn of_side(room: Room, color: Signal<Color>) -> Signal<Option<String>> {
    let source = Memo::new(move |_| {
        let color = color.get();
        source(&room.model.read().state, color)
    });
    let load = Load::new(move || read(source.get()));
    // The rating before the game stays until its change is known.
    Memo::new(move |shown: Option<&Option<String>>| load.value().unwrap_or_else(|| shown?.clone()))
        .into()
}

fn source(state: &RoomState, color: Color) -> Option<Source> {
    let player = state.seats[color].as_ref()?.id.clone();
    let player = player.filter(|_| state.policy().counts_for_rating())?;
    Some(match state.result {
        Some(result) if result.reason != Reason::Aborted => Source::Game(state.game.clone(), color),
        _ => Source::Player(player),
    })
}

async fn read(source: Option<Source>) -> Reply<Option<String>> {
    match source {
        None => Ok(None),
        Some(Source::Player(player)) => match api::rating(&player).await {
            Err(failure) if failure.is_temporary() => Err(failure),
            rating => Ok(rating.ok().map(past::rating)),
        },
        Some(Source::Game(game, color)) => match api::rating_changes(&game).await {
            Ok(changes) => Ok(changes[color].map(|change| {
                format!("{} {}", past::rating(change.before), past::rating_change(change))
            })),
            // The archive may get the game a moment after the room has shown its end.
            Err(failure) if failure.code == ErrorCode::NotFound => {
                Err(Failure::temporary(failure.message))
            }
            Err(failure) => Err(failure),
        },
    }
}
