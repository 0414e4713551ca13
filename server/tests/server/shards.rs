//! Nodes on a Redis Cluster, and behind Sentinel.

use outflank_testkit::{RedisGroup, RedisSetup};
use serde_json::{Value, json};

use crate::harness::{Redis, SHORTEST_GAME, Server, Table, eventually};
use crate::rooms::quick_match;
use crate::site_socket::{follow, lobby_socket, own_socket, until};
use crate::timed::clock;

fn two_nodes(redis: &RedisGroup) -> (Server, Server) {
    let first = Server::with(&["--redis-url", &redis.url]);
    let second = first.sibling();
    (first, second)
}

fn listeners(redis: &RedisGroup, subject: &str) -> u64 {
    let pattern = format!("*:news:{subject}");
    let on = |server: &Redis| {
        let channels: Vec<String> = server.query(&["PUBSUB", "SHARDCHANNELS", &pattern]);
        let count =
            |name: &String| server.query::<(String, u64)>(&["PUBSUB", "SHARDNUMSUB", name]).1;
        channels.iter().map(count).sum::<u64>()
    };
    redis.servers.iter().map(on).sum()
}

#[tokio::test]
async fn games_chat_lists_and_sign_outs_span_a_cluster_and_a_node_hears_only_its_own_rooms() {
    let redis = RedisGroup::cluster(RedisSetup::default(), 3, 0).unwrap();
    let (first, second) = two_nodes(&redis);
    let mut lobby = lobby_socket(&second).await;
    follow(&mut lobby, "live_rooms").await;
    let players = [first.guest(), second.guest()];
    let mut home = own_socket(&second, &players[0]).await;
    follow(&mut home, "my_rooms").await;

    let mut table = Table::across([&first, &first], players, json!({})).await;
    table.play(&SHORTEST_GAME[..4]).await;
    let shows_two_moves = |list: &Value| list["rooms"][0]["turn_id"] == 2;
    until(&mut lobby, "live_rooms", shows_two_moves).await;
    until(&mut home, "my_rooms", shows_two_moves).await;
    assert_eq!(listeners(&redis, &table.room), 1, "a list does not listen to its rooms");

    table.white = second.connect(&table.room, &table.friend).await;
    assert_eq!(listeners(&redis, &table.room), 2);
    table.black.send(json!({"type": "chat", "text": "hello"})).await;
    assert_eq!(table.white.next_of("chat").await["text"], "hello");
    second.archived(&table.play(&SHORTEST_GAME[4..]).await);
    first.call(&table.host, "POST", "/api/sign-out", Value::Null).ok();
    assert_eq!(home.close_code().await, 4401);
    eventually("it is left", || listeners(&redis, &format!("rooms:{}", table.host.id)) == 0);

    let [one, other] = [&first, &second].map(|node| quick_match(node, &node.guest(), json!({})));
    assert_eq!(one, other);
    let rooms: Vec<_> = (0..40).map(|_| first.room(&table.friend, json!({}))).collect();
    let logs = redis.servers.iter().map(|it| it.query::<Vec<String>>(&["KEYS", "*:room:*"]).len());
    assert!(logs.clone().all(|count| count > 0) && logs.sum::<usize>() == rooms.len() + 2);
}

#[tokio::test]
async fn one_shard_that_is_away_stops_every_clock() {
    let mut redis = RedisGroup::cluster(RedisSetup::default(), 2, 0).unwrap();
    let server = Server::with(&["--redis-url", &redis.url]);
    let mut table = Table::with(&server, clock(600_000, 0)).await;
    table.play("f5d6").await;
    redis.servers[1].process.kill();
    server.get("/readyz").fails(503, "unavailable", "storage");
    server.logs(&format!("127.0.0.1:{}", redis.servers[1].port));
    table.white.until_presence(|now| now["clocks_stopped"] == true).await;

    redis.revive().unwrap();
    server.wait_until_ready();
    assert_eq!(table.play("c3").await["turn_id"], 3);
}

#[tokio::test]
async fn a_slot_that_stays_half_moved_stops_every_clock() {
    let redis = RedisGroup::cluster(RedisSetup::default(), 2, 0).unwrap();
    let mut server = Server::with(&["--redis-url", &redis.url]);
    let room = server.room(&server.guest(), json!({}));
    server.restart();
    let has_room =
        |at: &usize| !redis.servers[*at].query::<Vec<String>>(&["KEYS", "*:room:*"]).is_empty();
    let from = (0..2).find(has_room).unwrap();
    let mut has_looked = false;
    let look_once_it_has_left = || {
        if !has_room(&from) && !std::mem::replace(&mut has_looked, true) {
            server.get(&format!("/api/rooms/{room}")).fails(503, "unavailable", "storage");
            server.get("/readyz").fails(503, "unavailable", "storage");
            server.logs("redis-cli --cluster fix");
        }
    };
    redis.reshard([from, 1 - from], usize::MAX, look_once_it_has_left).unwrap();
    assert!(has_looked);
    server.wait_until_ready();
    assert_eq!(server.state(&room)["status"], "waiting");
}

#[tokio::test]
async fn play_goes_on_without_one_replica_and_never_without_any() {
    let setup = RedisSetup {
        config: "min-replicas-to-write 1\nmin-replicas-max-lag 600",
        ..RedisSetup::default()
    };
    let mut redis = RedisGroup::with_sentinels(setup, 2).unwrap();
    let server = Server::with(&["--redis-url", &redis.url]);
    let mut table = Table::new(&server).await;
    redis.servers[1].process.kill();
    server.call(&table.host, "POST", "/api/rooms", json!({}));
    server.wait_until_ready();
    table.play("f5").await;

    redis.servers[2].process.pause();
    let lag =
        || redis.servers[0].info("slave0").rsplit('=').next().unwrap().parse::<u32>().unwrap();
    eventually("the replica has long been silent", || lag() > 8);
    assert_eq!(table.white.refused(table.white.moving("d6")).await, "unavailable");
}

async fn a_game_outlives_its_primary_and_every_node(mut redis: RedisGroup) {
    let mut server = Server::with(&["--redis-url", &redis.url]);
    let mut table = Table::new(&server).await;
    let shown = table.play("f5d6c3").await;
    let has_room =
        |&at: &usize| !redis.servers[at].query::<Vec<String>>(&["KEYS", "*:room:*"]).is_empty();
    let primary = redis.primaries().into_iter().find(has_room).unwrap();
    server.process.kill();
    redis.servers[primary].process.kill();
    redis.wait_for_failover().unwrap();

    server = server.sibling_once_it_starts();
    table.reconnect(&server).await;
    assert_eq!(table.black.state, shown);
    assert_eq!(table.play("d3").await["turn_id"], 4);
}

#[tokio::test]
async fn a_game_outlives_its_shards_primary() {
    a_game_outlives_its_primary_and_every_node(
        RedisGroup::cluster(RedisSetup::default(), 3, 1).unwrap(),
    )
    .await;
}

#[tokio::test]
async fn a_game_outlives_the_primary_that_sentinel_watches() {
    a_game_outlives_its_primary_and_every_node(
        RedisGroup::with_sentinels(RedisSetup::default(), 1).unwrap(),
    )
    .await;
}
