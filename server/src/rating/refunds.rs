//! Giving back the points that were lost to a cheat.

use outflank_shared::protocol::{RatingKind, Refund};

use super::{Standings, kind_named};
use crate::account::Member;
use crate::database::Database;
use crate::id::{GameId, PlayerId};
use crate::time::{Moment, calendar_now};

/// The points that one game cost one player.
pub struct Loss {
    pub player: PlayerId,
    pub game: GameId,
    pub kind: RatingKind,
    pub points: u32,
}

/// Each loss is made good once, however often this is called.
pub async fn give_back(database: &Database, losses: &[Loss]) -> sqlx::Result<()> {
    let at = calendar_now();
    for &Loss { player, game, kind, points } in losses {
        let mut transaction = database.begin().await?;
        if Member::lock(&mut transaction, player).await?.is_none() {
            continue;
        }
        let insert =
            sqlx::query("INSERT INTO refunds VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING");
        let insert = insert.bind(player).bind(game).bind(kind.as_str()).bind(i64::from(points));
        if insert.bind(at).execute(&mut *transaction).await?.rows_affected() == 1 {
            let mut standings = Standings::load(&mut *transaction, &[player]).await?;
            standings.add_points(player, kind, points);
            standings.save(&mut transaction).await?;
        }
        transaction.commit().await?;
    }
    Ok(())
}

/// Newest first. They do not say which games they were for, and so accuse nobody.
pub async fn refunds_of(database: &Database, player: PlayerId) -> sqlx::Result<Vec<Refund>> {
    let rows: Vec<(Moment, String, i64)> = sqlx::query_as(
        "SELECT created_at, kind, CAST(SUM(points) AS BIGINT) FROM refunds WHERE player_id = $1
         GROUP BY created_at, kind ORDER BY created_at DESC",
    )
    .bind(player)
    .fetch_all(database.reader())
    .await?;
    let refunds = rows.into_iter().filter_map(|(at, kind, points)| {
        Some(Refund { at: at.unix_millis(), kind: kind_named(&kind)?, points: points as u32 })
    });
    Ok(refunds.collect())
}
