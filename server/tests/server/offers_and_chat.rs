use serde_json::{Value, json};

use crate::harness::{SHORTEST_GAME, Server, Table};

fn chat(text: &str) -> Value {
    json!({"type": "chat", "text": text})
}

#[tokio::test]
async fn undo_and_draw_are_offers() {
    let server = Server::start();
    let mut table = Table::new(&server).await;
    table.play("f5d6").await;
    let offered = table.black.act(json!({"type": "offer", "what": "undo"})).await;
    assert_eq!(offered["offer"], json!({"what": "undo", "by": "black"}));
    let undone = table.white.act(json!({"type": "accept", "what": "undo"})).await;
    assert_eq!(undone["moves"], json!([]));
    assert_eq!(undone["turn_id"], 3);
    assert_eq!(undone["offer"], Value::Null);

    table.white.act(json!({"type": "offer", "what": "draw"})).await;
    let drawn = table.black.act(json!({"type": "accept", "what": "draw"})).await;
    assert_eq!(drawn["result"]["reason"], "agreed");
    assert_eq!(drawn["result"]["winner"], Value::Null);
}

#[tokio::test]
async fn a_rematch_keeps_the_link_the_spectators_and_the_score() {
    let server = Server::start();
    let mut table = Table::new(&server).await;
    let mut spectator = server.watch(&table.room).await;
    let first = table.play(SHORTEST_GAME).await;
    table.black.act(json!({"type": "offer", "what": "rematch"})).await;
    table.white.act(json!({"type": "offer", "what": "rematch"})).await;

    let second = spectator.until(|state| state["game"] != first["game"]).await;
    assert_eq!(second["seats"]["white"]["id"], table.host.id);
    assert_eq!(second["series"], json!({"black": 0, "white": 1, "draws": 0}));
    assert_eq!(second["moves"], json!([]));
    assert_eq!(second["turn_id"], 10);
}

#[tokio::test]
async fn players_do_not_see_spectators_chat_until_the_game_is_over() {
    let server = Server::start();
    let mut table = Table::new(&server).await;
    let fan = server.guest();
    let mut spectator = server.connect(&table.room, &fan).await;
    let history = async || {
        let mut socket = server.connect(&format!("{}?hello", table.room), &table.host).await;
        let lines = socket.next_of("hello").await["chat"].as_array().unwrap().clone();
        lines.iter().map(|line| line["text"].clone()).collect::<Vec<_>>()
    };

    spectator.act(chat("play f5")).await;
    table.white.send(chat(" good\nluck <3 ")).await;
    let heard = table.black.next_of("chat").await;
    let line = json!({"type": "chat", "from": table.friend.name, "text": "good luck <3",
                      "player": table.friend.id, "seat": "white", "id": heard["id"].as_str().unwrap()});
    assert_eq!(heard, line);
    assert_eq!(spectator.next_of("chat").await, line);
    assert_eq!(history().await, ["good luck <3"]);

    table.black.act(json!({"type": "resign"})).await;
    spectator.send(chat("well played")).await;
    assert_eq!(table.black.next_of("chat").await["from"], fan.name);
    assert_eq!(history().await, ["play f5", "good luck <3", "well played"]);
}

#[tokio::test]
async fn chat_has_length_and_rate_limits() {
    let server = Server::start();
    let mut table = Table::new(&server).await;
    assert_eq!(table.black.refused(chat(" ")).await, "bad_message");
    assert_eq!(table.black.refused(chat(&"é".repeat(201))).await, "bad_message");
    assert_eq!(server.watch(&table.room).await.refused(chat("hello")).await, "not_a_player");
    for _ in 0..6 {
        table.black.send(chat(&"é".repeat(200))).await;
    }
    assert_eq!(table.black.next_of("error").await["code"], "rate_limited");
    assert_eq!(
        table.white.settle().await.iter().filter(|message| message["type"] == "chat").count(),
        5
    );
}
