//! A browser sends a host's cookies to every one of its ports.

use serde_json::{Value, json};

use crate::harness::{PASSWORD, Reply, Server};

fn with_cookies(server: &Server, cookies: &str, route: &str, body: &str) -> Reply {
    let (method, path) = route.split_once(' ').unwrap();
    server.request(method, path, &[("cookie", cookies)], body)
}

fn known_as(server: &Server, cookies: &str) -> Value {
    with_cookies(server, cookies, "GET /api/me", "").ok()["player"]["id"].clone()
}

#[test]
fn two_servers_on_one_host_keep_a_cookie_each() {
    let servers = [Server::start(), Server::start()];
    let guests = servers.each_ref().map(|server| server.post("/api/guests", json!({})));
    let cookies = guests.each_ref().map(Reply::cookie);
    let [first, second] = cookies.each_ref().map(|cookie| cookie.split_once('=').unwrap().0);
    assert_ne!(first, second);
    for (server, guest) in servers.iter().zip(&guests) {
        assert_eq!(known_as(server, &cookies.join("; ")), guest.json["player"]["id"]);
    }
    let signed_out = with_cookies(&servers[0], &cookies.join("; "), "POST /api/sign-out", "");
    assert_eq!(signed_out.cookie(), format!("{first}="));
    assert_eq!(known_as(&servers[1], &cookies[1]), guests[1].json["player"]["id"]);
}

#[test]
fn the_released_cookie_is_copied_and_never_outlives_its_copy() {
    let server = Server::start();
    let ada = server.account("Ada");
    let bo = server.account("Bo");
    let released = format!("outflank_token={}", ada.token);
    let copy = with_cookies(&server, &released, "GET /api/me", "").cookie();
    assert_ne!(copy, released);
    assert_eq!(known_as(&server, &format!("outflank_token=another-servers; {copy}")), ada.id);

    let form = json!({"email": "bo@example.org", "password": PASSWORD}).to_string();
    let both = format!("{released}; {copy}");
    let as_bo = with_cookies(&server, &both, "POST /api/sign-in", &form).cookie();
    assert_eq!(known_as(&server, &format!("{released}; {as_bo}")), bo.id);
    assert_eq!(known_as(&server, &released), Value::Null);
}

#[test]
fn a_site_that_moves_to_another_port_keeps_its_guests() {
    let mut server = Server::start();
    let guest = server.post("/api/guests", json!({}));
    server.restart();
    assert_eq!(known_as(&server, &guest.cookie()), guest.json["player"]["id"]);
}
