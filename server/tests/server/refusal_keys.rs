//! Refusals carry a key and values beside their message.

use outflank_shared::protocol::{ErrorReply, ServerMessage};
use serde_json::json;

use crate::harness::{Server, Table};

#[test]
fn an_http_refusal_has_its_key_and_values() {
    let server = Server::start();
    let reply = server.call(&server.guest(), "PATCH", "/api/me", json!({"name": "x".repeat(31)}));
    let expected = json!({
        "code": "bad_request",
        "message": "A name has at most 30 characters, and that has 31.",
        "key": "name_too_long",
        "values": {"limit": "30", "length": "31"},
    });
    assert_eq!(reply.json["error"], expected);
    serde_json::from_value::<ErrorReply>(reply.json).expect("the released type still reads it");

    for (method, path, key) in [
        ("GET", "/api/nothing", "no_such_route"),
        ("DELETE", "/api/rooms", "wrong_method"),
        ("GET", "/api/rooms?offset=x", "malformed_request"),
        ("GET", "/ws/lobby", "not_an_upgrade"),
        ("GET", "/ws/me", "token_needed"),
    ] {
        assert_eq!(server.request(method, path, &[], "").json["error"]["key"], key, "{path}");
    }
}

#[tokio::test]
async fn a_sockets_refusal_has_its_key_and_values() {
    let server = Server::start();
    let mut table = Table::new(&server).await;
    table.black.send(table.black.moving("d4")).await;
    let refusal = table.black.next_of("error").await;
    let expected = json!({
        "type": "error",
        "code": "illegal_move",
        "message": "You cannot play d4: that square is taken.",
        "key": "illegal_move",
        "values": {"square": "d4", "reason": "occupied"},
    });
    assert_eq!(refusal, expected);
    assert!(matches!(serde_json::from_value(refusal), Ok(ServerMessage::Error(_))));

    table.black.send(json!({"type": "accept", "what": "draw"})).await;
    let refusal = table.black.next_of("error").await;
    assert_eq!((&refusal["key"], refusal.get("values")), (&json!("no_offer_to_accept"), None));
}
