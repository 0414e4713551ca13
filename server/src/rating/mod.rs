//! Ratings, and the leaderboards.

mod glicko;
mod recent_wins;
mod refunds;
mod standing;

use axum::extract::{Path, Query, State};
use axum::routing::get;
use axum::{Json, Router};
use outflank_shared::protocol::{Leader, Leaderboard, Rating, RatingKind};
pub use recent_wins::{FEWEST_MOVES, ONE_OPPONENT_WINDOW, RecentWins, UNPROVEN_WINDOW};
pub use refunds::{Loss, give_back, refunds_of};
use serde::Deserialize;
pub use standing::{Rated, RatedGame, Standings, kind_named};

use crate::account::{Member, PERSON, WithPerson};
use crate::database::{Database, Sql};
use crate::refusal::Refusal;
use crate::time::calendar_now;

/// The query of a route that is about one kind of rating.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct WantedKind {
    pub kind: RatingKind,
}

pub fn routes(database: Database) -> Router {
    Router::new()
        .route("/api/leaderboard", get(leaderboard))
        .route("/api/players/{id}/rating", get(rating))
        .with_state(database)
}

/// Takes the ratings that have turned provisional out of the leaderboards' indexes.
pub async fn sweep(database: &Database) -> sqlx::Result<()> {
    for statement in [
        "UPDATE ratings SET ranked_until = 0 WHERE ranked_until <= $1 AND player_id IN
         (SELECT player_id FROM ratings WHERE ranked_until > 0 AND ranked_until <= $1 LIMIT $2)",
        "UPDATE variant_ratings SET ranked_until = 0 WHERE ranked_until <= $1 AND player_id IN
         (SELECT player_id FROM variant_ratings WHERE ranked_until > 0 AND ranked_until <= $1 LIMIT $2)",
    ] {
        database.sweep(statement).await?;
    }
    Ok(())
}

async fn leaderboard(
    State(database): State<Database>,
    Query(WantedKind { kind }): Query<WantedKind>,
) -> Result<Json<Leaderboard>, Refusal> {
    let mut sql = Sql::new("SELECT rating, games, ");
    sql.push(PERSON).push(" FROM ").push(standing::table_of(kind));
    sql.push(" JOIN players ON players.id = player_id WHERE kind = ").bind(kind.as_str());
    // `ranked_until > 0` is what lets the partial index be used.
    sql.push(" AND ranked_until > 0 AND ranked_until > ").bind(calendar_now());
    sql.push(
        " AND listed = 1 AND banned = 0 AND bot = 0 ORDER BY rating DESC, player_id LIMIT 100",
    );
    let rows: Vec<WithPerson<(f64, i64)>> = sql.fetch(database.reader()).await?;
    let leaders = rows.into_iter().map(|WithPerson((rating, games), person)| Leader {
        player: (&person).into(),
        rating: rating.round() as i32,
        rated_games: games as u32,
    });
    Ok(Json(Leaderboard { players: leaders.collect() }))
}

/// Also of a player whose profile is hidden: an opponent may know what is at stake.
async fn rating(
    State(database): State<Database>,
    Path(id): Path<String>,
    Query(WantedKind { kind }): Query<WantedKind>,
) -> Result<Json<Rating>, Refusal> {
    let id = Member::get_by_typed_id(&database, &id).await?.person.id;
    Ok(Json(Standings::load(database.reader(), &[id]).await?.of(id, kind).shown(calendar_now())))
}
