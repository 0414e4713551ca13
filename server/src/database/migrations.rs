use sqlx::migrate::{AppliedMigration, Migrate, MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, AssertSqlSafe, SqlSafeStr};

use super::Dialect;

/// A released migration never changes: sqlx compares checksums. They are listed by hand because
/// the `migrate!` macro would compile sqlx a second time.
const MIGRATIONS: &[(&str, &str)] = &[
    ("players", include_str!("../../migrations/0001_players.sql")),
    ("games", include_str!("../../migrations/0002_games.sql")),
    ("linked devices", include_str!("../../migrations/0003_linked_devices.sql")),
    ("site", include_str!("../../migrations/0004_site.sql")),
    ("standing", include_str!("../../migrations/0005_standing.sql")),
    ("rating kinds", include_str!("../../migrations/0006_rating_kinds.sql")),
    ("lobby", include_str!("../../migrations/0007_lobby.sql")),
    ("notices", include_str!("../../migrations/0008_notices.sql")),
    ("tournaments", include_str!("../../migrations/0009_tournaments.sql")),
    ("explorer", include_str!("../../migrations/0010_explorer.sql")),
    ("progress", include_str!("../../migrations/0011_progress.sql")),
    ("languages", include_str!("../../migrations/0012_languages.sql")),
];

pub async fn run(pool: &AnyPool, dialect: Dialect) -> Result<(), MigrateError> {
    let applied = applied_migrations(pool).await?;
    let is_applied = |migration: &Migration| {
        applied
            .iter()
            .any(|row| row.version == migration.version && row.checksum == migration.checksum)
    };
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, file))| {
        let sql = in_dialect(&file.replace("\r\n", "\n"), dialect);
        // A server built from a CRLF checkout stored the checksum of that text. It is left as it
        // is, so that such a server can still start during a rolling upgrade.
        let with_crlf = migration(version, name, sql.replace('\n', "\r\n"));
        if is_applied(&with_crlf) { with_crlf } else { migration(version, name, sql) }
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    // In a rolling upgrade, an older node may restart after a newer one has migrated.
    migrator.set_ignore_missing(true).run(pool).await
}

async fn applied_migrations(pool: &AnyPool) -> Result<Vec<AppliedMigration>, MigrateError> {
    const TABLE: &str = "_sqlx_migrations";
    let mut connection = pool.acquire().await?;
    // Nodes that start together on an empty database must not both create the table.
    connection.lock().await?;
    connection.ensure_migrations_table(TABLE).await?;
    let applied = connection.list_applied_migrations(TABLE).await?;
    connection.unlock().await?;
    Ok(applied)
}

fn in_dialect(sql: &str, dialect: Dialect) -> String {
    match dialect {
        // This keeps a player's rows side by side on disk.
        Dialect::Sqlite => sql.replace("/* WITHOUT ROWID */", "WITHOUT ROWID"),
        Dialect::Postgres => sql.to_owned(),
    }
}

fn migration(version: i64, name: &'static str, sql: String) -> Migration {
    let outside_a_transaction = false;
    let sql = AssertSqlSafe(sql).into_sql_str();
    Migration::new(version, name.into(), MigrationType::Simple, sql, outside_a_transaction)
}
