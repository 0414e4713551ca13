//! Storage that answers, and yet cannot store a move.

use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::harness::{Postgres, Redis, Server, Table, eventually};
use crate::timed::{clock, time_left};

const PAGE: u64 = 4096;

/// Pages count from 1.
fn page_start(number: u32) -> u64 {
    u64::from(number - 1) * PAGE
}

fn zero_page(path: &Path, number: u32) {
    let mut file = File::options().write(true).open(path).unwrap();
    file.seek(SeekFrom::Start(page_start(number))).unwrap();
    file.write_all(&[0; PAGE as usize]).unwrap();
}

fn root_page(path: &Path, table: &str) -> u32 {
    // Closing the file empties its write-ahead log into it.
    let sql = "SELECT rootpage FROM sqlite_master WHERE name = ?";
    Connection::open(path).unwrap().query_one(sql, [table], |row| row.get(0)).unwrap()
}

pub fn zero_root_page(path: &Path, table: &str) {
    zero_page(path, root_page(path, table));
}

/// Found from the root, since a page that another table reuses keeps some of its old bytes.
fn last_leaf_of_records(path: &Path) -> u32 {
    const INTERIOR: u8 = 2;
    const LAST_CHILD: Range<usize> = 8..12;
    let mut number = root_page(path, "records");
    let bytes = std::fs::read(path).unwrap();
    loop {
        let page = &bytes[page_start(number) as usize..];
        if page[0] != INTERIOR {
            return number;
        }
        number = u32::from_be_bytes(page[LAST_CHILD].try_into().unwrap());
    }
}

/// Watches some seconds of trouble go by, and checks that none of them is charged.
async fn clocks_stand_still(server: &Server, table: &mut Table) {
    table.white.until_presence(|now| now["clocks_stopped"] == true).await;
    let before = time_left(server, table);
    for _ in 0..3 {
        assert_eq!(server.get("/readyz").status, 503);
        // Each arrival changes the presence, which comes once a second.
        let spectator = server.watch(&table.room).await;
        table.white.until_presence(|now| now["spectators"] == 1).await;
        drop(spectator);
        table.white.until_presence(|now| now["spectators"] == 0).await;
    }
    assert!(time_left(server, table) >= before);
}

async fn play_goes_on(server: &Server, table: &mut Table) {
    server.wait_until_ready();
    table.white.until_presence(|now| now["clocks_stopped"] != true).await;
    assert_eq!(table.play("c3").await["moves"], json!(["f5", "d6", "c3"]));
}

async fn timed_game(server: &Server) -> Table {
    let mut table = Table::with(server, clock(600_000, 0)).await;
    table.play("f5d6").await;
    table
}

#[tokio::test]
async fn a_disk_with_room_for_a_beat_and_not_for_filing_is_an_outage() {
    let server = Server::start();
    let mut table = timed_game(&server).await;
    let file = Connection::open(server.data_dir().join("rooms.db")).unwrap();
    let full = "CREATE TRIGGER is_full BEFORE INSERT ON records BEGIN SELECT RAISE(ABORT, 'disk is full'); END";
    file.execute_batch(full).unwrap();

    assert_eq!(table.black.refused(table.black.moving("c3")).await, "unavailable");
    server.logs("disk is full");
    clocks_stand_still(&server, &mut table).await;
    file.execute_batch("DROP TRIGGER is_full").unwrap();
    play_goes_on(&server, &mut table).await;
}

#[tokio::test]
async fn a_redis_that_takes_a_beat_and_no_move_is_an_outage() {
    let redis = Redis::start();
    let server = Server::on(&redis);
    let mut table = timed_game(&server).await;
    redis.query::<()>(&["ACL", "SETUSER", "default", "-zadd"]);

    server.call(&table.host, "POST", "/api/rooms", json!({})).fails(503, "unavailable", "storage");
    server.logs("moves cannot be stored");
    clocks_stand_still(&server, &mut table).await;
    redis.query::<()>(&["ACL", "SETUSER", "default", "+zadd"]);
    play_goes_on(&server, &mut table).await;
}

