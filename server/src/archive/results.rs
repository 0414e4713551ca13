//! What other features ask about players' past games.

use outflank_shared::Color;
use sqlx::AnyConnection;

use super::details::Details;
use crate::database::{Database, Sql};
use crate::id::{GameId, PlayerId};
use crate::rating::{Loss, ONE_OPPONENT_WINDOW, RecentWins, UNPROVEN_WINDOW, kind_named};
use crate::time::{Moment, Span, calendar_now};

/// Older losses have long been played off, and giving them back would only inflate ratings.
const REFUNDED_FOR: Span = Span::days(90);

/// Recent opponents are found among this many of a player's last games.
const GAMES_SEARCHED: i64 = 200;

pub(super) async fn recent_wins(
    connection: &mut AnyConnection,
    players: &[PlayerId],
) -> sqlx::Result<RecentWins> {
    let mut recent = RecentWins::default();
    let sums = |group: &'static str, condition: &'static str, window: Span| {
        let mut sql = Sql::new("SELECT player_id, ");
        sql.push(group).push(", CAST(SUM(net_wins) AS BIGINT) FROM plays WHERE player_id IN ");
        sql.list(players).push(" AND ended_at > ").bind(calendar_now() - window);
        sql.push(" AND net_wins <> 0 AND ")
            .push(condition)
            .push(" GROUP BY player_id, ")
            .push(group);
        sql
    };
    let by_opponent = sums("opponent_id", "opponent_id IS NOT NULL", ONE_OPPONENT_WINDOW);
    for (player, opponent, net_wins) in by_opponent.fetch(&mut *connection).await? {
        recent.over_opponent.insert((player, opponent), net_wins);
    }
    let by_kind = sums("rating_kind", "against_unproven = 1", UNPROVEN_WINDOW);
    for (player, kind, net_wins) in by_kind.fetch::<(_, String, _)>(connection).await? {
        recent.over_unproven.extend(kind_named(&kind).map(|kind| ((player, kind), net_wins)));
    }
    Ok(recent)
}

/// The points that a player's opponents have lately lost to them.
pub async fn losses_to(database: &Database, player: PlayerId) -> sqlx::Result<Vec<Loss>> {
    let rows: Vec<(GameId, PlayerId, String, String, String)> = sqlx::query_as(
        "SELECT game_id, opponent_id, color, rating_kind, details FROM plays JOIN games ON id = game_id
         WHERE player_id = $1 AND plays.ended_at > $2 AND rating IS NOT NULL AND opponent_id IS NOT NULL",
    )
    .bind(player)
    .bind(calendar_now() - REFUNDED_FOR)
    .fetch_all(database.reader())
    .await?;
    let losses = rows.into_iter().filter_map(|(game, opponent, color, kind, details)| {
        let side = Color::ALL.into_iter().find(|side| side.as_str() != color)?;
        let change = Details::decode(&details).ok()?.0.ratings?[side];
        let points = u32::try_from(change.before.value - change.after.value).ok()?;
        (points > 0).then_some(Loss { player: opponent, game, kind: kind_named(&kind)?, points })
    });
    Ok(losses.collect())
}

/// The people whom a player has played last, the latest first.
pub async fn recent_opponents(
    database: &Database,
    player: PlayerId,
    limit: i64,
) -> sqlx::Result<Vec<PlayerId>> {
    let rows: Vec<(PlayerId, Moment)> = sqlx::query_as(
        "SELECT opponent_id, MAX(ended_at) FROM (
            SELECT opponent_id, ended_at FROM plays WHERE player_id = $1 AND opponent_id IS NOT NULL
            ORDER BY ended_at DESC LIMIT $2
         ) AS latest GROUP BY opponent_id ORDER BY 2 DESC LIMIT $3",
    )
    .bind(player)
    .bind(GAMES_SEARCHED)
    .bind(limit)
    .fetch_all(database.reader())
    .await?;
    Ok(rows.into_iter().map(|(opponent, _)| opponent).collect())
}

/// Whether two people have finished a game together.
pub async fn have_met(database: &Database, one: PlayerId, other: PlayerId) -> sqlx::Result<bool> {
    let any =
        sqlx::query("SELECT game_id FROM plays WHERE player_id = $1 AND opponent_id = $2 LIMIT 1");
    Ok(any.bind(one).bind(other).fetch_optional(database.reader()).await?.is_some())
}
