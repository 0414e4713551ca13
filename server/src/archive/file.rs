//! One game, as JSON or as a file.

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{AppendHeaders, IntoResponse, Response};
use jiff::Timestamp;
use outflank_shared::notation::{self, Export, Record};
use outflank_shared::protocol::{ArchivedGame, ErrorCode, Participant};
use serde::Deserialize;

use super::{ArchiveState, reader};
use crate::http::Visitor;
use crate::refusal::Refusal;
use crate::site::Site;
use crate::text;

#[derive(Deserialize)]
pub struct Wanted {
    format: Option<String>,
}

pub async fn show(
    State(archive): ArchiveState,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(Wanted { format }): Query<Wanted>,
) -> Result<Response, Refusal> {
    let format = format
        .map(|name| name.parse::<Export>())
        .transpose()
        .map_err(|_| Refusal::new(ErrorCode::BadRequest, text::refusal::format_unknown()))?;
    let game =
        reader::game(&archive.database, id.parse().map_err(|_| reader::no_such_game())?).await?;
    let Some(format) = format else { return Ok(Json(game).into_response()) };

    let written = notation::write(&[as_record(&game, visitor.site())?], format);
    let disposition =
        format!("attachment; filename=\"outflank-{}.{}\"", game.id, format.extension());
    let headers = [
        (CONTENT_TYPE, "text/plain; charset=utf-8".to_owned()),
        (CONTENT_DISPOSITION, disposition),
    ];
    let notes = AppendHeaders(written.losses.into_iter().map(|loss| ("x-export-note", loss)));
    Ok((headers, notes, written.text).into_response())
}

/// A game with the tags that every file has.
pub fn as_record(game: &ArchivedGame, site: &Site) -> Result<Record, Refusal> {
    let played = game.replay().map_err(|_| reader::unreadable())?;
    let mut record = Record::new(played);
    record.players = game.players.clone().map(|side| Some(name(side)));
    record.ending = Some(game.result.into());
    record.set_tag("Site", site.public_origin.as_deref().unwrap_or("Outflank"));
    record.set_tag("Date", date(game.ended_at).map_err(|_| reader::unreadable())?);
    Ok(record)
}

fn name(side: Participant) -> String {
    match side.computer {
        Some(level) => text::player_name::computer_at_level(level),
        None => side.name,
    }
}

/// The day in UTC, as PGN writes it.
fn date(unix_millis: u64) -> Result<String, jiff::Error> {
    Ok(Timestamp::from_millisecond(unix_millis.cast_signed())?.strftime("%Y.%m.%d").to_string())
}

#[cfg(test)]
mod tests {
    use super::date;

    #[test]
    fn dates_follow_the_calendar() {
        assert_eq!(date(0).unwrap(), "1970.01.01");
        assert_eq!(date(951_782_400_000).unwrap(), "2000.02.29");
        assert_eq!(date(1_798_761_599_999).unwrap(), "2026.12.31");
        assert_eq!(date(4_107_542_400_000).unwrap(), "2100.03.01");
    }
}
