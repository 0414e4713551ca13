//! Reports, and what moderators do.

use serde_json::{Value, json};

use crate::harness::{Database, Guest, PASSWORD, Reply, Server, Table, eventually};
use crate::site_socket::own_socket;

crate::on_both_databases!(
    a_report_carries_the_chat_and_the_game_from_another_node,
    a_silence_and_a_new_name_hold_at_once_on_every_node,
    a_ban_from_the_command_line_reaches_sockets_games_and_seeks,
    a_cheats_victims_get_their_points_back_once,
);

fn admin(database: &Database, server: &Server, words: &[&str]) {
    let output = server.admin(&[words, &database.flags()].concat());
    assert!(output.status.success(), "{output:?}");
}

fn moderator(database: &Database, server: &Server) -> Guest {
    let moderator = server.account("Mo");
    admin(database, server, &["grant", "Mo@example.org"]);
    moderator
}

fn act(server: &Server, moderator: &Guest, player: &Guest, what: &str, options: Value) -> Reply {
    server.call(
        moderator,
        "POST",
        &format!("/api/moderation/players/{}/{what}", player.id),
        options,
    )
}

fn logged_kinds(server: &Server, moderator: &Guest) -> Vec<Value> {
    let log = server.read(moderator, "/api/moderation/log");
    log["acts"].as_array().unwrap().iter().rev().map(|act| act["kind"].clone()).collect()
}

#[test]
fn every_route_is_refused_to_anyone_else() {
    let server = Server::start();
    let former = moderator(&Database::Sqlite, &server);
    let [guest, account] = [server.guest(), server.account("Ada")];
    let report = server.call(&guest, "POST", "/api/reports", json!({"player": account.id})).id();
    admin(&Database::Sqlite, &server, &["revoke", "mo@example.org"]);

    let source = include_str!("../../src/moderation/mod.rs");
    let routes: Vec<_> =
        source.split('"').filter(|text| text.starts_with("/api/moderation")).collect();
    assert_eq!(routes.len(), 9);
    let before = Database::Sqlite.dump(&server);
    for route in routes {
        let path = route
            .replace("players/{id}", &format!("players/{}", guest.id))
            .replace("{id}", &report);
        let method = if route.contains("{id}/") { "POST" } else { "GET" };
        server.request(method, &path, &[], "").is_refused(401, "token_needed");
        for caller in [&guest, &account, &former] {
            server.call(caller, method, &path, Value::Null).is_refused(403, "moderators_only");
        }
    }
    assert_eq!(Database::Sqlite.dump(&server), before);
}

async fn a_report_carries_the_chat_and_the_game_from_another_node(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&[]);
    let moderator = moderator(database, &first);
    let mut table = Table::new(&first).await;
    table.play("f5d6").await;
    let own = table.black.say("Hello").await;
    let line = table.white.say("<b>You are hopeless</b>").await;
    let report = |line: &Value| {
        let form = json!({"player": table.friend.id, "reason": "abuse", "note": "Rude", "room": table.room, "line": line["id"]});
        second.call(&table.host, "POST", "/api/reports", form)
    };
    eventually("the other node has the chat", || report(&line).status == 200);
    let id = report(&line).id();
    report(&own).is_refused(404, "report_line_gone");
    let bystander = json!({"player": moderator.id, "room": table.room});
    first.call(&table.host, "POST", "/api/reports", bystander).is_refused(400, "report_not_there");

    let queue = first.read(&moderator, "/api/moderation/reports");
    let report = &queue["reports"][0];
    assert_eq!((&queue["open"], &report["id"]), (&json!(1), &json!(id)));
    assert_eq!(
        (&report["game"]["moves"], &report["game"]["side"]),
        (&json!(["f5", "d6"]), &json!("white"))
    );
    let chat = report["chat"]
        .as_array()
        .unwrap()
        .iter()
        .map(|line| (line["text"].clone(), line["reported"].clone()));
    assert_eq!(
        chat.collect::<Vec<_>>(),
        [(own["text"].clone(), json!(false)), (line["text"].clone(), json!(true))]
    );
    assert_eq!(first.read(&table.host, "/api/me/export")["activity"]["reports"][0]["note"], "Rude");

    first.call(&table.host, "DELETE", "/api/me", Value::Null).ok();
    let report = &first.read(&moderator, "/api/moderation/reports")["reports"][0];
    assert_eq!((&report["reporter"], &report["chat"][0]["text"]), (&Value::Null, &line["text"]));
    for _ in 0..2 {
        assert_eq!(
            first.press(&moderator, &format!("/api/moderation/reports/{id}/close")).ok()["open"],
            0
        );
    }
    assert_eq!(logged_kinds(&first, &moderator), ["grant", "close_report"]);
}

#[test]
fn a_player_has_ten_open_reports() {
    let server = Server::start();
    let [reporter, accused] = [server.guest(), server.guest()];
    let report = |note: String| {
        server.call(&reporter, "POST", "/api/reports", json!({"player": accused.id, "note": note}))
    };
    report("x".repeat(501)).is_refused(400, "note_too_long");
    for number in 0..10 {
        report(number.to_string()).ok();
    }
    report(String::new()).is_refused(429, "too_many_open_reports");
}

