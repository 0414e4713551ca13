//! Two nodes on one Redis.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use outflank_testkit::RedisSetup;
use serde_json::{Value, json};

use crate::harness::{Database, SHORTEST_GAME, Server, Signal, Table, eventually};
use crate::rooms::quick_match;
use crate::timed::clock;

async fn split_table(first: &Server, second: &Server, options: Value) -> Table {
    Table::across([first, second], [first.guest(), second.guest()], options).await
}

#[tokio::test]
async fn a_game_its_presence_its_chat_and_its_listing_span_nodes() {
    let (_redis, first, second) = Database::Sqlite.two_nodes(&[]);
    let mut table = split_table(&first, &second, json!({})).await;
    let _spectators = (first.watch(&table.room).await, second.watch(&table.room).await);
    let everyone = json!({"type": "presence", "black": true, "white": true, "spectators": 2});
    table.black.until_presence(|now| *now == everyone).await;
    table.white.until_presence(|now| *now == everyone).await;

    table.black.send(json!({"type": "chat", "text": "hello"})).await;
    assert_eq!(table.white.next_of("chat").await["text"], "hello");
    assert_eq!(second.get("/api/rooms").ok()["rooms"][0]["room"], table.room);
    assert_eq!(table.play(SHORTEST_GAME).await, table.white.state);

    drop(table.white);
    table.black.until_presence(|now| now["white"] == false).await;
}

#[tokio::test]
async fn one_move_sent_to_both_nodes_is_played_once() {
    let (_redis, first, second) = Database::Sqlite.two_nodes(&[]);
    let mut table = split_table(&first, &second, json!({})).await;
    let mut other_tab = second.connect(&table.room, &table.host).await;
    let here = table.black.moving("f5");
    let there = other_tab.moving("d3");
    tokio::join!(table.black.send(here), other_tab.send(there));

    let played = table.white.next_of("state").await;
    let loser = if played["moves"] == json!(["f5"]) { &mut other_tab } else { &mut table.black };
    assert_eq!(loser.next_of("error").await["code"], "stale");
    assert_eq!(first.state(&table.room), played);
    assert_eq!(second.state(&table.room), played);
}

