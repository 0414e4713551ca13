//! Whose history a game goes to.

use serde_json::{Value, json};

use crate::harness::{Database, SHORTEST_GAME, Table, squares};

crate::on_both_databases!(
    a_game_that_the_computer_finished_is_in_the_absent_players_history_and_not_in_their_totals,
    a_game_from_a_device_is_taken_only_from_the_player_that_it_names,
);

async fn a_game_that_the_computer_finished_is_in_the_absent_players_history_and_not_in_their_totals(
    database: &Database,
) {
    let server = database.server_with(&["--pace", "0"]);
    let ada = server.account("Ada");
    let absent = server.guest();
    let mut table = Table::across([&server; 2], [ada.twin(), absent.twin()], json!({})).await;
    table.play("f5d6c3").await;
    drop(table.white);
    table.black.until_presence(|presence| presence["claim_in_ms"] == 0).await;
    table.black.act(json!({"type": "claim", "what": "computer"})).await;
    let id = server.archived(&table.black.act(json!({"type": "resign"})).await);

    let white = &server.read(&absent, "/api/me/games")["games"][0]["players"]["white"];
    assert_eq!([&white["name"], &white["id"]], [&json!("Computer"), &Value::Null]);
    assert_eq!(white["stands_in_for"], absent.id);
    assert!(server.history(&absent, "outcome=win").is_empty());
    let profile = server.read(&absent, &format!("/api/players/{}", absent.id));
    assert_eq!(profile["against_people"], json!({"wins": 0, "draws": 0, "losses": 0}));
    assert_eq!(server.history(&ada, "opponent=normal&outcome=loss"), [id.as_str()]);

    server.sign_in_guest(&absent, "ada@example.org").ok();
    assert_eq!(server.history(&ada, ""), [id]);
}

async fn a_game_from_a_device_is_taken_only_from_the_player_that_it_names(database: &Database) {
    let server = database.server();
    let [ada, next] = [server.guest(), server.guest()];
    let moves: Vec<_> = squares(SHORTEST_GAME).collect();
    let game = json!({"key": "k", "moves": moves, "player": ada.id});
    server.call(&next, "POST", "/api/me/games", game.clone()).fails(403, "forbidden", "else");
    server.call(&ada, "POST", "/api/me/games", game).ok();
    assert_eq!([&ada, &next].map(|player| server.history(player, "").len()), [1, 0]);
}
