//! A second device that plays one room by a link.

use serde_json::{Value, json};

use crate::harness::{
    Database, Guest, PASSWORD, Reply, SHORTEST_GAME, Server, Socket, Table, eventually, game_ids,
};

crate::on_both_databases!(
    a_linked_device_plays_rated_games_as_the_player_and_can_do_nothing_else,
    a_link_ends_with_the_players_other_tokens,
    a_link_follows_a_guest_into_their_account,
);

fn make_link(server: &Server, room: &str, player: &Guest, kind: &str) -> String {
    let link = server.call(player, "POST", &format!("/api/rooms/{room}/{kind}"), Value::Null).ok();
    link["url"].as_str().unwrap().split_once("#seat=").unwrap().1.to_owned()
}

fn use_link(server: &Server, room: &str, code: &str, cookies: &str) -> Reply {
    let body = json!({"code": code}).to_string();
    server.request("POST", &format!("/api/rooms/{room}/device"), &[("cookie", cookies)], &body)
}

/// The cookie of a new device that plays as `player`.
fn new_device(server: &Server, room: &str, player: &Guest) -> String {
    use_link(server, room, &make_link(server, room, player, "device-link"), "").cookie()
}

/// A browser's socket, and the id of whom the server takes it for.
async fn enter(server: &Server, room: &str, cookies: &str) -> (Socket, Value) {
    let mut socket = server.dial(&format!("{room}?hello"), &[("cookie", cookies)]).await.unwrap();
    let player = socket.next_of("hello").await["player"]["id"].clone();
    (socket, player)
}

async fn a_linked_device_plays_rated_games_as_the_player_and_can_do_nothing_else(
    database: &Database,
) {
    let server = database.server();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.account(name));
    let mut table = Table::across([&server; 2], [ada.twin(), bo], json!({"rated": true})).await;
    let phone = new_device(&server, &table.room, &ada);
    table.play(&SHORTEST_GAME[..4]).await;
    let laptop = std::mem::replace(&mut table.black, enter(&server, &table.room, &phone).await.0);
    let end = table.play(&SHORTEST_GAME[4..]).await;
    assert_eq!(end["seats"]["black"]["name"], "Ada");
    let game = server.archived(&end);
    assert_eq!(server.history(&ada, "rated=true"), [game]);
    drop(laptop);
    table.rematch().await;
    assert_eq!(table.play("f5d6").await["seats"]["white"]["id"], ada.id);

    let other_room = server.room(&ada, json!({}));
    let secret = phone.split_once('=').unwrap().1;
    let bearer = format!("Bearer {secret}");
    let renamed = format!("outflank_token={secret}");
    assert_eq!(enter(&server, &other_room, &phone).await.1, Value::Null);
    for header in [("cookie", &*phone), ("cookie", &renamed), ("authorization", &bearer)] {
        assert_eq!(server.request("GET", "/api/me", &[header], "").ok()["player"], Value::Null);
        for (method, path) in [
            ("GET", "/api/me/account"),
            ("GET", "/api/me/export"),
            ("GET", "/api/me/games"),
            ("GET", "/api/me/rooms"),
            ("GET", "/ws/me"),
            ("DELETE", "/api/me"),
            ("POST", &format!("/api/rooms/{}/device-link", table.room)),
        ] {
            assert_eq!(server.request(method, path, &[header], "").status, 401, "{path}");
        }
    }
    assert!(!database.dump(&server).contains(secret));
    let export = server.read(&ada, "/api/me/export");
    assert_eq!(export["activity"]["linked_devices"][0]["room"], table.room);
}

async fn a_link_ends_with_the_players_other_tokens(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&[]);
    first.account("Ada");
    let sign_in = || first.sign_in("ada@example.org", PASSWORD).signed_in();
    let room = first.room(&sign_in(), json!({"opponent": "computer", "color": "black"}));
    for (method, path, body) in [
        ("POST", "/api/sign-out", json!({"everywhere": true})),
        ("POST", "/api/me/password", json!({"password": PASSWORD, "new_password": PASSWORD})),
        ("DELETE", "/api/me", json!({"password": PASSWORD})),
    ] {
        let laptop = sign_in();
        let phone = new_device(&first, &room, &laptop);
        first.call(&laptop, "POST", "/api/sign-out", Value::Null).ok();
        let (mut socket, player) = enter(&second, &room, &phone).await;
        assert_eq!(player, laptop.id, "leaving the first device is the point of the link");

        first.call(&sign_in(), method, path, body).ok();
        assert_eq!(socket.close_code().await, 4401, "{path}");
        assert_eq!(enter(&second, &room, &phone).await.1, Value::Null, "{path}");
    }
}

