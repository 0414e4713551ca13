//! `/ws/me` and `/ws/lobby`.

use outflank_shared::protocol::SiteMessage;
use serde_json::{Value, json};

use crate::harness::{
    Database, Guest, PASSWORD, Redis, SHORTEST_GAME, Server, Socket, Table, eventually,
};
use crate::lists::{metric, room_ids};

pub async fn own_socket(server: &Server, player: &Guest) -> Socket {
    let bearer = format!("Bearer {}", player.token);
    let mut socket = server.dial_path("/ws/me", &[("authorization", &bearer)]).await.unwrap();
    let me = json!({"type": "me", "player": server.read(player, "/api/me")["player"]});
    assert_eq!(socket.next().await, me);
    socket
}

pub async fn lobby_socket(server: &Server) -> Socket {
    server.dial_path("/ws/lobby", &[]).await.unwrap()
}

/// Returns the list's first value, without its `type`.
pub async fn follow(socket: &mut Socket, list: &str) -> Value {
    socket.send(json!({"type": "follow", "list": list})).await;
    until(socket, list, |_| true).await
}

pub async fn until(socket: &mut Socket, list: &str, holds: impl Fn(&Value) -> bool) -> Value {
    loop {
        let mut message = socket.next_of(list).await;
        let typed: SiteMessage = serde_json::from_value(message.clone()).unwrap();
        assert_ne!(typed, SiteMessage::Unknown);
        message.as_object_mut().unwrap().remove("type");
        if holds(&message) {
            return message;
        }
    }
}

#[tokio::test]
async fn only_a_player_has_a_socket_or_rooms_of_their_own() {
    let server = Server::start();
    assert_eq!(server.dial_path("/ws/me", &[]).await.err(), Some(401));
    let unknown = [("authorization", "Bearer nonsense")];
    assert_eq!(server.dial_path("/ws/me", &unknown).await.err(), Some(401));
    let foreign = [("origin", "https://elsewhere.example")];
    assert_eq!(server.dial_path("/ws/lobby", &foreign).await.err(), Some(403));

    let mut socket = lobby_socket(&server).await;
    assert_eq!(socket.refused(json!({"type": "follow", "list": "my_rooms"})).await, "unauthorized");
    assert_eq!(socket.refused(json!({"type": "follow", "list": "tea"})).await, "bad_message");
    assert_eq!(socket.refused(json!({"type": "resign"})).await, "bad_message");
    assert_eq!(socket.settle().await, [] as [Value; 0]);
}

#[tokio::test]
async fn each_list_comes_at_once_as_its_route_gives_it() {
    let server = Server::start();
    let player = server.guest();
    let rival = server.guest();
    for _ in 0..11 {
        server.game(&player, &rival, json!({})).await;
    }
    // Enough that their list is longer than the 64 KiB which a short frame header can name.
    for _ in 0..150 {
        server.room(&player, json!({"opponent": "computer", "color": "black"}));
    }
    let mut socket = own_socket(&server, &player).await;
    assert_eq!(follow(&mut socket, "live_rooms").await, server.get("/api/rooms?limit=24").ok());
    assert_eq!(follow(&mut socket, "activity").await, server.get("/api/activity?limit=10").ok());
    let mine = follow(&mut socket, "my_rooms").await;
    assert!(mine.to_string().len() > 64 * 1024);
    assert_eq!(mine, server.read(&player, "/api/me/rooms"));
    assert_eq!(follow(&mut socket, "my_rooms").await, mine, "following again sends it again");
}

