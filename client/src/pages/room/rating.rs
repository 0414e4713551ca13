//! In a rated game, a side's rating in this kind of game, and afterwards what the game did to it:
//! `1500? +162`.

use leptos::prelude::*;
use outflank_shared::protocol::{ErrorCode, RatingKind, Reason, RoomState};
use outflank_shared::{ByColor, Color};

use super::Room;
use crate::api::people::RatedSide;
use crate::api::{self, Failure, Load, Reply};
use crate::game::past;
use crate::people::{name_in_text, ratings};
use crate::text::people as text;

#[derive(Clone, PartialEq)]
enum Source {
    Player(String, RatingKind),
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

/// Why the finished game left a rating alone, in a sentence for each such side.
pub fn unearned(room: Room) -> AnyView {
    let game = room.memo(|model| rated_game(&model.state));
    let load = Load::new(move || {
        let game = game.get();
        async move {
            match game {
                Some(game) => rated_sides(&game).await.map(Some),
                None => Ok(None),
            }
        }
    });
    let note = move |color: Color| {
        let why = load.value()??[color].unearned?;
        let player = room.model.read().state.seats[color].as_ref()?.player()?;
        let name = (room.you.get() != Some(color)).then(|| name_in_text(&player));
        Some(view! { <p class="hint">{ratings::why_unearned(why, name.as_deref())}</p> })
    };
    Vec::from(Color::ALL.map(|color| move || note(color))).into_any()
}

/// The id of the room's game, once it has a result that counts for the ratings.
fn rated_game(state: &RoomState) -> Option<String> {
    let counts = state.result?.reason != Reason::Aborted && state.policy().counts_for_rating();
    counts.then(|| state.game.clone())
}

fn source(state: &RoomState, color: Color) -> Option<Source> {
    let player = state.seats[color].as_ref()?.id.clone();
    let player = player.filter(|_| state.policy().counts_for_rating())?;
    Some(match rated_game(state) {
        Some(game) => Source::Game(game, color),
        None => Source::Player(player, RatingKind::of(state.variant)),
    })
}

async fn read(source: Option<Source>) -> Reply<Option<String>> {
    match source {
        None => Ok(None),
        Some(Source::Player(player, kind)) => match api::people::rating(&player, kind).await {
            Err(failure) if failure.is_temporary() => Err(failure),
            rating => Ok(rating.ok().map(past::rating)),
        },
        Some(Source::Game(game, color)) => Ok(outcome(rated_sides(&game).await?[color])),
    }
}

/// The archive may get the game a moment after the room has shown its end.
async fn rated_sides(game: &str) -> Reply<ByColor<RatedSide>> {
    api::people::rated_sides(game).await.map_err(|failure| match failure.code {
        ErrorCode::NotFound => Failure::temporary(failure.message),
        _ => failure,
    })
}

fn outcome(side: RatedSide) -> Option<String> {
    let change = side.rating?;
    let before = past::rating(change.before);
    Some(match side.unearned {
        Some(_) => text::not_counted(before),
        None => format!("{before} {}", past::rating_change(change)),
    })
}
