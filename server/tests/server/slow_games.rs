//! Games with days for each move.

use serde_json::{Value, json};

use crate::harness::{Database, Server, Table, eventually};
use crate::site_socket::{follow, own_socket, until};

crate::on_both_databases!(
    each_turn_is_told_once_on_any_node_and_again_to_a_new_socket,
    the_players_chat_is_kept_for_them_alone,
);

fn slow() -> Value {
    json!({"days_per_move": 3})
}

async fn each_turn_is_told_once_on_any_node_and_again_to_a_new_socket(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&[]);
    let [ada, bo] = [first.guest(), first.guest()];
    let mut adas = own_socket(&second, &ada).await;
    let mut bos = own_socket(&first, &bo).await;
    let mut table = Table::across([&first, &second], [ada.twin(), bo.twin()], slow()).await;
    assert_eq!(adas.room_of("your_turn").await, table.room);

    let state = table.step("f5").await;
    assert_eq!((&state["days_per_move"], &state["clock"]), (&json!(3), &Value::Null));
    assert!(state["move_in_ms"].as_u64() > Some(71 * 3_600_000));
    assert_eq!(bos.room_of("your_turn").await, table.room);
    assert_eq!(first.read(&ada, "/api/me/inbox")["turns"], json!([]));
    assert_eq!(own_socket(&second, &bo).await.room_of("your_turn").await, table.room);
    assert_eq!(
        table.black.refusal_key(json!({"type": "claim", "what": "win"})).await,
        "no_claim_in_slow_game"
    );
    assert_eq!(first.get("/api/rooms").ok()["rooms"], json!([]));

    bos.send(json!({"type": "follow", "list": "inbox"})).await;
    assert_eq!(bos.next().await["turns"], json!([table.room]), "the turn is not told again");
    let state = table.black.act(json!({"type": "resign"})).await;
    until(&mut bos, "inbox", |inbox| inbox["turns"] == json!([])).await;
    let game = first.get(&format!("/api/games/{}", first.archived(&state))).ok();
    assert_eq!(game["days_per_move"], 3);
}

async fn the_players_chat_is_kept_for_them_alone(database: &Database) {
    let mut server = database.server();
    let mut table = Table::with(&server, slow()).await;
    let spectator = server.guest();
    table.black.say("Good luck").await;
    table.white.say("You too").await;
    server.connect(&table.room, &spectator).await.say("Hello").await;
    assert_eq!(server.earlier_chat(&table.room, &table.host).await, ["Good luck", "You too"]);

    server.restart();
    assert_eq!(server.earlier_chat(&table.room, &table.friend).await, ["Good luck", "You too"]);
    assert!(server.earlier_chat(&table.room, &spectator).await.is_empty());
    assert_eq!(
        server.read(&table.host, "/api/me/export")["activity"]["chat"][0]["text"],
        "Good luck"
    );

    server.call(&table.host, "DELETE", "/api/me", Value::Null).ok();
    assert_eq!(server.earlier_chat(&table.room, &table.friend).await, ["You too"]);
    let left = database.dump(&server);
    assert!(!left.contains("Good luck") && !left.contains(&table.host.id), "{left}");
}

#[tokio::test]
async fn a_turn_follows_a_guest_who_signs_in() {
    let server = Server::start();
    let ada = server.account("Ada");
    let table = Table::with(&server, slow()).await;
    eventually("it is the guest's turn", || {
        server.read(&table.host, "/api/me/inbox")["turns"][0] == table.room
    });
    server.sign_in_guest(&table.host, "ada@example.org").ok();
    assert_eq!(own_socket(&server, &ada).await.room_of("your_turn").await, table.room);
}

#[tokio::test]
async fn a_slow_game_stays_in_its_players_list_behind_any_number_of_others() {
    let server = Server::with(&["--rate-limits", "off"]);
    let table = Table::with(&server, slow()).await;
    for _ in 0..200 {
        server.room(&table.friend, json!({"opponent": "person"}));
    }
    let rooms = follow(&mut own_socket(&server, &table.friend).await, "my_rooms").await;
    assert_eq!(rooms["rooms"][200]["room"], table.room);
}
