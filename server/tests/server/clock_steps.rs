//! The system's clock jumps, or the server is off for days.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use outflank_testkit::{Clock, NodeSetup, SteppingClock};
use serde_json::json;

use crate::harness::{Redis, SHORTEST_GAME, Server, Table, eventually};
use crate::lists::metric;
use crate::timed::{clock, time_left};

const HOUR: i64 = 3600;

pub fn under(stepping: &SteppingClock, setup: NodeSetup) -> Server {
    let variables = stepping.variables().unwrap();
    let setup = variables.iter().fold(setup, |setup, (name, value)| setup.variable(name, value));
    Server::from_setup(&setup)
}

async fn play_goes_on(server: &Server, table: &Table) {
    let before = time_left(server, table);
    assert!(before > 400_000, "{before} ms are left");
    eventually("the clock runs", || time_left(server, table) < before);
    let room = server.room(&table.host, json!({"opponent": "computer", "color": "white"}));
    server.watch(&room).await.until(|state| state["turn_id"] == 1).await;
}

async fn play_goes_on_through_steps(setup: NodeSetup) {
    let stepping = SteppingClock::new().unwrap();
    let mut server = under(&stepping, setup.flags(&["--pace", "0.2"]));
    let mut table = Table::with(&server, clock(600_000, 0)).await;
    table.play("f5d6").await;
    for ahead in [-HOUR, HOUR, 0, 5 * HOUR, 0] {
        stepping.set_ahead_by(ahead).unwrap();
        play_goes_on(&server, &table).await;
        server.restart();
        play_goes_on(&server, &table).await;
    }

    // The site's clock is now five hours ahead, and dates are right all the same.
    let game = server.archived(&Table::new(&server).await.play(SHORTEST_GAME).await);
    let ended_at = server.get(&format!("/api/games/{game}")).ok()["ended_at"].as_u64().unwrap();
    let age = UNIX_EPOCH.elapsed().unwrap().abs_diff(Duration::from_millis(ended_at));
    assert!(age < Duration::from_secs(600), "{age:?}");
}

#[tokio::test]
async fn play_goes_on_through_steps_of_the_clock_on_sqlite() {
    play_goes_on_through_steps(Server::setup()).await;
}

#[tokio::test]
async fn play_goes_on_through_steps_of_the_clock_on_redis() {
    let redis = Redis::start();
    play_goes_on_through_steps(Server::setup().flags(&["--redis-url", &redis.url])).await;
}

#[tokio::test]
async fn games_that_outlast_their_deadline_while_the_server_is_off_go_back_to_sleep() {
    let setup = Server::setup().flags(&["--rate-limits", "off"]);
    let server = Server::from_setup(&setup);
    let mut table = Table::new(&server).await;
    table.play("f5d6").await;
    // More than are woken in one sweep.
    for _ in 0..600 {
        server.room(&table.host, json!({"opponent": "computer", "color": "black"}));
    }
    drop(server);

    let later = SystemTime::now() + Duration::from_hours(8 * 24);
    let later = Clock::starting_at(later.duration_since(UNIX_EPOCH).unwrap());
    let server = Server::from_setup(&setup.clock(later));
    eventually("they are looked at", || metric(&server, "rooms") > 600);
    eventually("they sleep", || metric(&server, "rooms") == 0);
    let file = rusqlite::Connection::open(server.data_dir().join("rooms.db")).unwrap();
    let wake_at: i64 =
        file.query_one("SELECT MIN(wake_at) FROM rooms", [], |row| row.get(0)).unwrap();
    assert!(Duration::from_millis(wake_at as u64) > later.now() + Duration::from_hours(6 * 24));
    assert_eq!(server.state(&table.room)["status"], "playing");
}
