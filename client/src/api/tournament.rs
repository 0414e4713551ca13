//! Tournaments. `docs/tournaments.md` describes the routes.

use outflank_shared::protocol::{
    Created, EntrantChanges, Link, LinkCode, NewEntrants, NewResult, NewRound, RoomCreated,
    Tournament, TournamentChanges, TournamentList, TournamentOptions,
};
use serde::de::IgnoredAny;

use super::http::{self, ask, get, post, send};
use super::{Reply, segment};

fn url(id: &str, rest: &str) -> String {
    format!("/api/tournaments/{}{rest}", segment(id))
}

pub async fn create(options: &TournamentOptions) -> Reply<RoomCreated> {
    send("POST", "/api/tournaments", options).await
}

pub async fn public(offset: u32) -> Reply<TournamentList> {
    get(&format!("/api/tournaments?offset={offset}")).await
}

pub async fn of_player(player: &str, offset: u32) -> Reply<TournamentList> {
    get(&format!("/api/players/{}/tournaments?offset={offset}", segment(player))).await
}

pub async fn show(id: &str) -> Reply<Tournament> {
    get(&url(id, "")).await
}

pub async fn adjust(id: &str, changes: &TournamentChanges) -> Reply<Tournament> {
    send("PATCH", &url(id, ""), changes).await
}

// Links

pub async fn link(id: &str) -> Reply<Link> {
    get(&url(id, "/link")).await
}

pub async fn seat_link(id: &str, entrant: &str) -> Reply<Link> {
    post(&url(id, &format!("/players/{entrant}/link"))).await
}

pub async fn assistant_link(id: &str) -> Reply<Link> {
    post(&url(id, "/assistants/link")).await
}

pub async fn claim(id: &str, link: &LinkCode) -> Reply<Tournament> {
    send("POST", &url(id, "/claim"), link).await
}

// People

/// With nobody named, the caller joins or returns.
pub async fn enter(id: &str, entrants: &NewEntrants) -> Reply<()> {
    send("POST", &url(id, "/players"), entrants).await.map(|_: Created| ())
}

pub async fn edit_entrant(id: &str, entrant: &str, changes: &EntrantChanges) -> Reply<Tournament> {
    send("PATCH", &url(id, &format!("/players/{entrant}")), changes).await
}

pub async fn withdraw(id: &str, entrant: &str) -> Reply<Tournament> {
    ask("DELETE", &url(id, &format!("/players/{entrant}"))).await
}

pub async fn remove_assistant(id: &str, player: &str) -> Reply<Tournament> {
    ask("DELETE", &url(id, &format!("/assistants/{player}"))).await
}

// Rounds

pub async fn start_round(id: &str, round: &NewRound) -> Reply<()> {
    send("POST", &url(id, "/rounds"), round).await.map(|_: IgnoredAny| ())
}

pub async fn take_back(id: &str, round: u32) -> Reply<Tournament> {
    ask("DELETE", &url(id, &format!("/rounds/{round}"))).await
}

/// `None` clears the board's result.
pub async fn score(
    id: &str,
    round: u32,
    board: u32,
    result: Option<&NewResult>,
) -> Reply<Tournament> {
    let url = url(id, &format!("/rounds/{round}/boards/{board}"));
    match result {
        Some(result) => send("PUT", &url, result).await,
        None => ask("DELETE", &url).await,
    }
}

// Files

/// For a link with `download`. A script would lose the byte order mark that spreadsheets need.
pub fn file_url(id: &str, format: &str) -> String {
    url(id, &format!("?format={format}"))
}

pub async fn elo_file(id: &str, country: &str) -> Reply<String> {
    let mut url = file_url(id, "elo");
    if !country.is_empty() {
        url += &format!("&country={}", segment(country));
    }
    http::text("GET", &url, None).await
}
