//! A site's two stores are served only together.

use serde_json::json;

use crate::harness::{Postgres, Redis, Server, Table};

#[tokio::test]
async fn a_start_without_the_database_url_is_refused_and_changes_nothing() {
    let postgres = Postgres::start();
    let setup = Server::setup().flags(&["--database-url", &postgres.url]);
    let table = Table::new(&Server::from_setup(&setup)).await;
    for _ in 0..2 {
        let line = Server::refusal_to_start(&setup, &[]);
        assert!(line.contains("rooms.db belongs to another site than"), "{line}");
    }
    let server = Server::from_setup(&setup);
    assert!(server.knows(&table.host));
    assert_eq!(server.state(&table.room)["status"], "playing");
}

#[test]
fn a_start_without_the_redis_url_is_refused() {
    let redis = Redis::start();
    let setup = Server::setup().flags(&["--redis-url", &redis.url]);
    Server::from_setup(&setup).guest();
    assert!(Server::refusal_to_start(&setup, &[]).contains("Give its --redis-url"));
}

#[test]
fn nodes_on_one_redis_must_share_one_sqlite_file() {
    let redis = Redis::start();
    let flags = ["--redis-url", &redis.url];
    let first = Server::on(&redis);
    first.guest();
    let elsewhere = Server::setup();
    assert!(Server::refusal_to_start(&elsewhere, &flags).contains("share one database"));

    let copy = Server::setup();
    let file = rusqlite::Connection::open(first.data_dir().join("outflank.db")).unwrap();
    file.execute("VACUUM INTO ?", [copy.data_dir().join("outflank.db").to_str()]).unwrap();
    assert!(Server::refusal_to_start(&copy, &flags).contains("has a copy of"));

    // As when a backup is restored.
    drop(first);
    Server::from_setup(&copy.flags(&flags)).guest();
}

#[test]
fn new_stores_for_a_site_with_data_name_the_command_that_moves_it() {
    let setup = Server::setup();
    let server = Server::from_setup(&setup);
    server.room(&server.guest(), json!({}));
    drop(server);
    let redis = Redis::start();
    let postgres = Postgres::start();
    let flags = ["--redis-url", &redis.url, "--database-url", &postgres.url];
    for added in [&flags[..], &flags[..2], &flags[2..]] {
        let line = Server::refusal_to_start(&setup, added);
        assert!(line.contains("`outflank migrate`"), "{line}");
    }
}

#[tokio::test]
async fn stores_without_an_id_get_one_unless_they_are_plainly_not_a_pair() {
    let postgres = Postgres::start();
    let setup = Server::setup().flags(&["--database-url", &postgres.url]);
    let table = Table::new(&Server::from_setup(&setup)).await;
    postgres.query("DELETE FROM site");
    let rooms = rusqlite::Connection::open(setup.data_dir().join("rooms.db")).unwrap();
    rooms.execute_batch("DROP TABLE owner").unwrap();

    assert!(Server::refusal_to_start(&setup, &[]).contains("another site"));
    assert!(Server::from_setup(&setup).knows(&table.host));
    let id: String = rooms.query_one("SELECT site FROM owner", [], |row| row.get(0)).unwrap();
    assert_eq!(postgres.query("SELECT id FROM site"), [id.trim_end_matches(":postgres")]);
}

#[test]
fn a_server_that_was_only_tried_can_be_given_other_stores() {
    let setup = Server::setup();
    drop(Server::from_setup(&setup));
    let postgres = Postgres::start();
    let theirs = Redis::start();
    Server::on(&theirs).guest();
    let mistaken = ["--database-url", &postgres.url, "--redis-url", &theirs.url];
    assert!(Server::refusal_to_start(&setup, &mistaken).contains("another site"));

    let setup = setup.flags(&["--database-url", &postgres.url]);
    drop(Server::from_setup(&setup));
    let redis = Redis::start();
    Server::from_setup(&setup.flags(&["--redis-url", &redis.url])).guest();
}
