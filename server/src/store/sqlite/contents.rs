//! The file as a whole.

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::{SqliteStore, deadlines};
use crate::store::{BeatReply, Contents, StoreResult};
use crate::time::Moment;

#[async_trait]
impl Contents for SqliteStore {
    async fn site(&self) -> StoreResult<Option<String>> {
        self.read_aside(|connection| site(connection)).await
    }

    async fn assign(&self, from: Option<&str>, to: &str) -> StoreResult<String> {
        let from = from.map(str::to_owned);
        let to = to.to_owned();
        self.call(move |connection, _| {
            let insert = "INSERT INTO owner SELECT ? WHERE NOT EXISTS (SELECT 1 FROM owner)";
            connection.execute(insert, [&to])?;
            connection.execute("UPDATE owner SET site = ? WHERE site = ?", params![to, from])?;
            connection.query_one("SELECT site FROM owner", [], |row| row.get(0))
        })
        .await
    }

    async fn ids(&self, limit: usize) -> StoreResult<Vec<String>> {
        self.read_aside(move |connection| {
            let mut select = connection.prepare("SELECT room FROM rooms")?;
            select.query_map([], |row| row.get(0))?.take(limit).collect()
        })
        .await
    }

    async fn last_beat(&self) -> StoreResult<Option<BeatReply>> {
        let reply = self.read_aside(|connection| deadlines::last_beat(connection)).await?;
        Ok(Some(reply).filter(|reply| reply.up_at > Moment::EPOCH))
    }
}

fn site(connection: &Connection) -> Result<Option<String>> {
    // A file of the first release has no such table until it is opened for writing.
    if !connection.table_exists(None, "owner")? {
        return Ok(None);
    }
    connection.query_one("SELECT site FROM owner", [], |row| row.get(0)).optional()
}
