//! Opening the stores that the flags name.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::anyhow;
use rusqlite::{Connection, OpenFlags};

use super::Cli;
use crate::database::{Database, RoomsIn};
use crate::store::{Contents, RedisStore, SqliteStore, Store, StoreError, StoreResult};
use crate::time::Moment;

pub const ROOMS_FILE: &str = "rooms.db";
pub const DATABASE_FILE: &str = "outflank.db";
pub const LOCK_FILE: &str = "lock";

/// A store of rooms.
pub struct RoomStore {
    pub store: Store,
    pub contents: Arc<dyn Contents>,
    pub kind: RoomsIn,
    /// For messages. It has no password.
    pub name: String,
}

impl RoomStore {
    /// To be written to, it must allow all that a node does, and its settings are warned of.
    pub async fn in_redis(url: &str, access: Access) -> anyhow::Result<Self> {
        let name = format!("Redis at {}", without_password(url));
        let connect = async {
            let redis = RedisStore::connect(url).await?;
            if access == Access::Write {
                redis.check().await?;
            }
            StoreResult::Ok(Arc::new(redis))
        };
        let redis = connect.await.map_err(|error| failure(&name, &error))?;
        let kind = if redis.is_cluster() { RoomsIn::Cluster } else { RoomsIn::Redis };
        Ok(Self { store: Store::for_many_nodes(redis.clone()), contents: redis, kind, name })
    }

    pub fn in_file(path: &Path, access: Access) -> anyhow::Result<Self> {
        let name = path.display().to_string();
        let opened = match access {
            Access::Read => SqliteStore::open_to_read(path),
            Access::Write => SqliteStore::open(path),
        };
        let file = Arc::new(opened.map_err(|error| failure(&name, &error))?);
        Ok(Self {
            store: Store::for_one_node(file.clone()),
            contents: file,
            kind: RoomsIn::File,
            name,
        })
    }

    /// The data folder's `rooms.db`, if it has one.
    pub fn in_folder(cli: &Cli, access: Access) -> anyhow::Result<Option<Self>> {
        existing_file(cli, ROOMS_FILE).map(|file| Self::in_file(&file, access)).transpose()
    }

    /// Names this store in a call's error.
    pub fn checked<T>(&self, outcome: StoreResult<T>) -> anyhow::Result<T> {
        outcome.map_err(|error| failure(&self.name, &error))
    }

    pub async fn owner(&self) -> anyhow::Result<Option<String>> {
        self.checked(self.contents.site().await)
    }

    /// When a node last served it.
    pub async fn served_at(&self) -> anyhow::Result<Option<Moment>> {
        Ok(self.checked(self.contents.last_beat().await)?.map(|beat| beat.up_at))
    }

    pub async fn is_empty(&self) -> anyhow::Result<bool> {
        Ok(self.checked(self.contents.ids(1).await)?.is_empty())
    }
}

fn failure(store: &str, error: &StoreError) -> anyhow::Error {
    match error {
        StoreError::Damaged(_) => anyhow!("{store} is damaged; restore a backup: {error}"),
        StoreError::Failed(_) => anyhow!("cannot use {store}: {error}"),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// Two servers on one `rooms.db` would not hear of each other's moves. The lock lasts as long
/// as the file is open.
pub fn lock_data_dir(cli: &Cli) -> anyhow::Result<File> {
    // Windows cannot lock a file that is open only for appending.
    let file = File::options().write(true).open(data_file(cli, LOCK_FILE)?)?;
    let folder = cli.data_dir()?;
    let folder = folder.display();
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(anyhow!(
            "another server is using the data folder {folder}: stop it, or choose another with --data-dir"
        )),
        Err(TryLockError::Error(error)) => {
            tracing::warn!(%error, "{folder} cannot be locked; see that no other server uses it");
            Ok(file)
        }
    }
}

pub async fn open_rooms(cli: &Cli) -> anyhow::Result<RoomStore> {
    match &cli.redis_url {
        Some(url) => RoomStore::in_redis(url, Access::Write).await,
        None => RoomStore::in_file(&data_file(cli, ROOMS_FILE)?, Access::Write),
    }
}

pub async fn open_database(cli: &Cli) -> anyhow::Result<Database> {
    let opened = match &cli.database_url {
        Some(url) => Database::postgres(url, cli.database_connections).await,
        None => Database::sqlite(&data_file(cli, DATABASE_FILE)?).await,
    };
    let name = database_name(cli)?;
    opened.map_err(|error| {
        // SQLite's own words for it.
        if error.to_string().contains("disk image is malformed") {
            anyhow!("{name} is damaged; restore a backup: {error}")
        } else {
            anyhow!("cannot use {name}: {error}")
        }
    })
}

/// For messages. It has no password.
pub fn database_name(cli: &Cli) -> anyhow::Result<String> {
    Ok(match &cli.database_url {
        Some(url) => format!("PostgreSQL at {}", without_password(url)),
        None => cli.data_dir()?.join(DATABASE_FILE).display().to_string(),
    })
}

/// A file of the data folder, if it is there and not empty. Nothing is made.
pub fn existing_file(cli: &Cli, name: &str) -> Option<PathBuf> {
    let path = cli.data_dir().ok()?.join(name);
    path.metadata().is_ok_and(|file| file.len() > 0).then_some(path)
}

/// The data folder's database, if anyone has played there.
pub fn file_with_players(cli: &Cli) -> Option<PathBuf> {
    let has_players = |path: &PathBuf| {
        let file = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        file.prepare("SELECT id FROM players")?.exists([])
    };
    existing_file(cli, DATABASE_FILE).filter(|path| has_players(path).unwrap_or(false))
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
