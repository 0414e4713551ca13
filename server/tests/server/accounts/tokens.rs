use serde_json::{Value, json};

use crate::harness::{Database, PASSWORD, Server, Table};

crate::on_both_databases!(
    signing_out_ends_one_token_or_all_and_their_sockets,
    use_renews_a_token_and_disuse_ends_it,
    a_new_password_signs_other_devices_out,
);

async fn signing_out_ends_one_token_or_all_and_their_sockets(database: &Database) {
    let server = database.server();
    let laptop = server.account("Ada");
    let [phone, tablet] = [(); 2].map(|()| server.sign_in("ada@example.org", PASSWORD).signed_in());
    let mut table =
        Table::across([&server, &server], [phone.twin(), server.guest()], json!({})).await;

    server.call(&tablet, "POST", "/api/sign-out", Value::Null).ok();
    assert!(!server.knows(&tablet) && server.knows(&phone));
    table.play("f5d6").await;

    let everywhere = json!({"everywhere": true});
    server.call(&tablet, "POST", "/api/sign-out", everywhere.clone()).fails(
        401,
        "unauthorized",
        "ended",
    );
    server.call(&laptop, "POST", "/api/sign-out", everywhere).ok();
    assert!(!server.knows(&laptop) && !server.knows(&phone));
    assert_eq!(table.black.refused(table.black.moving("c3")).await, "not_a_player");
}

async fn use_renews_a_token_and_disuse_ends_it(database: &Database) {
    let server = database.server();
    let ada = server.account("Ada");
    let guest = server.guest();
    let wait = |days: i64| {
        let sql = format!("UPDATE tokens SET expires_at = expires_at - {}", days * 86_400_000);
        database.query(&server, &sql);
    };
    for _ in 0..2 {
        wait(89);
        assert!(server.knows(&ada));
    }
    wait(91);
    assert!(!server.knows(&ada) && server.knows(&guest));
    wait(364);
    let cookie = format!("outflank_token={}", guest.token);
    let reply = server.request("GET", "/api/me", &[("cookie", &cookie)], "");
    assert!(reply.headers["set-cookie"].to_str().unwrap().contains("Max-Age=31536000"));
    wait(366);
    server.call(&guest, "GET", "/api/me/games", Value::Null).fails(401, "unauthorized", "ended");
}

async fn a_new_password_signs_other_devices_out(database: &Database) {
    let server = database.server();
    let laptop = server.account("Ada");
    let guest = server.guest();
    let phone = server.sign_in("ada@example.org", PASSWORD).signed_in();
    let change = |player, password: &str, new_password: &str| {
        let form = json!({"password": password, "new_password": new_password});
        server.call(player, "POST", "/api/me/password", form)
    };
    change(&guest, "", "a new password").fails(403, "forbidden", "guest");
    change(&laptop, "a wrong guess", "a new password").fails(403, "forbidden", "current password");
    change(&laptop, PASSWORD, "short").fails(400, "bad_request", "8 to 256");
    assert!(server.knows(&phone));

    change(&laptop, PASSWORD, "a new password").ok();
    assert!(server.knows(&laptop) && !server.knows(&phone));
    assert_eq!(server.sign_in("ada@example.org", PASSWORD).status, 401);
    server.sign_in("ada@example.org", "a new password").ok();
}

#[test]
fn the_cookie_is_guarded_and_useless_to_other_sites() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]);
    let ada = server.account("Ada");
    let form = json!({"email": "ada@example.org", "password": PASSWORD}).to_string();
    let cookie_for = |proto| {
        let reply = server.request("POST", "/api/sign-in", &[("x-forwarded-proto", proto)], &form);
        reply.headers["set-cookie"].to_str().unwrap().to_owned()
    };
    assert!(cookie_for("http").ends_with("; HttpOnly; SameSite=Lax"));
    assert!(cookie_for("https").ends_with("; HttpOnly; SameSite=Lax; Secure"));

    let cookie = format!("outflank_token={}", ada.token);
    let foreign = [("cookie", cookie.as_str()), ("origin", "https://elsewhere.example")];
    for (method, path) in
        [("POST", "/api/sign-out"), ("POST", "/api/sign-in"), ("DELETE", "/api/me")]
    {
        server.request(method, path, &foreign, &form).fails(403, "forbidden", "another site");
    }
    assert!(server.knows(&ada));
    let own = server.request("POST", "/api/sign-out", &foreign[..1], "");
    assert!(own.headers["set-cookie"].to_str().unwrap().contains("Max-Age=0"));
    assert!(!server.knows(&ada));
}
