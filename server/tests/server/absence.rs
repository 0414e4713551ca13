//! People who are away for a while, on one node and on two.

use serde_json::{Value, json};

use crate::harness::{Database, Redis, Server, Table, eventually};
use crate::lists::{metric, room_ids};
use crate::rooms::quick_match;
use crate::site_socket::{follow, lobby_socket, until};
use crate::timed::clock;

/// A first move has one second, and so has somebody who may only be reloading.
const BRISK: [&str; 2] = ["--pace", "0.02"];

#[tokio::test]
async fn a_timed_game_waits_for_its_host_and_says_why_it_was_aborted() {
    let server = Server::with(&BRISK);
    let [host, friend] = [server.guest(), server.guest()];
    let options =
        |opponent| json!({"color": "black", "opponent": opponent, "clock": {"initial_ms": 60_000}});
    let room = server.room(&host, options("person"));
    let mut friends = server.connect(&room, &friend).await;
    friends.act(json!({"type": "sit"})).await;
    friends.until_presence(|now| now["waiting_for"] == "black").await;

    // A game that began later shows that the time for a first move has run out.
    let later = server.room(&host, options("computer"));
    server.watch(&later).await.until(|state| state["status"] == "over").await;
    assert_eq!(server.state(&room)["status"], "playing");

    let _hosts = server.connect(&room, &host).await;
    let aborted = friends.until(|state| state["status"] == "over").await;
    assert_eq!(aborted["result"]["abort"], json!({"cause": "no_first_move", "side": "black"}));
}

#[tokio::test]
async fn the_day_before_a_claim_goes_on_through_a_restart() {
    let mut server = Server::start();
    let mut table = Table::new(&server).await;
    table.play("f5d6").await;
    // Otherwise the presence from before White came would pass for their leaving.
    table.black.until_presence(|now| now["white"] == true).await;
    drop(table.white);
    let alone = table.black.until_presence(|now| now["white"] == false).await;
    assert_eq!(alone["claim_in_ms"], Value::Null, "it is Black's own turn");
    table.black.send(json!({"type": "claim", "what": "win"})).await;
    assert_eq!(table.black.next_of("error").await["key"], "claim_on_own_turn");

    table.black.play("c3").await;
    let left = |presence: &Value| presence["claim_in_ms"].as_u64();
    let day = 86_400_000;
    // An outage is known only roughly, so more than that must have passed before it.
    let mut before = day;
    while before > day - 3000 {
        // Each arrival changes the presence, which comes once a second.
        let spectator = server.watch(&table.room).await;
        table.black.until_presence(|now| now["spectators"] == 1).await;
        drop(spectator);
        before = left(&table.black.until_presence(|now| now["spectators"] == 0).await).unwrap();
    }
    server.restart();
    let after = left(&server.connect(&table.room, &table.host).await.presence).unwrap();
    assert!((day - 600_000..day - 500).contains(&after), "{before} became {after}");
}

async fn strangers_meet_although_the_first_was_away(near: &Server, far: &Server) {
    let [first, second] = [near.guest(), far.guest()];
    let own = quick_match(near, &first, json!({}));
    let mut onlooker = far.watch(&own).await;
    let is_empty = |now: &Value| now["black"] == false && now["white"] == false;
    let leaver = near.connect(&own, &first).await;
    onlooker.until_presence(|now| !is_empty(now)).await;
    drop(leaver);
    onlooker.until_presence(is_empty).await;
    let other = quick_match(far, &second, json!({}));
    assert_ne!(other, own);
    let mut waiting = far.connect(&other, &second).await;

    let mut back = near.connect(&own, &first).await;
    let has_stopped_waiting = |state: &Value| state["status"] != "waiting";
    // Either of the two arrivals may be the first to find the other.
    let (closed, playing, mover) =
        match [back.until(has_stopped_waiting).await, waiting.until(has_stopped_waiting).await] {
            [own, other] if own["status"] == "over" => (own, other, &first),
            [own, other] => (other, own, &second),
        };
    assert_eq!(closed["moved_to"], playing["room"]);
    assert!(["black", "white"].iter().any(|color| playing["seats"][color]["id"] == mover.id));
    eventually("the game is among theirs", || {
        room_ids(&near.read(mover, "/api/me/rooms")).iter().any(|&room| playing["room"] == room)
    });
}

