//! Databases whose migrations were applied from other text than this build has.

use outflank_testkit::NodeSetup;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, SqlSafeStr};

use crate::harness::{Database, Server};

crate::on_both_databases!(
    a_database_made_by_a_crlf_build_opens,
    a_database_made_by_another_migration_is_refused,
);

/// The migrations of the first release, which had no `.gitattributes`.
const RELEASED: [&str; 2] = [
    include_str!("../../migrations/0001_players.sql"),
    include_str!("../../migrations/0002_games.sql"),
];

const CHECKSUMS: &str = "SELECT checksum FROM _sqlx_migrations WHERE version <= 2 ORDER BY version";

/// Migrates as the first release did, from files that `change` has rewritten, and adds a player.
async fn made_from(database: &Database, change: fn(&str) -> String) -> (NodeSetup, AnyConnection) {
    let setup = Server::setup().flags(&database.flags());
    let url = match database {
        Database::Sqlite => format!("sqlite://{}/outflank.db?mode=rwc", setup.data_dir().display()),
        Database::Postgres(postgres) => postgres.url.clone(),
    };
    let migrations = (1..).zip(RELEASED).map(|(version, file)| {
        let sql = match database {
            Database::Sqlite => change(file).replace("/* WITHOUT ROWID */", "WITHOUT ROWID"),
            Database::Postgres(_) => change(file),
        };
        let outside_a_transaction = false;
        let sql = AssertSqlSafe(sql).into_sql_str();
        Migration::new(version, "".into(), MigrationType::Simple, sql, outside_a_transaction)
    });
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(&url).await.unwrap();
    Migrator::with_migrations(migrations.collect()).run(&mut connection).await.unwrap();
    let ada = "INSERT INTO players (id, name, email, shown_as, created_at, seen_at)
               VALUES ('abcdefghijkmnp', 'Ada', 'ada@example.org', '', 0, 0)";
    connection.execute(ada).await.unwrap();
    (setup, connection)
}

async fn checksums(connection: &mut AnyConnection) -> Vec<Vec<u8>> {
    sqlx::query_scalar(CHECKSUMS).fetch_all(connection).await.unwrap()
}

async fn a_database_made_by_a_crlf_build_opens(database: &Database) {
    let (setup, mut connection) = made_from(database, |file| file.replace('\n', "\r\n")).await;
    let before = checksums(&mut connection).await;

    let mut server = Server::from_setup(&setup);
    assert_eq!(server.get("/api/players/abcdefghijkmnp").ok()["player"]["name"], "Ada");
    let ben = server.account("Ben");
    server.restart();
    assert!(server.knows(&ben));
    assert_eq!(checksums(&mut connection).await, before, "the CRLF build can still open it");
}

async fn a_database_made_by_another_migration_is_refused(database: &Database) {
    let change = |file: &str| file.replace("DEFAULT 1", "DEFAULT 0").replace('\n', "\r\n");
    let (setup, _) = made_from(database, change).await;
    let error = setup.start().err().expect("the server must not start").to_string();
    assert!(error.contains("migration 1 was previously applied but has been modified"), "{error}");
}
