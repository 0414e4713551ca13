//! The server's games as records, for links and exports. Errors say what is wrong with a game.

use outflank_shared::notation::Record;
use outflank_shared::protocol::{ArchivedGame, RoomState};
use outflank_shared::{ByColor, Color, Level};

use super::describe::rating_tag;
use crate::game::words;

/// `date` is the day on which the game ended, from [`date_tag`].
pub fn of_archived(game: &ArchivedGame, date: &str) -> Result<Record, String> {
    let mut record = Record::new(game.replay().map_err(|error| error.to_string())?);
    record.ending = Some(game.result.into());
    record.set_tag("Date", date);
    for color in Color::ALL {
        let player = &game.players[color];
        record.players[color] = Some(name(&player.name, player.computer));
        if let Some(rating) = player.rating {
            record.set_tag(rating_tag(color), rating.before.value.to_string());
        }
    }
    Ok(record)
}

/// The room's present game, as far as it has got.
pub fn of_room(room: &RoomState) -> Result<Record, String> {
    let mut record = Record::new(room.replay().map_err(|error| error.to_string())?);
    record.ending = room.result.map(Into::into);
    let seated =
        |color| Some(name(words::player_of(room, color)?, room.seats[color].as_ref()?.computer));
    record.players = ByColor::from_fn(seated);
    Ok(record)
}

/// A record may be sent to anyone, and each page translates the names that it knows.
fn name(name: &str, computer: Option<Level>) -> String {
    outflank_language::in_english(|| computer.map_or_else(|| name.to_owned(), words::computer))
}

/// `2026.01.31`, as an exported file has it, in the device's time zone.
pub fn date_tag(moment: u64) -> String {
    let date = js_sys::Date::new(&(moment as f64).into());
    format!("{}.{:02}.{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
