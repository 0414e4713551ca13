use serde_json::{Value, json};

use super::Cup;
use crate::harness::{Database, PASSWORD, Redis, Server, eventually};
use crate::on_both_databases;

on_both_databases!(a_finished_event_outlives_its_log_and_still_follows_its_players);

async fn a_finished_event_outlives_its_log_and_still_follows_its_players(database: &Database) {
    let redis = Redis::start();
    let mut server = database.server_with(&["--redis-url", &redis.url]);
    let cup = Cup::open(&server, json!({"rounds": 1, "play": "board", "public": true}));
    let ada = server.account("Ada");
    let guest = server.guest();
    let pairings = json!([{"black": cup.join(&server, &ada), "white": cup.join(&server, &guest)}]);
    cup.order(&server, "POST", "/rounds", json!({"pairings": pairings})).ok();
    let live = cup.score(&server, 1, 1, [40, 24]).ok();
    eventually("it is filed", || database.count(&server, "tournaments") == 1);
    server.process.kill();
    redis.query::<u32>(&["DEL", &format!("outflank:1:room:{}", cup.id)]);
    server.restart();

    let filed = cup.socket(&server, "").await.next().await;
    assert_eq!(
        (&filed["archived"], &filed["standings"], &filed["rounds"]),
        (&json!(true), &live["standings"], &live["rounds"])
    );
    cup.score(&server, 1, 1, [24, 40]).is_refused(409, "tournament_archived");
    assert_eq!(server.get("/api/tournaments").ok()["tournaments"][0]["id"], cup.id);
    let card =
        server.get(&format!("/api/players/{}/tournaments", ada.id)).ok()["tournaments"][0].clone();
    assert_eq!((&card["place"], &card["points"]), (&json!(1), &json!(1.0)));
    assert_eq!(server.read(&ada, "/api/me/export")["activity"]["tournaments"][0], card);

    server.account("Ben");
    let ben = server.sign_in_guest(&guest, "Ben@example.org").signed_in();
    assert_eq!(server.read(&ben, "/api/me/tournaments")["tournaments"][0]["place"], 2);
    server.call(&ada, "DELETE", "/api/me", json!({"password": PASSWORD})).ok();
    let standings = &cup.shown(&server)["standings"];
    assert_eq!(
        (&standings[0]["name"], &standings[1]["name"]),
        (&json!("Deleted player"), &json!("Ben"))
    );
    let kept = database.query(&server, "SELECT state, summary FROM tournaments").concat();
    assert!(!kept.contains("Ada") && !kept.contains(&guest.name), "{kept}");
}

#[test]
fn an_event_by_link_is_in_no_list_but_its_own_players() {
    let server = Server::start();
    let cup = Cup::open(&server, json!({}));
    let ada = server.account("Ada");
    cup.join(&server, &ada);
    let profile = format!("/api/players/{}/tournaments", ada.id);
    let listed = || {
        [server.get("/api/tournaments").ok(), server.get(&profile).ok()]
            .map(|list| list["tournaments"].as_array().unwrap().len())
    };
    assert_eq!(listed(), [0, 0]);
    assert_eq!(server.read(&ada, &profile)["tournaments"][0]["id"], cup.id);
    assert_eq!(server.read(&cup.organiser, "/api/me/tournaments")["tournaments"][0]["runs"], true);
    cup.order(&server, "PATCH", "", json!({"public": true})).ok();
    assert_eq!(listed(), [1, 1]);
    server.call(&ada, "PATCH", "/api/me", json!({"name": "Ada L"})).ok();
    assert_eq!(cup.shown(&server)["entrants"][0]["name"], "Ada L");
    assert_eq!(
        cup.order(&server, "PATCH", "", json!({"ended": true})).ok()["status"],
        "called_off"
    );
    assert_eq!(listed(), [0, 0]);
    assert_ne!(cup.order(&server, "GET", "/link", Value::Null).ok()["qr"]["path"], "");
}
