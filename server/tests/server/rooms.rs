use serde_json::{Value, json};

use crate::harness::{Guest, Server, Table, eventually};
use crate::lists::room_ids;

#[tokio::test]
async fn only_public_games_in_play_are_listed() {
    let server = Server::start();
    server.room(&server.guest(), json!({"opponent": "person"}));
    Table::with(&server, json!({"public": false})).await;
    Table::new(&server).await.black.act(json!({"type": "resign"})).await;
    let older = Table::new(&server).await;
    let newer = Table::new(&server).await;

    let all = server.get("/api/rooms").ok();
    assert_eq!(all, json!({"rooms": [newer.black.state, older.black.state], "next": null}));
    let first = server.get("/api/rooms?limit=1").ok();
    assert_eq!(room_ids(&first), vec![&*newer.room]);
    assert_eq!(first["next"], 1);
    let second = server.get("/api/rooms?limit=1&offset=1").ok();
    assert_eq!(room_ids(&second), vec![&*older.room]);
    assert_eq!(second["next"], Value::Null);
}

#[tokio::test]
async fn a_player_finds_their_games_and_how_they_ended() {
    let server = Server::start();
    let mut table = Table::new(&server).await;
    let waiting = server.room(&table.friend, json!({}));
    Table::new(&server).await;
    table.black.act(json!({"type": "resign"})).await;
    let mine = server.call(&table.friend, "GET", "/api/me/rooms", Value::Null).ok();
    assert_eq!(room_ids(&mine), [&waiting, &table.room]);
    assert_eq!(mine["rooms"][1]["result"]["winner"], "white");
}

#[test]
fn a_room_id_can_be_typed_in_capitals() {
    let server = Server::start();
    let room = server.room(&server.guest(), Value::Null);
    assert_eq!(server.state(&room.to_uppercase())["room"], room);
}

#[test]
fn a_link_uses_an_address_that_other_devices_can_reach() {
    let url = |server: &Server, headers: &[(&str, &str)]| {
        let room = server.room(&server.guest(), Value::Null);
        let link = server.request("GET", &format!("/api/rooms/{room}/link"), headers, "").ok();
        assert!(link["qr"]["path"].as_str().unwrap().starts_with("M4 4h7"), "a finder pattern");
        link["url"].as_str().unwrap().strip_suffix(&format!("/r/{room}")).unwrap().to_owned()
    };
    let public = Server::with(&["--public-url", "https://reversi.example.org/"]);
    assert_eq!(url(&public, &[("host", "localhost:8080")]), "https://reversi.example.org");
    assert!(public.banner.contains("https://reversi.example.org") && public.banner.contains('█'));

    let forwarded = [("host", "games.example:8080"), ("x-forwarded-proto", "https")];
    assert_eq!(url(&Server::start(), &forwarded), "http://games.example:8080");
    let behind_proxy = Server::with(&["--trusted-proxy", "127.0.0.0/8"]);
    assert_eq!(url(&behind_proxy, &forwarded), "https://games.example:8080");
}

pub fn quick_match(server: &Server, guest: &Guest, wish: Value) -> String {
    server.call(guest, "POST", "/api/quick-match", wish).id()
}

#[tokio::test]
async fn quick_match_pairs_people_who_want_the_same_game() {
    let server = Server::start();
    let first = server.guest();
    let other = server.guest();
    let second = server.guest();
    let blitz = json!({"clock": {"initial_ms": 180_000, "increment_ms": 2000}});
    let room = quick_match(&server, &first, blitz.clone());
    let mut waiting = server.connect(&room, &first).await;
    assert_eq!(
        quick_match(&server, &first, blitz.clone()),
        room,
        "asking twice opens no second room"
    );
    assert_ne!(quick_match(&server, &other, json!({})), room);
    assert_eq!(quick_match(&server, &second, blitz), room);
    assert_eq!(waiting.next_of("state").await["status"], "playing");
}

#[tokio::test]
async fn quick_match_skips_someone_who_has_left_and_then_seats_the_computer() {
    let server = Server::with(&["--pace", "0.1"]);
    let gone = server.guest();
    let stayer = server.guest();
    let deserted = quick_match(&server, &gone, json!({}));
    drop(server.connect(&deserted, &gone).await);
    eventually("they have left", || server.get("/metrics").text.contains("outflank_sockets 0\n"));

    let room = quick_match(&server, &stayer, json!({"level": "easy"}));
    assert_ne!(room, deserted);
    let state =
        server.connect(&room, &stayer).await.until(|state| state["status"] == "playing").await;
    assert!(["black", "white"].iter().any(|color| state["seats"][color]["computer"] == "easy"));
}
