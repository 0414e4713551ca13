use serde_json::{Value, json};

use crate::harness::{Server, Table, eventually};

/// Black's time, which must be the side to move.
pub fn time_left(server: &Server, table: &Table) -> u64 {
    server.state(&table.room)["clock"]["black_ms"].as_u64().unwrap()
}

pub fn clock(initial_ms: u64, increment_ms: u64) -> Value {
    json!({"clock": {"initial_ms": initial_ms, "increment_ms": increment_ms}})
}

#[tokio::test]
async fn clocks_start_once_each_side_has_moved() {
    let server = Server::start();
    let mut table = Table::with(&server, clock(600_000, 180_000)).await;
    assert_eq!(
        table.play("f5").await["clock"],
        json!({"black_ms": 600_000, "white_ms": 600_000, "running": null})
    );
    assert_eq!(table.play("d6").await["clock"]["running"], "black");
    let clock = &table.play("c3").await["clock"];
    assert!((600_001..=780_000).contains(&clock["black_ms"].as_u64().unwrap()), "{clock}");
    assert_eq!(clock["running"], "white");
}

#[tokio::test]
async fn the_flag_falls_with_nobody_connected() {
    let server = Server::start();
    let mut table = Table::with(&server, clock(1000, 0)).await;
    table.play("f5d6").await;
    let room = std::mem::take(&mut table.room);
    drop(table);
    eventually("the flag falls", || server.state(&room)["status"] == "over");
    let state = server.state(&room);
    assert_eq!(state["result"]["winner"], "white");
    assert_eq!(state["result"]["reason"], "timeout");
    assert_eq!(state["clock"], json!({"black_ms": 0, "white_ms": 1000, "running": null}));
}

#[tokio::test]
async fn a_timed_game_whose_first_move_does_not_come_is_aborted() {
    let server = Server::with(&["--pace", "0.02"]);
    let host = server.guest();
    let options =
        json!({"color": "black", "opponent": "computer", "clock": {"initial_ms": 60_000}});
    let mut socket = server.connect(&server.room(&host, options), &host).await;
    let result = &socket.until(|state| state["status"] == "over").await["result"];
    assert_eq!(result["winner"], Value::Null);
    assert_eq!(result["reason"], "aborted");
}
