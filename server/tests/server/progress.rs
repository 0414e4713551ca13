//! Progress in lessons, puzzles and drills follows an account.

use serde_json::{Map, Value, json};

use crate::harness::{Database, PASSWORD, Server};

crate::on_both_databases!(the_later_mark_stands_and_follows_its_player);

const PATH: &str = "/api/me/progress";

fn mark(at: u64, holds: bool) -> Value {
    json!({"at": at, "holds": holds})
}

async fn the_later_mark_stands_and_follows_its_player(database: &Database) {
    let server = database.server();
    let ada = server.account("Ada");
    let send = |player, marks| server.call(player, "POST", PATH, json!({"marks": marks})).ok();
    send(&ada, json!({"a": mark(5, true), "b": mark(5, true)}));
    send(&ada, json!({"a": mark(4, false), "b": mark(6, false)}));
    let guest = server.guest();
    send(&guest, json!({"b": mark(1, true), "c": mark(1, true)}));
    let ada = server.sign_in_guest(&guest, "ada@example.org").signed_in();

    let expected = json!({"a": mark(5, true), "b": mark(6, false), "c": mark(1, true)});
    assert_eq!(server.read(&ada, PATH), json!({"player": ada.id, "marks": expected}));
    assert_eq!(server.read(&ada, "/api/me/export")["activity"]["progress"], expected);
    server.call(&ada, "DELETE", "/api/me", json!({"password": PASSWORD})).ok();
    assert_eq!(database.count(&server, "progress"), 0);
}

#[test]
fn marks_past_a_limit_or_of_somebody_else_are_refused_and_change_nothing() {
    let server = Server::start();
    let ada = server.guest();
    let send = |body| server.call(&ada, "POST", PATH, body);
    let many = |from: usize, count| {
        Map::from_iter((from..from + count).map(|key| (key.to_string(), mark(1, true))))
    };
    send(json!({"player": server.guest().id, "marks": many(0, 1)}))
        .is_refused(403, "progress_not_yours");
    for marks in
        [json!(many(0, 251)), json!({"a\0": mark(1, true)}), json!({"a": mark(u64::MAX, true)})]
    {
        send(json!({"marks": marks})).is_refused(400, "progress_invalid");
    }
    for from in (0..15_000).step_by(250) {
        send(json!({"marks": many(from, 250)})).ok();
    }
    send(json!({"marks": many(14_999, 2)})).is_refused(409, "progress_full");
    send(json!({"marks": {"0": mark(2, false)}})).ok();
    assert_eq!(server.read(&ada, PATH)["marks"].as_object().unwrap().len(), 15_000);
}
