//! A server with its storage, which can be saved to a folder and opened from it at any later date.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use outflank_testkit::{Clock, NodeSetup, RedisSetup, output};

use super::PUBLIC_URL;
use super::cast::Cast;
use crate::harness::{Database, Postgres, Redis, Server};

/// Noon on 1 June 2020. Every token, guest and room made then has expired, so a test that did not
/// set the clock back would fail at once, and not on some later day.
pub const PINNED_AT: Duration = Duration::from_secs(1_591_012_800);

/// With this `--pace` the computer answers, and an absent player can be claimed against, at once.
pub const NO_WAITS: &str = "0";

/// With this `--pace` no countdown ends during a test.
pub const LONG_WAITS: &str = "100";

const CAST_FILE: &str = "cast.json";
const REDIS_FILE: &str = "redis.rdb";
const POSTGRES_FILE: &str = "postgres.dump";
const SQLITE_FILES: [&str; 4] = ["rooms.db", "rooms.db-wal", "outflank.db", "outflank.db-wal"];

#[derive(Clone, Copy)]
pub enum Storage {
    Sqlite,
    RedisAndPostgres,
}

impl Storage {
    /// Where a release's folder keeps the site with this storage.
    pub fn folder(self, release: &Path) -> PathBuf {
        release.join(match self {
            Self::Sqlite => "sqlite",
            Self::RedisAndPostgres => "redis-and-postgres",
        })
    }
}

pub struct Site {
    pub server: Server,
    pub cast: Cast,
    pub database: Database,
    pub clock: Clock,
    redis: Option<Redis>,
    setup: NodeSetup,
}

impl Site {
    /// An empty site, with [`NO_WAITS`].
    pub fn empty(storage: Storage) -> Self {
        let clock = Clock::starting_at(PINNED_AT);
        let stores =
            Stores::start(storage, RedisSetup { clock: Some(clock), ..Default::default() });
        stores.serve(Cast::default(), clock, NO_WAITS)
    }

    /// A copy of a pinned site, with [`LONG_WAITS`], as if its server had been down for `downtime`.
    pub fn open(release: &Path, storage: Storage, downtime: Duration) -> Self {
        let folder = storage.folder(release);
        let (cast, clock) = cast_and_clock(&folder, downtime);
        let snapshot = folder.join(REDIS_FILE);
        let redis =
            RedisSetup { clock: Some(clock), snapshot: Some(&snapshot), ..Default::default() };
        let stores = Stores::start(storage, redis);
        match &stores.database {
            Database::Sqlite => copy_sqlite_files(&folder, stores.setup.data_dir()),
            Database::Postgres(postgres) => postgres.restore(&folder.join(POSTGRES_FILE)).unwrap(),
        }
        stores.serve(cast, clock, LONG_WAITS)
    }

    /// The pinned SQLite site, after `outflank migrate` has copied it to Redis and PostgreSQL.
    pub fn migrate(release: &Path, downtime: Duration) -> Self {
        let folder = Storage::Sqlite.folder(release);
        let (cast, clock) = cast_and_clock(&folder, downtime);
        let stores = Stores::start(Storage::RedisAndPostgres, RedisSetup::default());
        copy_sqlite_files(&folder, stores.setup.data_dir());
        let mut command = Server::command();
        command.arg("migrate").arg("--data-dir").arg(stores.setup.data_dir());
        command.args(["--redis-url", &stores.redis.as_ref().unwrap().url]);
        clock.apply_to(command.args(stores.database.flags())).unwrap();
        output(&mut command).unwrap();
        stores.serve(cast, clock, LONG_WAITS)
    }

    pub fn restart_at_pace(&mut self, pace: &str) {
        self.server.process.stop().unwrap();
        self.server = Server::from_setup(&self.setup.clone().flags(&["--pace", pace]));
    }

    /// Writes all that it has stored to `folder`. The server must have stopped.
    pub fn save(mut self, folder: &Path) {
        fs::create_dir_all(folder).unwrap();
        match &self.database {
            Database::Sqlite => copy_sqlite_files(self.server.data_dir(), folder),
            Database::Postgres(postgres) => postgres.dump(&folder.join(POSTGRES_FILE)).unwrap(),
        }
        if let Some(redis) = &self.redis {
            redis.save_snapshot(&folder.join(REDIS_FILE)).unwrap();
        }
        self.cast.stopped_at = self.clock.now().as_secs();
        let cast = serde_json::to_string_pretty(&self.cast).unwrap();
        fs::write(folder.join(CAST_FILE), cast + "\n").unwrap();
    }
}

/// A site's storage before its server starts.
struct Stores {
    database: Database,
    redis: Option<Redis>,
    setup: NodeSetup,
}

impl Stores {
    fn start(storage: Storage, redis: RedisSetup) -> Self {
        let setup = Server::setup().flags(&["--public-url", PUBLIC_URL, "--rate-limits", "off"]);
        match storage {
            Storage::Sqlite => Self { database: Database::Sqlite, redis: None, setup },
            Storage::RedisAndPostgres => {
                let redis = redis.start().unwrap();
                let database = Database::Postgres(Postgres::start());
                let setup = setup.flags(&["--redis-url", &redis.url]).flags(&database.flags());
                Self { database, redis: Some(redis), setup }
            }
        }
    }

    fn serve(self, cast: Cast, clock: Clock, pace: &str) -> Site {
        let setup = self.setup.clock(clock);
        let server = Server::from_setup(&setup.clone().flags(&["--pace", pace]));
        Site { server, cast, database: self.database, clock, redis: self.redis, setup }
    }
}

fn cast_and_clock(folder: &Path, downtime: Duration) -> (Cast, Clock) {
    let cast: Cast = serde_json::from_slice(&fs::read(folder.join(CAST_FILE)).unwrap()).unwrap();
    let clock = Clock::starting_at(Duration::from_secs(cast.stopped_at) + downtime);
    (cast, clock)
}

fn copy_sqlite_files(from: &Path, to: &Path) {
    for name in SQLITE_FILES.into_iter().filter(|name| from.join(name).exists()) {
        fs::copy(from.join(name), to.join(name)).unwrap();
    }
}
