use serde_json::Value::Null;
use serde_json::{Value, json};

use super::Talk;
use crate::harness::{Redis, Server};
use crate::limits::exchange;
use crate::released::transcript::Transcript;

pub async fn bad_requests(talk: &mut Talk<'_>) {
    let routes = [
        "GET /healthz",
        "GET /readyz",
        "GET /api/nothing",
        "DELETE /api/rooms",
        "POST /api/rooms",
        "GET /api/rooms?offset=x",
        "GET /api/rooms/abcdefghij",
        "GET /api/rooms/abcdefghij/link",
        "GET /api/games/abcdefghijkmnp",
        "GET /api/players/abcdefghijkmnp",
        "GET /api/players/abcdefghijkmnp/games",
        "GET /api/players/abcdefghijkmnp/rating",
        "GET /ws/rooms/abcdefghij",
    ];
    for route in routes {
        talk.ask(route, route, Null);
    }
    let close_code = talk.server.dial("abcdefghij", &[]).await.unwrap().close_code().await;
    talk.transcript.note("the close code for an unknown room", json!(close_code));

    let host = talk.guest("Gus");
    let bad_options = [
        ("that are no object", json!([])),
        ("with an unknown size", json!({"variant": {"size": 7}})),
        ("with a small balanced start", json!({"variant": {"size": 6, "start": "balanced"}})),
        ("with an unknown colour", json!({"color": "red"})),
        ("with a short wait", json!({"wait_ms": 99})),
        ("with a short clock", json!({"clock": {"initial_ms": 999, "increment_ms": 0}})),
    ];
    for (fault, options) in bad_options {
        talk.ask_as(&format!("room options {fault}"), &host, "POST /api/rooms", options);
    }

    let foreign = [("origin", "https://elsewhere.example")];
    let refusal = talk.server.request("POST", "/api/guests", &foreign, "");
    talk.transcript.reply("a request from another site", refusal);

    let head = format!("POST /api/rooms HTTP/1.1\r\nauthorization: Bearer {}", host.token);
    let response = exchange(&talk.server, &format!("{head}\r\ncontent-length: 99999999\r\n\r\n"));
    let (_, body) = response.split_once("\r\n\r\n").unwrap();
    talk.transcript.note("a body that is too large", serde_json::from_str(body).unwrap());

    let metrics = talk.server.get("/metrics").text;
    let kinds = metrics.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split_once(' '));
    talk.transcript.note("the metrics and their kinds", kinds.collect::<Value>());
}

pub async fn lost_storage(transcript: &mut Transcript) {
    let mut redis = Redis::start();
    let mut talk = Talk { server: Server::on(&redis), transcript };
    let mut table = talk.table(json!({})).await;
    redis.process.kill();
    let first_move = table.black.moving("f5");
    talk.refused("a move without storage", &mut table.black, first_move).await;
    talk.ask_as("a new room without storage", &table.host, "POST /api/rooms", Null);
    talk.ask("readiness without storage", "GET /readyz", Null);

    talk.server.process.stop().unwrap();
    talk.transcript.note("the close code for a restart", json!(table.white.close_code().await));
}
