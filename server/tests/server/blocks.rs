//! A block: no pairing, challenge or chat.

use serde_json::{Value, json};

use crate::harness::{Database, Server, Table};
use crate::rooms::quick_match;
use crate::site_socket::own_socket;

crate::on_both_databases!(
    a_block_hides_chat_both_ways_on_any_node,
    a_block_follows_a_guest_who_signs_in
);

async fn a_block_hides_chat_both_ways_on_any_node(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&[]);
    let mut table =
        Table::across([&first, &second], [first.guest(), first.guest()], json!({})).await;
    let mut spectator = first.watch(&table.room).await;
    table.white.say("before").await;
    table.black.next_of("chat").await;
    first.block(&table.host, &table.friend);

    table.white.say("unheard").await;
    for text in ["before", "unheard"] {
        assert_eq!(spectator.next_of("chat").await["text"], text);
    }
    assert!(table.black.settle().await.iter().all(|message| message["type"] != "chat"));
    table.black.say("unheard too").await;
    assert_eq!(first.earlier_chat(&table.room, &table.host).await, ["unheard too"]);

    table.black.act(json!({"type": "resign"})).await;
    assert_eq!(
        table.white.refusal_key(json!({"type": "offer", "what": "rematch"})).await,
        "cannot_meet"
    );
    let path = format!("/api/me/blocks/{}", table.friend.id);
    assert_eq!(second.call(&table.host, "DELETE", &path, Value::Null).ok(), json!({"players": []}));
    table.black.say("heard").await;
    assert_eq!(table.white.next_of("chat").await["text"], "heard");
}

#[tokio::test]
async fn two_who_are_parted_meet_by_no_route() {
    let server = Server::start();
    let [ada, pest, cy] = [(); 3].map(|()| server.guest());
    let earlier = server.challenge(&pest, &ada, json!({})).id();
    server.block(&ada, &pest);
    server.block(&ada, &pest);
    assert_eq!(server.read(&ada, "/api/me/blocks")["players"][0]["id"], pest.id);
    assert_eq!(server.read(&ada, "/api/me/inbox")["challenges"], json!([]));
    server
        .press(&ada, &format!("/api/challenges/{earlier}/accept"))
        .is_refused(404, "challenge_gone");
    for (from, to) in [(&pest, &ada), (&ada, &pest)] {
        server.challenge(from, to, json!({})).is_refused(403, "challenge_not_wanted");
    }

    let room = server.room(&ada, json!({"opponent": "person"}));
    assert_eq!(
        server.connect(&room, &pest).await.refusal_key(json!({"type": "sit"})).await,
        "cannot_meet"
    );
    assert_ne!(quick_match(&server, &ada, json!({})), quick_match(&server, &pest, json!({})));

    let mut adas = own_socket(&server, &ada).await;
    let six = json!({"variant": {"size": 6}});
    let seek = server.seek(&ada, six.clone());
    server.press(&pest, &format!("/api/seeks/{seek}/accept")).is_refused(404, "seek_gone");
    server.seek(&pest, six.clone());
    server.seek(&cy, six);
    assert_eq!(server.seated(&adas.room_of("game_start").await), ada.with(&cy));

    server
        .call(&ada, "PUT", &format!("/api/me/blocks/{}", ada.id), Value::Null)
        .is_refused(400, "that_is_you");
    server
        .call(&ada, "PUT", "/api/me/blocks/nobody", Value::Null)
        .is_refused(404, "no_such_player");
}

async fn a_block_follows_a_guest_who_signs_in(database: &Database) {
    let server = database.server();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.account(name));
    let [pest, bore] = [server.guest(), server.guest()];
    server.block(&ada, &pest);
    server.block(&pest, &bore);
    server.sign_in_guest(&pest, "bo@example.org").ok();
    assert_eq!(server.read(&ada, "/api/me/export")["activity"]["blocks"][0]["id"], bo.id);
    assert_eq!(server.read(&bo, "/api/me/blocks")["players"][0]["id"], bore.id);
}

#[tokio::test]
async fn a_seat_link_does_not_get_round_a_block() {
    let server = Server::start();
    let table = Table::new(&server).await;
    let pest = server.guest();
    server.block(&table.host, &pest);
    let link = server.press(&table.friend, &format!("/api/rooms/{}/seat-link", table.room)).ok();
    let code = link["url"].as_str().unwrap().split_once("#seat=").unwrap().1;
    let mut socket = server.connect(&table.room, &pest).await;
    assert_eq!(socket.refusal_key(json!({"type": "take_seat", "code": code})).await, "cannot_meet");
}
