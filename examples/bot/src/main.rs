//! A bot, in two ways. It knows no rules, since every state lists the legal moves.
//!
//! - `OUTFLANK_TOKEN=bot_… cargo run -p outflank-bot -- SITE` accepts every challenge.
//! - `cargo run -p outflank-bot -- LINK` takes the free seat in one room, as a guest.
//!
//! See docs/protocol.md and docs/bots.md.

mod game;
mod site;

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Context;
use serde_json::Value;
use site::Site;
use tokio::task::JoinHandle;
use tokio::time::sleep;

const RETRY_AFTER: Duration = Duration::from_secs(2);
const TRIES: usize = 5;

/// The task that plays in each room.
type Games = HashMap<String, JoinHandle<()>>;

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let address = std::env::args().nth(1).context("give the site's address, or a room's link")?;
    #[allow(deprecated, reason = "the other provider takes minutes to compile")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    if address.contains("/r/") {
        println!("The game is over: {}", play(&address).await?);
        return Ok(());
    }
    let token =
        std::env::var("OUTFLANK_TOKEN").context("set OUTFLANK_TOKEN to a token of the bot's")?;
    serve(&address, &token).await
}

/// Plays one game as a new guest, and returns its result.
pub async fn play(link: &str) -> anyhow::Result<Value> {
    let (address, room) = link.split_once("/r/").context("a room's link has /r/ in it")?;
    let guest = Site::new(address, "").call("POST", "/api/guests").await?;
    let token = guest["token"].as_str().context("the server gave no token")?;
    game::play(&Site::new(address, token), room, &guest["player"]).await
}

/// Accepts challenges and plays them, through restarts of the server, until the token is refused.
pub async fn serve(address: &str, token: &str) -> anyhow::Result<()> {
    let site = Site::new(address, token);
    let mut games = Games::new();
    loop {
        let Err(error) = listen(&site, &mut games).await;
        if site::is_refusal_of_token(&error) {
            return Err(error.context("the token is unknown, or has been revoked"));
        }
        eprintln!("Connecting again: {error:#}");
        sleep(RETRY_AFTER).await;
    }
}

async fn listen(site: &Site, games: &mut Games) -> anyhow::Result<std::convert::Infallible> {
    let mut socket = site.connect("/ws/me").await?;
    let player = site::receive(&mut socket).await?["player"].take();
    println!("{} waits for challenges", player["name"]);
    // The list brings the games from before this connection.
    site::send(&mut socket, &serde_json::json!({"type": "follow", "list": "my_rooms"})).await?;
    loop {
        let message = site::receive(&mut socket).await?;
        let rooms = match message["type"].as_str() {
            Some("challenge") => {
                let id = message["id"].as_str().unwrap_or_default();
                tokio::spawn(accept(site.clone(), id.to_owned()));
                continue;
            }
            Some("game_start" | "your_turn") => vec![&message],
            Some("my_rooms") => {
                let states = message["rooms"].as_array().into_iter().flatten();
                states.filter(|state| state["status"] == "playing").collect()
            }
            _ => continue,
        };
        games.retain(|_, task| !task.is_finished());
        for room in rooms.iter().filter_map(|entry| entry["room"].as_str()) {
            let start = || tokio::spawn(attend(site.clone(), room.to_owned(), player.clone()));
            games.entry(room.to_owned()).or_insert_with(start);
        }
    }
}

/// The server may be busy, and tells a socket of each challenge only once.
async fn accept(site: Site, challenge: String) {
    for _ in 0..TRIES {
        match site.call("POST", &format!("/api/challenges/{challenge}/accept")).await {
            Ok(_) => return,
            Err(error) => eprintln!("A challenge was not accepted: {error:#}"),
        }
        sleep(RETRY_AFTER).await;
    }
}

async fn attend(site: Site, room: String, player: Value) {
    for _ in 0..TRIES {
        match game::play(&site, &room, &player).await {
            Ok(result) => return println!("The game in {room} is over: {result}"),
            Err(error) => eprintln!("The game in {room} broke off: {error:#}"),
        }
        sleep(RETRY_AFTER).await;
    }
}
