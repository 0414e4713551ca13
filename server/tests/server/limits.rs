use std::io::{Read, Write};
use std::net::TcpStream;

use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{PATIENCE, Reply, Server, Table, eventually};

/// Sends raw bytes, and reads until the server closes the connection.
pub fn exchange(server: &Server, request: &str) -> String {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

/// The first refusal, which must come after at least 200 successes: enough for a classroom.
fn first_refusal(attempt: impl FnMut() -> Reply) -> Reply {
    let attempts = std::iter::repeat_with(attempt).take(1000).enumerate();
    let (successes, refusal) = attempts.into_iter().find(|(_, reply)| reply.status != 200).unwrap();
    assert!(successes >= 200, "refused after {successes}");
    refusal
}

#[tokio::test]
async fn size_limits_hold_even_with_rate_limits_off() {
    let server = Server::with(&["--rate-limits", "off"]);
    let mut table = Table::new(&server).await;
    table.black.stream.send(Message::text("x".repeat(16 * 1024 + 1))).await.unwrap();
    assert_eq!(table.black.close_code().await, 1009);

    let head = format!("POST /api/rooms HTTP/1.1\r\nauthorization: Bearer {}", table.host.token);
    let response = exchange(&server, &format!("{head}\r\ncontent-length: 99999999\r\n\r\n"));
    assert!(
        response.starts_with("HTTP/1.1 413") && response.contains("at most 65536 bytes"),
        "{response}"
    );
}

#[test]
fn a_request_head_is_limited_however_it_arrives() {
    let server = Server::start();
    let with_cookie_of = |kib: usize| {
        let cookie = "x".repeat(kib * 1024);
        let request =
            format!("GET /healthz HTTP/1.1\r\nconnection: close\r\ncookie: {cookie}\r\n\r\n");
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        status
    };
    assert_eq!(&with_cookie_of(31), b"HTTP/1.1 200");
    assert_eq!([33, 40].map(with_cookie_of), [*b"HTTP/1.1 431"; 2]);
}

#[tokio::test]
async fn a_flood_of_messages_is_refused_and_the_socket_stays() {
    let server = Server::start();
    let mut table = Table::new(&server).await;
    for _ in 0..3000 {
        table.black.stream.feed(Message::text(r#"{"type":"ping"}"#)).await.unwrap();
    }
    table.black.stream.flush().await.unwrap();
    assert_eq!(table.black.next_of("error").await["code"], "rate_limited");
    assert_eq!(table.white.act(json!({"type": "resign"})).await["status"], "over");
    while table.black.next().await["status"] != "over" {}
}

#[test]
fn guests_and_rooms_are_limited_by_address_and_only_a_trusted_proxy_can_name_another() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]);
    let host = server.guest();
    let from =
        |addresses| server.request("POST", "/api/guests", &[("x-forwarded-for", addresses)], "");
    first_refusal(|| from("198.51.100.1, 203.0.113.7")).fails(429, "rate_limited", "new guests");
    assert_eq!(from("203.0.113.7, 203.0.113.8").status, 200);
    first_refusal(|| server.call(&host, "POST", "/api/rooms", json!({}))).fails(
        429,
        "rate_limited",
        "new games",
    );

    let direct = Server::start();
    let mut claimed = (0..).map(|n| format!("203.0.{}.{}", n / 256, n % 256));
    let pretending = || {
        direct.request("POST", "/api/guests", &[("x-forwarded-for", &claimed.next().unwrap())], "")
    };
    first_refusal(pretending).fails(429, "rate_limited", "new guests");
}

#[tokio::test]
async fn sockets_are_limited_by_address() {
    let server = Server::start();
    let room = server.room(&server.guest(), json!({}));
    let mut sockets = Vec::new();
    for _ in 0..500 {
        sockets.push(server.dial(&room, &[]).await.unwrap());
    }
    assert_eq!(server.dial(&room, &[]).await.err(), Some(429));
}

#[tokio::test]
async fn sockets_are_limited_in_all_and_a_closed_one_makes_room() {
    let server = Server::with(&["--max-sockets", "2", "--rate-limits", "off"]);
    let table = Table::new(&server).await;
    assert_eq!(server.dial(&table.room, &[]).await.err(), Some(503));
    drop(table.white);
    eventually("the socket is gone", || {
        server.get("/metrics").text.contains("outflank_sockets 1\n")
    });
    server.watch(&table.room).await;
}

#[test]
fn a_silent_or_slow_connection_is_closed() {
    let server = Server::start();
    let bearer = format!("authorization: Bearer {}", server.guest().token);
    let slow_body = format!("POST /api/rooms HTTP/1.1\r\n{bearer}\r\ncontent-length: 9\r\n\r\n{{");
    std::thread::scope(|scope| {
        scope.spawn(|| assert_eq!(exchange(&server, ""), ""));
        scope.spawn(|| assert_eq!(exchange(&server, "GET /healthz HTTP/1.1\r\nhost"), ""));
        assert!(exchange(&server, &slow_body).contains("took too long"));
    });
}

#[tokio::test]
async fn a_foreign_origin_gets_no_socket_and_changes_nothing() {
    let server = Server::with(&["--public-url", "https://reversi.example.org"]);
    let room = server.room(&server.guest(), json!({}));
    for origin in
        ["https://elsewhere.example", "null", "http://127.0.0.1:1", "http://reversi.example.org"]
    {
        assert_eq!(server.dial(&room, &[("origin", origin)]).await.err(), Some(403), "{origin}");
        server.request("POST", "/api/guests", &[("origin", origin)], "").fails(
            403,
            "forbidden",
            "another site",
        );
    }
    for origin in [&format!("http://{}", server.address), "https://reversi.example.org"] {
        assert!(server.dial(&room, &[("origin", origin)]).await.is_ok(), "{origin}");
    }
}

#[tokio::test]
async fn a_spectator_who_stops_reading_delays_nobody_and_skips_to_the_present() {
    let server = Server::with(&["--rate-limits", "off"]);
    let mut table = Table::new(&server).await;
    drop(table.white);
    let mut slow_reader = server.watch(&table.room).await;
    let mut said = 0;
    // Chat needs no disk, so it fills the slow reader's buffers soonest.
    while said < 1000 {
        table.black.send(json!({"type": "chat", "text": "🙂".repeat(200)})).await;
        table.black.next_of("chat").await;
        said += 1;
    }
    table.black.play("f5").await;
    let mut heard = 0;
    while slow_reader.state["turn_id"] != 1 {
        heard += usize::from(slow_reader.next().await["type"] == "chat");
    }
    assert!(heard < said, "the server queued all {said} lines");
}

#[tokio::test]
async fn a_flood_of_ping_frames_closes_the_socket() {
    let server = Server::start();
    let mut socket = server.watch(&server.room(&server.guest(), json!({}))).await;
    for _ in 0..1000 {
        socket.stream.feed(Message::Ping("x".into())).await.unwrap();
    }
    socket.stream.flush().await.unwrap();
    assert_eq!(socket.close_code().await, 1008);
}
