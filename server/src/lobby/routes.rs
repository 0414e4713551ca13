//! What the lobby's pages ask over HTTP: about the site, and about other players.

use axum::Json;
use axum::extract::{Query, State};
use outflank_shared::protocol::{Inbox, PlayerCard, PlayerList, RatingKind, SiteInfo};
use serde::Deserialize;

use super::{Lobby, LobbyState};
use crate::account::{self, Caller, Member, PlayingCaller};
use crate::http::Visitor;
use crate::id::PlayerId;
use crate::rating::Standings;
use crate::refusal::Refusal;
use crate::time::calendar_now;
use crate::{archive, blocks};

const PLAYERS_LISTED: i64 = 20;

#[derive(Deserialize)]
pub struct Search {
    name: String,
}

pub async fn site(State(lobby): LobbyState, visitor: Visitor) -> Json<SiteInfo> {
    let house = visitor.site().house.clone();
    let mut info = SiteInfo::default();
    info.name = house.name;
    info.contact = house.contact;
    info.rules = house.rules;
    info.chat = house.allows_chat;
    info.sign_up = house.allows_sign_up;
    lobby.notices.describe(&mut info);
    Json(info)
}

pub async fn inbox(
    State(lobby): LobbyState,
    PlayingCaller(caller): PlayingCaller,
) -> Result<Json<Inbox>, Refusal> {
    Ok(Json(lobby.inbox(caller.person.id).await?.0))
}

pub async fn search(
    State(lobby): LobbyState,
    visitor: Visitor,
    Query(Search { name }): Query<Search>,
) -> Result<Json<PlayerList>, Refusal> {
    lobby.searches.take(visitor.address)?;
    let found = account::search_by_name(&lobby.play.database, &name, PLAYERS_LISTED).await?;
    Ok(Json(lobby.cards(&found).await?))
}

pub async fn opponents(
    State(lobby): LobbyState,
    Caller { person, .. }: Caller,
) -> Result<Json<PlayerList>, Refusal> {
    let database = &lobby.play.database;
    let mut opponents = archive::recent_opponents(database, person.id, PLAYERS_LISTED).await?;
    let kept_apart = blocks::kept_from(database, person.id).await?;
    opponents.retain(|opponent| !kept_apart.contains(opponent));
    Ok(Json(lobby.cards(&opponents).await?))
}

impl Lobby {
    async fn cards(&self, ids: &[PlayerId]) -> sqlx::Result<PlayerList> {
        let database = &self.play.database;
        let members = Member::get_all(database, ids).await?;
        let standings = Standings::load(database.reader(), ids).await?;
        let online = self.online.among(ids).await?;
        let cards = members.iter().filter(|member| !member.banned).map(|member| {
            let id = member.person.id;
            let standing = standings.of(id, RatingKind::Standard);
            let mut card = PlayerCard::new((&member.person).into());
            card.rating = (standing.games > 0).then(|| standing.shown(calendar_now()));
            card.online = member.listed && online.contains(&id);
            card.has_profile = member.is_public();
            card
        });
        Ok(PlayerList { players: cards.collect() })
    }
}
