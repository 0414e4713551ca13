//! `outflank migrate`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use outflank_testkit::{NodeSetup, RedisGroup, RedisSetup};
use serde_json::{Value, json};

use crate::half_broken::zero_root_page;
use crate::harness::{Database, Guest, Postgres, Redis, Server, Table};
use crate::timed::clock;
use crate::tournaments::Cup;

/// What it printed, which is `Err` if it failed.
fn migrate(folder: &Path, flags: &[&str]) -> Result<String, String> {
    let mut command = Server::command();
    let output = command.arg("migrate").arg("--data-dir").arg(folder).args(flags).output().unwrap();
    let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    if output.status.success() { Ok(printed) } else { Err(printed) }
}

fn data_files(folder: &Path) -> Vec<Vec<u8>> {
    let names = ["rooms.db", "rooms.db-wal", "outflank.db", "outflank.db-wal"];
    names.iter().map(|name| fs::read(folder.join(name)).unwrap_or_default()).collect()
}

/// A stopped site with a rated game behind it, a timed one in play, and a tournament that is open.
struct Site {
    ada: Guest,
    profile: Value,
    table: Table,
    cup: Cup,
}

impl Site {
    async fn on(setup: &NodeSetup) -> Self {
        let server = Server::from_setup(setup);
        let ada = server.account("Ada");
        server.game(&ada, &server.account("Ben"), json!({"rated": true})).await;
        let mut table = Table::with(&server, clock(600_000, 0)).await;
        table.play("f5d6").await;
        let cup = Cup::open(&server, json!({"public": true}));
        Self { profile: server.read(&ada, &format!("/api/players/{}", ada.id)), ada, table, cup }
    }

    /// Checks that all of it is there, and plays on.
    async fn goes_on(&mut self, setup: &NodeSetup, flags: &[&str], next_move: &str) {
        let server = Server::from_setup(&setup.clone().flags(flags));
        assert_eq!(server.read(&self.ada, &format!("/api/players/{}", self.ada.id)), self.profile);
        assert_eq!(server.history(&self.ada, "").len(), 1);
        assert_eq!(server.get("/api/rooms").ok()["rooms"][0]["room"], self.table.room);
        assert_eq!(server.get("/api/tournaments").ok()["tournaments"][0]["id"], self.cup.id);
        self.cup.add(&server, next_move);
        self.table.reconnect(&server).await;
        assert_eq!(self.table.play(next_move).await["status"], "playing");
    }
}

#[tokio::test]
async fn a_site_moves_to_redis_and_postgres_and_then_to_a_cluster() {
    let setup = Server::setup();
    let folder = setup.data_dir();
    let mut site = Site::on(&setup).await;
    let redis = Redis::start();
    let postgres = Postgres::start();
    let flags = ["--redis-url", &redis.url, "--database-url", &postgres.url];
    let before = data_files(folder);
    let printed = migrate(folder, &flags).unwrap();
    for line in ["rooms: 3 of 3", "players: 5 of 5", "ratings: 2 of 2", "counts agree"] {
        assert!(printed.contains(line), "{printed}");
    }
    assert!(data_files(folder) == before, "the source has changed");
    site.goes_on(&setup, &flags, "c3").await;
    assert!(migrate(folder, &flags).unwrap().contains("is there already"));

    let cluster = RedisGroup::cluster(RedisSetup::default(), 3, 0).unwrap();
    let flags = ["--redis-url", &cluster.url, "--database-url", &postgres.url];
    assert!(Server::refusal_to_start(&setup, &flags).contains("--from-redis-url"));
    assert!(migrate(folder, &flags).unwrap_err().contains("--from-redis-url"));
    let changes = redis.info("rdb_changes_since_last_save");
    migrate(folder, &[&flags[..], &["--from-redis-url", &redis.url]].concat()).unwrap();
    assert_eq!(redis.info("rdb_changes_since_last_save"), changes, "the source has changed");
    site.goes_on(&setup, &flags, "d3").await;
}

#[tokio::test]
async fn either_half_moves_alone() {
    let redis = [Redis::start(), Redis::start()];
    for (redis, database_first) in redis.iter().zip([true, false]) {
        let setup = Server::setup();
        let mut site = Site::on(&setup).await;
        let postgres = Postgres::start();
        let both = ["--database-url", &postgres.url, "--redis-url", &redis.url];
        let one = if database_first { &both[..2] } else { &both[2..] };
        for (flags, next_move) in [(one, "c3"), (&both[..], "d3")] {
            migrate(setup.data_dir(), flags).unwrap();
            site.goes_on(&setup, flags, next_move).await;
            if flags.len() == 2 {
                let line = Server::refusal_to_start(&setup, &[]);
                assert!(
                    line.contains("another site") || line.contains("its --redis-url"),
                    "{line}"
                );
            }
        }
    }
}

