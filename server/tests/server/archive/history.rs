use outflank_shared::notation;
use serde_json::{Value, json};

use crate::harness::{Database, SHORTEST_GAME, Table, game_ids, squares};

crate::on_both_databases!(
    a_finished_game_is_served_as_json_and_as_files,
    a_history_is_filtered_and_paged,
    a_profile_adds_up_and_keeps_private_games_private,
);

async fn a_finished_game_is_served_as_json_and_as_files(database: &Database) {
    let server = database.server();
    let winner = server.guest();
    let loser = server.account("Bo");
    let id = server.game(&winner, &loser, json!({"clock": {"initial_ms": 600_000}})).await;
    let name = r#"A "b" [c] \ (;d;)"#;
    server.call(&winner, "PATCH", "/api/me", json!({"name": name})).ok();

    let game = server.get(&format!("/api/games/{id}")).ok();
    assert_eq!(game["moves"], json!(squares(SHORTEST_GAME).collect::<Vec<_>>()));
    assert_eq!(game["result"]["score"], json!({"black": 64, "white": 0}));
    assert_eq!(game["time_control"]["initial_ms"], 600_000);
    assert_eq!(
        [&game["players"]["black"]["account"], &game["players"]["white"]["account"]],
        [false, true]
    );

    let file = |format: &str| server.get(&format!("/api/games/{id}?format={format}"));
    assert_eq!(file("transcript").text.trim(), SHORTEST_GAME);
    for format in ["ggf", "pgn"] {
        let record = notation::read(file(format).text.as_bytes()).unwrap().records.remove(0);
        assert_eq!(record.game.plies().len(), 9);
        assert_eq!(record.players.black.as_deref(), Some(name));
    }
    file("doc").fails(400, "bad_request", "transcript, ggf or pgn");
    for unknown in ["abcdefghijkmnp", "x", "%00"] {
        server.get(&format!("/api/games/{unknown}")).fails(404, "not_found", "no such");
    }

    let fewest = server.game(&winner, &loser, json!({"variant": {"goal": "fewest"}})).await;
    let transcript = server.get(&format!("/api/games/{fewest}?format=transcript"));
    assert!(transcript.headers.contains_key("x-export-note"));

    database.query(&server, &format!("UPDATE games SET details = '{{' WHERE id = '{fewest}'"));
    server.get(&format!("/api/games/{fewest}")).fails(500, "internal", "cannot be read");
    assert_eq!(server.history(&winner, ""), [id]);
}

async fn a_history_is_filtered_and_paged(database: &Database) {
    let server = database.server();
    let ada = server.account("Ada");
    let bo = server.account("Bo");
    let cy = server.guest();
    let rated_win = server.game(&ada, &bo, json!({"rated": true})).await;
    let loss = server.game(&cy, &ada, json!({})).await;
    let fewest_loss = server.game(&ada, &cy, json!({"variant": {"goal": "fewest"}})).await;
    let options =
        json!({"opponent": "computer", "level": "easy", "color": "black", "variant": {"size": 6}});
    let mut socket = server.connect(&server.room(&ada, options), &ada).await;
    socket.play("e4").await;
    socket.until(|state| state["turn"] == "black").await;
    let small = server.archived(&socket.act(json!({"type": "resign"})).await);

    for (query, expected) in [
        ("outcome=win", vec![&rated_win]),
        ("outcome=draw", vec![]),
        ("outcome=loss&opponent=people", vec![&fewest_loss, &loss]),
        ("opponent=computer", vec![&small]),
        ("opponent=easy", vec![&small]),
        ("opponent=hard", vec![]),
        (&format!("opponent={}", bo.id), vec![&rated_win]),
        ("color=white", vec![&loss]),
        ("size=6", vec![&small]),
        ("goal=fewest", vec![&fewest_loss]),
        ("rated=true", vec![&rated_win]),
    ] {
        assert_eq!(server.history(&ada, query).iter().collect::<Vec<_>>(), expected, "{query}");
    }
    for bad in ["outcome=x", "opponent=%00", "size=7", "before=1", "limit=-1"] {
        let reply = server.call(&ada, "GET", &format!("/api/me/games?{bad}"), Value::Null);
        reply.fails(400, "bad_request", bad.split('=').next().unwrap());
    }

    let first = server.read(&ada, "/api/me/games?limit=2");
    assert_eq!(game_ids(&first), [small, fewest_loss]);
    server.game(&ada, &bo, json!({})).await;
    let rest = server
        .read(&ada, &format!("/api/me/games?limit=2&before={}", first["next"].as_str().unwrap()));
    assert_eq!(game_ids(&rest), vec![loss, rated_win]);
    assert_eq!(rest["next"], Value::Null);
}

async fn a_profile_adds_up_and_keeps_private_games_private(database: &Database) {
    let server = database.server();
    let ada = server.account("Ada");
    let bo = server.guest();
    let private = server.game(&ada, &bo, json!({"public": false})).await;
    let mut table = Table::across([&server, &server], [ada.twin(), bo.twin()], json!({})).await;
    table.play("f5d6").await;
    table.black.act(json!({"type": "offer", "what": "draw"})).await;
    let drawn = server.archived(&table.white.act(json!({"type": "accept", "what": "draw"})).await);

    let path = format!("/api/players/{}", ada.id);
    let own = server.read(&ada, &path);
    let tally = json!({"wins": 1, "draws": 1, "losses": 0});
    assert_eq!(
        own["opponents"][0],
        json!({"player": {"id": bo.id, "name": bo.name, "account": false}, "tally": tally})
    );
    let best = json!({"game": private, "size": 8, "goal": "most", "computer": null, "own": 64, "theirs": 0});
    assert_eq!(own["best_scores"], json!([best]));

    let public = server.get(&path);
    assert_eq!(public.json["against_people"], tally);
    assert!(!public.text.contains(&private) && !public.text.contains(&bo.id));
    assert_eq!(game_ids(&server.get(&format!("{path}/games")).ok()), [drawn]);
    server.get(&format!("/api/players/{}", bo.id)).fails(404, "not_found", "no public profile");
}
