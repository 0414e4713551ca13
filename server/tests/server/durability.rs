use std::time::{Duration, Instant};

use serde_json::json;

use crate::harness::{Redis, SHORTEST_GAME, Server, Table, eventually, squares};
use crate::timed::clock;

async fn survives_a_kill_after_every_move(mut server: Server) {
    let mut table = Table::new(&server).await;
    for square in squares(SHORTEST_GAME) {
        let sent = table.black.moving(square);
        let shown = table.step(square).await;
        server.restart();
        table.reconnect(&server).await;
        assert_eq!(table.black.state, shown);
        assert_eq!(table.white.state, shown);
        assert_eq!(table.black.refused(sent).await, "stale", "a resent move is harmless");
    }
    assert_eq!(table.black.state["result"]["score"]["black"], 64);
}

#[tokio::test]
async fn a_game_in_sqlite_survives_a_kill_after_every_move() {
    survives_a_kill_after_every_move(Server::start()).await;
}

#[tokio::test]
async fn a_game_in_redis_survives_a_kill_after_every_move() {
    let redis = Redis::start();
    survives_a_kill_after_every_move(Server::on(&redis)).await;
}

#[tokio::test]
async fn the_computer_moves_after_a_restart() {
    let mut server = Server::with(&["--pace", "2"]);
    let room = server.room(&server.guest(), json!({"opponent": "computer", "color": "white"}));
    server.restart();
    assert_eq!(
        server.watch(&room).await.until(|state| state["turn"] == "white").await["turn_id"],
        1
    );
}

#[tokio::test]
async fn a_locked_file_acknowledges_nothing() {
    let server = Server::start();
    let mut table = Table::new(&server).await;
    let intruder = rusqlite::Connection::open(server.data_dir().join("rooms.db")).unwrap();
    intruder.execute_batch("BEGIN EXCLUSIVE").unwrap();
    assert_eq!(table.black.refused(table.black.moving("f5")).await, "unavailable");
    server.get("/readyz").fails(503, "unavailable", "storage");
    table.white.settle().await;
    assert_eq!(table.white.state["moves"], json!([]));

    drop(intruder);
    server.wait_until_ready();
    assert_eq!(table.play("f5").await["moves"], json!(["f5"]));
}

#[tokio::test]
async fn play_stops_while_redis_is_away_and_goes_on_when_it_returns_empty() {
    let mut redis = Redis::start();
    let mut server = Server::on(&redis);
    let mut table = Table::new(&server).await;
    let shown = table.play("f5d6").await;

    redis.process.kill();
    assert_eq!(table.black.refused(table.black.moving("c3")).await, "unavailable");
    server.get("/readyz").fails(503, "unavailable", "storage");
    assert_eq!(server.get("/healthz").status, 200);
    server.call(&table.host, "POST", "/api/rooms", json!({})).fails(503, "unavailable", "storage");
    server.get("/api/rooms/abcdefghij").fails(503, "unavailable", "storage");
    assert_eq!(server.watch(&table.room).await.state, shown);

    redis.restart();
    let log = format!("outflank:1:room:{}", table.room);
    eventually("the room is mirrored again", || redis.query::<u64>(&["LLEN", &log]) == 4);
    let shown = table.play("c3").await;
    server.restart();
    assert_eq!(server.get("/api/rooms").ok()["rooms"], json!([shown]));
}

#[tokio::test]
async fn a_redis_that_is_behind_or_flushed_is_brought_up_to_date() {
    let mut redis = Redis::start();
    let server = Server::on(&redis);
    let mut table = Table::new(&server).await;
    redis.query::<()>(&["SAVE"]);
    table.play("f5d6c3").await;
    let log = format!("outflank:1:room:{}", table.room);

    redis.restart();
    eventually("the lost moves are back", || redis.query::<u64>(&["LLEN", &log]) == 5);
    redis.query::<()>(&["FLUSHALL"]);
    eventually("the whole room is back", || redis.query::<u64>(&["LLEN", &log]) == 5);
    eventually("the site's id is back", || redis.query(&["EXISTS", "outflank:1:site"]));
    for key in
        redis.query::<Vec<String>>(&["KEYS", "*"]).into_iter().filter(|key| !key.ends_with(":site"))
    {
        assert!(redis.query::<i64>(&["TTL", &key]) > 0, "{key} must expire");
    }
}

#[tokio::test]
async fn a_move_whose_outcome_was_unknown_is_played_once() {
    let redis = Redis::start();
    let server = Server::on(&redis);
    let mut table = Table::new(&server).await;
    let moving = table.black.moving("f5");
    redis.process.pause();
    assert_eq!(table.black.refused(moving.clone()).await, "unavailable");
    redis.process.resume();

    server.wait_until_ready();
    table.black.send(moving).await;
    assert_eq!(table.white.next_of("state").await["moves"], json!(["f5"]));
    assert_eq!(server.state(&table.room)["seq"], 3);
}

#[tokio::test]
async fn time_without_storage_is_not_charged_to_a_clock() {
    let redis = Redis::start();
    let mut server = Server::on(&redis);
    let mut table = Table::with(&server, clock(600_000, 0)).await;
    let started = Instant::now();
    table.play("f5d6").await;

    // Each probe of a stopped Redis takes the whole of the server's deadline.
    redis.process.pause();
    let stopped = Instant::now();
    std::thread::scope(|scope| {
        // Several at once, as from a load balancer. Those that waited must not count as uptime.
        for _ in 0..3 {
            scope.spawn(|| server.get("/readyz").fails(503, "unavailable", "storage"));
        }
    });
    let outage = stopped.elapsed();
    redis.process.resume();
    server.wait_until_ready();

    server.restart();
    let left = server.state(&table.room)["clock"]["black_ms"].as_u64().unwrap();
    let charged = Duration::from_millis(600_000 - left);
    // The server notes twice a second that it is up, so it knows an outage only roughly.
    let precision = Duration::from_millis(1500);
    assert!(
        charged <= started.elapsed() - outage + precision,
        "{charged:?} charged, {outage:?} down"
    );
}

#[tokio::test]
async fn a_damaged_log_is_an_error_and_never_a_new_game() {
    let mut server = Server::start();
    let damaged = Table::new(&server).await;
    let intact = Table::new(&server).await;
    server.process.kill();
    let file = rusqlite::Connection::open(server.data_dir().join("rooms.db")).unwrap();
    let newer = r#"UPDATE recent SET record = '{"v":9}' WHERE room = ? AND place = 1"#;
    assert_eq!(file.execute(newer, [&damaged.room]).unwrap(), 1);
    server.restart();

    server.get(&format!("/api/rooms/{}", damaged.room)).fails(500, "internal", "newer version");
    assert_eq!(server.dial(&damaged.room, &[]).await.unwrap().close_code().await, 1013);
    assert_eq!(server.get("/api/rooms").ok()["rooms"], json!([intact.black.state]));
}
