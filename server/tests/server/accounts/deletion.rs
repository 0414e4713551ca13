use serde_json::{Value, json};

use crate::harness::{Database, PASSWORD, SHORTEST_GAME, Table, game_ids, squares};

crate::on_both_databases!(
    opponents_keep_their_games_without_the_name,
    the_download_has_every_game_and_nobody_elses_address,
);

fn upload(key: usize) -> Value {
    json!({"key": key.to_string(), "moves": squares(SHORTEST_GAME).collect::<Vec<_>>()})
}

async fn opponents_keep_their_games_without_the_name(database: &Database) {
    let server = database.server();
    let ada = server.account("Adalind");
    let bo = server.account("Bo");
    let shared = server.game(&ada, &bo, json!({"rated": true})).await;
    let alone = server.call(&ada, "POST", "/api/me/games", upload(0)).ok();
    let mut table =
        Table::across([&server, &server], [ada.twin(), bo.twin()], json!({"rated": true})).await;
    table.play("f5d6").await;

    let delete = |player, body| server.call(player, "DELETE", "/api/me", body);
    delete(&ada, Value::Null).fails(403, "forbidden", "password");
    delete(&ada, json!({"password": PASSWORD})).ok();
    assert!(!server.knows(&ada));
    assert_eq!(server.sign_in("adalind@example.org", PASSWORD).status, 401);
    assert_eq!(server.state(&table.room)["seats"]["black"]["name"], "Deleted player");
    let ended = table.white.until(|state| state["status"] == "over").await;
    assert_eq!([&ended["result"]["winner"], &ended["result"]["reason"]], ["white", "abandoned"]);
    let outlived = server.archived(&ended);

    let games = server.read(&bo, "/api/me/games");
    assert_eq!(game_ids(&games), [outlived, shared.clone()]);
    for game in games["games"].as_array().unwrap() {
        let side = &game["players"]["black"];
        assert_eq!(side["name"], "Deleted player");
        assert_eq!(side["id"], Value::Null);
    }
    assert_eq!([&games["games"][0]["rated"], &games["games"][1]["rated"]], [false, true]);
    let tally = &server.read(&bo, &format!("/api/players/{}", bo.id))["against_people"];
    assert_eq!(*tally, json!({"wins": 1, "draws": 0, "losses": 1}));
    assert!(server.get(&format!("/api/games/{shared}?format=pgn")).text.contains("Deleted player"));
    assert_eq!(server.get(&format!("/api/games/{}", alone["id"].as_str().unwrap())).status, 404);
    let stored = database.dump(&server).to_lowercase();
    assert!(!stored.contains("adalind") && !stored.contains(&ada.id), "{stored}");
    for file in std::fs::read_dir(server.data_dir()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("adalind@example.org"));
    }
    assert!(server.history(&server.account("Adalind"), "").is_empty());

    delete(&bo, json!({"password": PASSWORD})).ok();
    assert_eq!(database.count(&server, "games"), 0);
    let guest = server.guest();
    delete(&guest, Value::Null).ok();
    assert!(!server.knows(&guest));
}

async fn the_download_has_every_game_and_nobody_elses_address(database: &Database) {
    let server = database.server();
    let ada = server.account("Ada");
    let bo = server.account("Bo");
    assert_eq!(server.read(&ada, "/api/me/export")["games"], json!([]));
    server.game(&ada, &bo, json!({"public": false})).await;
    for key in 0..101 {
        server.call(&ada, "POST", "/api/me/games", upload(key)).ok();
    }
    let file = server.call(&ada, "GET", "/api/me/export", Value::Null);
    assert!(file.headers["content-disposition"].to_str().unwrap().starts_with("attachment"));
    assert!(!file.text.contains("bo@example.org") && !file.text.contains("argon2"));
    assert_eq!(file.json["account"]["email"], "ada@example.org");
    assert_eq!(file.json["profile"]["against_people"]["wins"], 1);
    assert_eq!(
        game_ids(&file.json).into_iter().collect::<std::collections::HashSet<_>>().len(),
        102
    );
}

#[tokio::test]
async fn a_spectators_name_leaves_the_chat_and_the_seat_request_on_every_node() {
    let (_redis, first, second) = Database::Sqlite.two_nodes(&[]);
    let ada = first.account("Adalind");
    let options = json!({"opponent": "computer", "color": "black"});
    let [asked_in, spoken_in] = [(); 2].map(|()| first.room(&first.guest(), options.clone()));
    let mut asker = first.connect(&asked_in, &ada).await;
    asker.act(json!({"type": "ask_for_seat"})).await;
    let mut listeners = [first.watch(&spoken_in).await, second.watch(&spoken_in).await];
    let mut speaker = first.connect(&spoken_in, &ada).await;
    speaker.send(json!({"type": "chat", "text": "Hello"})).await;
    for listener in &mut listeners {
        assert_eq!(listener.next_of("chat").await["from"], "Adalind");
    }

    second.call(&ada, "DELETE", "/api/me", json!({"password": PASSWORD})).ok();
    for (node, listener) in [&first, &second].into_iter().zip(&mut listeners) {
        let expected =
            json!({"type": "speaker_deleted", "player": ada.id, "name": "Deleted player"});
        assert_eq!(listener.next_of("speaker_deleted").await, expected);
        let mut newcomer = node.dial(&format!("{spoken_in}?hello"), &[]).await.unwrap();
        assert_eq!(newcomer.next_of("hello").await["chat"][0]["from"], "Deleted player");
        assert_eq!(node.state(&asked_in).get("seat_request"), None);
    }
}
