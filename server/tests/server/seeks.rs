//! The pool of seeks.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::harness::{Database, Guest, Server, Table, eventually};
use crate::rooms::quick_match;
use crate::site_socket::{follow, lobby_socket, own_socket, until};

crate::on_both_databases!(
    seeks_that_fit_are_paired_across_nodes,
    a_crowd_on_two_nodes_gets_one_game_each,
    a_live_seek_ends_with_its_owners_last_socket,
    a_start_that_a_kill_cut_short_is_finished_in_the_same_room,
);

fn blitz() -> Value {
    json!({"clock": {"initial_ms": 180_000, "increment_ms": 2000}})
}

fn accept(server: &Server, player: &Guest, seek: &str) -> crate::harness::Reply {
    server.press(player, &format!("/api/seeks/{seek}/accept"))
}

async fn seeks_that_fit_are_paired_across_nodes(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&[]);
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| first.account(name));
    let mut adas = own_socket(&first, &ada).await;
    let mut bos = own_socket(&second, &bo).await;
    let mut onlooker = lobby_socket(&second).await;
    follow(&mut onlooker, "seeks").await;

    let mut rated = blitz();
    rated["rated"] = json!(true);
    let id = first.seek(&ada, rated.clone());
    assert_eq!(second.seek(&ada, rated.clone()), id, "a double tap is one seek");
    let list =
        until(&mut onlooker, "seeks", |list| list["online"] == 3 && list["seeks"][0]["id"] == id)
            .await;
    assert_eq!(list["seeks"][0]["rating"], json!({"value": 1500, "provisional": true}));
    assert_eq!(list["seeks"][0]["clock"], rated["clock"]);

    first.seek(&cy, blitz());
    second.seek(&bo, rated);
    let room = adas.room_of("game_start").await;
    assert_eq!(bos.room_of("game_start").await, room);
    assert_eq!(first.seated(&room), ada.with(&bo));
    let state = second.state(&room);
    assert_eq!((&state["status"], &state["rated"]), (&json!("playing"), &json!(true)));
    assert_eq!(first.seekers(), [cy.id]);
    assert_eq!(first.read(&bo, "/api/me/rooms")["rooms"][0]["room"], room);
    let live = until(&mut onlooker, "seeks", |list| list["seeks"][0]["id"] != id).await;
    assert_eq!(live["seeks"].as_array().unwrap().len(), 1);
    let live = follow(&mut onlooker, "live_rooms").await;
    assert_eq!(live["rooms"][0]["seats"]["black"]["rating"]["value"], 1500);
}

async fn a_crowd_on_two_nodes_gets_one_game_each(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&[]);
    let nodes = [&first, &second];
    let players: Vec<_> = (0..24).map(|_| first.guest()).collect();
    let mut sockets = Vec::new();
    for (number, player) in players.iter().enumerate() {
        sockets.push(own_socket(nodes[number % 2], player).await);
    }
    let bait = first.seek(&players[0], json!({}));
    let taken = std::thread::scope(|scope| {
        let takers: Vec<_> = (1..9)
            .map(|n| (nodes[n % 2], &players[n]))
            .map(|(node, player)| scope.spawn(|| accept(node, player, &bait).status))
            .collect();
        takers.into_iter().map(|taker| taker.join().unwrap()).collect::<Vec<_>>()
    });
    assert_eq!(taken.iter().filter(|&&status| status == 200).count(), 1, "{taken:?}");
    let winner = 1 + taken.iter().position(|&status| status == 200).unwrap();

    std::thread::scope(|scope| {
        for (number, player) in
            players.iter().enumerate().skip(1).filter(|&(number, _)| number != winner)
        {
            scope.spawn(move || nodes[number % 2].seek(player, blitz()));
        }
    });
    let mut rooms: HashMap<String, usize> = HashMap::new();
    for socket in &mut sockets {
        *rooms.entry(socket.room_of("game_start").await).or_default() += 1;
    }
    assert_eq!(rooms.into_values().collect::<Vec<_>>(), [2; 12]);
    assert_eq!(database.count(&first, "seatings"), 24);
    assert_eq!(database.count(&first, "seeks"), 0);
}

