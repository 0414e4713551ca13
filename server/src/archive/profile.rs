//! What a player's games add up to. It is counted afresh from their rows of `plays`, so that no
//! total can drift when a guest signs in or an opponent is deleted.

use std::collections::HashMap;

use axum::Json;
use axum::extract::{Path, State};
use outflank_shared::protocol::{
    BestScore, LevelTally, OpponentTally, Player, Profile, RatingPoint, Tally,
};
use outflank_shared::{Goal, Level, Size};
use sqlx::AnyPool;

use super::ArchiveState;
use super::entry::goal_name;
use super::history::{Audience, visible_player};
use crate::account::{MaybeCaller, Member};
use crate::database::{Database, Sql};
use crate::id::PlayerId;
use crate::rating::Standings;
use crate::refusal::Refusal;
use crate::time::{Moment, Span, now};

const GRAPH_POINTS: i64 = 300;

const COUNTS: &str = "COUNT(*) FILTER (WHERE outcome = 'win') AS wins,
    COUNT(*) FILTER (WHERE outcome = 'draw') AS draws,
    COUNT(*) FILTER (WHERE outcome = 'loss') AS losses FROM plays WHERE player_id = ";

pub async fn show(
    State(archive): ArchiveState,
    MaybeCaller(caller): MaybeCaller,
    Path(id): Path<String>,
) -> Result<Json<Profile>, Refusal> {
    let (member, audience) = visible_player(&archive.database, caller, &id).await?;
    Ok(Json(of(&archive.database, &member, audience).await?))
}

pub async fn own_profile(database: &Database, member: &Member) -> sqlx::Result<Profile> {
    of(database, member, Audience::Owner).await
}

async fn of(database: &Database, member: &Member, audience: Audience) -> sqlx::Result<Profile> {
    let pool = database.reader();
    let id = member.person.id;
    let mut profile = Profile::new((&member.person).into(), member.created_at.unix_millis());
    let tallies = tallies(pool, id, audience).await?;
    profile.against_people = tallies.get("people").copied().unwrap_or_default();
    let at_level =
        |&level: &Level| Some(LevelTally { level, tally: *tallies.get(level.as_str())? });
    profile.against_computer = Level::ALL.iter().filter_map(at_level).collect();
    let standing = Standings::load(pool, &[id]).await?.of(id);
    if standing.games > 0 {
        profile.rating = Some(standing.shown(now()));
        profile.rating_history = rating_history(pool, id, standing.games).await?;
    }
    // These would give away private games.
    if audience == Audience::Owner {
        profile.opponents = opponents(pool, id).await?;
        profile.best_scores = best_scores(pool, id).await?;
    } else {
        profile.rating_history = by_day(&profile.rating_history);
    }
    Ok(profile)
}

/// Each day's last rating. Exact moments on two profiles would pair up the players of a game.
fn by_day(points: &[RatingPoint]) -> Vec<RatingPoint> {
    let noon = |point: &RatingPoint| {
        Moment::from_unix_millis(point.at).round_down_to(Span::days(1)) + Span::hours(12)
    };
    let days = points.chunk_by(|a, b| noon(a) == noon(b)).filter_map(<[_]>::last);
    days.map(|point| RatingPoint { at: noon(point).unix_millis(), ..*point }).collect()
}

fn tally(counts: [i64; 3]) -> Tally {
    let [wins, draws, losses] = counts.map(|count| count as u32);
    Tally { wins, draws, losses }
}

/// A game from a device could be made up, so it counts only in the totals that its player sees.
async fn tallies(
    pool: &AnyPool,
    id: PlayerId,
    audience: Audience,
) -> sqlx::Result<HashMap<String, Tally>> {
    let mut sql = Sql::new("SELECT against, ");
    let vouched = if audience == Audience::Public { " AND upload_key IS NULL" } else { "" };
    sql.push(COUNTS).bind(id).push(vouched).push(" GROUP BY against");
    let rows = sql.fetch(pool).await?.into_iter();
    Ok(rows.map(|(against, wins, draws, losses)| (against, tally([wins, draws, losses]))).collect())
}

async fn opponents(pool: &AnyPool, id: PlayerId) -> sqlx::Result<Vec<OpponentTally>> {
    let mut sql = Sql::new(
        "SELECT id, name, CASE WHEN email IS NULL THEN 0 ELSE 1 END, wins, draws, losses
         FROM (SELECT opponent_id, ",
    );
    sql.push(COUNTS).bind(id).push(
        " AND opponent_id IS NOT NULL GROUP BY opponent_id
          ORDER BY COUNT(*) DESC, MAX(ended_at) DESC LIMIT 20
         ) AS met JOIN players ON id = opponent_id ORDER BY wins + draws + losses DESC, name",
    );
    let rows: Vec<(String, String, i64, i64, i64, i64)> = sql.fetch(pool).await?;
    let met = rows.into_iter().map(|(id, name, account, wins, draws, losses)| OpponentTally {
        player: Player::new(id, name, account == 1),
        tally: tally([wins, draws, losses]),
    });
    Ok(met.collect())
}

async fn best_scores(pool: &AnyPool, id: PlayerId) -> sqlx::Result<Vec<BestScore>> {
    let rows: Vec<(String, i64, String, String, i64, i64)> = sqlx::query_as(
        "SELECT game_id, size, goal, against, own_score, their_score FROM (
            SELECT game_id, size, goal, against, own_score, their_score, ROW_NUMBER() OVER (
                PARTITION BY size, goal, against ORDER BY ABS(own_score - their_score) DESC, ended_at
            ) AS place
            FROM plays WHERE player_id = $1 AND own_score IS NOT NULL AND against <> 'nobody'
         ) AS wins WHERE place = 1",
    )
    .bind(id)
    .fetch_all(pool)
    .await?;
    let scores = rows.into_iter().filter_map(|(game, size, goal, against, own, theirs)| {
        Some(BestScore {
            game,
            size: Size::try_from(size.cast_unsigned()).ok()?,
            goal: [Goal::Most, Goal::Fewest].into_iter().find(|&known| goal_name(known) == goal)?,
            computer: against.parse().ok(),
            own: own as u32,
            theirs: theirs as u32,
        })
    });
    let mut scores: Vec<_> = scores.collect();
    scores.sort_by_key(|best| {
        (best.goal != Goal::Most, best.size != Size::Eight, best.size.side(), best.computer)
    });
    Ok(scores)
}

async fn rating_history(
    pool: &AnyPool,
    id: PlayerId,
    games: i64,
) -> sqlx::Result<Vec<RatingPoint>> {
    // Counted from the newest, so that thinning always keeps it.
    let rows: Vec<(Moment, i64)> = sqlx::query_as(
        "SELECT ended_at, rating FROM (
            SELECT ended_at, rating, ROW_NUMBER() OVER (ORDER BY ended_at DESC) AS age
            FROM plays WHERE player_id = $1 AND rating IS NOT NULL
         ) AS rated WHERE (age - 1) % $2 = 0 ORDER BY age DESC",
    )
    .bind(id)
    .bind(games / GRAPH_POINTS + 1)
    .fetch_all(pool)
    .await?;
    let point =
        |(at, value): (Moment, i64)| RatingPoint { at: at.unix_millis(), value: value as i32 };
    Ok(rows.into_iter().map(point).collect())
}
