use rusqlite::types::Value;

use super::{Postgres, Redis, Server};

/// Where a test's accounts and games are kept.
pub enum Database {
    Sqlite,
    Postgres(Postgres),
}

impl Database {
    pub fn server(&self) -> Server {
        self.server_with(&[])
    }

    pub fn server_with(&self, flags: &[&str]) -> Server {
        Server::with(&[&self.flags(), flags].concat())
    }

    /// Two nodes, and the Redis that they share.
    pub fn two_nodes(&self, flags: &[&str]) -> (Redis, Server, Server) {
        let redis = Redis::start();
        let first = self.server_with(&[&["--redis-url", &redis.url], flags].concat());
        let second = first.sibling();
        (redis, first, second)
    }

    pub fn flags(&self) -> Vec<&str> {
        match self {
            Self::Sqlite => Vec::new(),
            Self::Postgres(postgres) => vec!["--database-url", &postgres.url],
        }
    }

    /// Runs one statement directly on the database. Rows have `|` between their columns.
    pub fn query(&self, server: &Server, sql: &str) -> Vec<String> {
        if let Self::Postgres(postgres) = self {
            return postgres.query(sql);
        }
        let file = rusqlite::Connection::open(server.data_dir().join("outflank.db")).unwrap();
        file.pragma_update(None, "cache_size", -1_000_000).unwrap();
        let mut statement = file.prepare(sql).unwrap();
        let columns = statement.column_count();
        let rows = statement.raw_query().mapped(|row| {
            let text = |column| match row.get_unwrap(column) {
                Value::Text(text) => text,
                Value::Integer(number) => number.to_string(),
                Value::Real(number) => number.to_string(),
                Value::Null | Value::Blob(_) => String::new(),
            };
            Ok((0..columns).map(text).collect::<Vec<_>>().join("|"))
        });
        rows.map(Result::unwrap).collect()
    }

    pub fn count(&self, server: &Server, table: &str) -> usize {
        self.query(server, &format!("SELECT COUNT(*) FROM {table}"))[0].parse().unwrap()
    }

    /// Makes the archive refuse every game.
    pub fn block_archive(&self, server: &Server) {
        let sql = match self {
            Self::Sqlite => {
                "CREATE TRIGGER shut BEFORE INSERT ON plays BEGIN SELECT RAISE(ABORT, 'shut'); END"
            }
            Self::Postgres(_) => "ALTER TABLE plays ADD CONSTRAINT shut CHECK (false) NOT VALID",
        };
        self.query(server, sql);
    }

    pub fn unblock_archive(&self, server: &Server) {
        let sql = match self {
            Self::Sqlite => "DROP TRIGGER shut",
            Self::Postgres(_) => "ALTER TABLE plays DROP CONSTRAINT shut",
        };
        self.query(server, sql);
    }

    /// Every row of every table.
    pub fn dump(&self, server: &Server) -> String {
        let tables = match self {
            Self::Sqlite => "SELECT name FROM sqlite_master WHERE type = 'table'",
            Self::Postgres(_) => "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
        };
        let rows = |table| self.query(server, &format!("SELECT * FROM {table}"));
        self.query(server, tables).into_iter().flat_map(rows).collect::<Vec<_>>().join("\n")
    }
}

/// Makes two tests of each `async fn name(database: &Database)`, one for each kind of database.
#[macro_export]
macro_rules! on_both_databases {
    ($($name:ident),+ $(,)?) => {$(
        mod $name {
            use $crate::harness::{Database, Postgres};

            #[tokio::test]
            async fn sqlite() {
                super::$name(&Database::Sqlite).await;
            }

            #[tokio::test]
            async fn postgres() {
                super::$name(&Database::Postgres(Postgres::start())).await;
            }
        }
    )+};
}
