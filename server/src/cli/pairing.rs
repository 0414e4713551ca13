//! Making sure that the rooms' store and the database are the two halves of one site.
//!
//! With any other database, a finished game would be marked as archived and be in no archive.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure};
use tokio::time::{Instant, sleep};

use super::Cli;
use super::storage::{self, Access, DATABASE_FILE, ROOMS_FILE, RoomStore};
use crate::database::{Database, RoomsIn, SiteRow};
use crate::store::{Bus, Contents, StoreResult};
use crate::time::Span;

/// Stands before the site's id in a store that `outflank migrate` has not finished filling.
pub const MOVING: &str = "moving:";

const ON_POSTGRES: &str = ":postgres";

const FILE_LOCK: &str = "database-file";
const FILE_LOCK_LIFE: Span = Span::seconds(5);
const RENEW_EVERY: Duration = Duration::from_secs(2);

pub struct Pairing {
    mark: String,
    rooms: Arc<dyn Contents>,
    is_in_redis: bool,
    shared_file: Option<SharedFile>,
}

/// What a site's store of rooms is marked with. A move leaves a store with the same id behind, so
/// the mark also says where the database is, and when the rooms last moved.
pub fn owner_mark(cli: &Cli, site: &SiteRow) -> String {
    let database = if cli.database_url.is_some() { ON_POSTGRES } else { "" };
    let moved = site.copied_at.map(|at| format!("@{}", at.unix_millis())).unwrap_or_default();
    [&site.id, database, &moved].concat()
}

/// The site's id in such a mark.
pub fn site_in(mark: &str) -> &str {
    mark.split([':', '@']).next().unwrap_or(mark)
}

impl Pairing {
    /// Stores that have no site yet get one. It writes nothing if it fails for a mismatch.
    pub async fn check(cli: &Cli, rooms: &RoomStore, database: &Database) -> anyhow::Result<Self> {
        // The rooms' store is read first and written last, for nodes that start together.
        let owner = rooms.owner().await?;
        if owner.as_ref().is_some_and(|owner| owner.starts_with(MOVING)) {
            bail!("the move to {} was not finished: run `outflank migrate` again", rooms.name);
        }
        let replaced = if database.has_players().await? {
            check_site(cli, rooms, owner.as_deref(), database.site().await?).await?;
            None
        } else {
            check_new_site(cli, rooms, owner, database.site().await?).await?
        };
        let mut site = database.adopt(rooms.kind).await?;
        // Only a site without players gets this far with another kind of store.
        let has_new_store = site.rooms != rooms.kind;
        if has_new_store {
            site.copied_at = None;
        }
        let mark = owner_mark(cli, &site);
        if rooms.checked(rooms.contents.assign(replaced.as_deref(), &mark).await)? != mark {
            return Err(mismatch(cli, rooms));
        }
        if has_new_store {
            database.note_rooms_moved(rooms.kind, None).await?;
        }
        let shared_file = match rooms.store.bus.clone().filter(|_| cli.database_url.is_none()) {
            Some(bus) => Some(SharedFile::claim(bus, &cli.data_dir()?.join(DATABASE_FILE)).await?),
            None => None,
        };
        Ok(Self {
            mark,
            rooms: rooms.contents.clone(),
            is_in_redis: rooms.kind != RoomsIn::File,
            shared_file,
        })
    }

    /// Renews the claims for as long as the server runs, since Redis may come back empty.
    pub async fn keep(&self) {
        if !self.is_in_redis {
            return;
        }
        let mut was_ours = true;
        loop {
            sleep(RENEW_EVERY).await;
            // The node's beat reports a store that fails.
            let Ok(is_ours) = self.renew().await else { continue };
            if was_ours && !is_ours {
                tracing::error!("a node with another database is using the rooms' store; stop it");
            }
            was_ours = is_ours;
        }
    }

    async fn renew(&self) -> StoreResult<bool> {
        if let Some(file) = &self.shared_file
            && !file.renew().await?
        {
            return Ok(false);
        }
        Ok(self.rooms.assign(None, &self.mark).await? == self.mark)
    }
}

/// Nodes on one Redis may share a SQLite file. A copy of it has the same site id, so they also
/// hold a lock in the name of the file itself.
struct SharedFile {
    bus: Arc<dyn Bus>,
    identity: String,
}

impl SharedFile {
    async fn claim(bus: Arc<dyn Bus>, path: &Path) -> anyhow::Result<Self> {
        let file = Self { bus, identity: identity(path)? };
        // A restored backup is another file, and waits for the lock of the one it replaces to lapse.
        let give_up_at = Instant::now() + FILE_LOCK_LIFE.to_duration() + RENEW_EVERY;
        while !file.renew().await? {
            ensure!(
                Instant::now() < give_up_at,
                "another node on this Redis has a copy of {}; nodes must share one database, so \
                 move it to PostgreSQL with `outflank migrate`",
                path.display()
            );
            sleep(RENEW_EVERY / 4).await;
        }
        Ok(file)
    }