async fn a_silence_and_a_new_name_hold_at_once_on_every_node(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&[]);
    let moderator = moderator(database, &first);
    let mut table = Table::new(&second).await;
    let pest = table.friend.twin();
    second.call(&pest, "PATCH", "/api/me", json!({"name": "Spam at my shop"})).ok();
    act(&first, &moderator, &pest, "silence", json!({"days": 0}))
        .is_refused(400, "silence_out_of_range");
    act(&first, &moderator, &pest, "silence", json!({"cheat": true})).fails(
        400,
        "bad_request",
        "cheat",
    );
    act(&first, &moderator, &moderator, "ban", json!({})).is_refused(403, "act_on_moderator");

    assert!(
        act(&first, &moderator, &pest, "silence", json!({"reason": "Spam"})).ok()["silenced_until"]
            .is_u64()
    );
    assert_eq!(table.white.refusal_key(json!({"type": "chat", "text": "hi"})).await, "silenced");
    table.play("f5d6").await;
    act(&first, &moderator, &pest, "unsilence", json!({})).ok();
    table.white.say("sorry").await;

    act(&first, &moderator, &pest, "rename", json!({"name": "Quiet Owl"})).ok();
    table.black.until(|state| state["seats"]["white"]["name"] == "Quiet Owl").await;
    second
        .call(&pest, "PATCH", "/api/me", json!({"name": "Spam again"}))
        .is_refused(403, "name_locked");
    let sign_up = json!({"email": "p@example.org", "password": PASSWORD, "name": "Spam again"});
    second.call(&pest, "POST", "/api/accounts", sign_up).is_refused(403, "name_locked");

    assert_eq!(logged_kinds(&second, &moderator), ["grant", "silence", "unsilence", "rename"]);
    let latest = &second.read(&pest, "/api/me/export")["activity"]["moderation"][0];
    assert_eq!(
        (&latest["former_name"], &latest["moderator"]),
        (&json!("Spam at my shop"), &Value::Null)
    );
    second.call(&pest, "DELETE", "/api/me", Value::Null).ok();
    assert!(!database.dump(&first).contains("my shop"));
}

async fn a_ban_from_the_command_line_reaches_sockets_games_and_seeks(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&["--contact", "host@club.example"]);
    let [ada, pest] = ["Ada", "Pest"].map(|name| first.account(name));
    let mut table = Table::across([&first, &second], [ada.twin(), pest.twin()], json!({})).await;
    table.play("f5d6").await;
    let mut sockets = [own_socket(&first, &pest).await, own_socket(&second, &pest).await];
    first.seek(&pest, json!({"days_per_move": 1}));
    first.challenge(&pest, &ada, json!({})).ok();

    admin(database, &first, &["ban", &pest.id, "--reason", "Threats"]);
    second.call(&pest, "POST", "/api/rooms", json!({})).fails(
        403,
        "forbidden",
        "host@club.example",
    );
    first.sign_in("pest@example.org", PASSWORD).is_refused(403, "banned_with_contact");
    first.press(&pest, "/api/guests").is_refused(403, "banned_with_contact");
    for socket in &mut sockets {
        assert_eq!(socket.close_code().await, 4401);
    }
    assert_eq!(
        table.black.until(|state| state["status"] == "over").await["result"]["winner"],
        "black"
    );
    assert_eq!(
        table.white.refusal_key(json!({"type": "offer", "what": "rematch"})).await,
        "watching_only"
    );
    assert!(first.seekers().is_empty());
    assert_eq!(first.read(&ada, "/api/me/inbox")["challenges"], json!([]));
    assert_eq!(first.get("/api/players?name=Pest").ok()["players"], json!([]));

    admin(database, &first, &["unban", &pest.id.to_uppercase()]);
    assert!(second.knows(&pest));
}

async fn a_cheats_victims_get_their_points_back_once(database: &Database) {
    let server = database.server();
    let moderator = moderator(database, &server);
    let [cheat, victim, other] = ["Cy", "Ada", "Bo"].map(|name| server.account(name));
    server.game(&victim, &other, json!({"rated": true})).await;
    let rating = |player: &Guest, kind: &str| {
        server.get(&format!("/api/players/{}/rating?kind={kind}", player.id)).ok()["value"].clone()
    };
    server.game(&cheat, &victim, json!({"rated": true})).await;
    server.game(&other, &cheat, json!({"rated": true, "variant": {"goal": "fewest"}})).await;
    assert!(rating(&victim, "standard").as_i64() < Some(1500));
    assert_eq!(rating(&other, "anti"), 1338);

    for _ in 0..2 {
        assert_eq!(
            act(&server, &moderator, &cheat, "ban", json!({"cheat": true})).ok()["banned"],
            true
        );
        assert_eq!(
            [rating(&victim, "standard"), rating(&other, "anti"), rating(&other, "standard")],
            [1662, 1500, 1338]
        );
    }
    let path = format!("/api/players/{}", other.id);
    assert_eq!(server.read(&other, &path)["refunds"][0]["points"], 162);
    assert_eq!(server.get(&path).ok()["refunds"], json!([]));
}

#[test]
fn the_command_says_whom_it_cannot_find() {
    let server = Server::start();
    for (words, cause) in [
        (["grant", "nobody@example.org"], "no account has the email"),
        (["ban", "Ada"], "is not a player's id"),
        (["unban", "22222222222222"], "no player has the id"),
    ] {
        let output = server.admin(&words);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}

#[tokio::test]
async fn a_guest_takes_a_silence_and_a_reported_name_along_to_an_account() {
    let server = Server::start();
    let moderator = moderator(&Database::Sqlite, &server);
    let spare = server.account("Spare");
    let pest = server.guest();
    server
        .call(&moderator, "POST", "/api/reports", json!({"player": pest.id, "reason": "name"}))
        .ok();
    act(&server, &moderator, &pest, "silence", json!({})).ok();
    server.sign_in_guest(&pest, "spare@example.org").ok();

    assert!(server.read(&spare, "/api/me/account")["silenced_until"].is_u64());
    let report = &server.read(&moderator, "/api/moderation/reports")["reports"][0];
    assert_eq!(
        (&report["name"], &report["accused"]["player"]["id"]),
        (&json!(pest.name), &json!(spare.id))
    );
}
