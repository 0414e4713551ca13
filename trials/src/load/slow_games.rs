//! Filling a site with slow games that sleep.

use anyhow::ensure;
use futures_util::{StreamExt, TryStreamExt, stream};
use outflank_shared::protocol::Inbox;
use outflank_testkit::Node;
use rusqlite::Connection;
use serde_json::json;

use super::table::OPENED_AT_ONCE;
use crate::client::Api;

/// Opening each game would take many minutes. So one is opened, and its rows are copied under an
/// id for each of these last characters.
const ID_ENDINGS: &str = "23456789abcdefghijkmnpqrstuvwxyz";

/// The file, the table, and the column with the room's id.
const ROWS_OF_A_ROOM: [(&str, &str, &str); 5] = [
    ("rooms.db", "records", "room"),
    ("rooms.db", "recent", "room"),
    ("rooms.db", "rooms", "room"),
    ("outflank.db", "seatings", "room_id"),
    ("outflank.db", "notices", "subject"),
];

/// Each game is against the computer, and waits for its person's move. It ends with a restart, so
/// none is awake, and no memory is left over from making them.
pub async fn fill(node: &mut Node, count: usize) -> anyhow::Result<()> {
    let api = Api::of(node);
    let originals = stream::iter(0..count.div_ceil(ID_ENDINGS.len())).map(|_| open_one(&api));
    let tokens: Vec<_> = originals.buffer_unordered(OPENED_AT_ONCE).try_collect().await?;
    let has_turns = || async {
        let inbox = api.get::<Inbox>("/api/me/inbox", tokens.last().map(String::as_str)).await;
        inbox.is_ok_and(|inbox| !inbox.turns.is_empty())
    };
    crate::until("the last turn is noted", has_turns).await?;

    node.process.stop()?;
    for (file, table, column) in ROWS_OF_A_ROOM {
        copy_rows(&Connection::open(node.setup.data_dir().join(file))?, table, column)?;
    }
    node.revive()?;
    let rooms: serde_json::Value =
        Api::of(node).get("/api/me/rooms", tokens.first().map(String::as_str)).await?;
    ensure!(rooms["rooms"][ID_ENDINGS.len() - 1]["status"] == "playing", "the copies are no games");
    Ok(())
}

/// Returns its player's token.
async fn open_one(api: &Api) -> anyhow::Result<String> {
    let token = api.guest().await?.token;
    api.open_room(&token, &json!({"days_per_move": 7, "opponent": "computer", "color": "black"}))
        .await?;
    Ok(token)
}

fn copy_rows(database: &Connection, table: &str, column: &str) -> anyhow::Result<()> {
    let mut script =
        format!("BEGIN; CREATE TEMP TABLE copies AS SELECT * FROM {table}; DELETE FROM {table};");
    for ending in ID_ENDINGS.chars() {
        script += &format!(
            "UPDATE copies SET {column} = substr({column}, 1, length({column}) - 1) || '{ending}';
             INSERT INTO {table} SELECT * FROM copies;"
        );
    }
    Ok(database.execute_batch(&(script + "COMMIT;"))?)
}
