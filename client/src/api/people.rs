//! Requests about the site and its players: profiles, blocks, reports, moderation and settings.

use outflank_shared::ByColor;
use outflank_shared::protocol::{
    Account, ActLog, ActOptions, ApiToken, ApiTokenList, Conduct, Deletion, EmailChange,
    Leaderboard, LinkCode, NewApiToken, NewReport, NoticeSettings, Player, PlayerList, Preferences,
    Profile, Rating, RatingChange, RatingKind, ReportQueue, SiteInfo, Unearned,
};
use serde::{Deserialize, de::IgnoredAny};

use super::http::{self, get, post, send};
use super::{Reply, segment};

pub async fn site() -> Reply<SiteInfo> {
    get("/api/site").await
}

// Ratings

pub async fn profile(player: &str, kind: RatingKind) -> Reply<Profile> {
    get(&format!("/api/players/{}?kind={}", segment(player), kind.as_str())).await
}

pub async fn rating(player: &str, kind: RatingKind) -> Reply<Rating> {
    get(&format!("/api/players/{}/rating?kind={}", segment(player), kind.as_str())).await
}

pub async fn leaderboard(kind: RatingKind) -> Reply<Leaderboard> {
    get(&format!("/api/leaderboard?kind={}", kind.as_str())).await
}

/// What a finished game did to one side's rating.
#[derive(Clone, Copy, Deserialize)]
pub struct RatedSide {
    pub rating: Option<RatingChange>,
    pub unearned: Option<Unearned>,
}

/// Reading all of [`game`](super::game) would add to the first download.
pub async fn rated_sides(game: &str) -> Reply<ByColor<RatedSide>> {
    #[derive(Deserialize)]
    struct Game {
        players: ByColor<RatedSide>,
    }
    get(&format!("/api/games/{}", segment(game))).await.map(|game: Game| game.players)
}

// Blocking and reporting

pub async fn blocks() -> Reply<Vec<Player>> {
    get("/api/me/blocks").await.map(|list: PlayerList<Player>| list.players)
}

/// Gives all who are blocked now.
pub async fn set_blocked(player: &str, is_blocked: bool) -> Reply<Vec<Player>> {
    let method = if is_blocked { "PUT" } else { "DELETE" };
    let list = http::ask(method, &format!("/api/me/blocks/{}", segment(player))).await;
    list.map(|list: PlayerList<Player>| list.players)
}

pub async fn report(report: &NewReport) -> Reply<()> {
    send("POST", "/api/reports", report).await.map(|_: IgnoredAny| ())
}

// Your own settings

/// The part of [`Account`] that pages in the first download need.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Standing {
    #[serde(default)]
    pub moderator: bool,
    pub silenced_until: Option<u64>,
}

/// Refused as `forbidden` only for someone who is banned.
pub async fn standing() -> Reply<Standing> {
    get("/api/me/account").await
}

/// The part of [`Account`] that is about languages.
#[derive(Deserialize)]
pub struct Languages {
    pub language: Option<String>,
    pub device_language: Option<String>,
}

pub async fn languages() -> Reply<Languages> {
    get("/api/me/account").await
}

/// [`set_preferences`] without its reply, which would add to the first download.
pub async fn tell_languages(preferences: &Preferences) -> Reply<IgnoredAny> {
    send("PATCH", "/api/me/preferences", preferences).await
}

pub async fn set_preferences(preferences: Preferences) -> Reply<Account> {
    send("PATCH", "/api/me/preferences", &preferences).await
}

pub async fn change_email(form: &EmailChange) -> Reply<Account> {
    send("POST", "/api/me/email", form).await
}

pub async fn verify_email(link: &LinkCode) -> Reply<()> {
    send("POST", "/api/email-checks/finish", link).await.map(|_: IgnoredAny| ())
}

pub async fn gets_mail() -> Reply<bool> {
    get("/api/me/notices").await.map(|settings: NoticeSettings| settings.mail)
}

pub async fn set_mail(is_wanted: bool) -> Reply<bool> {
    let method = if is_wanted { "PUT" } else { "DELETE" };
    http::ask(method, "/api/me/notices/mail").await.map(|settings: NoticeSettings| settings.mail)
}

pub async fn unsubscribe(link: &LinkCode) -> Reply<()> {
    post(&format!("/api/unsubscribe/{}", segment(&link.code))).await.map(|_: IgnoredAny| ())
}

pub async fn become_bot(password: String) -> Reply<Account> {
    send("POST", "/api/me/bot", &Deletion { password }).await
}

pub async fn tokens() -> Reply<Vec<ApiToken>> {
    get("/api/me/tokens").await.map(|list: ApiTokenList| list.tokens)
}

pub async fn create_token(form: &NewApiToken) -> Reply<ApiToken> {
    send("POST", "/api/me/tokens", form).await
}

pub async fn revoke_token(id: &str) -> Reply<()> {
    http::text("DELETE", &format!("/api/me/tokens/{}", segment(id)), None).await.map(drop)
}

// For moderators

pub async fn reports() -> Reply<ReportQueue> {
    get("/api/moderation/reports").await
}

pub async fn close_report(id: &str, options: &ActOptions) -> Reply<()> {
    let url = format!("/api/moderation/reports/{}/close", segment(id));
    send("POST", &url, options).await.map(|_: IgnoredAny| ())
}

pub async fn conduct(player: &str) -> Reply<Conduct> {
    get(&format!("/api/moderation/players/{}", segment(player))).await
}

/// `act` is the last part of the route, such as `ban`.
pub async fn act_on(player: &str, act: &str, options: &ActOptions) -> Reply<Conduct> {
    send("POST", &format!("/api/moderation/players/{}/{act}", segment(player)), options).await
}

/// One page of the log, or of its acts on one player.
pub async fn acts(player: Option<&str>, offset: u32) -> Reply<ActLog> {
    let filter = player.map(|id| format!("&player={}", segment(id))).unwrap_or_default();
    get(&format!("/api/moderation/log?offset={offset}{filter}")).await
}
