//! Seeks, challenges and notices. `docs/lobby.md` describes the routes.

use outflank_shared::protocol::{
    ChallengeOptions, Created, PlayerCard, PlayerList, PushEndpoint, RoomCreated, SeekOptions,
    SiteInfo,
};

use super::http::{self, get, post, send};
use super::{Reply, segment};

const PUSH: &str = "/api/me/notices/push";

pub async fn create_seek(options: &SeekOptions) -> Reply<Created> {
    send("POST", "/api/seeks", options).await
}

pub async fn accept_seek(id: &str) -> Reply<RoomCreated> {
    post(&format!("/api/seeks/{}/accept", segment(id))).await
}

pub async fn cancel_seek(id: &str) -> Reply<()> {
    call("DELETE", &format!("/api/seeks/{}", segment(id)), None).await
}

pub async fn create_challenge(options: &ChallengeOptions) -> Reply<Created> {
    send("POST", "/api/challenges", options).await
}

pub async fn accept_challenge(id: &str) -> Reply<RoomCreated> {
    post(&format!("/api/challenges/{}/accept", segment(id))).await
}

pub async fn decline_challenge(id: &str) -> Reply<()> {
    call("POST", &format!("/api/challenges/{}/decline", segment(id)), None).await
}

/// Takes back a challenge of one's own, or puts a declined one away.
pub async fn withdraw_challenge(id: &str) -> Reply<()> {
    call("DELETE", &format!("/api/challenges/{}", segment(id)), None).await
}

pub async fn opponents() -> Reply<Vec<PlayerCard>> {
    get("/api/me/opponents").await.map(|list: PlayerList| list.players)
}

pub async fn players_named(name: &str) -> Reply<Vec<PlayerCard>> {
    get(&format!("/api/players?name={}", segment(name))).await.map(|list: PlayerList| list.players)
}

/// Asked for afresh: a subscription for a key that the site no longer has would get nothing.
pub async fn push_key() -> Reply<String> {
    get("/api/site").await.map(|site: SiteInfo| site.push_key)
}

/// `json` is the browser's own for its subscription.
pub async fn subscribe(json: String) -> Reply<()> {
    call("PUT", PUSH, Some(json)).await
}

pub async fn unsubscribe(endpoint: String) -> Reply<()> {
    call("DELETE", PUSH, serde_json::to_string(&PushEndpoint { endpoint }).ok()).await
}

/// A request whose reply says nothing.
async fn call(method: &str, url: &str, json: Option<String>) -> Reply<()> {
    http::text(method, url, json).await.map(drop)
}
