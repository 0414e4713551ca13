use serde_json::json;

use crate::harness::{Database, PASSWORD, Server, game_ids};

crate::on_both_databases!(
    addresses_are_masked_and_never_stored,
    a_guests_opt_out_hides_their_games_and_leaves_the_account_listed,
    private_games_and_those_who_opt_out_stay_out
);

fn activity(server: &Server) -> Vec<String> {
    game_ids(&server.get("/api/activity").ok())
}

async fn addresses_are_masked_and_never_stored(database: &Database) {
    let server = database.server_with(&["--trusted-proxy", "127.0.0.1"]);
    let from = |address| {
        server.request("POST", "/api/guests", &[("x-forwarded-for", address)], "").signed_in()
    };
    let four = from("203.0.113.77");
    let six = from("2001:db8:85a3::7334");
    let quinn = server.account("Quinn");
    server.game(&four, &six, json!({})).await;
    let id = server.game(&quinn, &four, json!({})).await;

    let games = &server.get("/api/activity").ok()["games"];
    assert_eq!(games[0]["players"], json!({"black": "qu•••@e•••.org", "white": "203.0.•.•"}));
    assert_eq!(games[1]["players"]["white"], "2001:db8:•:•:•:•:•:•");
    assert_eq!(games[0]["result"]["score"]["black"], 64);
    assert_eq!(games[0]["variant"]["size"], 8);

    let mut everything = database.dump(&server);
    for file in std::fs::read_dir(server.data_dir()).unwrap() {
        everything += &String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap());
    }
    assert!(!everything.contains("203.0.113") && !everything.contains("db8:85a3"));
    let game = format!("/api/games/{id}");
    let player = format!("/api/players/{}", quinn.id);
    for path in [
        &game,
        &format!("{game}?format=pgn"),
        &player,
        &format!("{player}/games"),
        "/api/me/export",
    ] {
        let reply = server.call(&four, "GET", path, json!(null));
        assert!(
            reply.status == 200 && !reply.text.contains("example.org"),
            "{path}: {}",
            reply.text
        );
    }
}

async fn private_games_and_those_who_opt_out_stay_out(database: &Database) {
    let server = database.server();
    let ada = server.account("Ada");
    let bo = server.account("Bo");
    let guest = server.guest();
    let change = |player, settings| server.call(player, "PATCH", "/api/me/account", settings).ok();
    let opt_out = |player| change(player, json!({"listed": false}));
    let opt_in = |player| change(player, json!({"listed": true}));
    server.game(&ada, &bo, json!({"public": false})).await;
    let before = server.game(&ada, &bo, json!({})).await;
    let without_ada = server.game(&guest, &bo, json!({})).await;

    assert_eq!(opt_out(&ada)["listed"], false);
    let after = server.game(&bo, &ada, json!({})).await;
    assert_eq!(activity(&server), [without_ada.as_str()]);
    assert_eq!(server.get(&format!("/api/players/{}", ada.id)).status, 404);
    assert_eq!(
        game_ids(&server.get(&format!("/api/players/{}/games", bo.id)).ok()),
        [without_ada.as_str()]
    );
    assert_eq!(server.history(&bo, "").len(), 4);

    opt_out(&bo);
    opt_in(&ada);
    assert!(activity(&server).is_empty());
    opt_in(&bo);
    assert_eq!(activity(&server), [after, without_ada, before]);

    opt_out(&ada);
    server.sign_in_guest(&guest, "ada@example.org").ok();
    server.call(&ada, "DELETE", "/api/me", json!({"password": PASSWORD})).ok();
    assert!(activity(&server).is_empty());
}

async fn a_guests_opt_out_hides_their_games_and_leaves_the_account_listed(database: &Database) {
    let server = database.server();
    let ada = server.account("Ada");
    let bo = server.account("Bo");
    let guest = server.guest();
    let hidden = server.game(&guest, &bo, json!({})).await;
    let own = server.game(&ada, &bo, json!({})).await;
    server.call(&guest, "PATCH", "/api/me/account", json!({"listed": false})).ok();
    server.sign_in_guest(&guest, "ada@example.org").ok();
    for listed in [false, true] {
        server.call(&bo, "PATCH", "/api/me/account", json!({"listed": listed})).ok();
    }
    assert_eq!(server.read(&ada, "/api/me/account")["listed"], true);
    assert_eq!(activity(&server), [own.as_str()]);
    assert_eq!(server.history(&ada, ""), [own, hidden]);
}