async fn a_live_seek_ends_with_its_owners_last_socket(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&[]);
    let ada = first.account("Ada");
    let is_online =
        |node: &Server| node.get(&format!("/api/players/{}", ada.id)).ok()["online"] == true;
    let tab = own_socket(&first, &ada).await;
    let other_tab = own_socket(&second, &ada).await;
    eventually("both sockets are stored", || database.count(&first, "online") == 2);
    let live = first.seek(&ada, blitz());
    first.seek(&ada, json!({"days_per_move": 3}));

    drop(tab);
    eventually("one socket is left", || database.count(&first, "online") == 1);
    assert!(is_online(&first));
    assert_eq!(first.seekers().len(), 2);

    drop(other_tab);
    eventually("the slow seek alone is left", || database.count(&first, "seeks") == 1);
    assert!(!is_online(&first) && !is_online(&second));
    accept(&first, &first.guest(), &live).is_refused(404, "seek_gone");
    assert_eq!(first.get("/api/seeks").ok()["seeks"][0]["days_per_move"], 3);
}

async fn a_start_that_a_kill_cut_short_is_finished_in_the_same_room(database: &Database) {
    let mut server = database.server();
    let [ada, bo, cy, di] = [(); 4].map(|()| server.guest());
    server.seek(&ada, json!({"days_per_move": 1}));
    server.seek(&bo, json!({"days_per_move": 2}));
    server.challenge(&cy, &di, json!({})).ok();
    server.process.kill();
    let terms = format!("(SELECT terms FROM seeks WHERE player_id = '{}')", ada.id);
    database.query(
        &server,
        &format!("UPDATE seeks SET paired_in = 'seeksseeks', paired_at = 1, terms = {terms}"),
    );
    database.query(&server, "UPDATE challenges SET status = 'accepted', room_id = 'askedasked', changed_at = changed_at - 60000");
    server.restart();

    assert_eq!(own_socket(&server, &bo).await.room_of("game_start").await, "seeksseeks");
    assert_eq!(server.seated("seeksseeks"), ada.with(&bo));
    assert_eq!(own_socket(&server, &cy).await.room_of("game_start").await, "askedasked");
    assert_eq!(server.seated("askedasked"), cy.with(&di));
}

#[tokio::test]
async fn a_seek_survives_a_kill_and_counts_again_once_its_owner_is_back() {
    let mut server = Server::start();
    let [ada, bo] = [server.guest(), server.guest()];
    let _socket = own_socket(&server, &ada).await;
    let id = server.seek(&ada, blitz());
    server.restart();
    assert!(server.seekers().is_empty());
    accept(&server, &bo, &id).is_refused(404, "seek_gone");

    let mut socket = own_socket(&server, &ada).await;
    assert_eq!(follow(&mut socket, "inbox").await["seeks"][0]["id"], id);
    let room = accept(&server, &bo, &id).id();
    assert_eq!(socket.room_of("game_start").await, room);
    until(&mut socket, "inbox", |inbox| inbox["seeks"] == json!([])).await;
}

#[tokio::test]
async fn the_closer_rating_is_chosen_and_a_wide_gap_closes_with_time() {
    let server = Server::start();
    let [strong, weak, peer, late] = ["Ada", "Bo", "Cy", "Di"].map(|name| server.account(name));
    for (player, rating) in [(&strong, 2400), (&peer, 2350), (&late, 1630)] {
        let row = format!(
            "INSERT INTO ratings VALUES ('{}', {rating}.0, 60.0, 0.06, 50, 0, 0, 'standard')",
            player.id
        );
        Database::Sqlite.query(&server, &row);
    }
    let mut strongs = own_socket(&server, &strong).await;
    let mut weaks = own_socket(&server, &weak).await;
    for player in [&strong, &weak, &late, &peer] {
        server.seek(player, blitz());
    }
    assert_eq!(server.seated(&strongs.room_of("game_start").await), strong.with(&peer));
    assert_eq!(server.seated(&weaks.room_of("game_start").await), weak.with(&late));
}

#[tokio::test]
async fn a_quick_match_is_in_the_same_pool() {
    let server = Server::start();
    let [ada, bo, cy, di] = [(); 4].map(|()| server.guest());
    let mut adas = own_socket(&server, &ada).await;
    server.seek(&ada, blitz());
    let room = quick_match(&server, &bo, blitz());
    assert_eq!(adas.room_of("game_start").await, room);
    assert_eq!(server.seated(&room), ada.with(&bo));

    let room = quick_match(&server, &cy, json!({}));
    let listed = &server.get("/api/seeks").ok()["seeks"][0];
    assert_eq!(listed["player"]["id"], cy.id);
    assert_eq!(accept(&server, &di, listed["id"].as_str().unwrap()).id(), room);
    assert_eq!(server.seated(&room), cy.with(&di));

    let room = quick_match(&server, &server.guest(), json!({"variant": {"size": 6}}));
    assert_eq!(quick_match(&server, &server.guest(), json!({"variant": {"size": 6}})), room);
    eventually("nobody waits", || server.seekers().is_empty());
}

