//! Challenging a player, and finding one to challenge.

use serde_json::{Value, json};

use crate::harness::{Database, Guest, Reply, Server};
use crate::site_socket::{follow, own_socket, until};

crate::on_both_databases!(
    a_challenge_waits_through_a_kill_and_becomes_a_game,
    players_are_found_by_name_unless_they_have_opted_out,
);

fn answer(server: &Server, player: &Guest, id: &str, how: &str) -> Reply {
    server.press(player, &format!("/api/challenges/{id}/{how}"))
}

async fn a_challenge_waits_through_a_kill_and_becomes_a_game(database: &Database) {
    let (_redis, mut first, second) = database.two_nodes(&[]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| first.account(name));
    let options = json!({"color": "white", "rated": true, "public": false, "variant": {"size": 6}});
    let id = first.challenge(&ada, &bo, options.clone()).id();
    assert_eq!(second.challenge(&ada, &bo, options).id(), id, "a double tap is one challenge");
    first.restart();

    let mut adas = own_socket(&first, &ada).await;
    let mut bos = own_socket(&second, &bo).await;
    let challenge = bos.next_of("challenge").await;
    assert_eq!((&challenge["id"], &challenge["from"]["name"]), (&json!(id), &json!("Ada")));
    assert_eq!((&challenge["variant"]["size"], &challenge["rated"]), (&json!(6), &json!(true)));
    answer(&first, &ada, &id, "accept").is_refused(403, "challenge_not_yours");
    answer(&first, &first.guest(), &id, "accept").is_refused(404, "challenge_gone");

    let room = answer(&second, &bo, &id, "accept").id();
    assert_eq!(answer(&first, &bo, &id, "accept").id(), room);
    answer(&first, &bo, &id, "decline").is_refused(409, "challenge_accepted");
    assert_eq!(adas.room_of("game_start").await, room);
    assert_eq!(bos.room_of("game_start").await, room);
    let state = first.state(&room);
    assert_eq!((&state["seats"]["white"]["id"], &state["public"]), (&json!(ada.id), &json!(false)));

    second.challenge(&ada, &bo, json!({})).ok();
    assert_eq!(bos.next().await["type"], "challenge", "nothing is told twice");
}

#[tokio::test]
async fn a_declined_or_withdrawn_challenge_leaves_the_inboxes() {
    let server = Server::start();
    let [ada, bo] = [server.guest(), server.guest()];
    let mut adas = own_socket(&server, &ada).await;
    follow(&mut adas, "inbox").await;
    let id = server.challenge(&ada, &bo, json!({})).id();
    answer(&server, &bo, &id, "decline").ok();
    until(&mut adas, "inbox", |inbox| inbox["challenges"][0]["declined"] == true).await;
    answer(&server, &bo, &id, "accept").is_refused(404, "challenge_gone");
    server.call(&ada, "DELETE", &format!("/api/challenges/{id}"), Value::Null).ok();
    until(&mut adas, "inbox", |inbox| inbox["challenges"] == json!([])).await;

    for _ in 0..4 {
        let id = server.challenge(&ada, &bo, json!({})).id();
        server.call(&ada, "DELETE", &format!("/api/challenges/{id}"), Value::Null).ok();
    }
    assert_eq!(server.read(&bo, "/api/me/inbox")["challenges"], json!([]));
    server.challenge(&ada, &bo, json!({})).is_refused(429, "challenged_too_often");
}

#[tokio::test]
async fn a_live_game_ends_its_players_other_live_offers_and_no_slow_one() {
    let server = Server::start();
    let [ada, bo, cy] = [(); 3].map(|()| server.guest());
    let to_bo = server.challenge(&ada, &bo, json!({})).id();
    let to_cy = server.challenge(&ada, &cy, json!({})).id();
    let slow = server.challenge(&ada, &cy, json!({"days_per_move": 2})).id();
    server.seek(&bo, json!({}));

    answer(&server, &bo, &to_bo, "accept").ok();
    answer(&server, &cy, &to_cy, "accept").is_refused(404, "challenge_gone");
    assert!(server.seekers().is_empty());
    assert_eq!(server.state(&answer(&server, &cy, &slow, "accept").id())["days_per_move"], 2);
}

