//! Lists of rooms come from summaries, and wake no room.

use serde_json::{Value, json};

use crate::harness::{Redis, Server, Table, eventually};
use crate::timed::clock;

pub fn metric(server: &Server, name: &str) -> u64 {
    let text = server.get("/metrics").text;
    let prefix = format!("outflank_{name} ");
    text.lines().find_map(|line| line.strip_prefix(&prefix)).unwrap().parse().unwrap()
}

pub fn room_ids(list: &Value) -> Vec<&str> {
    list["rooms"].as_array().unwrap().iter().map(|state| state["room"].as_str().unwrap()).collect()
}

/// `damage_log` spoils a room's first record, after which only a summary can list the room.
async fn lists_outlive_a_kill_and_wake_nothing(
    mut server: Server,
    damage_log: impl Fn(&Server, &str),
) {
    let player = server.guest();
    // An aborted game owes the archive nothing, so no debt can wake its room after the kill.
    let cancelled = server.room(&player, json!({"opponent": "person"}));
    let over = server.connect(&cancelled, &player).await.act(json!({"type": "cancel"})).await;
    let mut in_play =
        Table::across([&server, &server], [player.twin(), server.guest()], json!({})).await;
    in_play.play("f5d6").await;
    let playing = in_play.black.act(json!({"type": "offer", "what": "draw"})).await;
    let waiting = server.state(&server.room(&player, json!({"opponent": "person"})));
    let mine = json!({"rooms": [waiting, playing, over], "next": null});
    let live = json!({"rooms": [playing], "next": null});
    assert_eq!(server.read(&player, "/api/me/rooms"), mine);

    server.restart();
    assert_eq!(server.read(&player, "/api/me/rooms"), mine);
    assert_eq!(server.get("/api/rooms").ok(), live);
    assert_eq!(metric(&server, "rooms"), 0);

    server.process.kill();
    let waiting_room = waiting["room"].as_str().unwrap();
    damage_log(&server, waiting_room);
    server.restart();
    assert_eq!(server.read(&player, "/api/me/rooms"), mine);
    assert_eq!(metric(&server, "rooms"), 0);
    assert_eq!(server.get(&format!("/api/rooms/{waiting_room}")).status, 500);

    in_play.reconnect(&server).await;
    let moved_on = in_play.play("c3").await;
    server.restart();
    assert_eq!(
        server.get("/api/rooms").ok()["rooms"],
        json!([moved_on]),
        "the summary is out of date"
    );
}

#[tokio::test]
async fn lists_in_sqlite_outlive_a_kill_and_wake_nothing() {
    let damage_log = |server: &Server, room: &str| {
        let file = rusqlite::Connection::open(server.data_dir().join("rooms.db")).unwrap();
        let damage = |table| {
            file.execute(&format!("UPDATE {table} SET record = '?' WHERE room = ?1"), [room])
        };
        assert_eq!(damage("recent").unwrap() + damage("records").unwrap(), 1);
    };
    lists_outlive_a_kill_and_wake_nothing(Server::start(), damage_log).await;
}

#[tokio::test]
async fn lists_in_redis_outlive_a_kill_and_wake_nothing() {
    let redis = Redis::start();
    let damage_log = |_: &Server, room: &str| {
        redis.query::<()>(&["LSET", &format!("outflank:1:room:{room}"), "0", "?"]);
        assert!(redis.query::<i64>(&["TTL", &format!("outflank:1:summary:{room}")]) > 0);
    };
    lists_outlive_a_kill_and_wake_nothing(Server::on(&redis), damage_log).await;
}

#[tokio::test]
async fn a_listed_clock_runs_although_its_room_sleeps() {
    let mut server = Server::start();
    Table::with(&server, clock(600_000, 0)).await.play("f5d6").await;
    server.restart();
    let left = || server.get("/api/rooms").ok()["rooms"][0]["clock"]["black_ms"].as_u64().unwrap();
    let at_first = left();
    eventually("the clock has run", || left() < at_first);
    assert_eq!(metric(&server, "rooms"), 0);
}