#[tokio::test]
async fn strangers_meet_although_the_first_was_away_on_one_node() {
    let server = Server::with(&["--pace", "100"]);
    strangers_meet_although_the_first_was_away(&server, &server).await;
}

#[tokio::test]
async fn strangers_meet_although_the_first_was_away_on_another_node() {
    let (_redis, first, second) = Database::Sqlite.two_nodes(&["--pace", "100"]);
    strangers_meet_although_the_first_was_away(&first, &second).await;
}

#[tokio::test]
async fn a_request_for_the_seat_can_be_withdrawn_and_ends_with_its_asker() {
    let (_redis, first, second) = Database::Sqlite.two_nodes(&["--pace", "0.3"]);
    let host = first.guest();
    let room = first.room(&host, json!({"color": "black", "opponent": "computer"}));
    let mut hosts = first.connect(&room, &host).await;
    let mut askers = second.connect(&room, &second.guest()).await;
    askers.act(json!({"type": "ask_for_seat"})).await;
    let withdrawn = askers.act(json!({"type": "withdraw_seat_request"})).await;
    assert_eq!(withdrawn["seat_request"], Value::Null);

    let asked = askers.act(json!({"type": "ask_for_seat"})).await;
    hosts.until(|state| *state == asked).await;
    hosts.until_presence(|now| now["spectators"] == 1).await;
    drop(askers);
    hosts.until(|state| state["seat_request"].is_null()).await;
}

#[tokio::test]
async fn a_deserted_game_is_not_live_on_any_node_until_its_player_is_back() {
    let (_redis, first, second) = Database::Sqlite.two_nodes(&BRISK);
    let Table { room, host, black, white: _white, .. } = Table::new(&first).await;
    let mut lists = [lobby_socket(&first).await, lobby_socket(&second).await];
    for list in &mut lists {
        assert_eq!(room_ids(&follow(list, "live_rooms").await), [&room]);
    }
    drop(black);
    for list in &mut lists {
        until(list, "live_rooms", |list| room_ids(list).is_empty()).await;
    }
    assert_eq!(room_ids(&second.get("/api/rooms").ok()), [&room], "it is still in play");

    let _back = first.connect(&room, &host).await;
    for list in &mut lists {
        until(list, "live_rooms", |list| room_ids(list) == [&room]).await;
    }
    assert_eq!(metric(&second, "rooms"), 0);
}

#[tokio::test]
async fn a_game_whose_player_does_not_return_after_a_restart_is_not_live() {
    let mut server = Server::with(&BRISK);
    let table = Table::new(&server).await;
    server.restart();
    let _watcher = server.watch(&table.room).await;
    let mut list = lobby_socket(&server).await;
    if !room_ids(&follow(&mut list, "live_rooms").await).is_empty() {
        until(&mut list, "live_rooms", |list| room_ids(list).is_empty()).await;
    }

    let _back = server.connect(&table.room, &table.host).await;
    until(&mut list, "live_rooms", |list| room_ids(list) == [&table.room]).await;
}

#[tokio::test]
async fn players_are_told_that_the_clocks_stand_while_storage_is_away() {
    let redis = Redis::start();
    let server = Server::on(&redis);
    let mut table = Table::with(&server, clock(600_000, 0)).await;
    table.play("f5d6").await;
    redis.process.pause();
    table.white.until_presence(|now| now["clocks_stopped"] == true).await;
    redis.process.resume();
    table.white.until_presence(|now| now["clocks_stopped"].is_null()).await;
}
