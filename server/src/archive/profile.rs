//! What a player's games add up to. It is counted afresh from their rows of `plays`, so that no
//! total can drift when a guest signs in or an opponent is deleted.

use std::collections::HashMap;

use axum::Json;
use axum::extract::{Path, Query, State};
use outflank_shared::protocol::{
    BestScore, KindRating, LevelTally, OpponentTally, Profile, RatingKind, RatingPoint, Tally,
};
use outflank_shared::{Goal, Level, Size};
use sqlx::AnyPool;

use super::ArchiveState;
use super::entry::goal_name;
use super::history::{Audience, visible_player};
use crate::account::{Device, MaybeCaller, Member, PERSON, WithPerson};
use crate::database::{Database, Sql};
use crate::id::PlayerId;
use crate::rating::{self, Standings, WantedKind};
use crate::refusal::Refusal;
use crate::time::{Moment, Span, calendar_now};

const GRAPH_POINTS: i64 = 300;

const COUNTS: &str = "COUNT(*) FILTER (WHERE outcome = 'win') AS wins,
    COUNT(*) FILTER (WHERE outcome = 'draw') AS draws,
    COUNT(*) FILTER (WHERE outcome = 'loss') AS losses FROM plays WHERE player_id = ";

pub async fn show(
    State(archive): ArchiveState,
    MaybeCaller(caller): MaybeCaller,
    device: Device,
    Path(id): Path<String>,
    Query(WantedKind { kind }): Query<WantedKind>,
) -> Result<Json<Profile>, Refusal> {
    let (member, audience) = visible_player(&archive.database, caller, &device, &id).await?;
    let mut profile = of(&archive.database, &member, audience, kind).await?;
    profile.online = archive.online.has(member.person.id).await?;
    Ok(Json(profile))
}

pub async fn own_profile(database: &Database, member: &Member) -> sqlx::Result<Profile> {
    of(database, member, Audience::Owner, RatingKind::Standard).await
}

async fn of(
    database: &Database,
    member: &Member,
    audience: Audience,
    kind: RatingKind,
) -> sqlx::Result<Profile> {
    let pool = database.reader();
    let id = member.person.id;
    let mut profile = Profile::new((&member.person).into(), member.created_at.unix_millis());
    let tallies = tallies(pool, id, audience).await?;
    profile.against_people = tallies.get("people").copied().unwrap_or_default();
    let at_level =
        |&level: &Level| Some(LevelTally { level, tally: *tallies.get(level.as_str())? });
    profile.against_computer = Level::ALL.iter().filter_map(at_level).collect();
    let standings = Standings::load(pool, &[id]).await?;
    let in_kind = |&kind: &RatingKind| {
        let standing = Some(standings.of(id, kind)).filter(|standing| standing.games > 0)?;
        Some(KindRating {
            kind,
            rating: standing.shown(calendar_now()),
            games: standing.games as u32,
        })
    };
    profile.ratings = RatingKind::ALL.iter().filter_map(in_kind).collect();
    let standing = standings.of(id, kind);
    if standing.games > 0 {
        profile.rating = Some(standing.shown(calendar_now()));
        profile.rating_history = rating_history(pool, id, kind, standing.games).await?;
        profile.rating_start = rating_start(pool, id, kind).await?;
    }
    // These would give away private games.
    if audience == Audience::Owner {
        profile.opponents = opponents(pool, id).await?;
        profile.refunds = rating::refunds_of(database, id).await?;
        profile.best_scores = best_scores(pool, id).await?;
    } else {
        profile.rating_history = by_day(&profile.rating_history);
        profile.rating_start = by_day(profile.rating_start.as_slice()).pop();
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
    let mut sql = Sql::new("SELECT wins, draws, losses, ");
    sql.push(PERSON).push(" FROM (SELECT opponent_id, ");
    sql.push(COUNTS).bind(id).push(
        " AND opponent_id IS NOT NULL GROUP BY opponent_id
          ORDER BY COUNT(*) DESC, MAX(ended_at) DESC LIMIT 20
         ) AS met JOIN players ON id = opponent_id ORDER BY wins + draws + losses DESC, name",
    );
    let rows: Vec<WithPerson<(i64, i64, i64)>> = sql.fetch(pool).await?;
    let met = rows.into_iter().map(|WithPerson((wins, draws, losses), person)| OpponentTally {
        player: (&person).into(),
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

async fn rating_start(
    pool: &AnyPool,
    id: PlayerId,
    kind: RatingKind,
) -> sqlx::Result<Option<RatingPoint>> {
    let sql = "SELECT ended_at FROM plays WHERE player_id = $1 AND rating IS NOT NULL
               AND rating_kind = $2 ORDER BY ended_at LIMIT 1";
    let first: Option<Moment> =
        sqlx::query_scalar(sql).bind(id).bind(kind.as_str()).fetch_optional(pool).await?;
    let unrated = Standings::default().of(id, kind);
    Ok(first.map(|at| RatingPoint { at: at.unix_millis(), value: unrated.shown(at).value }))
}

async fn rating_history(
    pool: &AnyPool,
    id: PlayerId,
    kind: RatingKind,
    games: i64,
) -> sqlx::Result<Vec<RatingPoint>> {
    // Counted from the newest, so that thinning always keeps it.
    let rows: Vec<(Moment, i64)> = sqlx::query_as(
        "SELECT ended_at, rating FROM (
            SELECT ended_at, rating, ROW_NUMBER() OVER (ORDER BY ended_at DESC) AS age
            FROM plays WHERE player_id = $1 AND rating IS NOT NULL AND rating_kind = $3
         ) AS rated WHERE (age - 1) % $2 = 0 ORDER BY age DESC",
    )
    .bind(id)
    .bind(games / GRAPH_POINTS + 1)
    .bind(kind.as_str())
    .fetch_all(pool)
    .await?;
    let point =
        |(at, value): (Moment, i64)| RatingPoint { at: at.unix_millis(), value: value as i32 };
    Ok(rows.into_iter().map(point).collect())
}