/// A game is played on `playing`, while sockets on `following` watch its lists change.
async fn lists_follow_a_game(playing: &Server, following: &Server) {
    let host = playing.guest();
    let friend = playing.guest();
    let mut home = own_socket(following, &friend).await;
    let mut live = lobby_socket(following).await;
    let mut recent = lobby_socket(following).await;
    assert_eq!(follow(&mut home, "my_rooms").await["rooms"], json!([]));
    assert_eq!(follow(&mut live, "live_rooms").await, json!({"rooms": [], "next": null}));
    assert_eq!(follow(&mut recent, "activity").await, json!({"games": [], "next": null}));

    let mut table = Table::across([playing, playing], [host, friend], json!({})).await;
    until(&mut home, "my_rooms", |list| room_ids(list) == [&table.room]).await;
    let shown = table.play(&SHORTEST_GAME[..2]).await;
    until(&mut home, "my_rooms", |list| list["rooms"] == json!([shown])).await;
    until(&mut live, "live_rooms", |list| list["rooms"] == json!([shown])).await;

    let end = table.play(&SHORTEST_GAME[2..]).await;
    until(&mut home, "my_rooms", |list| list["rooms"] == json!([end])).await;
    until(&mut live, "live_rooms", |list| list["rooms"] == json!([])).await;
    until(&mut recent, "activity", |list| list["games"][0]["id"] == end["game"]).await;

    playing.call(&table.host, "PATCH", "/api/me/account", json!({"listed": false})).ok();
    until(&mut recent, "activity", |list| list["games"] == json!([])).await;
}

#[tokio::test]
async fn changes_are_pushed_on_one_node() {
    let server = Server::start();
    lists_follow_a_game(&server, &server).await;
}

#[tokio::test]
async fn changes_are_pushed_across_nodes_without_waking_a_room() {
    let (_redis, first, second) = Database::Sqlite.two_nodes(&[]);
    lists_follow_a_game(&first, &second).await;
    assert_eq!(metric(&second, "rooms"), 0);
}

#[tokio::test]
async fn a_room_leaves_the_list_of_the_device_that_gave_its_seat_away() {
    let server = Server::start();
    let laptop = server.guest();
    let room = server.room(&laptop, json!({"opponent": "person"}));
    let mut home = own_socket(&server, &laptop).await;
    assert_eq!(room_ids(&follow(&mut home, "my_rooms").await), [&room]);

    let link =
        server.call(&laptop, "POST", &format!("/api/rooms/{room}/seat-link"), Value::Null).ok();
    let (_, code) = link["url"].as_str().unwrap().split_once("#seat=").unwrap();
    let mut phone = server.connect(&room, &server.guest()).await;
    phone.act(json!({"type": "take_seat", "code": code})).await;
    until(&mut home, "my_rooms", |list| list["rooms"] == json!([])).await;
}

#[tokio::test]
async fn no_list_is_made_while_nobody_follows_it() {
    let server = Server::start();
    let player = server.guest();
    let mut socket = own_socket(&server, &player).await;
    for list in ["live_rooms", "my_rooms", "activity"] {
        follow(&mut socket, list).await;
        socket.send(json!({"type": "unfollow", "list": list})).await;
    }
    socket.settle().await;
    server.game(&player, &server.guest(), json!({})).await;
    assert_eq!(socket.settle().await, [] as [Value; 0]);
    assert_eq!(metric(&server, "lists_made_total"), 3);
}

#[tokio::test]
async fn a_list_is_refused_while_storage_is_away_and_comes_when_it_is_back() {
    let mut redis = Redis::start();
    let server = Server::on(&redis);
    let table = Table::new(&server).await;
    let mut socket = lobby_socket(&server).await;
    redis.process.kill();
    assert_eq!(
        socket.refused(json!({"type": "follow", "list": "live_rooms"})).await,
        "unavailable"
    );
    redis.restart();
    until(&mut socket, "live_rooms", |list| room_ids(list) == [&table.room]).await;
}

#[tokio::test]
async fn a_new_name_and_a_sign_up_reach_the_player_on_another_node() {
    let (_redis, first, second) = Database::Sqlite.two_nodes(&[]);
    let guest = first.guest();
    let mut socket = own_socket(&second, &guest).await;
    let renamed = first.call(&guest, "PATCH", "/api/me", json!({"name": "Ada"})).ok();
    assert_eq!(socket.next_of("me").await["player"], renamed["player"]);

    let form = json!({"email": "ada@example.org", "password": PASSWORD});
    let account = first.call(&guest, "POST", "/api/accounts", form).ok();
    assert_eq!(socket.next_of("me").await["player"], account["player"]);
    assert_eq!(account["player"]["account"], true);
}

