//! The archive as the explorer needs it.

use outflank_shared::protocol::ArchivedGame;
use outflank_shared::{Color, Game};
use sqlx::AnyConnection;

use super::details::Details;
use super::reader::{self, Page};
use crate::database::{Database, Sql, free_row_lock};
use crate::id::{GameId, PlayerId};
use crate::refusal::Refusal;

/// A game without its players.
pub struct Moves {
    pub id: GameId,
    pub game: Game,
    pub winner: Option<Color>,
}

/// A damaged game is left out. The lists that show it say so in the log.
fn decode((id, details): (GameId, String)) -> Option<Moves> {
    let (details, game) = Details::decode(&details).ok()?;
    Some(Moves { id, game, winner: details.result.winner })
}

/// It gives way between games, so that no move waits behind a thousand of them.
async fn decode_all(rows: Vec<(GameId, String)>) -> Vec<Moves> {
    let mut games = Vec::new();
    for row in rows {
        games.extend(decode(row));
        tokio::task::consume_budget().await;
    }
    games
}

/// Whether a game has been listed or hidden since the explorer last looked.
pub async fn explorer_is_behind(database: &Database) -> sqlx::Result<bool> {
    let first =
        sqlx::query("SELECT id FROM games WHERE explored <> listed ORDER BY ended_at, id LIMIT 1");
    Ok(first.fetch_optional(database.reader()).await?.is_some())
}

/// The oldest of those games, each with whether it is to be counted now. The caller must bring its
/// counts into line in the same transaction.
pub async fn claim_for_explorer(
    connection: &mut AnyConnection,
    most: i64,
) -> sqlx::Result<Vec<(Moves, bool)>> {
    let mut select = Sql::new("SELECT id, details, listed FROM games WHERE explored <> listed");
    select.push(" ORDER BY ended_at, id LIMIT ").bind(most).push(free_row_lock(connection));
    let rows: Vec<(GameId, String, i64)> = select.fetch(&mut *connection).await?;
    if !rows.is_empty() {
        let mut update = Sql::new("UPDATE games SET explored = listed WHERE id IN ");
        update.list(rows.iter().map(|row| row.0));
        update.execute(connection).await?;
    }
    let claimed = |(id, details, listed)| Some((decode((id, details))?, listed == 1));
    Ok(rows.into_iter().filter_map(claimed).collect())
}

/// The counted games that will be deleted with a player. The caller must stop counting them.
pub async fn withdraw_from_explorer(
    connection: &mut AnyConnection,
    player: PlayerId,
) -> sqlx::Result<Vec<Moves>> {
    let update = sqlx::query_as(
        "UPDATE games SET explored = 0 WHERE explored = 1
         AND id IN (SELECT game_id FROM plays WHERE player_id = $1)
         AND COALESCE(black_id, $1) = $1 AND COALESCE(white_id, $1) = $1 RETURNING id, details",
    );
    Ok(update.bind(player).fetch_all(connection).await?.into_iter().filter_map(decode).collect())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnGames {
    All,
    /// Those that the explorer does not count for everybody.
    Uncounted,
}

/// A player's latest games of the usual size and goal, newest first.
pub async fn moves_of(
    database: &Database,
    player: PlayerId,
    which: OwnGames,
    most: i64,
) -> sqlx::Result<Vec<Moves>> {
    let mut select = Sql::new("SELECT id, details FROM games JOIN plays ON game_id = games.id");
    select.push(" WHERE size = 8 AND goal = 'most' AND player_id = ").bind(player);
    if which == OwnGames::Uncounted {
        select.push(" AND explored = 0");
    }
    select.push(" ORDER BY plays.ended_at DESC, game_id DESC LIMIT ").bind(most);
    Ok(decode_all(select.fetch(database.reader()).await?).await)
}

pub async fn moves_by_id(database: &Database, ids: &[&str]) -> sqlx::Result<Vec<Moves>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let mut select = Sql::new("SELECT id, details FROM games WHERE id IN ");
    select.list(ids).push(" ORDER BY ended_at DESC");
    Ok(decode_all(select.fetch(database.reader()).await?).await)
}

/// Up to a page of these games, if they are listed or the viewer's own.
pub async fn games_by_id(
    database: &Database,
    ids: &[&str],
    viewer: Option<PlayerId>,
) -> Result<Vec<ArchivedGame>, Refusal> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let mut select = reader::select();
    select.push("WHERE games.id IN ").list(ids);
    select
        .push(" AND (games.listed = 1 OR ")
        .bind(viewer)
        .push(" IN (games.black_id, games.white_id))");
    let page = Page { before: None, limit: Some(u32::MAX) };
    let list = page.fetch(database, select, ["games.ended_at", "games.id"]).await?;
    let viewer = viewer.map(String::from);
    let is_shown = |stored: &reader::Stored| {
        let is_viewer = |color: Color| viewer.is_some() && stored.game.players[color].id == viewer;
        !stored.opted_out || Color::ALL.into_iter().any(is_viewer)
    };
    Ok(list.games.into_iter().filter(is_shown).map(|stored| stored.game).collect())
}