async fn a_link_follows_a_guest_into_their_account(database: &Database) {
    let mut server = database.server();
    let ada = server.account("Ada");
    let Table { room, host, .. } = Table::new(&server).await;
    // A link that the first release's route made serves too.
    let code = make_link(&server, &room, &host, "seat-link");
    server.restart();
    let phone = use_link(&server, &room, &code, "").cookie();
    use_link(&server, &room, &code, "").fails(409, "not_allowed", "has been used");
    server.sign_in_guest(&host, "ada@example.org").ok();
    server.restart();
    let (mut socket, player) = enter(&server, &room, &phone).await;
    assert_eq!(player, ada.id);
    assert_eq!(socket.play("f5").await["moves"], json!(["f5"]));

    database.query(&server, "UPDATE linked_devices SET expires_at = 1");
    assert_eq!(enter(&server, &room, &phone).await.1, Value::Null);
    server.restart();
    eventually("the link is swept", || database.count(&server, "linked_devices") == 0);
}

#[tokio::test]
async fn a_linked_device_reads_its_players_history_until_the_link_ends() {
    let server = Server::start();
    let [ada, bo] = [server.guest(), server.guest()];
    let private = server.game(&ada, &bo, json!({"public": false})).await;
    let room = server.room(&ada, json!({"opponent": "computer"}));
    let phone = new_device(&server, &room, &ada);
    let ask = |method, path: &str| server.request(method, path, &[("cookie", &phone)], "");
    let profile = format!("/api/players/{}", ada.id);
    assert_eq!(ask("GET", &profile).ok(), server.read(&ada, &profile));
    assert_eq!(game_ids(&ask("GET", &format!("{profile}/games")).ok()), [private]);
    assert_eq!(ask("GET", &format!("/api/players/{}/games", bo.id)).status, 404);

    ask("DELETE", &format!("/api/rooms/{room}/device")).ok();
    assert_eq!(ask("GET", &format!("{profile}/games")).status, 404);
}

#[tokio::test]
async fn whoever_is_signed_in_on_the_device_stays_so_and_can_end_its_links() {
    let server = Server::start();
    let cy = server.account("Cy");
    let own = format!("outflank_token={}", cy.token);
    let [first, second] = [Table::new(&server).await, Table::new(&server).await];
    let code = make_link(&server, &first.room, &first.host, "device-link");
    for (player, cause) in [(&first.host, "already"), (&first.friend, "other seat")] {
        let cookie = format!("outflank_token={}", player.token);
        use_link(&server, &first.room, &code, &cookie).fails(409, "not_allowed", cause);
    }
    let device = use_link(&server, &first.room, &code, &format!("{own}; outflank_device=planted"));
    assert!(!device.cookie().contains("planted"));
    let cookies = format!("{own}; {}", device.cookie());
    let code = make_link(&server, &second.room, &second.host, "device-link");
    assert_eq!(use_link(&server, &second.room, &code, &cookies).cookie(), device.cookie());

    let ask = |method, path: &str| server.request(method, path, &[("cookie", &cookies)], "").ok();
    assert_eq!(ask("GET", "/api/me")["player"]["id"], cy.id);
    assert_eq!(enter(&server, &first.room, &cookies).await.1, first.host.id);
    ask("DELETE", &format!("/api/rooms/{}/device", first.room));
    assert_eq!(enter(&server, &first.room, &cookies).await.1, cy.id);
    let listed = ask("GET", "/api/device/rooms");
    assert_eq!(listed["rooms"].as_array().unwrap().len(), 1);
    assert_eq!(listed["rooms"][0]["player"]["id"], second.host.id);
    assert_eq!(listed["rooms"][0]["state"]["room"], second.room);

    ask("POST", "/api/sign-out");
    assert_eq!(enter(&server, &second.room, &cookies).await.1, Value::Null);
}