#[tokio::test]
async fn every_way_in_which_a_token_ends_closes_its_socket_on_another_node() {
    let (_redis, first, second) = Database::Sqlite.two_nodes(&[]);
    let laptop = first.account("Ada");
    let sign_in = || first.sign_in("ada@example.org", PASSWORD).signed_in();
    let mut kept = own_socket(&second, &laptop).await;

    let phone = sign_in();
    let mut socket = own_socket(&second, &phone).await;
    first.call(&phone, "POST", "/api/sign-out", Value::Null).ok();
    assert_eq!(socket.close_code().await, 4401, "a sign-out");

    let mut socket = own_socket(&second, &sign_in()).await;
    let change = json!({"password": PASSWORD, "new_password": PASSWORD});
    first.call(&laptop, "POST", "/api/me/password", change).ok();
    assert_eq!(socket.close_code().await, 4401, "a new password");

    let guest = first.guest();
    let mut socket = own_socket(&second, &guest).await;
    first.sign_in_guest(&guest, "ada@example.org").ok();
    assert_eq!(socket.close_code().await, 4401, "a guest who signs in");

    assert_eq!(kept.settle().await, [] as [Value; 0]);
    first.call(&sign_in(), "POST", "/api/sign-out", json!({"everywhere": true})).ok();
    assert_eq!(kept.close_code().await, 4401, "a sign-out everywhere");

    let mut socket = own_socket(&second, &sign_in()).await;
    let mut command = Server::command();
    command.args(["reset-password", "ada@example.org", "--data-dir"]).arg(first.data_dir());
    let link = String::from_utf8(command.output().unwrap().stdout).unwrap();
    let (_, code) = link.split_once("#code=").unwrap();
    first.post("/api/password-resets/finish", json!({"code": code, "new_password": PASSWORD})).ok();
    assert_eq!(socket.close_code().await, 4401, "a reset");

    let mut socket = own_socket(&second, &sign_in()).await;
    first.call(&sign_in(), "DELETE", "/api/me", json!({"password": PASSWORD})).ok();
    assert_eq!(socket.close_code().await, 4401, "a deletion");
}

#[tokio::test]
async fn a_sign_out_touches_that_players_sockets_alone_on_every_node() {
    let (redis, first, second) = Database::Sqlite.two_nodes(&[]);
    let nodes = [&first, &second];
    // A node has every token looked up again when it begins to listen, so that must be over.
    eventually("both nodes listen", || {
        redis.query::<(String, u32)>(&["PUBSUB", "NUMSUB", "outflank:1:news:0"]).1 == 2
    });
    let mut leaver =
        Table::across([&second, &first], [first.guest(), first.guest()], json!({})).await;
    let mut others = Table::across(nodes, [first.guest(), first.guest()], json!({})).await;
    let mut leavers_homes =
        [own_socket(&first, &leaver.host).await, own_socket(&second, &leaver.host).await];
    let mut other_homes =
        [own_socket(&first, &others.host).await, own_socket(&second, &others.host).await];
    let rechecks = || nodes.map(|node| metric(node, "token_rechecks_total"));
    let [first_before, second_before] = rechecks();

    first.call(&leaver.host, "POST", "/api/sign-out", Value::Null).ok();
    for home in &mut leavers_homes {
        assert_eq!(home.close_code().await, 4401);
    }
    assert_eq!(leaver.black.refused(leaver.black.moving("f5")).await, "not_a_player");
    leaver.black.settle().await;

    others.play("f5d6").await;
    leaver.white.act(json!({"type": "resign"})).await;
    for home in &mut other_homes {
        assert_eq!(home.settle().await, [] as [Value; 0]);
    }
    assert_eq!(rechecks(), [first_before + 1, second_before + 2]);
}

#[tokio::test]
async fn a_sign_out_that_could_not_be_published_still_reaches_the_other_node() {
    let (redis, first, second) = Database::Sqlite.two_nodes(&[]);
    eventually("both nodes listen", || {
        redis.query::<(String, u32)>(&["PUBSUB", "NUMSUB", "outflank:1:news:0"]).1 == 2
    });
    let player = first.guest();
    let mut socket = own_socket(&second, &player).await;

    redis.query::<()>(&["ACL", "SETUSER", "default", "-publish"]);
    first.call(&player, "POST", "/api/sign-out", Value::Null).ok();
    eventually("Redis has refused to publish", || {
        redis.query::<String>(&["INFO", "errorstats"]).contains("NOPERM")
    });
    redis.query::<()>(&["ACL", "SETUSER", "default", "+publish"]);
    assert_eq!(socket.close_code().await, 4401);
}
