//! Web push and mail, against stand-ins on loopback.

use std::time::{Duration, UNIX_EPOCH};

use outflank_testkit::Clock;
use serde_json::{Value, json};

use crate::accounts::email::verify;
use crate::harness::{Database, Guest, PushService, Server, Smtp, Table, eventually};

crate::on_both_databases!(a_turn_is_pushed_once_and_never_to_someone_who_is_looking);

fn subscribe(server: &Server, player: &Guest, service: &PushService, path: &str) {
    server.call(player, "PUT", "/api/me/notices/push", service.subscription(path)).ok();
}

fn endpoints(server: &Server, player: &Guest) -> usize {
    server.read(player, "/api/me/notices")["push_endpoints"].as_array().unwrap().len()
}

/// Waits until it is a player's turn, and all that this led to has been sent or dropped.
fn settle_turn(database: &Database, server: &Server, player: &Guest) {
    eventually("the turn is noted", || server.read(player, "/api/me/inbox")["turns"] != json!([]));
    eventually("nothing waits to be sent", || database.count(server, "deliveries") == 0);
}

async fn a_turn_is_pushed_once_and_never_to_someone_who_is_looking(database: &Database) {
    let service = PushService::start();
    let (_redis, first, second) = database.two_nodes(&["--push-host", &service.origin]);
    let key = first.get("/api/site").ok()["push_key"].as_str().unwrap().to_lowercase();
    let players = [first.account("Ada"), first.guest()];
    let mut table = Table::across([&first, &second], players, json!({"days_per_move": 1})).await;
    subscribe(&second, &table.friend, &service, "/201/bo");
    table.step("f5").await;
    settle_turn(database, &first, &table.friend);

    table.white.act(json!({"type": "looking", "looking": false})).await;
    table.play("d6c3").await;
    let push = service.next();
    let url = format!("/r/{}", table.room);
    assert_eq!(
        push.message,
        json!({"title": "Your turn", "body": "It is your turn against Ada.", "url": url, "tag": table.room, "lang": "en"})
    );
    assert!(
        push.head.contains(&format!("k={key}")) && push.head.contains("ttl: "),
        "{}",
        push.head
    );

    settle_turn(database, &first, &table.friend);
    second.challenge(&table.host, &table.friend, json!({})).ok();
    assert_eq!(service.next().message["body"], "Ada challenges you to a game.");
}

#[tokio::test]
async fn a_host_who_is_away_is_told_of_a_friend_after_a_kill_too() {
    let service = PushService::start();
    let mut server = Server::with(&["--push-host", &service.origin]);
    let key = server.get("/api/site").ok()["push_key"].clone();
    let [host, friend] = [server.guest(), server.guest()];
    subscribe(&server, &host, &service, "/201/host");
    let room = server.room(&host, json!({"opponent": "person"}));
    server.connect(&room, &friend).await.act(json!({"type": "sit"})).await;
    server.restart();

    assert_eq!(
        service.next().message["body"],
        format!("{} (guest) has joined your game.", friend.name)
    );
    assert_eq!(server.get("/api/site").ok()["push_key"], key);
}

#[tokio::test]
async fn a_sleeping_game_warns_at_four_fifths_and_is_lost_at_its_deadline() {
    let service = PushService::start();
    let setup = Server::setup().flags(&["--push-host", &service.origin]);
    let mut server = Server::from_setup(&setup);
    let mut table = Table::with(&server, json!({"days_per_move": 1})).await;
    table.play("f5d6").await;
    settle_turn(&Database::Sqlite, &server, &table.host);
    subscribe(&server, &table.host, &service, "/201/host");

    let mut serve_until = |hours: u64| {
        server.process.kill();
        // Without a last beat, the time between counts as served.
        let rooms = rusqlite::Connection::open(server.data_dir().join("rooms.db")).unwrap();
        rooms.execute("UPDATE uptime SET up_at = 0", []).unwrap();
        let then = UNIX_EPOCH.elapsed().unwrap() + Duration::from_secs(hours * 3600);
        server = Server::from_setup(&setup.clone().clock(Clock::starting_at(then)));
    };
    serve_until(20);
    assert!(service.next().message["body"].as_str().unwrap().contains("about 3 hours left"));
    serve_until(26);
    assert_eq!(service.next().message["title"], "Your game is over");
    assert_eq!(server.state(&table.room)["result"]["reason"], "timeout");
}