    async fn renew(&self) -> StoreResult<bool> {
        self.bus.try_lock(FILE_LOCK, &self.identity, FILE_LOCK_LIFE).await
    }
}

/// The same for one file by any path, as in two containers with one volume.
#[cfg(unix)]
fn identity(path: &Path) -> std::io::Result<String> {
    use std::os::unix::fs::MetadataExt;

    let file = path.metadata()?;
    Ok(format!("{}:{}", file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> std::io::Result<String> {
    Ok(path.canonicalize()?.display().to_string())
}

/// For a database that has players. `site` is `None` if the first release made it.
async fn check_site(
    cli: &Cli,
    rooms: &RoomStore,
    owner: Option<&str>,
    site: Option<SiteRow>,
) -> anyhow::Result<()> {
    if let Some(owner) = owner {
        let site = site.as_ref().ok_or_else(|| mismatch(cli, rooms))?;
        let mark = owner_mark(cli, site);
        let [theirs, ours] = [owner, &mark].map(|mark| mark.split('@').next());
        ensure!(theirs == ours, mismatch(cli, rooms));
        ensure!(owner == mark, "this site's rooms have left {}. Give its --redis-url", rooms.name);
    }
    // A file that is no longer served is no reason to refuse, even if it cannot be read.
    let old_file = match rooms.kind {
        RoomsIn::File => None,
        _ => RoomStore::in_folder(cli, Access::Read).unwrap_or_default(),
    };
    let Some(site) = site else {
        if let Some(file) = old_file
            && rooms.served_at().await?.is_none()
            && !file.is_empty().await.unwrap_or(true)
        {
            return Err(left_behind(&rooms.name, &file.name));
        }
        return Ok(());
    };
    ensure!(site.rooms == rooms.kind, "{}", rooms_are_elsewhere(site.rooms, rooms));
    if owner.is_none() {
        tracing::warn!("{} is new, or has lost the games that were in play", rooms.name);
    }
    if let Some((file, copied_at)) = old_file.zip(site.copied_at)
        && file.served_at().await.is_ok_and(|at| at > Some(copied_at))
    {
        tracing::warn!("{} was served after it was copied; what came since is not here", file.name);
    }
    Ok(())
}

/// For a database without players. Returns the mark that it may replace.
async fn check_new_site(
    cli: &Cli,
    rooms: &RoomStore,
    owner: Option<String>,
    site: Option<SiteRow>,
) -> anyhow::Result<Option<String>> {
    if let Some(file) = storage::file_with_players(cli).filter(|_| cli.database_url.is_some()) {
        return Err(left_behind(&storage::database_name(cli)?, &file.display().to_string()));
    }
    if owner.is_some() && owner == site.map(|site| owner_mark(cli, &site)) {
        return Ok(None);
    }
    // As when a host has started once with no flags, and nobody has played.
    let tried = match storage::existing_file(cli, DATABASE_FILE) {
        Some(file) if cli.database_url.is_some() && owner.is_some() => {
            Database::sqlite(&std::path::absolute(file)?).await?.site_id().await?
        }
        _ => None,
    };
    if (owner.is_none() || owner == tried) && rooms.is_empty().await? {
        Ok(owner)
    } else {
        Err(mismatch(cli, rooms))
    }
}

fn left_behind(empty: &str, file: &str) -> anyhow::Error {
    anyhow!(
        "{empty} is empty, and this site's data is in {file}. Copy it over by running `outflank \
         migrate` with the same flags; or, for a new site, choose another --data-dir"
    )
}

fn mismatch(cli: &Cli, rooms: &RoomStore) -> anyhow::Error {
    let database = storage::database_name(cli).unwrap_or_default();
    anyhow!(
        "{} belongs to another site than {database}. Give the site's own --database-url, \
         --redis-url and --data-dir; all its nodes must share one database (see \
         docs/operations.md)",
        rooms.name
    )
}

fn rooms_are_elsewhere(kind: RoomsIn, rooms: &RoomStore) -> String {
    let (place, command) = match kind {
        RoomsIn::File => (ROOMS_FILE, "outflank migrate"),
        RoomsIn::Cluster => ("a Redis Cluster", "outflank migrate --from-redis-url URL"),
        RoomsIn::Redis => ("one Redis", "outflank migrate --from-redis-url URL"),
    };
    let advice = match rooms.kind {
        RoomsIn::File => "Give its --redis-url".to_owned(),
        _ => format!("Move them by running `{command}` with the same flags"),
    };
    format!("this site's rooms are in {place}, not in {}. {advice}", rooms.name)
}
