//! Lists of games: one player's, and the site's recent activity.

use axum::Json;
use axum::extract::{Path, Query, State};
use outflank_shared::protocol::{ErrorCode, GameList, RecentGame};
use outflank_shared::{Color, Goal, Level, Size};
use serde::Deserialize;

use super::entry::goal_name;
use super::reader::{self, Page};
use super::{Archive, ArchiveState};
use crate::account::{Caller, Device, MaybeCaller, Member};
use crate::database::{Database, Sql};
use crate::id::PlayerId;
use crate::refusal::Refusal;
use crate::text;

#[derive(Default, Deserialize)]
pub struct Filter {
    outcome: Option<Outcome>,
    /// `people`, `computer`, a level, or a player's id.
    opponent: Option<String>,
    color: Option<Color>,
    size: Option<Size>,
    goal: Option<Goal>,
    rated: Option<bool>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Filter {
    fn narrow(&self, sql: &mut Sql) -> Result<(), Refusal> {
        if let Some(outcome) = self.outcome {
            sql.push(" AND against <> 'nobody' AND outcome = ").push(match outcome {
                Outcome::Win => "'win'",
                Outcome::Draw => "'draw'",
                Outcome::Loss => "'loss'",
            });
        }
        match self.opponent.as_deref() {
            None => &mut *sql,
            Some("people") => sql.push(" AND against = 'people'"),
            Some("computer") => sql.push(" AND against NOT IN ('people', 'nobody')"),
            Some(other) => match (other.parse::<Level>(), other.parse::<PlayerId>()) {
                (Ok(level), _) => sql.push(" AND against = ").bind(level.as_str()),
                (_, Ok(id)) => sql.push(" AND opponent_id = ").bind(id),
                _ => {
                    return Err(Refusal::new(
                        ErrorCode::BadRequest,
                        text::refusal::opponent_filter_invalid(),
                    ));
                }
            },
        };
        if let Some(color) = self.color {
            sql.push(" AND color = ").bind(color.as_str());
        }
        if let Some(size) = self.size {
            sql.push(" AND size = ").bind(i64::from(size.side()));
        }
        if let Some(goal) = self.goal {
            sql.push(" AND goal = ").bind(goal_name(goal));
        }
        if let Some(rated) = self.rated {
            sql.push(if rated { " AND rating IS NOT NULL" } else { " AND rating IS NULL" });
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Owner,
    Public,
}

/// The longest page of a player's whole history, private games included.
pub async fn own_games(
    database: &Database,
    player: PlayerId,
    before: Option<String>,
) -> Result<GameList, Refusal> {
    let page = Page { before, limit: Some(u32::MAX) };
    games_of(database, player, Audience::Owner, &Filter::default(), &page).await
}

async fn games_of(
    database: &Database,
    player_id: PlayerId,
    audience: Audience,
    filter: &Filter,
    page: &Page,
) -> Result<GameList, Refusal> {
    let mut sql = reader::select();
    sql.push("JOIN plays ON plays.game_id = games.id WHERE plays.player_id = ").bind(player_id);
    if audience == Audience::Public {
        sql.push(" AND games.listed = 1");
    }
    filter.narrow(&mut sql)?;
    let list = page.fetch(database, sql, ["plays.ended_at", "plays.game_id"]).await?;
    let shown = list.games.into_iter().filter(|it| audience == Audience::Owner || !it.opted_out);
    Ok(GameList { games: shown.map(|stored| stored.game).collect(), next: list.next })
}

/// A player, if the caller may look at them: their own self, the player as whom this device plays
/// by a link, or an account that is not hidden.
pub async fn visible_player(
    database: &Database,
    caller: Option<Caller>,
    device: &Device,
    id: &str,
) -> Result<(Member, Audience), Refusal> {
    let member = Member::get_by_typed_id(database, id).await?;
    let is_owner = caller.is_some_and(|caller| caller.person.id == member.person.id)
        || device.links(database).await?.iter().any(|link| link.person.id == member.person.id);
    if is_owner {
        Ok((member, Audience::Owner))
    } else if member.is_public() {
        Ok((member, Audience::Public))
    } else {
        Err(Refusal::new(ErrorCode::NotFound, text::refusal::no_public_profile()))
    }
}

pub async fn mine(
    State(archive): ArchiveState,
    Caller { person, .. }: Caller,
    Query(filter): Query<Filter>,
    Query(page): Query<Page>,
) -> Result<Json<GameList>, Refusal> {
    Ok(Json(games_of(&archive.database, person.id, Audience::Owner, &filter, &page).await?))
}

pub async fn theirs(
    State(archive): ArchiveState,
    MaybeCaller(caller): MaybeCaller,
    device: Device,
    Path(id): Path<String>,
    Query(filter): Query<Filter>,
    Query(page): Query<Page>,
) -> Result<Json<GameList>, Refusal> {
    let (member, audience) = visible_player(&archive.database, caller, &device, &id).await?;
    Ok(Json(games_of(&archive.database, member.person.id, audience, &filter, &page).await?))
}

pub async fn activity(
    State(archive): ArchiveState,
    Query(page): Query<Page>,
) -> Result<Json<GameList<RecentGame>>, Refusal> {
    Ok(Json(recent_games(&archive.database, &page).await?))
}

impl Archive {
    /// The first page of recent activity.
    pub async fn latest_games(&self, limit: u32) -> Result<GameList<RecentGame>, Refusal> {
        let page = Page { before: None, limit: Some(limit) };
        self.database.refusing_if_lost(recent_games(&self.database, &page)).await
    }
}

async fn recent_games(database: &Database, page: &Page) -> Result<GameList<RecentGame>, Refusal> {
    let mut sql = reader::select();
    sql.push("WHERE games.listed = 1");
    let list = page.fetch(database, sql, ["games.ended_at", "games.id"]).await?;
    let shown = list.games.into_iter().filter(|stored| !stored.opted_out);
    let games = shown.map(|stored| RecentGame::new(stored.game, stored.masks));
    Ok(GameList { games: games.collect(), next: list.next })
}
