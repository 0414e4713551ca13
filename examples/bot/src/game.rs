//! Playing in one room.

use std::time::Duration;

use anyhow::{Context, bail};
use serde_json::{Value, json};

use super::site::{Site, receive, send};

/// Takes the free seat, unless the player has one, and returns the game's result.
pub async fn play(site: &Site, room: &str, player: &Value) -> anyhow::Result<Value> {
    let mut socket = site.connect(&format!("/ws/rooms/{room}")).await?;
    let mut last_sent = json!({"type": "sit"});
    send(&mut socket, &last_sent).await?;
    loop {
        let message = receive(&mut socket).await?;
        match message["type"].as_str() {
            Some("state") if message["status"] == "over" => return Ok(message["result"].clone()),
            Some("state") if is_turn_of(player, &message) => {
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
