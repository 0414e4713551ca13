//! Everything kept about a player, as one JSON file. It is sent a page at a time, so a long history
//! takes no more memory than a short one.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{FromRef, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use axum::routing::get;
use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::account::{self, Caller, Member};
use crate::database::Database;
use crate::http::Visitor;
use crate::id::PlayerId;
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::matchmaking::Matchmaking;
use crate::play::{self, Play};
use crate::refusal::Refusal;
use crate::tournament::Tournaments;
use crate::{archive, blocks, moderation, notify, progress, text};

const DOWNLOADS: Rate = Rate::new(50, Duration::from_secs(30));

pub struct Export {
    database: Database,
    play: Arc<Play>,
    matchmaking: Arc<Matchmaking>,
    tournaments: Arc<Tournaments>,
    downloads: RateByAddress,
}

impl Export {
    pub fn new(
        database: Database,
        play: Arc<Play>,
        matchmaking: Arc<Matchmaking>,
        tournaments: Arc<Tournaments>,
        rate_limits: RateLimits,
    ) -> Arc<Self> {
        let downloads =
            RateByAddress::new(rate_limits.apply(DOWNLOADS), text::refusal::too_many_downloads);
        Arc::new(Self { database, play, matchmaking, tournaments, downloads })
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new().route("/api/me/export", get(download)).with_state(self)
    }
}

impl FromRef<Arc<Export>> for Database {
    fn from_ref(export: &Arc<Export>) -> Self {
        export.database.clone()
    }
}

async fn download(
    State(export): State<Arc<Export>>,
    visitor: Visitor,
    caller: Caller,
) -> Result<impl IntoResponse, Refusal> {
    export.downloads.take(visitor.address)?;
    let database = export.database.clone();
    let player = caller.person.id;
    let member = Member::get(&database, player).await?;
    let devices = account::linked_devices(&database, player).await?.into_iter();
    let devices: Vec<_> =
        devices.map(|(room, expires_at)| json!({"room": room, "expires_at": expires_at})).collect();
    let activity = json!({
        "seen_at": member.seen_at,
        "tokens_expire_at": account::token_expiries(&database, player).await?,
        "linked_devices": devices,
        "rooms": export.play.rooms_sat_in(player).await?,
        "chat": play::said_by(&database, player).await?,
        "seeks": export.matchmaking.seeks_of(player).await?,
        "challenges": export.matchmaking.challenges_of(player).await?,
        "tournaments": export.tournaments.all_of(player).await?,
        "blocks": blocks::blocked_by(&database, player).await?,
        "notices": notify::settings_of(&database, player).await?,
        "unverified_emails": account::pending_emails(&database, player).await?,
        "api_tokens": account::api_tokens(&database, player).await?,
        "progress": progress::of(&database, player).await?.marks,
        "reports": moderation::reports_by(&database, player).await?,
        "moderation": moderation::acts_on(&database, player).await?,
    });
    let head = format!(
        "{{\"format\":1,\n\"account\":{},\n\"activity\":{activity},\n\"profile\":{},\n\"games\":[",
        json!(member.account()),
        json!(archive::own_profile(&database, &member).await?),
    );
    let first = Place { before: None, separator: "" };
    let games =
        stream::try_unfold(Some(first), move |place| next_part(database.clone(), player, place));
    let headers = [
        (CONTENT_TYPE, "application/json"),
        (CONTENT_DISPOSITION, "attachment; filename=\"outflank-data.json\""),
    ];
    Ok((headers, Body::from_stream(stream::iter([Ok(head)]).chain(games))))
}

/// Where the next page of games begins.
struct Place {
    before: Option<String>,
    /// What goes before its first game.
    separator: &'static str,
}

/// An error breaks the connection, so that a partial file is never taken for a whole one.
async fn next_part(
    database: Database,
    player: PlayerId,
    place: Option<Place>,
) -> Result<Option<(String, Option<Place>)>, Refusal> {
    let Some(Place { before, mut separator }) = place else { return Ok(None) };
    let list = database.refusing_if_lost(archive::own_games(&database, player, before)).await?;
    let mut part = String::new();
    for game in &list.games {
        part += &format!("{separator}\n{}", json!(game));
        separator = ",";
    }
    if list.next.is_none() {
        part += "\n]}\n";
    }
    Ok(Some((part, list.next.map(|next| Place { before: Some(next), separator }))))
}
