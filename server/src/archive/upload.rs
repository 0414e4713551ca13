//! Games that ended on a device. The server can check only that they follow the rules, so they are
//! private and never rated.

use axum::Json;
use axum::extract::State;
use outflank_shared::protocol::{
    ArchivedGame, CutShort, DeviceGame, ErrorCode, GameResult, Reason,
};
use outflank_shared::{ByColor, Color, Game, Ply};
use sqlx::AnyConnection;

use super::details::Details;
use super::entry::Entry;
use super::{ArchiveState, reader, writer};
use crate::account::Caller;
use crate::http::{Body, Visitor};
use crate::id::{GameId, PlayerId};
use crate::refusal::{Refusal, illegal_move_reason};
use crate::text;
use crate::text::Keyed;
use crate::time::{Moment, calendar_now};

const MAX_KEY_BYTES: usize = 64;

pub async fn create(
    State(archive): ArchiveState,
    visitor: Visitor,
    caller: Caller,
    Body(upload): Body<DeviceGame>,
) -> Result<Json<ArchivedGame>, Refusal> {
    archive.uploads.take(visitor.address)?;
    if upload.player.as_ref().is_some_and(|player| player != caller.person.id.as_str()) {
        return Err(Refusal::new(ErrorCode::Forbidden, text::refusal::upload_not_yours()));
    }
    let entry = check(&upload, caller.person.id);
    let mut entry = entry.map_err(|objection| Refusal::new(ErrorCode::BadRequest, objection))?;
    let mut transaction = archive.database.begin().await?;
    caller.lock(&mut transaction).await?;
    let player_id = caller.person.id;
    let id = match find(&mut transaction, player_id, &upload.key).await? {
        Some(id) => id,
        None => {
            if let Some(key) = &upload.replaces
                && let Some(undone) = find(&mut transaction, player_id, key).await?
            {
                remove(&mut transaction, player_id, undone).await?;
                // The game keeps its address.
                entry.id = undone;
            }
            let id = entry.id;
            writer::write(&mut transaction, vec![entry]).await?;
            id
        }
    };
    transaction.commit().await?;
    Ok(Json(reader::game(&archive.database, id).await?))
}

/// The game that a player has uploaded under a key.
async fn find(
    connection: &mut AnyConnection,
    player_id: PlayerId,
    key: &str,
) -> sqlx::Result<Option<GameId>> {
    sqlx::query_scalar("SELECT game_id FROM plays WHERE player_id = $1 AND upload_key = $2")
        .bind(player_id)
        .bind(key)
        .fetch_optional(connection)
        .await
}

/// An uploaded game is in no other player's history, and in no rating.
async fn remove(
    connection: &mut AnyConnection,
    player_id: PlayerId,
    id: GameId,
) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM plays WHERE player_id = $1 AND game_id = $2")
        .bind(player_id)
        .bind(id)
        .execute(&mut *connection)
        .await?;
    sqlx::query("DELETE FROM games WHERE id = $1").bind(id).execute(connection).await.map(drop)
}

fn is_key(key: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    (1..=MAX_KEY_BYTES).contains(&key.len()) && key.bytes().all(allowed)
}

fn check(upload: &DeviceGame, player_id: PlayerId) -> Result<Entry, Keyed> {
    if !is_key(&upload.key) {
        return Err(text::refusal::upload_key_invalid(MAX_KEY_BYTES));
    }
    if !upload.replaces.as_deref().is_none_or(is_key) {
        return Err(text::refusal::upload_replaces_invalid());
    }
    let game = replay(upload)?;
    if let (Some(computer), Some(end)) = (upload.computer, upload.cut_short)
        && end.reason != Reason::Timeout
        && end.winner != Some(computer.color)
    {
        return Err(text::refusal::upload_computer_gave_up());
    }
    let ended_at = upload
        .ended_at
        .map_or_else(calendar_now, |at| Moment::from_unix_millis(at).min(calendar_now()));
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
        is_too_short: false,
        ratings: None,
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
