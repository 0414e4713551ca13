//! An archive of made-up games, written straight into the server's tables.

use outflank_shared::protocol::GameResult;
use outflank_shared::{Game, Variant};
use serde_json::json;

use crate::harness::{Database, Server};

/// An SQL expression for the id of a number. Ids are scattered, as random ones are.
pub fn id_of(number: &str) -> String {
    let scattered = format!("10000000000000 + ({number}) * 6180339887499 % 10000000000000");
    format!("REPLACE(REPLACE(CAST({scattered} AS TEXT), '0', 'a'), '1', 'b')")
}

/// There is a player for each hundred games, so each has about two hundred. Player 0 has Black in
/// a fiftieth of all games as well. Half of the games are rated, and one in eleven is private.
pub fn fill(database: &Database, server: &Server, games: u64) {
    let players = games / 100;
    let numbers = |count: u64| {
        format!(
            "WITH RECURSIVE numbers (n) AS
             (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {count})"
        )
    };
    let id = id_of("n");
    let black = id_of(&format!("CASE WHEN n % 51 = 0 THEN 0 ELSE n % {players} END"));
    let white = id_of(&format!("1 + (n % {players} + n / {players} % 97) % ({players} - 1)"));
    let play = |color: &str, own: &str, other: &str, outcome: &str, scores: &str| {
        format!(
            "SELECT {own}, ended_at, id, '{color}', 'people', {other}, '{outcome}', 8, 'most',
                {scores}, CASE WHEN ended_at / 1000 % 2 = 0 THEN 1500 END, CAST(NULL AS TEXT),
                'standard', 0, 0
             FROM games WHERE black_id <> white_id"
        )
    };
    for statement in [
        format!(
            "INSERT INTO players (id, name, email, password_hash, shown_as, listed, created_at, seen_at)
                {} SELECT {id}, 'Player ' || n, n || '@example.org', NULL,
                'pl•••@e•••.org', 1, 0, 0 FROM numbers",
            numbers(players)
        ),
        format!(
            "INSERT INTO ratings {} SELECT {id}, 1000 + n * 7919 % 1000, 60, 0.06, 100, 0,
                SIGN(n % 20) * 9000000000000, 'standard' FROM numbers",
            numbers(players)
        ),
        format!(
            "INSERT INTO games {} SELECT {id}, 1700000000000 + n * 1000, {black}, {white},
                SIGN(n % 11), SIGN(n % 11), '{}', SIGN(n % 11) FROM numbers",
            numbers(games),
            details()
        ),
        format!(
            "INSERT INTO plays {} UNION ALL {} ORDER BY 2",
            play("black", "black_id", "white_id", "win", "40, 24"),
            play("white", "white_id", "black_id", "loss", "NULL, NULL")
        ),
    ] {
        database.query(server, &statement);
    }
    // The server never analyses SQLite, but PostgreSQL does this by itself in time.
    if matches!(database, Database::Postgres(_)) {
        database.query(server, "VACUUM ANALYZE");
    }
}

/// A game of full length, as the server stores it.
fn details() -> String {
    let mut game = Game::new(Variant::default());
    while let Some(square) = game.position().legal_moves().iter().next() {
        game.play(square).unwrap();
    }
    let moves: String = game.squares().map(|square| square.to_string()).collect();
    let result = GameResult::finished(&game);
    json!({"v": 1, "variant": game.variant(), "moves": moves, "result": result, "started_at": 0})
        .to_string()
}
