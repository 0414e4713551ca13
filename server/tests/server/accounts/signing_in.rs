use serde_json::json;

use crate::harness::{Database, PASSWORD, SHORTEST_GAME, Server, Table};

crate::on_both_databases!(
    a_guest_who_signs_up_keeps_their_id_games_and_seat,
    a_guest_who_signs_in_brings_their_games_and_seats,
    sign_up_names_what_is_wrong,
    of_two_sign_ups_with_one_email_one_succeeds,
    wrong_passwords_are_throttled_alike_on_every_node,
);

async fn a_guest_who_signs_up_keeps_their_id_games_and_seat(database: &Database) {
    let server = database.server();
    let mut table = Table::new(&server).await;
    let earlier = server.game(&table.host, &table.friend, json!({})).await;
    let form = json!({"email": " Quinn@Example.ORG ", "password": PASSWORD, "name": "Quinn"});
    let quinn = server.call(&table.host, "POST", "/api/accounts", form).signed_in();

    assert_eq!(quinn.id, table.host.id);
    assert_eq!(server.history(&quinn, ""), [earlier]);
    assert_eq!(server.read(&quinn, "/api/me/account")["email"], "quinn@example.org");
    assert!(!server.knows(&table.host), "the guest's token must not open the account");
    assert_eq!(table.step("f5").await["seats"]["black"]["name"], "Quinn");
    assert_eq!(server.sign_in("QUINN@example.org\n", PASSWORD).signed_in().id, quinn.id);

    let stored = database.dump(&server);
    assert!(stored.contains("$argon2id$v=19$m=19456,t=2,p=1$"));
    assert!(!stored.contains(PASSWORD) && !stored.contains(&quinn.token));
}

async fn a_guest_who_signs_in_brings_their_games_and_seats(database: &Database) {
    let server = database.server();
    let ada = server.account("Ada");
    let guest = server.guest();
    let rival = server.account("Rival");
    let own = server.game(&ada, &rival, json!({})).await;
    let as_guest = server.game(&rival, &guest, json!({})).await;
    let against_herself = server.game(&guest, &ada, json!({})).await;
    let mut table =
        Table::across([&server, &server], [guest.twin(), rival.twin()], json!({})).await;

    table.host = server.sign_in_guest(&guest, "ada@example.org").signed_in();
    assert_eq!(table.host.id, ada.id);
    assert!(!server.knows(&guest));
    table.reconnect(&server).await;
    let carried_on = server.archived(&table.play(SHORTEST_GAME).await);

    assert_eq!(server.history(&ada, ""), [carried_on, against_herself, as_guest.clone(), own]);
    assert_eq!(
        server.get(&format!("/api/games/{as_guest}")).ok()["players"]["white"]["name"],
        "Ada"
    );
    let profile = server.read(&ada, &format!("/api/players/{}", ada.id));
    assert_eq!(profile["against_people"], json!({"wins": 2, "draws": 0, "losses": 1}));
    assert_eq!(server.history(&rival, &format!("opponent={}", ada.id)).len(), 3);
}

async fn sign_up_names_what_is_wrong(database: &Database) {
    let server = database.server();
    let ada = server.account("Ada");
    let second = json!({"email": "second@example.org", "password": PASSWORD});
    server.call(&ada, "POST", "/api/accounts", second).fails(409, "conflict", "signed in already");
    let sign_up = |email: &str, password: &str, name: &str| {
        server.post("/api/accounts", json!({"email": email, "password": password, "name": name}))
    };
    sign_up("ADA@example.org ", PASSWORD, "Ada").fails(409, "conflict", "already");
    sign_up("bo", PASSWORD, "Bo").fails(400, "bad_request", "not an email");
    sign_up("bo@example.org", "short", "Bo").fails(400, "bad_request", "8 to 256");
    sign_up("bo@example.org", &"x".repeat(257), "Bo").fails(400, "bad_request", "8 to 256");
    sign_up("bo@example.org", PASSWORD, " ").fails(400, "bad_request", "empty");
    for name in ["bo@example.org", "Bo <bo@example.org>", "bo@example.org!"] {
        sign_up("bo@example.org", PASSWORD, name).fails(400, "bad_request", "email");
    }
    server.post("/api/accounts", json!({"email": "bo@example.org"})).fails(
        400,
        "bad_request",
        "password",
    );
    server.sign_in("\0'--", "\0").fails(401, "unauthorized", "do not match");
    assert_eq!(database.count(&server, "players"), 1);

    let name = "Bo'); DROP TABLE games;--";
    sign_up("bo@example.org", "caf\u{e9} au lait", name).ok();
    assert_eq!(server.sign_in("bo@example.org", "cafe\u{301} au lait").signed_in().name, name);
}

async fn of_two_sign_ups_with_one_email_one_succeeds(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&[]);
    let form = json!({"email": "ada@example.org", "password": PASSWORD});
    let mut statuses = std::thread::scope(|scope| {
        let tries =
            [&first, &second].map(|node| scope.spawn(|| node.post("/api/accounts", form.clone())));
        tries.map(|attempt| attempt.join().unwrap().status)
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409]);
}

async fn wrong_passwords_are_throttled_alike_on_every_node(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&["--trusted-proxy", "127.0.0.1"]);
    first.account("Ada");
    let attempt = |node: &Server, from: &str, email: &str, password: &str| {
        let form = json!({"email": email, "password": password}).to_string();
        node.request("POST", "/api/sign-in", &[("x-forwarded-for", from)], &form)
    };
    for node in [&first, &second].repeat(4) {
        let known = attempt(node, "203.0.113.7", "ada@example.org", "a wrong guess");
        let unknown = attempt(node, "203.0.113.7", "nobody@example.org", "a wrong guess");
        assert_eq!(known.status, 401);
        assert_eq!(known.text, unknown.text);
    }
    for email in ["Ada@example.org", "nobody@example.org"] {
        attempt(&first, "203.0.113.7", email, PASSWORD).fails(429, "rate_limited", "Try again in");
    }
    attempt(&second, "198.51.100.1", "ada@example.org", PASSWORD).ok();

    let from_everywhere = (1..40).map(|host| format!("192.0.2.{host}"));
    let mut guesses = from_everywhere.map(|from| attempt(&first, &from, "ada@example.org", "no"));
    assert!(guesses.any(|reply| reply.status == 429));
    assert!(!database.dump(&first).contains("203.0.113.7"));
    database.query(&first, "UPDATE throttles SET full_at = full_at - 3600000");
    attempt(&first, "203.0.113.7", "ada@example.org", PASSWORD).ok();
}
