//! Reading games back, with the names that their players have today.

use outflank_shared::protocol::{ArchivedGame, ErrorCode, GameList, Participant};
use outflank_shared::{ByColor, Color};
use serde::Deserialize;
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::details::Details;
use crate::database::{Database, Sql};
use crate::id::GameId;
use crate::refusal::Refusal;
use crate::text;
use crate::text::player_name;
use crate::time::Moment;

const DEFAULT_PAGE: u32 = 30;
const MAX_PAGE: u32 = 100;

/// A query over `games`, to be continued with a join or a `WHERE`.
pub fn select() -> Sql {
    Sql::new(
        "SELECT games.id, games.ended_at, games.public, games.details,
            black.id, black.name, black.shown_as, CASE WHEN black.email IS NULL THEN 0 ELSE 1 END,
            black.tag, COALESCE(black.bot, 0),
            white.id, white.name, white.shown_as, CASE WHEN white.email IS NULL THEN 0 ELSE 1 END,
            white.tag, COALESCE(white.bot, 0),
            COALESCE(black.listed, 1) * COALESCE(white.listed, 1)
         FROM games
         LEFT JOIN players AS black ON black.id = games.black_id
         LEFT JOIN players AS white ON white.id = games.white_id ",
    )
}

pub struct Stored {
    pub game: ArchivedGame,
    /// How recent activity shows each side.
    pub masks: ByColor<String>,
    /// Whether either player has opted out. `games.listed` can be wrong if both changed their
    /// choice at once, so this is checked too. It is not a condition in SQL, which would mislead
    /// PostgreSQL's planner.
    pub opted_out: bool,
}

/// A row of [`select`]. A damaged game is `None`, so that it spoils no list.
struct Found {
    cursor: (Moment, GameId),
    stored: Option<Stored>,
}

impl FromRow<'_, AnyRow> for Found {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let id: GameId = row.try_get(0)?;
        let ended_at: Moment = row.try_get(1)?;
        let cursor = (ended_at, id);
        let (details, played) = match Details::decode(row.try_get(3)?) {
            Ok(decoded) => decoded,
            Err(error) => {
                tracing::error!(game = %id, %error, "an archived game cannot be read");
                return Ok(Self { cursor, stored: None });
            }
        };
        let mut game = ArchivedGame::new(id.into(), &played, details.result);
        game.started_at = details.started_at.unix_millis();
        game.ended_at = ended_at.unix_millis();
        game.on_device = details.on_device;
        game.assisted = details.assisted;
        game.time_control = details.time_control;
        game.days_per_move = details.days_per_move;
        game.move_times_ms = details.ply_times_ms(&played);
        game.rated = details.ratings.is_some();
        game.public = row.try_get::<i64, _>(2)? == 1;
        let mut masks = ByColor::default();
        for (color, column) in [(Color::Black, 4), (Color::White, 10)] {
            let (participant, mask) = side(row, column, &details, color)?;
            game.players[color] = participant;
            masks[color] = mask;
        }
        let opted_out = row.try_get::<i64, _>(16)? == 0;
        Ok(Self { cursor, stored: Some(Stored { game, masks, opted_out }) })
    }
}

/// One side of a row of [`select`], whose columns begin at `column`, and its mask.
fn side(
    row: &AnyRow,
    column: usize,
    details: &Details,
    color: Color,
) -> sqlx::Result<(Participant, String)> {
    let mut side = Participant::default();
    side.id = row.try_get(column)?;
    side.computer = details.computer[color];
    side.rating = details.ratings.map(|ratings| ratings[color]);
    side.unearned = details.unearned[color];
    if let Some(level) = side.computer {
        side.stands_in_for = side.id.take();
        side.name = player_name::computer().to_owned();
        return Ok((side, player_name::computer_at_level(level)));
    }
    side.account = row.try_get::<i64, _>(column + 3)? == 1;
    side.tag = row.try_get(column + 4)?;
    side.bot = row.try_get::<i64, _>(column + 5)? == 1;
    let (name, mask) = match side.id {
        Some(_) => (row.try_get(column + 1)?, row.try_get(column + 2)?),
        None if details.on_device => (player_name::second().to_owned(), String::new()),
        None => (player_name::deleted().to_owned(), player_name::deleted().to_owned()),
    };
    side.name = name;
    Ok((side, mask))
}

pub async fn game(database: &Database, id: GameId) -> Result<ArchivedGame, Refusal> {
    let mut sql = select();
    sql.push("WHERE games.id = ").bind(id);
    let found: Found = sql.fetch(database.reader()).await?.pop().ok_or_else(no_such_game)?;
    Ok(found.stored.ok_or_else(unreadable)?.game)
}

pub fn no_such_game() -> Refusal {
    Refusal::new(ErrorCode::NotFound, text::refusal::no_such_game())
}

pub fn unreadable() -> Refusal {
    Refusal::new(ErrorCode::Internal, text::refusal::game_unreadable())
}

/// A place in a list that is newest first. Unlike an offset, it costs the same at any depth, and
/// games that end meanwhile shift nothing.
#[derive(Default, Deserialize)]
pub struct Page {
    pub before: Option<String>,
    pub limit: Option<u32>,
}

impl Page {
    /// Ends a query that has a `WHERE`, whose rows are ordered by these two columns, and runs it.
    pub async fn fetch(
        &self,
        database: &Database,
        mut sql: Sql,
        [time, id]: [&'static str; 2],
    ) -> Result<GameList<Stored>, Refusal> {
        if let Some(before) = &self.before {
            let (ended_at, game) = parse_cursor(before).ok_or_else(|| {
                Refusal::new(ErrorCode::BadRequest, text::refusal::cursor_invalid())
            })?;
            sql.push(" AND (").push(time).push(", ").push(id).push(") < (");
            sql.bind(ended_at).and(game).push(")");
        }
        let limit = self.limit.unwrap_or(DEFAULT_PAGE).clamp(1, MAX_PAGE) as usize;
        sql.push(" ORDER BY ").push(time).push(" DESC, ").push(id).push(" DESC LIMIT ");
        sql.bind(limit as i64 + 1);
        let mut rows: Vec<Found> = sql.fetch(database.reader()).await?;
        let last = (rows.len() > limit).then(|| &rows[limit - 1].cursor);
        let next = last.map(|(ended_at, game)| format!("{}-{game}", ended_at.unix_millis()));
        rows.truncate(limit);
        Ok(GameList { games: rows.into_iter().filter_map(|row| row.stored).collect(), next })
    }
}

fn parse_cursor(text: &str) -> Option<(Moment, GameId)> {
    let (ended_at, game) = text.split_once('-')?;
    let unix_millis = u64::try_from(ended_at.parse::<i64>().ok()?).ok()?;
    Some((Moment::from_unix_millis(unix_millis), game.parse().ok()?))
}
