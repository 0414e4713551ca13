//! The name of everything that is kept in Redis.

/// Begins every key, and carries the version of their layout.
const PREFIX: &str = "outflank:1";

/// A list of records.
pub fn log(id: &str) -> String {
    format!("{PREFIX}:room:{id}")
}

/// A hash with a summary's `text`, and the `length` of the log from which it was made.
pub fn summary(id: &str) -> String {
    format!("{PREFIX}:summary:{id}")
}

/// A sorted set of ids, by their next deadline.
pub fn due() -> String {
    format!("{PREFIX}:due")
}

/// A sorted set of the public games in play.
pub fn live() -> String {
    format!("{PREFIX}:live")
}

/// A sorted set of the rooms that wait in one quick-match queue.
pub fn queue(name: &str) -> String {
    format!("{PREFIX}:queue:{name}")
}

/// A hash with the store's `epoch`, and the time of the last beat as `up_at`.
pub fn uptime() -> String {
    format!("{PREFIX}:uptime")
}

/// A list of moments: the start and the end of each outage.
pub fn outages() -> String {
    format!("{PREFIX}:outages")
}

pub fn lock(name: &str) -> String {
    format!("{PREFIX}:lock:{name}")
}

/// The bus. It names the database because all of a server's databases share their channels.
pub fn channel(database: i64) -> String {
    format!("{PREFIX}:news:{database}")
}
