use serde_json::{Value, json};

use crate::harness::{Database, PASSWORD, Postgres, SHORTEST_GAME, Server, Table};

crate::on_both_databases!(
    a_crash_before_the_archive_loses_nothing,
    a_crash_after_the_archive_doubles_nothing,
    a_game_follows_a_guest_who_signed_in_before_it_was_stored,
);

async fn rated_table(server: &Server) -> Table {
    Table::across(
        [server, server],
        [server.account("Ada"), server.account("Bo")],
        json!({"rated": true}),
    )
    .await
}

#[track_caller]
fn assert_stored_once(database: &Database, server: &Server) {
    assert_eq!(["games", "plays"].map(|table| database.count(server, table)), [1, 2]);
    assert_eq!(database.query(server, "SELECT games FROM ratings"), ["1", "1"]);
}

async fn a_crash_before_the_archive_loses_nothing(database: &Database) {
    let mut server = database.server();
    let mut table = rated_table(&server).await;
    database.block_archive(&server);
    let end = table.play(SHORTEST_GAME).await;
    server.process.kill();
    assert_eq!(["games", "ratings"].map(|table| database.count(&server, table)), [0, 0]);
    database.unblock_archive(&server);
    server.restart();
    server.archived(&end);
    assert_stored_once(database, &server);
}

async fn a_crash_after_the_archive_doubles_nothing(database: &Database) {
    let mut server = database.server();
    let mut table = rated_table(&server).await;
    database.block_archive(&server);
    let end = table.play(SHORTEST_GAME).await;
    server.process.kill();
    let rooms =
        |server: &Server| rusqlite::Connection::open(server.data_dir().join("rooms.db")).unwrap();
    let earlier = server.data_dir().join("earlier.db");
    rooms(&server).execute("VACUUM INTO ?1", [earlier.to_str()]).unwrap();
    database.unblock_archive(&server);
    server.restart();
    server.archived(&end);

    // The room's log is put back to before it learned that its game was stored.
    server.process.kill();
    rooms(&server).execute_batch("PRAGMA journal_mode = DELETE").unwrap();
    std::fs::rename(earlier, server.data_dir().join("rooms.db")).unwrap();
    server.restart();
    table.reconnect(&server).await;
    table.rematch().await;
    // A room archives its games in order, so the first has been offered again by now.
    server.archived(&table.play(SHORTEST_GAME).await);
    assert_eq!(database.query(&server, "SELECT games FROM ratings"), ["2", "2"]);
    assert_eq!(server.history(&table.host, "").len(), 2);
}

async fn a_game_follows_a_guest_who_signed_in_before_it_was_stored(database: &Database) {
    let server = database.server();
    let ada = server.account("Ada");
    let mut table = Table::new(&server).await;
    database.block_archive(&server);
    let end = table.play(SHORTEST_GAME).await;
    server.sign_in_guest(&table.host, "ada@example.org").ok();
    database.unblock_archive(&server);
    let id = server.archived(&end);
    assert_eq!(server.history(&ada, ""), [id]);
}

#[tokio::test]
async fn a_lost_postgres_gives_errors_and_games_wait_for_it() {
    let outages: [[fn(&mut Postgres); 2]; 2] =
        [[Postgres::stop, Postgres::restart], [Postgres::freeze, Postgres::thaw]];
    for [begin, end] in outages {
        let mut postgres = Postgres::start();
        let server = Server::with(&["--database-url", &postgres.url]);
        let mut table = rated_table(&server).await;
        begin(&mut postgres);
        for path in ["/api/activity", "/api/me/games", "/api/me/rooms", "/readyz"] {
            server.call(&table.host, "GET", path, Value::Null).fails(
                503,
                "unavailable",
                "database",
            );
        }
        server.sign_in("ada@example.org", PASSWORD).fails(503, "unavailable", "database");
        let last = table.play(SHORTEST_GAME).await;

        end(&mut postgres);
        server.wait_until_ready();
        server.archived(&last);
        assert_stored_once(&Database::Postgres(postgres), &server);
    }
}
