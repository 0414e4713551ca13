//! Games that ended on a device. The server can check only that they follow the rules, so they are
//! private and never rated.

use axum::Json;
use axum::extract::State;
use outflank_shared::protocol::{
    ArchivedGame, CutShort, DeviceGame, ErrorCode, GameResult, Reason,
};
use outflank_shared::{ByColor, Color, Game, Ply};

use super::details::Details;
use super::entry::Entry;
use super::{ArchiveState, reader, writer};
use crate::account::Caller;
use crate::http::{Body, Visitor};
use crate::id::{GameId, PlayerId};
use crate::refusal::{Refusal, illegal_move_reason};
use crate::text;
use crate::text::Keyed;
use crate::time::{Moment, now};

const MAX_KEY_BYTES: usize = 64;

pub async fn create(
    State(archive): ArchiveState,
    visitor: Visitor,
    caller: Caller,
    Body(upload): Body<DeviceGame>,
) -> Result<Json<ArchivedGame>, Refusal> {
    archive.uploads.take(visitor.address)?;
    let entry = check(&upload, caller.person.id);
    let entry = entry.map_err(|objection| Refusal::new(ErrorCode::BadRequest, objection))?;
    let mut transaction = archive.database.begin().await?;
    caller.lock(&mut transaction).await?;
    let earlier: Option<GameId> =
        sqlx::query_scalar("SELECT game_id FROM plays WHERE player_id = $1 AND upload_key = $2")
            .bind(caller.person.id)
            .bind(&upload.key)
            .fetch_optional(&mut *transaction)
            .await?;
    let id = earlier.unwrap_or(entry.id);
    if earlier.is_none() {
        writer::write(&mut transaction, vec![entry]).await?;
    }
    transaction.commit().await?;
    Ok(Json(reader::game(&archive.database, id).await?))
}

fn check(upload: &DeviceGame, player_id: PlayerId) -> Result<Entry, Keyed> {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    if !(1..=MAX_KEY_BYTES).contains(&upload.key.len()) || !upload.key.bytes().all(allowed) {
        return Err(text::refusal::upload_key_invalid(MAX_KEY_BYTES));
    }
    let game = replay(upload)?;
    if let (Some(computer), Some(end)) = (upload.computer, upload.cut_short)
        && end.reason != Reason::Timeout
        && end.winner != Some(computer.color)
    {
        return Err(text::refusal::upload_computer_gave_up());
    }
    let ended_at = upload.ended_at.map_or_else(now, |at| Moment::from_unix_millis(at).min(now()));
    let started_at =
        upload.started_at.map_or(ended_at, |at| Moment::from_unix_millis(at).min(ended_at));
    let mut details = Details::new(&game, result(&game, upload.cut_short)?, started_at);
    details.on_device = true;
    details.assisted = upload.assisted;
    details.time_control = upload.time_control;
    let own_color = upload.computer.map_or(Color::Black, |computer| !computer.color);
    details.computer[!own_color] = upload.computer.map(|computer| computer.level);
    Ok(Entry {
        id: GameId::random(),
        ended_at,
        people: ByColor::from_fn(|color| (color == own_color).then_some(player_id)),
        public: false,
        listed: false,
        rated: false,
        upload_key: Some(upload.key.clone()),
        details,
    })
}

fn replay(upload: &DeviceGame) -> Result<Game, Keyed> {
    let squares = upload.moves.iter().filter_map(|ply| ply.square());
    let game = Game::replay(upload.variant, squares).map_err(|error| {
        text::refusal::upload_illegal_move(
            illegal_move_reason(error.reason),
            error.number,
            error.square,
        )
    })?;
    let mut forced = game.plies().iter();
    let mut placed = 0;
    for ply in &upload.moves {
        let fits = match ply {
            Ply::Pass => forced.next() == Some(ply),
            Ply::Place(_) => forced.any(|played| played == ply),
        };
        if !fits {
            return Err(text::refusal::upload_pass_not_forced(placed));
        }
        placed += usize::from(*ply != Ply::Pass);
    }
    Ok(game)
}

fn result(game: &Game, cut_short: Option<CutShort>) -> Result<GameResult, Keyed> {
    match (GameResult::finished(game), cut_short) {
        (Some(result), None) => Ok(result),
        (Some(_), Some(_)) => Err(text::refusal::upload_played_out()),
        (None, None) => Err(text::refusal::upload_not_over()),
        (None, Some(CutShort { winner, reason })) => match (winner, reason) {
            (Some(_), Reason::Resigned | Reason::Timeout) | (None, Reason::Agreed) => {
                Ok(GameResult::cut_short(game, winner, reason))
            }
            _ => Err(text::refusal::upload_ending_invalid()),
        },
    }
}
