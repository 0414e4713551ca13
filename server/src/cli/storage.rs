//! Opening the stores that the flags name.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use anyhow::anyhow;

use super::Cli;
use crate::database::Database;
use crate::store::{RedisStore, SqliteStore, Store};

pub const ROOMS_FILE: &str = "rooms.db";
pub const DATABASE_FILE: &str = "outflank.db";

const LOCK_FILE: &str = "lock";

/// Two servers on one `rooms.db` would not hear of each other's moves. The lock lasts as long
/// as the file is open.
pub fn lock_data_dir(cli: &Cli) -> anyhow::Result<File> {
    let file = File::options().append(true).open(data_file(cli, LOCK_FILE)?)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(anyhow!(
            "another server is using the data folder {}: stop it, or choose another with --data-dir",
            cli.data_dir()?.display()
        )),
        // Some file systems have no locks.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

pub async fn open_store(cli: &Cli) -> anyhow::Result<Store> {
    Ok(if let Some(url) = &cli.redis_url {
        let failed = |error| anyhow!("cannot use Redis at {}: {error}", without_password(url));
        Store::for_many_nodes(RedisStore::connect(url).await.map_err(failed)?)
    } else {
        let path = data_file(cli, ROOMS_FILE)?;
        let failed = |error| anyhow!("cannot use {}: {error}", path.display());
        Store::for_one_node(SqliteStore::open(&path).map_err(failed)?)
    })
}

pub async fn open_database(cli: &Cli) -> anyhow::Result<Database> {
    if let Some(url) = &cli.database_url {
        let failed = |error| anyhow!("cannot use PostgreSQL at {}: {error}", without_password(url));
        Database::postgres(url).await.map_err(failed)
    } else {
        let path = data_file(cli, DATABASE_FILE)?;
        Database::sqlite(&path)
            .await
            .map_err(|error| anyhow!("cannot use {}: {error}", path.display()))
    }
}

/// A file in the data folder, made if need be, and known to be writable.
fn data_file(cli: &Cli, name: &str) -> anyhow::Result<PathBuf> {
    let folder = cli.data_dir()?;
    let path = folder.join(name);
    let mut options = std::fs::OpenOptions::new();
    options.append(true).create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let made = std::fs::create_dir_all(&folder).and_then(|()| options.open(&path));
    made.and_then(|_| std::path::absolute(&path)).map_err(|error| {
        let folder = folder.display();
        anyhow!("cannot write to the data folder {folder}: {error}; choose another with --data-dir")
    })
}

/// A URL fit for a log, even when it is too malformed to parse.
fn without_password(url: &str) -> String {
    let url = url.split_once('?').map_or(url, |(before, _)| before);
    let Some((credentials, host)) = url.rsplit_once('@') else { return url.to_owned() };
    let scheme = credentials.find("://").map_or("", |end| &credentials[..end + 3]);
    format!("{scheme}{host}")
}
