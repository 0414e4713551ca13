//! Every request that the pages make, as a typed function. `docs/protocol.md` and
//! `docs/accounts.md` describe the routes. Those that change who you are go through `identity`.

mod failure;
mod http;
mod load;
pub mod lobby;
pub mod people;
pub mod study;
pub mod tournament;

pub use failure::Failure;
pub use load::Load;
use outflank_shared::protocol::{
    Account, ArchivedGame, Deletion, DeviceGame, GameList, Link, LinkCode, LinkedRoom, NewName,
    PasswordChange, Player, Reset, ResetMethod, ResetRequest, RoomCreated, RoomList, RoomOptions,
    RoomState, SignIn, SignOut, SignUp, SignedIn, Visibility, WhoAmI,
};
use serde::de::IgnoredAny;

use self::http::{get, post, send};

pub type Reply<T> = Result<T, Failure>;

/// An id as one segment of a path, whatever an address bar held.
fn segment(id: &str) -> String {
    js_sys::encode_uri_component(id).into()
}

// Who you are

pub async fn me() -> Reply<Option<Player>> {
    get("/api/me").await.map(|reply: WhoAmI| reply.player)
}

pub async fn create_guest() -> Reply<Player> {
    post("/api/guests").await.map(|reply: SignedIn| reply.player)
}

pub async fn rename(name: String) -> Reply<Option<Player>> {
    send("PATCH", "/api/me", &NewName { name }).await.map(|reply: WhoAmI| reply.player)
}

pub async fn sign_up(form: &SignUp) -> Reply<Player> {
    send("POST", "/api/accounts", form).await.map(|reply: SignedIn| reply.player)
}

pub async fn sign_in(form: &SignIn) -> Reply<Player> {
    send("POST", "/api/sign-in", form).await.map(|reply: SignedIn| reply.player)
}

pub async fn sign_out(from: SignOut) -> Reply<()> {
    send("POST", "/api/sign-out", &from).await.map(|_: IgnoredAny| ())
}

pub async fn delete_me(form: &Deletion) -> Reply<()> {
    send("DELETE", "/api/me", form).await.map(|_: IgnoredAny| ())
}

// Your account

/// For a link with `download`: the browser saves the reply as a file.
pub const EXPORT_URL: &str = "/api/me/export";

pub async fn account() -> Reply<Account> {
    get("/api/me/account").await
}

pub async fn set_visibility(visibility: Visibility) -> Reply<Account> {
    send("PATCH", "/api/me/account", &visibility).await
}

pub async fn change_password(form: &PasswordChange) -> Reply<()> {
    send("POST", "/api/me/password", form).await.map(|_: IgnoredAny| ())
}

pub async fn reset_method() -> Reply<ResetMethod> {
    get("/api/password-resets").await
}

pub async fn ask_for_reset(form: &ResetRequest) -> Reply<()> {
    send("POST", "/api/password-resets", form).await.map(|_: IgnoredAny| ())
}

/// Fails if the link has been used, or has expired.
pub async fn check_reset(link: &LinkCode) -> Reply<()> {
    send("POST", "/api/password-resets/check", link).await.map(|_: IgnoredAny| ())
}

pub async fn finish_reset(form: &Reset) -> Reply<Player> {
    send("POST", "/api/password-resets/finish", form).await.map(|reply: SignedIn| reply.player)
}

// Rooms

pub async fn create_room(options: &RoomOptions) -> Reply<RoomCreated> {
    send("POST", "/api/rooms", options).await
}

pub async fn room(room: &str) -> Reply<RoomState> {
    get(&format!("/api/rooms/{}", segment(room))).await
}

pub async fn room_link(room: &str) -> Reply<Link> {
    get(&format!("/api/rooms/{}/link", segment(room))).await
}

pub async fn create_device_link(room: &str) -> Reply<Link> {
    post(&format!("/api/rooms/{}/device-link", segment(room))).await
}

/// From its next socket on, this device plays the room as the player who made the link.
pub async fn link_device(room: &str, link: &LinkCode) -> Reply<()> {
    let url = format!("/api/rooms/{}/device", segment(room));
    send("POST", &url, link).await.map(|_: IgnoredAny| ())
}

pub async fn unlink_device(room: &str) -> Reply<()> {
    http::text("DELETE", &format!("/api/rooms/{}/device", segment(room)), None).await.map(drop)
}

pub async fn linked_rooms() -> Reply<Vec<LinkedRoom>> {
    get("/api/device/rooms").await.map(|list: RoomList<LinkedRoom>| list.rooms)
}

// Finished games, and what they add up to

pub async fn game(id: &str) -> Reply<ArchivedGame> {
    get(&format!("/api/games/{}", segment(id))).await
}

pub async fn upload_game(game: &DeviceGame) -> Reply<()> {
    send("POST", "/api/me/games", game).await.map(|_: IgnoredAny| ())
}

/// One page of a player's games. `query` has the filters, the `limit` and `before`.
pub async fn games_of(player: &str, query: &crate::page::Fields) -> Reply<GameList> {
    get(&format!("/api/players/{}/games?{query}", segment(player))).await
}

// The client itself

/// The document that a new visit would get now.
pub async fn document() -> Reply<String> {
    http::text("GET", "/", None).await
}

/// One of the client's own files.
pub async fn file(url: &str) -> Reply<String> {
    http::text("GET", url, None).await
}
