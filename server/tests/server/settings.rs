//! Settings that can lose data, or cannot work, are named at the start.

use std::thread;

use outflank_testkit::{PgBouncer, RedisGroup, RedisSetup};

use crate::harness::{Postgres, Redis, Server};

fn refusal(flags: &[&str]) -> String {
    Server::refusal_to_start(&Server::setup(), flags)
}

#[test]
fn a_redis_user_without_channels_is_refused_by_that_name() {
    let redis = Redis::start();
    redis.query::<()>(&[
        "ACL",
        "SETUSER",
        "site",
        "on",
        ">hunter2",
        "~*",
        "+@all",
        "resetchannels",
    ]);
    let url = redis.url.replace("://", "://site:hunter2@");
    let line = refusal(&["--redis-url", &url]);
    assert!(line.contains("`&outflank:*`") && !line.contains("hunter2"), "{line}");

    redis.query::<()>(&["ACL", "SETUSER", "site", "&outflank:*", "-publish"]);
    assert!(refusal(&["--redis-url", &url]).contains("publish"));
    redis.query::<()>(&["ACL", "SETUSER", "site", "+publish", "-@dangerous"]);
    let server = Server::with(&["--redis-url", &url]);
    server.logs("cannot check that Redis keeps games");
    server.wait_until_ready();
}

#[test]
fn a_redis_that_can_lose_games_is_warned_of() {
    let warnings = |config| {
        let redis = RedisSetup { config, ..RedisSetup::default() }.start().unwrap();
        let log = Server::on(&redis).banner;
        log.lines().filter(|line| line.contains("WARN")).collect::<Vec<_>>().join("\n")
    };
    let managed = warnings("maxmemory-policy volatile-lru");
    assert!(managed.contains("volatile-lru") && managed.contains("no persistence"), "{managed}");
    assert!(warnings("appendonly yes").contains("appendfsync"));
    assert_eq!(warnings(include_str!("../../../deploy/redis.conf")), "");
}

#[test]
fn the_wrong_kind_of_redis_url_gets_the_right_one() {
    let cluster = RedisGroup::cluster(RedisSetup::default(), 1, 0).unwrap();
    assert!(refusal(&["--redis-url", &cluster.servers[0].url]).contains("redis+cluster://"));
    let single = Redis::start();
    let as_cluster = single.url.replace("redis", "redis+cluster");
    assert!(refusal(&["--redis-url", &as_cluster]).contains("cluster support disabled"));

    let watched = RedisGroup::with_sentinels(RedisSetup::default(), 0).unwrap();
    let misnamed = watched.url.replace("/outflank", "/other");
    assert!(refusal(&["--redis-url", &misnamed]).contains("no primary called `other`"));
    Server::with(&["--redis-url", &watched.url]).logs("min-replicas-to-write");
}

#[test]
fn pgbouncer_works_in_session_mode_and_is_refused_in_transaction_mode() {
    let postgres = Postgres::start();
    let by_transaction = PgBouncer::start(&postgres, "transaction").unwrap();
    let line = refusal(&["--database-url", &by_transaction.url]);
    assert!(line.contains("PgBouncer does in transaction mode"), "{line}");

    let by_session = PgBouncer::start(&postgres, "session").unwrap();
    let server = Server::with(&["--database-url", &by_session.url]);
    let guests: Vec<_> = (0..20).map(|_| server.guest()).collect();
    assert!(guests.iter().all(|guest| server.knows(guest)));
}

#[test]
fn a_node_keeps_to_its_share_of_connections() {
    let postgres = Postgres::start();
    let server = Server::with(&["--database-url", &postgres.url, "--database-connections", "2"]);
    server.logs("PostgreSQL's fsync is off");
    thread::scope(|scope| (0..30).for_each(|_| drop(scope.spawn(|| server.guest()))));
    let others = "SELECT COUNT(*) - 1 FROM pg_stat_activity WHERE backend_type = 'client backend'";
    // The watchdog has one more, and two while it renews that.
    assert!(postgres.query(others)[0].parse::<u32>().unwrap() <= 4);
}

#[test]
fn too_few_open_files_are_refused() {
    let error = Server::setup().open_files(64).start().err().unwrap().to_string();
    assert!(error.contains("ulimit -n"), "{error}");
}
