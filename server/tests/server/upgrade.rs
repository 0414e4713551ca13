//! A node of this build beside an older one, as in a rolling upgrade. `OUTFLANK_PREVIOUS_BIN` names
//! the older program. Without it, both nodes are this build.

use std::path::PathBuf;

use outflank_testkit::NodeSetup;
use serde_json::{Value, json};

use crate::harness::{Postgres, Redis, SHORTEST_GAME, Server, Table};

#[tokio::test]
async fn games_presence_chat_lists_and_sign_outs_pass_between_old_and_new_nodes() {
    let redis = Redis::start();
    let postgres = Postgres::start();
    let flags = ["--redis-url", &redis.url, "--database-url", &postgres.url];
    let previous = std::env::var_os("OUTFLANK_PREVIOUS_BIN").map(PathBuf::from);
    let setup = previous.map_or_else(Server::setup, |binary| NodeSetup::new(&binary).unwrap());
    let old = Server::from_setup(&setup.flags(&flags));
    let new = Server::with(&flags);

    for [near, far] in [[&old, &new], [&new, &old]] {
        let mut table = Table::across([near, far], [near.guest(), far.guest()], json!({})).await;
        table.black.until_presence(|now| now["white"] == true).await;
        table.black.send(json!({"type": "chat", "text": "hello"})).await;
        assert_eq!(table.white.next_of("chat").await["text"], "hello");
        let shown = table.play(&SHORTEST_GAME[..4]).await;
        assert_eq!(far.get("/api/rooms").ok()["rooms"], json!([shown]));
        far.archived(&table.play(&SHORTEST_GAME[4..]).await);

        near.call(&table.friend, "POST", "/api/sign-out", Value::Null).ok();
        // The bus keeps its order, so the sign-out has arrived once this line has.
        table.black.send(json!({"type": "chat", "text": "goodbye"})).await;
        assert_eq!(table.white.next_of("chat").await["text"], "goodbye");
        let rematch = json!({"type": "offer", "what": "rematch"});
        assert_eq!(table.white.refused(rematch).await, "not_a_player");
    }
}