#[tokio::test]
async fn a_service_that_refuses_hangs_or_has_lost_the_browser_delays_and_doubles_nothing() {
    let service = PushService::start();
    let server = Server::with(&["--push-host", &service.origin]);
    let mut table = Table::with(&server, json!({"days_per_move": 1})).await;
    for path in ["/hang/a", "/403/a", "/410/a", "/307/a", "/busy/a"] {
        subscribe(&server, &table.friend, &service, path);
    }
    table.white.act(json!({"type": "looking", "looking": false})).await;
    table.step("f5").await;

    let mut paths: Vec<_> = (0..6).map(|_| service.next().path).collect();
    paths.sort();
    assert_eq!(paths, ["/307/a", "/403/a", "/410/a", "/busy/a", "/busy/a", "/hang/a"]);
    server.logs("the push service answered 403");
    assert_eq!(endpoints(&server, &table.friend), 4);
    table.step("d6").await;

    server.logs("timeout");
    assert_eq!(Database::Sqlite.count(&server, "deliveries"), 0);
}

#[test]
fn a_subscription_needs_a_known_service_and_ends_with_its_sign_in() {
    let service = PushService::start();
    let unnamed = PushService::start();
    let server = Server::with(&["--push-host", &service.origin]);
    let ada = server.account("Ada");
    let put = |subscription| server.call(&ada, "PUT", "/api/me/notices/push", subscription);
    put(unnamed.subscription("/201/a")).is_refused(400, "push_service_unknown");
    let mut damaged = service.subscription("/201/a");
    damaged["keys"]["p256dh"] = json!("AAAA");
    put(damaged).is_refused(400, "push_keys_invalid");

    let laptop = server.sign_in("ada@example.org", crate::harness::PASSWORD).signed_in();
    subscribe(&server, &ada, &service, "/201/phone");
    subscribe(&server, &laptop, &service, "/201/laptop");
    server.press(&laptop, "/api/sign-out").ok();
    let phone = format!("{}/201/phone", service.origin);
    assert_eq!(
        server.read(&ada, "/api/me/export")["activity"]["notices"]["push_endpoints"],
        json!([phone])
    );

    server.call(&ada, "DELETE", "/api/me/notices/push", json!({"endpoint": phone})).ok();
    assert_eq!(endpoints(&server, &ada), 0);
    for number in 0..11 {
        subscribe(&server, &ada, &service, &format!("/201/{number}"));
    }
    assert_eq!(endpoints(&server, &ada), 10);
}

#[test]
fn mail_goes_to_a_verified_address_until_one_click_ends_it() {
    let smtp = Smtp::start(0);
    let server = Server::with(&["--smtp-url", &smtp.url, "--public-url", "https://club.example"]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.account(name));
    let ask = || server.call(&ada, "PUT", "/api/me/notices/mail", Value::Null);
    ask().is_refused(409, "email_not_verified");
    verify(&server, &smtp, &ada, "ada@example.org");
    assert_eq!(ask().ok()["mail"], true);

    server.challenge(&bo, &ada, json!({})).ok();
    let mail = smtp.next();
    let unsubscribe = format!("/api/unsubscribe/{}", mail.code());
    for part in [
        "Subject: A challenge - Outflank",
        "Bo challenges you to a game.",
        "List-Unsubscribe-Post: List-Unsubscribe=One-Click",
        &format!("<https://club.example{unsubscribe}>"),
    ] {
        assert!(mail.text.contains(part), "{part} in {}", mail.text);
    }
    assert_eq!(server.get(&unsubscribe).status, 405, "a mail scanner's visit changes nothing");
    server.request("POST", &unsubscribe, &[], "List-Unsubscribe=One-Click").ok();
    assert_eq!(server.read(&ada, "/api/me/notices")["mail"], false);
}

#[test]
fn a_flood_of_challenges_sends_five_notices_and_blocked_ones_leave_room_for_a_friend() {
    let service = PushService::start();
    let other_service = PushService::start();
    let server =
        Server::with(&["--push-host", &service.origin, "--push-host", &other_service.origin]);
    let victim = server.guest();
    for number in 0..9 {
        subscribe(&server, &victim, &other_service, &format!("/hang/{number}"));
    }
    subscribe(&server, &victim, &service, "/201/victim");
    let pests: Vec<_> = (0..10).map(|_| server.guest()).collect();
    for (pest, days) in pests.iter().flat_map(|pest| (1..=5).map(move |days| (pest, days))) {
        server.challenge(pest, &victim, json!({"days_per_move": days})).ok();
    }
    assert_eq!(Database::Sqlite.count(&server, "notices"), 5);
    for _ in 0..5 {
        assert_eq!(service.next().message["title"], "A challenge");
    }

    let friend = server.guest();
    server.challenge(&friend, &victim, json!({})).is_refused(429, "challenged_is_busy");
    server.block(&victim, &pests[0]);
    server.challenge(&friend, &victim, json!({})).ok();
}
