//! Ratings, and the leaderboard.

mod glicko;
mod standing;

use axum::extract::{Path, State};
use axum::routing::get;
use axum::{Json, Router};
use outflank_shared::protocol::{Leader, Leaderboard, Player, Rating};
pub use standing::Standings;

use crate::account::Member;
use crate::database::Database;
use crate::id::PlayerId;
use crate::person::Person;
use crate::refusal::Refusal;
use crate::time::now;

pub fn routes(database: Database) -> Router {
    Router::new()
        .route("/api/leaderboard", get(leaderboard))
        .route("/api/players/{id}/rating", get(rating))
        .with_state(database)
}

/// Takes the ratings that have turned provisional out of the leaderboard's index.
pub async fn sweep(database: &Database) -> sqlx::Result<()> {
    let statement = "UPDATE ratings SET ranked_until = 0 WHERE ranked_until <= $1 AND player_id IN
        (SELECT player_id FROM ratings WHERE ranked_until > 0 AND ranked_until <= $1 LIMIT $2)";
    database.sweep(statement).await
}

async fn leaderboard(State(database): State<Database>) -> Result<Json<Leaderboard>, Refusal> {
    // `ranked_until > 0` is what lets the partial index be used.
    let rows: Vec<(PlayerId, String, f64, i64)> = sqlx::query_as(
        "SELECT id, name, rating, games FROM ratings JOIN players ON players.id = player_id
         WHERE ranked_until > 0 AND ranked_until > $1 AND listed = 1
         ORDER BY rating DESC, player_id LIMIT 100",
    )
    .bind(now())
    .fetch_all(database.reader())
    .await?;
    let leaders = rows.into_iter().map(|(id, name, rating, games)| Leader {
        player: Player::from(&Person { id, name, account: true }),
        rating: rating.round() as i32,
        rated_games: games as u32,
    });
    Ok(Json(Leaderboard { players: leaders.collect() }))
}

/// Also of a player whose profile is hidden: an opponent may know what is at stake.
async fn rating(
    State(database): State<Database>,
    Path(id): Path<String>,
) -> Result<Json<Rating>, Refusal> {
    let id = Member::get_by_typed_id(&database, &id).await?.person.id;
    Ok(Json(Standings::load(database.reader(), &[id]).await?.of(id).shown(now())))
}