#[tokio::test]
async fn clocks_stand_still_while_postgres_is_down_or_read_only() {
    let mut postgres = Postgres::start();
    let server = Server::with(&["--database-url", &postgres.url]);
    let mut table = timed_game(&server).await;
    postgres.stop();
    server.logs("PostgreSQL does not answer");
    clocks_stand_still(&server, &mut table).await;
    postgres.revive().unwrap();
    play_goes_on(&server, &mut table).await;

    // This reaches only new connections, which then stay read-only for as long as they last.
    let mut table = timed_game(&server).await;
    postgres.query("ALTER DATABASE postgres SET default_transaction_read_only = on");
    server.logs("PostgreSQL is read-only");
    postgres.query("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'outflank' AND pid <> pg_backend_pid() AND backend_type = 'client backend'");
    eventually("a player can still be read", || {
        server.call(&table.host, "GET", "/api/me", Value::Null).status == 200
    });
    clocks_stand_still(&server, &mut table).await;
    postgres.query("SET transaction_read_only = off; ALTER DATABASE postgres RESET ALL");
    play_goes_on(&server, &mut table).await;
    server.guest();
}

#[tokio::test]
async fn a_damaged_page_fails_its_own_rooms_alone_and_is_named() {
    let mut server = Server::with(&["--rate-limits", "off"]);
    let host = server.guest();
    let open = |server: &Server| server.room(&host, json!({"opponent": "person"}));
    // Enough that most are filed, and some are still in `recent` when their page is lost.
    let rooms: Vec<_> = (0..700).map(|_| open(&server)).collect();
    server.process.stop().unwrap();
    let path = server.data_dir().join("rooms.db");
    zero_page(&path, last_leaf_of_records(&path));

    server.restart();
    server.logs("rooms.db is damaged. What is on");
    let replies = rooms.iter().map(|room| server.get(&format!("/api/rooms/{room}")));
    let failures: Vec<_> = replies.filter(|reply| reply.status != 200).collect();
    assert!((1..70).contains(&failures.len()), "{} rooms fail", failures.len());
    failures[0].fails(500, "internal", "malformed");
    server.logs("the rooms' storage is damaged");

    let later: Vec<_> = (0..900).map(|_| open(&server)).collect();
    assert!(later.iter().all(|room| server.state(room)["status"] == "waiting"));
    assert_eq!(server.read(&host, "/api/me/rooms")["rooms"].as_array().unwrap().len(), 200);
    Table::new(&server).await.play("f5d6").await;
    assert_eq!(server.get("/readyz").status, 200);
}

#[tokio::test]
async fn damage_that_every_room_meets_is_an_outage() {
    let mut server = Server::start();
    let table = Table::new(&server).await;
    server.process.stop().unwrap();
    zero_root_page(&server.data_dir().join("rooms.db"), "recent");
    server.restart();
    server.get(&format!("/api/rooms/{}", table.room)).fails(500, "internal", "malformed");
    server.get("/readyz").fails(503, "unavailable", "storage");
}

#[tokio::test]
async fn redis_is_reconnected_while_clients_hold_every_file_that_they_may() {
    let mut redis = Redis::start();
    let flags = ["--redis-url", &redis.url, "--rate-limits", "off", "--max-sockets", "9000"];
    let server = Server::from_setup(&Server::setup().open_files(300).flags(&flags));
    server.logs("--max-sockets is lowered to 131");
    let mut table = Table::new(&server).await;
    let mut crowd = Vec::new();
    while let Ok(socket) = server.dial(&table.room, &[]).await {
        crowd.push(socket);
    }
    assert_eq!(crowd.len() + 2, 131);
    let _idlers: Vec<_> = (0..300).map(|_| std::net::TcpStream::connect(&server.address)).collect();

    redis.restart();
    let log = format!("outflank:1:room:{}", table.room);
    eventually("the room is written again", || redis.query::<u64>(&["LLEN", &log]) == 2);
    assert_eq!(table.play("f5").await["moves"], json!(["f5"]));
    assert!(!server.process.log().contains("Too many open files"));
}
