//! The opening explorer, and `outflank import-games`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::harness::{Database, PASSWORD, SHORTEST_GAME, Server};

crate::on_both_databases!(
    imported_games_count_once_in_any_order_and_orientation,
    the_sites_games_count_while_they_are_public
);

/// Perfect play: a draw, by way of the Tiger.
const DRAW: &str = "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1b1f8g8b3h3b2\
    h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6";

fn import(database: &Database, server: &Server, files: &[PathBuf]) -> Result<String, String> {
    let mut command = Server::command();
    command
        .arg("import-games")
        .args(files)
        .args(database.flags())
        .arg("--data-dir")
        .arg(server.data_dir());
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn explore(server: &Server, query: &str) -> Value {
    server.get(&format!("/api/explorer?moves={query}")).ok()
}

/// Each move with its games, Black's wins, the draws and White's wins.
fn rows(explored: &Value) -> Vec<String> {
    let row = |it: &Value| {
        format!(
            "{} {} {} {} {}",
            it["square"].as_str().unwrap(),
            it["games"],
            it["black"],
            it["draws"],
            it["white"]
        )
    };
    explored["moves"].as_array().unwrap().iter().map(row).collect()
}

async fn imported_games_count_once_in_any_order_and_orientation(database: &Database) {
    let server = database.server();
    let game = |black: &str, result: &str, moves: &str| {
        format!("[Black \"{black}\"]\n[White \"Bo\"]\n[Result \"{result}\"]\n\n{moves}\n\n")
    };
    let club = [
        game("Ann", "32-32", DRAW),
        game("Cy", "32-32", DRAW),
        game("Ann", "0-1", "f5d6c4d3c3f4"),
        game("Ann", "1-0", "c4e3f6e6f5g6"),
        game("Ann", "*", "f5f6"),
        game("Ann", "1-0", "f5a1"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let file = [folder.path().join("club.pgn")];
    std::fs::write(&file[0], club.concat()).unwrap();

    let refusal = import(database, &server, &[file[0].clone(), "missing.pgn".into()]).unwrap_err();
    assert!(
        refusal.contains("cannot read missing.pgn") && refusal.contains("No game was imported"),
        "{refusal}"
    );
    assert_eq!(explore(&server, "")["games"], 0);
    let report = import(database, &server, &file).unwrap();
    assert!(
        report
            .starts_with("Added: 4\nLeft out, for want of a result: 1\nLeft out, as unreadable: 1"),
        "{report}"
    );
    assert!(import(database, &server, &file).unwrap().starts_with("Added: 0\nAlready there: 4"));

    let tiger = explore(&server, "f5d6c3d3c4");
    assert_eq!((&tiger["name"], &tiger["games"]), (&json!("Tiger"), &json!(4)));
    assert_eq!(rows(&tiger), ["f4 3 0 2 1", "b3 1 1 0 0"]);
    assert_eq!(rows(&explore(&server, "c4e3f5e6f6")), ["c5 3 0 2 1", "g6 1 1 0 0"]);
    assert_eq!(rows(&explore(&server, "")), ["f5 4 1 2 1"]);
    assert_eq!(explore(&server, "f5&source=site")["games"], 0);
    let example = &tiger["moves"][1]["examples"][0];
    assert!(
        example["url"].as_str().unwrap().starts_with("/replay#moves=f5d6c3d3c4b3&"),
        "{example}"
    );
    assert_eq!(example["players"], json!({"black": "Ann", "white": "Bo"}));

    for moves in [23, 24, 25, 59] {
        let next = &DRAW[2 * moves..][..2];
        assert_eq!(rows(&explore(&server, &DRAW[..2 * moves])), [format!("{next} 2 0 2 0")]);
    }
    assert_eq!(explore(&server, DRAW)["games"], 2);
    assert_eq!([&explore(&server, DRAW), &tiger].map(|it| it["partial"].clone()), [true, false]);

    // An import that was killed between its two halves.
    database.query(&server, "UPDATE library_games SET counted = 0");
    database.query(&server, "DELETE FROM explorer_moves WHERE square < 30");
    import(database, &server, &file).unwrap();
    assert_eq!(explore(&server, "f5d6c3d3c4"), tiger);
}

async fn the_sites_games_count_while_they_are_public(database: &Database) {
    let server = database.server();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.account(name));
    let public = server.game(&ada, &bo, json!({})).await;
    server.game(&ada, &bo, json!({"public": false})).await;
    let path = format!("/api/explorer?moves={}", &SHORTEST_GAME[..4]);
    let seen_by = |player, source: &str| {
        server.read(player, &format!("{path}&source={source}"))["games"].clone()
    };
    let explored = server.get(&path).ok();
    assert_eq!(rows(&explored), ["e3 1 1 0 0"]);
    assert_eq!(explored["moves"][0]["examples"][0]["url"], format!("/g/{public}"));
    assert_eq!(["all", "site", "files", "mine"].map(|source| seen_by(&ada, source)), [2, 1, 0, 2]);

    let set_listed =
        |listed| server.call(&bo, "PATCH", "/api/me/account", json!({"listed": listed})).ok();
    set_listed(false);
    assert_eq!(server.get(&path).ok()["games"], 0);
    assert_eq!(seen_by(&ada, "all"), 2);
    set_listed(true);
    assert_eq!(server.get(&path).ok(), explored);

    let delete =
        |player| server.call(player, "DELETE", "/api/me", json!({"password": PASSWORD})).ok();
    delete(&ada);
    assert_eq!(server.get(&path).ok()["games"], 1);
    delete(&bo);
    assert_eq!(database.count(&server, "explorer_moves"), 0);
}

#[test]
fn a_query_that_cannot_be_answered_is_refused_by_name() {
    let server = Server::start();
    server.get("/api/explorer?moves=f5a1").fails(400, "bad_request", "move 2 (a1) is illegal");
    server.get("/api/explorer?size=6").fails(400, "bad_request", "`size`");
    server.get("/api/explorer?source=ours").is_refused(400, "explorer_source_unknown");
    server.get("/api/explorer?source=mine").is_refused(401, "list_needs_player");
}

#[test]
#[ignore = "needs OUTFLANK_TEST_DATA"]
fn tournament_games_count_once_whatever_their_format() {
    let folder = Path::new(&std::env::var_os("OUTFLANK_TEST_DATA").unwrap()).join("data/wthor");
    let files =
        ["WTHOR.JOU", "WTH_1977.pgn", "WTH_1977.wtb", "WTH_2025.wtb"].map(|name| folder.join(name));
    let server = Server::start();
    let import = |files: &[PathBuf]| {
        let mut command = Server::command();
        command.arg("import-games").args(files).arg("--data-dir").arg(server.data_dir());
        let output = command.output().unwrap();
        assert!(output.status.success(), "{output:?}");
    };
    let first_black =
        || explore(&server, "")["moves"][0]["examples"][0]["players"]["black"].to_string();
    // At first the host has no list of names.
    let alone = server.data_dir().join("WTH_2025.wtb");
    std::fs::copy(&files[3], &alone).unwrap();
    import(&[alone]);
    assert!(first_black().contains("Player "));
    import(&files);
    assert!(!first_black().contains("Player "));
    assert_eq!(explore(&server, "")["games"], 2022);
    // 684 games begin with these moves, and 107 with f5 d6 c4 d3 c3.
    assert_eq!(explore(&server, "f5d6c3d3c4")["games"], 791);
}