#[tokio::test]
async fn an_interrupted_move_is_not_served_and_a_second_run_completes_it() {
    let setup = Server::setup();
    let mut site = Site::on(&setup).await;
    let redis = Redis::start();
    let postgres = Postgres::start();
    let flags = ["--redis-url", &redis.url, "--database-url", &postgres.url];
    Server::refusal_to_start(&setup, &flags);
    postgres.query("ALTER TABLE plays ADD CONSTRAINT shut CHECK (false)");
    assert!(migrate(setup.data_dir(), &flags).unwrap_err().contains("table plays"));
    assert!(Server::refusal_to_start(&Server::setup(), &flags).contains("was not finished"));

    // The old site is still good, and is played on meanwhile.
    site.goes_on(&setup, &[], "c3").await;
    postgres.query("ALTER TABLE plays DROP CONSTRAINT shut");
    migrate(setup.data_dir(), &flags).unwrap();
    site.goes_on(&setup, &flags, "d3").await;
}

#[tokio::test]
async fn a_running_site_and_another_sites_stores_are_refused() {
    let redis = Redis::start();
    let postgres = Postgres::start();
    let flags = ["--redis-url", &redis.url, "--database-url", &postgres.url];
    let ours = Server::start();
    Table::new(&ours).await;
    assert!(migrate(ours.data_dir(), &flags).unwrap_err().contains("another server is using"));

    let setup = Server::setup();
    Site::on(&setup).await;
    let theirs = Server::with(&flags);
    Table::new(&theirs).await;
    assert!(migrate(setup.data_dir(), &flags).unwrap_err().contains("stop it first"));
    drop(theirs);
    for taken in [&flags[..], &flags[..2], &flags[2..]] {
        assert!(migrate(setup.data_dir(), taken).unwrap_err().contains("another site"));
    }
    assert!(migrate(Server::setup().data_dir(), &flags[..2]).unwrap_err().contains("no site in"));
}

#[tokio::test]
async fn a_rehearsal_or_a_tried_redis_is_not_taken_for_a_finished_move() {
    let setup = Server::setup();
    let folder = setup.data_dir();
    let mut site = Site::on(&setup).await;
    let [old, new] = [Redis::start(), Redis::start()];
    let postgres = Postgres::start();
    let flags = ["--redis-url", &old.url, "--database-url", &postgres.url];
    migrate(folder, &flags).unwrap();
    Server::from_setup(&setup).guest();
    assert!(migrate(folder, &flags).unwrap_err().contains("served after it was copied"));
    Server::from_setup(&setup.clone().flags(&flags)).logs("served after it was copied");

    let flags = ["--redis-url", &new.url, "--database-url", &postgres.url];
    Server::from_setup(&setup.clone().flags(&flags)).logs("is new, or has lost");
    let from = |url: &str| migrate(folder, &[&flags[..], &["--from-redis-url", url]].concat());
    assert!(from(&format!("{}/1", old.url)).unwrap_err().contains("no site has been served"));
    assert!(from(&old.url).unwrap().contains("rooms: 3 of 3"));
    site.goes_on(&setup, &flags, "c3").await;
    assert!(from(&old.url).unwrap().contains("is there already"));
    let left_behind = ["--redis-url", &old.url, "--database-url", &postgres.url];
    assert!(Server::refusal_to_start(&setup, &left_behind).contains("rooms have left Redis"));

    // As an interrupted second move leaves it.
    let mark = format!("moving:{}", postgres.query("SELECT id FROM site")[0]);
    new.query::<()>(&["FLUSHALL"]);
    new.query::<()>(&["SET", "outflank:1:site", &mark]);
    assert!(from(&old.url).unwrap().contains("rooms: 3 of 3"));
}

#[tokio::test]
async fn damaged_rooms_are_left_out_only_on_request() {
    let setup = Server::setup();
    Site::on(&setup).await;
    zero_root_page(&setup.data_dir().join("rooms.db"), "recent");
    let redis = Redis::start();
    let refusal = migrate(setup.data_dir(), &["--redis-url", &redis.url]).unwrap_err();
    assert!(refusal.contains("3 of its rooms cannot be read"), "{refusal}");
    let printed = migrate(setup.data_dir(), &["--redis-url", &redis.url, "--leave-out-damaged"]);
    assert!(printed.unwrap().contains("without 3 damaged rooms"));
}

/// It fills whichever tables the schema has, so it fails for one that `migrate` cannot carry.
#[test]
fn every_row_of_every_table_arrives() {
    let mut server = Server::start();
    let player = server.guest().id;
    server.process.stop().unwrap();
    let query = |sql: &str| Database::Sqlite.query(&server, sql);
    let tables =
        query("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_sqlx*'");
    for table in tables.iter().filter(|table| Database::Sqlite.count(&server, table) == 0) {
        let value = |kind: &String| match kind.as_str() {
            "TEXT" => format!("'{player}'"),
            "BIGINT" => "9007199254740993".to_owned(),
            _ => "0.5".to_owned(),
        };
        let kinds = query(&format!("SELECT type FROM pragma_table_info('{table}')"));
        let values: Vec<_> = kinds.iter().map(value).collect();
        query(&format!("INSERT INTO {table} VALUES ({})", values.join(", ")));
    }
    let target = Database::Postgres(Postgres::start());
    migrate(server.data_dir(), &target.flags()).unwrap();
    for table in tables {
        let rows = |database: &Database| -> BTreeSet<_> {
            database.query(&server, &format!("SELECT * FROM {table}")).into_iter().collect()
        };
        assert_eq!(rows(&target), rows(&Database::Sqlite), "{table}");
    }
}
