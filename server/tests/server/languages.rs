//! What the server writes for a reader of Japanese, and what stays English for programs.

use serde_json::{Value, json};

use crate::accounts::email::verify;
use crate::harness::{Database, Guest, PushService, Server, Smtp};

crate::on_both_databases!(a_chosen_language_outweighs_the_devices_and_follows_a_guest_in);

const JAPANESE: (&str, &str) = ("accept-language", "ja-JP,ja;q=0.9,en;q=0.8");

fn japanese_guest(server: &Server) -> Guest {
    server.request("POST", "/api/guests", &[JAPANESE], "").signed_in()
}

fn prefer(server: &Server, player: &Guest, preferences: Value) -> [Value; 2] {
    let account = server.call(player, "PATCH", "/api/me/preferences", preferences).ok();
    [account["language"].clone(), account["device_language"].clone()]
}

fn is_japanese(text: &str) -> bool {
    text.contains(|character| ('ぁ'..='ヶ').contains(&character))
}

async fn a_chosen_language_outweighs_the_devices_and_follows_a_guest_in(database: &Database) {
    let server = database.server();
    let guest = japanese_guest(&server);
    assert!(is_japanese(&guest.name) && server.guest().name.is_ascii(), "{}", guest.name);
    assert_eq!(prefer(&server, &guest, json!({})), [Value::Null, json!("ja")]);
    assert_eq!(prefer(&server, &guest, json!({"language": "ja-JP"})), ["ja", "ja"]);
    assert_eq!(prefer(&server, &guest, json!({"device_language": "en"})), ["ja", "en"]);

    let unknown = json!({"language": "tlh", "challengers": "nobody"});
    let refused = server.call(&guest, "PATCH", "/api/me/preferences", unknown);
    refused.fails(400, "bad_request", "must be one of en, ja");
    assert_eq!(server.read(&guest, "/api/me/account")["challengers"], "anyone");

    server.account("Ada");
    let ada = server.sign_in_guest(&guest, "ada@example.org").signed_in();
    assert_eq!(server.read(&ada, "/api/me/account")["language"], "ja");
    let other = server.guest();
    prefer(&server, &other, json!({"language": "en"}));
    server.sign_in_guest(&other, "ada@example.org").ok();
    assert_eq!(server.read(&ada, "/api/me/account")["language"], "ja");
}

#[test]
fn a_refusals_message_stays_english() {
    let server = Server::start();
    let refused = server.request("GET", "/api/rooms/nosuchroom", &[JAPANESE], "");
    refused.fails(404, "not_found", "There is no such room.");

    let organiser = server.guest();
    let options = json!({"name": "Club", "play": "board"});
    let id = server.call(&organiser, "POST", "/api/tournaments", options).id();
    let list = json!({"list": [{"name": "x".repeat(200)}]});
    let refused = server.call(&organiser, "POST", &format!("/api/tournaments/{id}/players"), list);
    refused.is_refused(400, "listed_name_refused");
    let values = &refused.json["error"]["values"];
    assert_eq!([&values["why_key"], &values["length"]], ["name_too_long", "200"]);
}

#[test]
fn mail_and_notices_are_in_their_readers_language() {
    let smtp = Smtp::start(0);
    let service = PushService::start();
    let server = Server::with(&["--smtp-url", &smtp.url, "--push-host", &service.origin]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| server.account(name));
    let form = json!({"email": "ada@example.org"}).to_string();
    server.request("POST", "/api/password-resets", &[JAPANESE], &form).ok();
    let reset = smtp.next();
    assert!(is_japanese(&reset.subject) && is_japanese(&reset.text), "{}", reset.text);
    server.post("/api/password-resets/check", json!({"code": reset.code()})).ok();

    prefer(&server, &ada, json!({"language": "ja"}));
    verify(&server, &smtp, &ada, "ada@example.org");
    server.call(&ada, "PUT", "/api/me/notices/mail", Value::Null).ok();
    for (player, path) in [(&ada, "/201/ada"), (&ben, "/201/ben")] {
        server.call(player, "PUT", "/api/me/notices/push", service.subscription(path)).ok();
    }
    server.challenge(&ben, &ada, json!({"days_per_move": 1})).ok();
    let push = service.next().message;
    let body = push["body"].as_str().unwrap();
    assert!(is_japanese(body) && body.contains("Ben") && push["lang"] == "ja", "{push}");
    assert!(smtp.next().text.contains(body));

    server.challenge(&ada, &ben, json!({"days_per_move": 2})).ok();
    assert_eq!(service.next().message["body"], "Ada challenges you to a game.");
}

#[test]
fn a_page_is_in_its_readers_language_and_a_preview_else_in_its_senders() {
    let server = Server::with(&["--site-name", "Riverside"]);
    let page = |path: &str, headers: &[(&str, &str)]| server.request("GET", path, headers, "");
    let home = page("/", &[JAPANESE]);
    assert!(home.text.contains(r#"<html lang="ja""#) && home.text.contains("manifest.ja."));
    assert_eq!(home.headers["vary"], "accept-encoding, accept-language");
    assert!(page("/", &[("accept-language", "fr")]).text.contains(r#"<html lang="en""#));
    assert_eq!(page("/manifest.ja.webmanifest", &[]).json["name"], "Riverside リバーシ");

    let previews_in_japanese = |path: &str, headers: &[(&str, &str)]| {
        let html = page(path, headers).text;
        let (_, rest) = html.split_once(r#""og:description" content=""#).unwrap();
        is_japanese(rest.split_once('"').unwrap().0)
    };
    let chat_app = [("accept-language", "en-US")];
    for (host, is_hosts_japanese) in [(japanese_guest(&server), true), (server.guest(), false)] {
        let event = server.call(&host, "POST", "/api/tournaments", json!({"name": "Club"})).id();
        for path in [format!("/r/{}", server.room(&host, json!({}))), format!("/t/{event}")] {
            assert_eq!(previews_in_japanese(&path, &chat_app), is_hosts_japanese, "{path}");
            assert!(previews_in_japanese(&path, &[JAPANESE]), "{path}");
        }
    }
}
