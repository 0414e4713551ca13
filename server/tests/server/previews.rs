//! What a room's link shows where it is pasted.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Redis, Server, Table};
use crate::lists::metric;

const PAGE: &str = include_str!("../../../client/static/index.html");

/// A server whose client is the real page, with a stand-in for its compressed form.
fn server_with_page(flags: &[&str]) -> (TempDir, Server) {
    let client = TempDir::new().unwrap();
    fs::write(client.path().join("index.html"), PAGE).unwrap();
    fs::write(client.path().join("index.html.br"), "brotli").unwrap();
    let server =
        Server::with(&[&["--client-dir", client.path().to_str().unwrap()], flags].concat());
    (client, server)
}

/// The tab's title, the preview's title, and its description.
fn preview(server: &Server, room: &str) -> [String; 3] {
    let html = server.get(&format!("/r/{room}")).text;
    let between = |opening: &str, closing: &str| {
        let (_, rest) = html.split_once(opening).unwrap();
        rest.split_once(closing).unwrap().0.to_owned()
    };
    let description = between(r#"name="description" content=""#, "\"");
    assert_eq!(between(r#""og:description" content=""#, "\""), description);
    [between("<title>", "</title>"), between(r#""og:title" content=""#, "\""), description]
}

#[test]
fn an_invitation_names_its_host_variant_and_clock_and_wakes_nothing() {
    let (_client, mut server) = server_with_page(&[]);
    let host = server.account("Ada");
    server.call(&host, "PATCH", "/api/me", json!({"name": "<b>\"Ada\" & co"})).ok();
    let options = json!({
        "variant": {"size": 6, "goal": "fewest", "start": "open"},
        "clock": {"initial_ms": 300_000, "increment_ms": 3000},
        "rated": true,
    });
    let room = server.room(&host, options);
    server.restart();

    let title = "&lt;b&gt;&quot;Ada&quot; &amp; co invites you to play Reversi";
    let description = "Anti-Reversi 6×6, open start · 5+3 · Rated. Open the link to join.";
    assert_eq!(preview(&server, &room), [&format!("{title} · Outflank"), title, description]);
    assert_eq!(metric(&server, "rooms"), 0);
    assert_eq!(server.state(&room)["seq"], 1);
}

#[tokio::test]
async fn a_private_game_shows_the_same_page_whatever_its_position() {
    let (_client, server) = server_with_page(&[]);
    let players = [server.account("Ada"), server.account("Bo")];
    let mut table = Table::across([&server, &server], players, json!({"public": false})).await;
    let path = format!("/r/{}", table.room);
    let before = server.get(&path).text;
    table.play("f5d6c3").await;
    assert_eq!(server.get(&path).text, before);
    let [_, title, description] = preview(&server, &table.room);
    assert_eq!(
        [title, description],
        ["Ada against Bo", "Reversi 8×8 · No clock. Open the link to watch."]
    );

    table.black.act(json!({"type": "resign"})).await;
    assert_eq!(preview(&server, &table.room)[2], "Reversi 8×8 · No clock. This game is over.");
}

#[tokio::test]
async fn a_preview_has_the_pages_headers_and_a_tag_of_its_own() {
    let (_client, server) = server_with_page(&[]);
    let room = server.room(&server.guest(), json!({"opponent": "person"}));
    let path = format!("/r/{room}");
    let plain = server.get("/");
    let page = server.request("GET", &path, &[("accept-encoding", "br")], "");
    for name in
        ["content-security-policy", "content-type", "cache-control", "referrer-policy", "vary"]
    {
        assert_eq!(page.headers[name], plain.headers[name], "{name}");
    }
    assert!(page.text.contains("invites you") && !page.headers.contains_key("content-encoding"));
    assert_ne!(page.headers["etag"], plain.headers["etag"]);

    let held = [("if-none-match", page.headers["etag"].to_str().unwrap())];
    assert_eq!(server.request("GET", &path, &held, "").status, 304);
    server.connect(&room, &server.guest()).await.act(json!({"type": "sit"})).await;
    assert_eq!(server.request("GET", &path, &held, "").status, 200);
}

#[test]
fn an_unknown_room_or_a_lost_store_gets_the_plain_page() {
    let mut redis = Redis::start();
    let (_client, mut server) = server_with_page(&["--redis-url", &redis.url]);
    let room = server.room(&server.guest(), json!({}));
    for path in ["/r/abcdefghij", "/r/nope", "/r/%ff", &format!("/r/{room}.")] {
        assert_eq!(server.get(path).text, PAGE, "{path}");
    }
    let compressed = server.request("GET", "/r/abcdefghij", &[("accept-encoding", "br")], "");
    assert_eq!(compressed.headers["content-encoding"], "br");

    server.restart();
    redis.process.kill();
    let page = server.get(&format!("/r/{room}"));
    assert_eq!((page.status, page.text.as_str()), (200, PAGE));
}
