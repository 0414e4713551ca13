use serde_json::{Value, json};

use crate::harness::{Server, Table, eventually};

fn is_mine_or_over(state: &Value) -> bool {
    state["turn"] == "white" || state["status"] == "over"
}

#[tokio::test]
async fn the_computer_plays_each_level_and_variant_to_the_end() {
    let server = Server::with(&["--pace", "0"]);
    let host = server.guest();
    let games = [
        ("easy", json!({"size": 10, "goal": "fewest", "start": "open"})),
        ("normal", json!({"size": 8})),
        ("hard", json!({"size": 6, "start": "open"})),
    ];
    for (level, variant) in games {
        let options =
            json!({"opponent": "computer", "color": "white", "level": level, "variant": variant});
        let mut socket = server.connect(&server.room(&host, options), &host).await;
        assert_eq!(
            socket.state["seats"]["black"],
            json!({"id": null, "name": "Computer", "computer": level})
        );
        while let Some(square) = socket.until(is_mine_or_over).await["legal"][0].as_str() {
            socket.play(square).await;
        }
        assert_eq!(socket.state["result"]["reason"], "finished");
    }
}

#[tokio::test]
async fn the_computer_sits_down_only_while_the_host_is_there() {
    let server = Server::start();
    let host = server.guest();
    let options = json!({"color": "black", "wait_ms": 100});
    let unattended = server.room(&host, options.clone());
    let _spectator = server.watch(&unattended).await;

    // A room opened later, with the same wait, shows that the wait has run out.
    let attended = server.room(&host, options);
    server.connect(&attended, &host).await.until(|state| state["status"] == "playing").await;
    assert_eq!(server.state(&unattended)["status"], "waiting");

    let state =
        server.connect(&unattended, &host).await.until(|state| state["status"] == "playing").await;
    assert_eq!(state["seats"]["white"]["computer"], "normal");
}

#[tokio::test]
async fn the_host_can_stop_the_countdown_or_cut_it_short() {
    let server = Server::start();
    let host = server.guest();
    let mut socket = server.connect(&server.room(&host, json!({"color": "black"})), &host).await;
    assert!((1..=60_000).contains(&socket.presence["computer_in_ms"].as_u64().unwrap()));
    assert_eq!(socket.act(json!({"type": "keep_waiting"})).await["opponent"], "person");
    socket.until_presence(|presence| presence["computer_in_ms"].is_null()).await;
    assert_eq!(socket.act(json!({"type": "seat_computer"})).await["status"], "playing");
}

#[tokio::test]
async fn a_late_friend_takes_the_computers_seat_if_the_host_agrees() {
    let server = Server::start();
    let host = server.guest();
    let friend = server.guest();
    let room = server.room(&host, json!({"color": "black", "opponent": "computer"}));
    let mut hosts = server.connect(&room, &host).await;
    let mut friends = server.connect(&room, &friend).await;
    assert_eq!(friends.refused(json!({"type": "sit"})).await, "seat_taken");
    friends.act(json!({"type": "ask_for_seat"})).await;
    assert_eq!(hosts.next_of("state").await["seat_request"]["name"], friend.name);
    let state =
        hosts.act(json!({"type": "answer_seat_request", "player": friend.id, "agree": true})).await;
    assert_eq!(state["seats"]["white"]["id"], friend.id);
    assert_eq!(
        server.call(&friend, "GET", "/api/me/rooms", Value::Null).ok()["rooms"][0]["room"],
        room
    );
}

#[tokio::test]
async fn the_computer_finishes_for_an_opponent_who_has_gone() {
    let server = Server::with(&["--pace", "0"]);
    let mut table = Table::new(&server).await;
    table.play("f5").await;
    let claim = json!({"type": "claim", "what": "computer"});
    assert_eq!(table.black.refused(claim.clone()).await, "not_allowed");
    drop(table.white);
    table.black.until_presence(|presence| presence["claim_in_ms"] == 0).await;
    table.black.send(claim).await;
    eventually("the computer answers f5", || server.state(&table.room)["turn_id"] == 2);
    let theirs = server.call(&table.friend, "GET", "/api/me/rooms", Value::Null).ok();
    assert_eq!(theirs["rooms"][0]["seats"]["white"]["stands_in_for"], table.friend.id);
}