#[tokio::test]
async fn a_player_has_one_live_seek_and_takes_one_game_at_a_time() {
    let server = Server::start();
    let [ada, bo, cy] = [(); 3].map(|()| server.guest());
    let replaced = server.seek(&ada, json!({}));
    let id = server.seek(&ada, blitz());
    accept(&server, &bo, &replaced).is_refused(404, "seek_gone");
    accept(&server, &ada, &id).is_refused(409, "own_seek");
    server
        .call(&bo, "DELETE", &format!("/api/seeks/{id}"), Value::Null)
        .is_refused(403, "seek_not_yours");

    server.seek(&bo, json!({"variant": {"size": 10}}));
    let other = server.seek(&cy, json!({}));
    accept(&server, &bo, &id).ok();
    accept(&server, &bo, &other).is_refused(409, "game_is_starting");
    assert_eq!(server.seekers(), std::slice::from_ref(&cy.id));
    server.call(&cy, "DELETE", &format!("/api/seeks/{other}"), Value::Null).ok();
    assert!(server.seekers().is_empty());
}

#[test]
fn what_a_seek_cannot_honour_is_refused_by_name() {
    let server = Server::start();
    let guest = server.guest();
    let ask = |options| server.call(&guest, "POST", "/api/seeks", options);
    ask(json!({"color": "black"})).fails(400, "bad_request", "color");
    ask(json!({"days_per_move": 15})).fails(
        400,
        "bad_request",
        "days_per_move must be from 1 to 14",
    );
    ask(json!({"days_per_move": 1, "clock": blitz()["clock"]})).is_refused(400, "days_and_clock");
    ask(json!({"rated": true})).is_refused(401, "rated_needs_account");
    server.post("/api/seeks", json!({})).is_refused(401, "token_needed");
    accept(&server, &guest, "%00").is_refused(404, "seek_gone");

    let mut rated = blitz();
    rated["rated"] = json!(true);
    accept(&server, &guest, &server.seek(&server.account("Ada"), rated))
        .is_refused(401, "rated_needs_account");
    for days in 1..=5 {
        ask(json!({"days_per_move": days})).ok();
    }
    ask(json!({"days_per_move": 6})).is_refused(409, "too_many_slow_seeks");
}

#[tokio::test]
async fn no_second_live_game_comes_of_a_repeated_seek_a_challenge_or_a_link() {
    let server = Server::start();
    let [ada, bo, cy] = [(); 3].map(|()| server.guest());
    let challenge = server.challenge(&cy, &ada, json!({})).id();
    accept(&server, &bo, &server.seek(&ada, blitz())).ok();
    server.call(&ada, "POST", "/api/seeks", blitz()).is_refused(409, "game_is_starting");
    server
        .press(&ada, &format!("/api/challenges/{challenge}/accept"))
        .is_refused(409, "game_is_starting");

    let friends = [server.guest(), server.guest()];
    server.seek(&friends[0], blitz());
    server.seek(&friends[1], json!({}));
    server.challenge(&friends[0], &bo, json!({})).ok();
    Table::across([&server; 2], friends, json!({})).await;
    eventually("both seeks have ended", || Database::Sqlite.count(&server, "seeks") == 0);
    eventually("the challenge has ended", || {
        server.read(&bo, "/api/me/inbox")["challenges"] == json!([])
    });
}

#[test]
fn slow_seeks_that_fill_their_pool_leave_room_for_live_ones() {
    let server = Server::start();
    let [ada, bo] = [server.guest(), server.guest()];
    server.seek(&ada, json!({"days_per_move": 3}));
    Database::Sqlite.query(
        &server,
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 4999)
         INSERT INTO seeks (id, player_id, terms, slow, created_at, awaited_until)
         SELECT substr(id, 1, length(id) - 4) || printf('%04d', n), player_id, terms, slow, created_at, awaited_until
         FROM seeks, copies",
    );
    server
        .call(&bo, "POST", "/api/seeks", json!({"days_per_move": 1}))
        .is_refused(503, "lobby_full");
    server.seek(&bo, blitz());
}

#[test]
fn open_seeks_and_challenges_are_in_the_export() {
    let server = Server::start();
    let [ada, bo] = [server.guest(), server.guest()];
    let seek = server.seek(&ada, json!({"days_per_move": 3}));
    let challenge = server.challenge(&ada, &bo, json!({})).id();
    let activity = &server.read(&ada, "/api/me/export")["activity"];
    assert_eq!(activity["seeks"][0]["id"], seek);
    assert_eq!(activity["challenges"][0]["id"], challenge);
}