#[tokio::test]
async fn players_choose_who_may_challenge_them() {
    let server = Server::start();
    let [ada, met, stranger] = ["Ada", "Bo", "Cy"].map(|name| server.account(name));
    let guest = server.guest();
    server.game(&ada, &met, json!({})).await;
    for (choice, expected) in [
        ("anyone", [200, 200, 200]),
        ("accounts", [200, 200, 403]),
        ("opponents", [200, 403, 403]),
        ("nobody", [403, 403, 403]),
    ] {
        let account =
            server.call(&ada, "PATCH", "/api/me/preferences", json!({"challengers": choice})).ok();
        assert_eq!(account["challengers"], choice);
        let statuses =
            [&met, &stranger, &guest].map(|from| server.challenge(from, &ada, json!({})).status);
        assert_eq!(statuses, expected, "{choice}");
    }
}

#[test]
fn what_a_challenge_cannot_honour_is_refused_by_name() {
    let server = Server::start();
    let ada = server.account("Ada");
    let guest = server.guest();
    server.challenge(&ada, &guest, json!({"opponent": "person"})).ok();
    server.challenge(&ada, &guest, json!({"opponent": "computer"})).fails(
        400,
        "bad_request",
        "opponent",
    );
    server.challenge(&ada, &guest, json!({"level": "hard"})).fails(400, "bad_request", "level");
    server.challenge(&ada, &guest, json!({"rated": true})).is_refused(403, "guests_not_rated");
    server.challenge(&ada, &ada, json!({})).is_refused(400, "that_is_you");
    server
        .call(&ada, "POST", "/api/challenges", json!({"to": "nobody"}))
        .is_refused(404, "no_such_player");
    server.call(&ada, "POST", "/api/challenges", json!({})).fails(400, "bad_request", "`to`");
    for _ in 0..19 {
        server.challenge(&ada, &server.guest(), json!({})).ok();
    }
    server.challenge(&ada, &server.guest(), json!({})).is_refused(429, "too_many_challenges");
}

#[tokio::test]
async fn a_challenge_follows_a_guest_who_signs_in_and_goes_with_a_deleted_challenger() {
    let server = Server::start();
    let ada = server.account("Ada");
    let [challenger, guest] = [server.guest(), server.guest()];
    let id = server.challenge(&challenger, &guest, json!({})).id();
    server.sign_in_guest(&guest, "ada@example.org").ok();
    let mut socket = own_socket(&server, &ada).await;
    assert_eq!(follow(&mut socket, "inbox").await["challenges"][0]["id"], id);

    server.call(&challenger, "DELETE", "/api/me", Value::Null).ok();
    until(&mut socket, "inbox", |inbox| inbox["challenges"] == json!([])).await;
}

async fn players_are_found_by_name_unless_they_have_opted_out(database: &Database) {
    let server = database.server();
    let [renee, hidden, _] = ["Renée", "Irene", "Bo"].map(|name| server.account(name));
    let _sockets = [own_socket(&server, &renee).await, own_socket(&server, &hidden).await];
    let found =
        |text: &str| server.get(&format!("/api/players?name={text}")).ok()["players"].clone();
    assert_eq!(found("RENE").as_array().unwrap().len(), 2);

    server.call(&hidden, "PATCH", "/api/me/account", json!({"listed": false})).ok();
    let player = json!({"id": renee.id, "name": "Renée", "account": true});
    assert_eq!(
        found("rene"),
        json!([{"player": player, "rating": null, "online": true, "has_profile": true}])
    );
    for text in ["", "%25", "_", "%00", "'"] {
        assert_eq!(found(text), json!([]), "{text}");
    }

    server.game(&renee, &hidden, json!({})).await;
    let opponent = &server.read(&renee, "/api/me/opponents")["players"][0];
    assert_eq!(opponent["player"]["id"], hidden.id);
    assert_eq!((&opponent["online"], &opponent["has_profile"]), (&json!(false), &json!(false)));
}
