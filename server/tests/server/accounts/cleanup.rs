use serde_json::json;

use crate::harness::{Database, eventually};

crate::on_both_databases!(what_has_run_out_is_deleted_and_nothing_else);

async fn what_has_run_out_is_deleted_and_nothing_else(database: &Database) {
    let mut server = database.server();
    let [idle, seated, player, roomless] = [(); 4].map(|()| server.guest());
    let ada = server.account("Ada");
    let lapsed = server.account("Lapsed");
    server.game(&player, &ada, json!({})).await;
    server.room(&seated, json!({"opponent": "person"}));
    server.sign_in("ada@example.org", "a wrong guess");
    for sql in [
        format!("DELETE FROM seatings WHERE player_id = '{}'", player.id),
        format!("INSERT INTO seatings VALUES ('{}', 'abcdefghij', 1, 0)", roomless.id),
        format!("UPDATE tokens SET expires_at = 1 WHERE player_id = '{}'", lapsed.id),
        "UPDATE seatings SET seated_at = 1".to_owned(),
        "UPDATE players SET seen_at = 1".to_owned(),
        "UPDATE throttles SET full_at = 1".to_owned(),
    ] {
        database.query(&server, &sql);
    }
    let newcomer = server.guest();

    server.restart();
    eventually("the empty guests are gone", || database.count(&server, "players") == 5);
    assert!(!server.knows(&idle) && !server.knows(&roomless));
    assert!([seated, player, ada, newcomer].iter().all(|kept| server.knows(kept)));
    assert_eq!(
        ["tokens", "throttles", "seatings"].map(|table| database.count(&server, table)),
        [4, 0, 2]
    );
}
