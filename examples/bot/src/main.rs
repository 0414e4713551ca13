//! Takes the free seat in a room and plays one game: `cargo run -p outflank-bot -- LINK`.
//! It knows no rules, since every state lists the legal moves. See docs/protocol.md.

use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Message, client::IntoClientRequest};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let link = std::env::args().nth(1).context("give the room's link: http://HOST/r/ID")?;
    #[allow(deprecated, reason = "the other provider takes minutes to compile")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    println!("The game is over: {}", play(&link).await?);
    Ok(())
}

/// Returns the game's result.
pub async fn play(link: &str) -> anyhow::Result<Value> {
    let (site, room) = link.split_once("/r/").context("a room's link has /r/ in it")?;
    let reply = ureq::post(format!("{site}/api/guests")).send_empty()?.body_mut().read_to_vec()?;
    let guest: Value = serde_json::from_slice(&reply)?;
    let token = guest["token"].as_str().context("the server gave no token")?;

    // `http` becomes `ws`, and `https` becomes `wss`.
    let address = format!("{}/ws/rooms/{room}", site.replacen("http", "ws", 1));
    let mut request = address.into_client_request()?;
    request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
    let (mut socket, _) = connect_async(request).await?;

    let mut last_sent = json!({"type": "sit"});
    send(&mut socket, &last_sent).await?;
    loop {
        let message = receive(&mut socket).await?;
        match message["type"].as_str() {
            Some("state") if message["status"] == "over" => return Ok(message["result"].clone()),
            Some("state") if is_turn_of(&guest["player"], &message) => {
                let square = choose(&message).context("there is no legal move")?;
                last_sent =
                    json!({"type": "move", "square": square, "turn_id": message["turn_id"]});
                send(&mut socket, &last_sent).await?;
            }
            Some("error") => match message["code"].as_str() {
                Some("unavailable" | "rate_limited") => {
                    tokio::time::sleep(Duration::from_secs(1)).await;
                    send(&mut socket, &last_sent).await?;
                }
                // A move that was sent twice is played once, and the second is `stale`.
                Some("stale") => {}
                _ => bail!("{}", message["message"]),
            },
            _ => {}
        }
    }
}

async fn send(socket: &mut Socket, message: &Value) -> anyhow::Result<()> {
    Ok(socket.send(Message::text(message.to_string())).await?)
}

async fn receive(socket: &mut Socket) -> anyhow::Result<Value> {
    loop {
        match socket.next().await.context("the connection broke")?? {
            Message::Text(text) => return Ok(serde_json::from_str(&text)?),
            Message::Close(Some(frame)) => bail!("the server hung up: {}", frame.reason),
            _ => {}
        }
    }
}

fn is_turn_of(player: &Value, state: &Value) -> bool {
    let turn = state["turn"].as_str().unwrap_or_default();
    state["status"] == "playing" && state["seats"][turn]["id"] == player["id"]
}

/// Your own idea goes here. This one takes a corner if it can.
fn choose(state: &Value) -> Option<&str> {
    let side = state["variant"]["size"].as_u64()? as u8;
    let last = char::from(b'a' + side - 1);
    let corners = ["a1".into(), format!("a{side}"), format!("{last}1"), format!("{last}{side}")];
    let legal = state["legal"].as_array()?.iter().filter_map(Value::as_str);
    legal.max_by_key(|square| corners.iter().any(|corner| corner == square))
}
