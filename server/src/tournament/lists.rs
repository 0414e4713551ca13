//! Lists of tournaments. They are made from summaries, and wake none.

use axum::Json;
use axum::extract::{Path, Query, State};
use outflank_shared::protocol::{TournamentCard, TournamentList, TournamentStatus};
use serde::Deserialize;

use super::state::{PUBLIC_LIST, Summary};
use super::{TournamentState, Tournaments, tables};
use crate::account::{Device, MaybeCaller, PlayingCaller};
use crate::archive::{self, Audience};
use crate::id::{PlayerId, TournamentId};
use crate::refusal::Refusal;
use crate::store::Listing;
use crate::time::{Span, now};

const PAGE: u32 = 30;

/// How many public tournaments are searched for a page of those under way.
const SEARCHED: usize = 100;

/// One that has been quiet for longer is left off the public list, until something happens in it.
const LISTED_FOR: Span = Span::days(14);

#[derive(Deserialize)]
pub struct Page {
    #[serde(default)]
    offset: u32,
}

pub async fn public(
    State(tournaments): TournamentState,
    Query(Page { offset }): Query<Page>,
) -> Result<Json<TournamentList>, Refusal> {
    let mut listed = if offset == 0 { tournaments.under_way().await? } else { Vec::new() };
    let mut finished = tables::listed(&tournaments.database, offset, PAGE + 1).await?;
    let next = (finished.len() > PAGE as usize).then(|| offset.saturating_add(PAGE));
    finished.truncate(PAGE as usize);
    // One that has been opened again is in both for a moment.
    finished.retain(|filed| listed.iter().all(|live| live.id != filed.id));
    listed.extend(finished);
    Ok(Json(TournamentList { tournaments: listed.iter().map(Summary::card).collect(), next }))
}

pub async fn mine(
    State(tournaments): TournamentState,
    PlayingCaller(caller): PlayingCaller,
    Query(Page { offset }): Query<Page>,
) -> Result<Json<TournamentList>, Refusal> {
    Ok(Json(tournaments.page_of(caller.person.id, offset).await?))
}

pub async fn theirs(
    State(tournaments): TournamentState,
    MaybeCaller(caller): MaybeCaller,
    device: Device,
    Path(id): Path<String>,
    Query(Page { offset }): Query<Page>,
) -> Result<Json<TournamentList>, Refusal> {
    let (member, audience) =
        archive::visible_player(&tournaments.database, caller, &device, &id).await?;
    let mut list = tournaments.page_of(member.person.id, offset).await?;
    if audience == Audience::Public {
        list.tournaments.retain(|card| card.public && card.status != TournamentStatus::CalledOff);
    }
    Ok(Json(list))
}

impl Tournaments {
    async fn under_way(&self) -> Result<Vec<Summary>, Refusal> {
        let ids = self.registry.list(Listing::Queue(PUBLIC_LIST.to_owned()), 0, SEARCHED).await?;
        let mut summaries = self.registry.summaries(&ids).await?;
        summaries.retain(|summary| now() < summary.changed_at + LISTED_FOR);
        summaries.truncate(PAGE as usize);
        Ok(summaries)
    }

    /// The summaries of these tournaments, in their order, without those that are gone.
    pub(super) async fn summaries(&self, ids: &[TournamentId]) -> Result<Vec<Summary>, Refusal> {
        let mut summaries = self.registry.summaries(ids).await?;
        let without_log: Vec<_> =
            ids.iter().copied().filter(|&id| summaries.iter().all(|it| it.id != id)).collect();
        summaries.extend(tables::filed_summaries(&self.database, &without_log).await?);
        summaries.sort_by_key(|summary| ids.iter().position(|&id| id == summary.id));
        Ok(summaries)
    }

    async fn page_of(&self, player: PlayerId, offset: u32) -> Result<TournamentList, Refusal> {
        let mut ids = tables::entries_of(&self.database, player, offset, PAGE + 1).await?;
        let next = (ids.len() > PAGE as usize).then(|| offset.saturating_add(PAGE));
        ids.truncate(PAGE as usize);
        let summaries = self.summaries(&ids).await?;
        Ok(TournamentList {
            tournaments: summaries.iter().filter_map(|it| it.card_for(player)).collect(),
            next,
        })
    }

    /// Every tournament that a player takes part in or runs.
    pub async fn all_of(&self, player: PlayerId) -> Result<Vec<TournamentCard>, Refusal> {
        let mut cards = Vec::new();
        let mut next = Some(0);
        while let Some(offset) = next {
            let page = self.page_of(player, offset).await?;
            cards.extend(page.tournaments);
            next = page.next;
        }
        Ok(cards)
    }
}
