use serde_json::{Value, json};

use crate::harness::{Database, Guest, Server, Table};

crate::on_both_databases!(
    a_name_that_looks_like_an_older_accounts_gets_a_tag,
    accounts_from_before_tags_get_theirs_by_age,
);

fn rename(server: &Server, player: &Guest, name: &str) -> Value {
    server.call(player, "PATCH", "/api/me", json!({"name": name})).ok()["player"].clone()
}

async fn a_name_that_looks_like_an_older_accounts_gets_a_tag(database: &Database) {
    let server = database.server();
    let [early, ada, late] = ["Early", "Ada", "Late"].map(|name| server.account(name));
    let guest = server.guest();
    let tag = rename(&server, &early, "Аdа")["tag"].clone();
    assert_eq!(tag.as_str().map(str::len), Some(4), "an older account cannot take the name over");
    assert_eq!(rename(&server, &early, "ADA")["tag"], tag);
    let other_tag = rename(&server, &late, "Ada")["tag"].clone();
    assert!(other_tag.is_string() && other_tag != tag);
    assert_eq!(rename(&server, &ada, "ada")["tag"], Value::Null);
    assert_eq!(
        rename(&server, &guest, "Ada"),
        json!({"id": guest.id, "name": "Ada", "account": false})
    );

    let mut table = Table::across([&server; 2], [early.twin(), guest], json!({})).await;
    let seats = table.black.state["seats"].clone();
    assert_eq!((&seats["black"]["tag"], &seats["black"]["account"]), (&tag, &json!(true)));
    assert_eq!(seats["white"]["account"], Value::Null);
    assert_eq!(table.black.say("hello").await["tag"], tag);
    let id = server.game(&early, &ada, json!({})).await;
    assert_eq!(server.get(&format!("/api/games/{id}")).ok()["players"]["black"]["tag"], tag);
    assert_eq!(rename(&server, &early, "Early")["tag"], Value::Null);

    rename(&server, &ada, "Нина");
    assert!(rename(&server, &late, "нина")["tag"].is_string());
    assert!(
        rename(&server, &late, "Ada")["tag"].is_string(),
        "the name is held for its first holder"
    );
    assert_eq!(rename(&server, &ada, "Ada")["tag"], Value::Null);
    assert_eq!(server.get("/api/players?name=%D0%9D%D0%98").ok()["players"], json!([]));
}

async fn accounts_from_before_tags_get_theirs_by_age(database: &Database) {
    let mut server = database.server();
    let [older, newer] = ["Bo", "Cy"].map(|name| server.account(name));
    database.query(&server, "DELETE FROM name_claims");
    database.query(&server, "UPDATE players SET name = 'Admin'");
    server.restart();
    let tags =
        [&older, &newer].map(|player| server.read(player, "/api/me")["player"]["tag"].is_string());
    assert_eq!(tags, [false, true]);
    assert_eq!(
        rename(&server, &older, "Admin")["name"],
        "Admin",
        "a name that they have stays theirs"
    );
    server
        .call(&older, "PATCH", "/api/me", json!({"name": "Admin 2"}))
        .is_refused(400, "name_is_staffs");
}