#[test]
fn people_who_ask_for_a_quick_match_at_once_all_meet() {
    let (_redis, first, second) = Database::Sqlite.two_nodes(&[]);
    let askers = [&first, &second].repeat(4).into_iter().map(|node| (node, node.guest()));
    let askers: Vec<_> = askers.collect();
    let rooms: Vec<String> = std::thread::scope(|scope| {
        let asking =
            askers.iter().map(|(node, guest)| scope.spawn(|| quick_match(node, guest, json!({}))));
        asking.collect::<Vec<_>>().into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert!(rooms.iter().all(|room| first.state(room)["status"] == "playing"), "{rooms:?}");
}

#[tokio::test]
async fn another_node_calls_the_flag_and_moves_for_the_computer_when_the_first_is_dead() {
    let (redis, mut first, _second) = Database::Sqlite.two_nodes(&["--pace", "2"]);
    let mut timed = Table::with(&first, clock(1000, 0)).await;
    timed.play("f5d6").await;
    let computers = first.room(&timed.host, json!({"opponent": "computer", "color": "white"}));
    first.process.kill();

    // The logs are read directly: asking the second node would wake the rooms there.
    for (room, event) in [(&timed.room, "timeout"), (&computers, "moved")] {
        let log = format!("outflank:1:room:{room}");
        let count = || {
            redis.query::<Vec<String>>(&["LRANGE", &log, "0", "-1"]).concat().matches(event).count()
        };
        eventually(event, || count() > 0);
        assert_eq!(count(), 1);
    }
}

#[tokio::test]
async fn a_rolling_restart_costs_one_reconnect() {
    let (_redis, first, second) = Database::Sqlite.two_nodes(&[]);
    let mut table = split_table(&first, &second, json!({})).await;
    let shown = table.play("f5d6").await;
    first.process.signal(Signal::TERM);
    assert_eq!(table.black.close_code().await, 1012);
    table.black = second.connect(&table.room, &table.host).await;
    assert_eq!(table.black.state, shown);
    assert_eq!(table.play("c3").await["turn_id"], 3);
}

#[tokio::test]
async fn a_node_does_not_act_on_a_short_log_before_the_others_have_mirrored_theirs() {
    let (mut redis, first, second) = Database::Sqlite.two_nodes(&[]);
    let mut table = Table::new(&first).await;
    redis.query::<()>(&["SAVE"]);
    let shown = table.play("f5d6c3").await;
    redis.restart();
    let path = format!("/api/rooms/{}", table.room);
    eventually("the second node answers", || second.get(&path).status == 200);
    assert_eq!(second.state(&table.room), shown);
}

#[tokio::test]
async fn quick_match_skips_someone_who_left_another_node() {
    let (_redis, first, second) = Database::Sqlite.two_nodes(&[]);
    let gone = first.guest();
    let deserted = quick_match(&first, &gone, json!({}));
    let mut onlooker = second.watch(&deserted).await;
    let leaver = first.connect(&deserted, &gone).await;
    let is_empty = |now: &Value| now["black"] == false && now["white"] == false;
    onlooker.until_presence(|now| !is_empty(now)).await;
    drop(leaver);
    onlooker.until_presence(is_empty).await;
    let third = first.sibling();
    assert_ne!(quick_match(&third, &third.guest(), json!({})), deserted);
}

#[test]
fn a_crowd_is_paired_although_redis_is_far_away() {
    let distance = Some(Duration::from_millis(20));
    let redis = RedisSetup { distance, ..RedisSetup::default() }.start().unwrap();
    let first = Server::with(&["--redis-url", &redis.url, "--rate-limits", "off"]);
    let second = first.sibling();
    let askers = [&first, &second].repeat(100).into_iter().map(|node| (node, node.guest()));
    let askers: Vec<_> = askers.collect();
    let replies: Vec<_> = std::thread::scope(|scope| {
        let ask =
            |(node, guest): &(&Server, _)| node.call(guest, "POST", "/api/quick-match", json!({}));
        let asking: Vec<_> = askers.iter().map(|asker| scope.spawn(move || ask(asker))).collect();
        asking.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let mut rooms: Vec<_> = replies.into_iter().map(|reply| reply.ok()["id"].to_string()).collect();
    rooms.sort();
    assert!(rooms.chunk_by(String::eq).all(|seats| seats.len() == 2), "{rooms:?}");
}

#[test]
fn a_caller_who_hangs_up_before_their_turn_gets_no_seat() {
    let (redis, server, _) = Database::Sqlite.two_nodes(&[]);
    let lock = "outflank:1:lock:8-most-standard-0-0";
    redis.query::<()>(&["SET", lock, "another node"]);
    let late = server.guest();
    server.call(&late, "POST", "/api/quick-match", json!({})).fails(
        503,
        "unavailable",
        "Try again",
    );

    eventually("nobody wants the lock", || redis.query::<u64>(&["OBJECT", "IDLETIME", lock]) > 1);
    let leaver = server.guest();
    let mut stream = TcpStream::connect(&server.address).unwrap();
    let head = format!("POST /api/quick-match HTTP/1.1\r\nauthorization: Bearer {}", leaver.token);
    write!(stream, "{head}\r\ncontent-length: 2\r\n\r\n{{}}").unwrap();
    eventually("it waits for its turn", || redis.query::<u64>(&["OBJECT", "IDLETIME", lock]) == 0);
    stream.shutdown(Shutdown::Write).unwrap();
    assert_eq!(stream.read(&mut [0; 1]).unwrap(), 0, "the server has seen it go");
    redis.query::<()>(&["DEL", lock]);

    let room = quick_match(&server, &late, json!({}));
    assert_eq!(server.state(&room)["status"], "waiting");
    assert_eq!(redis.query::<Vec<String>>(&["KEYS", "*:room:*"]).len(), 1);
}
