use serde_json::{Value, json};

use crate::harness::{Database, SHORTEST_GAME, Server, game_ids, squares};

crate::on_both_databases!(a_game_from_the_device_is_kept_once_and_never_rated);
crate::on_both_databases!(a_game_that_is_undone_and_ends_again_replaces_its_first_ending);

fn moves(text: &str) -> Value {
    json!(squares(text).collect::<Vec<_>>())
}

async fn a_game_from_the_device_is_kept_once_and_never_rated(database: &Database) {
    let server = database.server();
    let guest = server.guest();
    let other = server.guest();
    let ada = server.account("Ada");
    let send =
        |player, body: &Value| server.call(player, "POST", "/api/me/games", body.clone()).ok();
    let mut body = json!({
        "key": "k1", "moves": moves(SHORTEST_GAME), "computer": {"color": "white", "level": "hard"},
        "assisted": true, "rated": true, "ended_at": 1_000,
    });
    let copies = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| send(&guest, &body))).map(|sent| sent.join().unwrap())
    });
    let game = &copies[0];
    assert!(copies.iter().all(|copy| copy == game));
    assert_eq!([&game["rated"], &game["on_device"], &game["assisted"]], [false, true, true]);
    assert_eq!(game["ended_at"], json!(1_000));
    assert_eq!(game["players"]["black"]["id"], json!(guest.id));
    assert_ne!(send(&other, &body)["id"], game["id"]);

    server.sign_in_guest(&guest, "ada@example.org").ok();
    assert_eq!(send(&ada, &body)["id"], game["id"]);
    let profile = || server.read(&ada, &format!("/api/players/{}", ada.id));
    assert_eq!(profile()["best_scores"], json!([]));

    body["key"] = json!("k2");
    body["assisted"] = json!(false);
    body["ended_at"] = json!(u64::MAX);
    let unassisted = send(&ada, &body);
    assert!(unassisted["ended_at"].as_u64() < Some(1 << 50));
    let resigned = json!({"winner": "black", "reason": "resigned"});
    let pair = send(&ada, &json!({"key": "k3", "moves": moves("f5d6"), "cut_short": resigned}));
    assert_eq!(pair["players"]["white"]["name"], "Second player");

    let profile = profile();
    assert_eq!(
        profile["against_computer"],
        json!([{"level": "hard", "tally": {"wins": 2, "draws": 0, "losses": 0}}])
    );
    assert_eq!(profile["against_people"]["wins"], 0);
    assert_eq!(profile["rating"], Value::Null);
    assert_eq!(profile["best_scores"][0]["game"], unassisted["id"]);
    assert_eq!(server.get(&format!("/api/players/{}", ada.id)).ok()["against_computer"], json!([]));
    assert_eq!(server.history(&ada, "").len(), 3);
    assert!(game_ids(&server.get("/api/activity").ok()).is_empty());
}

async fn a_game_that_is_undone_and_ends_again_replaces_its_first_ending(database: &Database) {
    let server = database.server();
    let ada = server.account("Ada");
    let other = server.guest();
    let send =
        |player, body: &Value| server.call(player, "POST", "/api/me/games", body.clone()).ok();
    let computer = json!({"color": "white", "level": "hard"});
    let resigned = json!({"winner": "white", "reason": "resigned"});
    let lost = json!({"key": "k", "moves": ["e6"], "computer": computer, "cut_short": resigned});
    let won =
        json!({"key": "k-1", "replaces": "k", "moves": moves(SHORTEST_GAME), "computer": computer});
    let id = send(&ada, &lost)["id"].clone();

    assert_ne!(send(&other, &won)["id"], id);
    assert_eq!(server.history(&ada, "outcome=loss").len(), 1);

    for _ in 0..2 {
        let game = send(&ada, &won);
        assert_eq!([&game["id"], &game["result"]["winner"]], [&id, &json!("black")]);
    }
    assert_eq!(server.history(&ada, "").len(), 1);
    let profile = server.read(&ada, &format!("/api/players/{}", ada.id));
    assert_eq!(
        profile["against_computer"][0]["tally"],
        json!({"wins": 1, "draws": 0, "losses": 0})
    );
}

#[test]
fn the_server_replays_what_it_is_sent() {
    let server = Server::start();
    let guest = server.guest();
    let send = |body| server.call(&guest, "POST", "/api/me/games", body);
    let resigned = json!({"winner": "white", "reason": "resigned"});
    for (body, cause) in [
        (json!({"moves": moves(SHORTEST_GAME)}), "`key`"),
        (json!({"key": "k", "replaces": "\0", "moves": moves(SHORTEST_GAME)}), "`replaces`"),
        (
            json!({"key": "k", "computer": {"color": "black", "level": "expert"}, "cut_short": resigned}),
            "neither resigns",
        ),
        (json!({"key": "k", "moves": moves("f5a1")}), "move 2 (a1)"),
        (json!({"key": "k", "moves": ["f5", "pass", "d6"]}), "pass after move 1"),
        (json!({"key": "k", "moves": moves("f5d6")}), "not over"),
        (json!({"key": "k", "moves": moves(SHORTEST_GAME), "cut_short": resigned}), "to its end"),
        (
            json!({"key": "k", "moves": ["f5"], "cut_short": {"reason": "finished"}}),
            "`cut_short` must",
        ),
    ] {
        send(body).fails(400, "bad_request", cause);
    }
    assert!(server.history(&guest, "").is_empty());

    let with_pass = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1", "pass", "e3"];
    let without: Vec<_> = with_pass.into_iter().filter(|&ply| ply != "pass").collect();
    for (key, moves) in [("written", json!(with_pass)), ("left-out", json!(without))] {
        let game = send(json!({"key": key, "moves": moves, "cut_short": resigned})).ok();
        assert_eq!(game["moves"], json!(with_pass));
    }
}
