//! Working out which halves of a site are still to be copied, and refusing any doubtful move.

use std::time::Duration;

use anyhow::{Context, bail, ensure};

use super::snapshot::Snapshot;
use crate::cli::Cli;
use crate::cli::pairing::{MOVING, site_in};
use crate::cli::storage::{self, Access, ROOMS_FILE, RoomStore};
use crate::database::{Database, RoomsIn, SiteRow};

/// Long enough for a running node to beat twice.
const WATCH_FOR_BEATS: Duration = Duration::from_millis(1200);

/// The stores that the site will have, and the source of each that is still to be filled.
pub struct Plan {
    pub site: String,
    pub database: Database,
    pub database_source: Option<Snapshot>,
    pub rooms: RoomStore,
    pub rooms_source: Option<RoomStore>,
}

impl Plan {
    pub async fn make(cli: &Cli, from_redis_url: Option<&str>) -> anyhow::Result<Self> {
        ensure!(
            cli.redis_url.is_some() || (cli.database_url.is_some() && from_redis_url.is_none()),
            "name the site's new home with --redis-url, --database-url or both"
        );
        let folder = cli.data_dir()?;
        let no_site = || format!("there is no site in {}; name its --data-dir", folder.display());
        let file = storage::file_with_players(cli);
        ensure!(file.is_some() || cli.database_url.is_some(), "{}", no_site());

        let database = storage::open_database(cli).await?;
        let rooms = match &cli.redis_url {
            Some(url) => RoomStore::in_redis(url, Access::Write).await?,
            None => RoomStore::in_folder(cli, Access::Write)?.with_context(|| {
                format!("{} has no {ROOMS_FILE}; give the site's --redis-url", folder.display())
            })?,
        };
        check_stopped(&rooms).await?;
        let snapshot = match file.filter(|_| cli.database_url.is_some()) {
            Some(file) => Some(Snapshot::of(&file).await?),
            None => None,
        };
        let folders_site = match &snapshot {
            Some(snapshot) => snapshot.database.site_id().await?,
            None => None,
        };
        let is_filled = database.has_players().await?;
        let database_source = snapshot.filter(|_| !is_filled);
        let home = database_source.as_ref().map_or(&database, |snapshot| &snapshot.database);
        let site = home.site_id().await?.with_context(no_site)?;
        let row = home.site().await?;

        let name = storage::database_name(cli)?;
        let mixed_up = format!("{name} or {} holds another site; nothing was copied", rooms.name);
        // The folder may hold an old database beside rooms that are this site's.
        let is_folders = folders_site.is_none_or(|id| id == site);
        let has_rooms_in_folder = row.as_ref().is_none_or(|row| row.rooms == RoomsIn::File);
        ensure!(is_folders || has_rooms_in_folder || from_redis_url.is_some(), mixed_up);

        let rooms_source = match from_redis_url {
            Some(url) => from_redis(url, &rooms, row.as_ref()).await?,
            None => from_folder(cli, &rooms, row.as_ref()).await?,
        };
        let is_one_site = match rooms_source.as_ref().unwrap_or(&rooms).owner().await? {
            Some(owner) => is_for(&owner, &site),
            None => is_folders || from_redis_url.is_some(),
        };
        ensure!(is_one_site, mixed_up);
        if rooms_source.is_some() {
            check_free(&rooms, &site, &database).await?;
        }
        Ok(Self { site, database, database_source, rooms, rooms_source })
    }
}

fn is_for(owner: &str, site: &str) -> bool {
    site_in(owner.trim_start_matches(MOVING)) == site
}

async fn check_stopped(rooms: &RoomStore) -> anyhow::Result<()> {
    let Some(before) = rooms.served_at().await?.filter(|_| rooms.kind != RoomsIn::File) else {
        return Ok(());
    };
    tokio::time::sleep(WATCH_FOR_BEATS).await;
    ensure!(
        rooms.served_at().await? == Some(before),
        "a node is using {}: stop it first",
        rooms.name
    );
    Ok(())
}

/// `None` if the target has had all of it already.
async fn from_redis(
    url: &str,
    target: &RoomStore,
    site: Option<&SiteRow>,
) -> anyhow::Result<Option<RoomStore>> {
    let source = RoomStore::in_redis(url, Access::Read).await?;
    check_stopped(&source).await?;
    let served_at = source.served_at().await?;
    ensure!(served_at.is_some(), "no site has been served from {}", source.name);
    let is_copied =
        site.is_some_and(|site| site.rooms == target.kind && served_at <= site.copied_at);
    let is_finished =
        is_copied && target.owner().await?.is_some_and(|owner| !owner.starts_with(MOVING));
    Ok((!is_finished).then_some(source))
}

/// `rooms.db`, unless the rooms stay in it or have left it.
async fn from_folder(
    cli: &Cli,
    target: &RoomStore,
    site: Option<&SiteRow>,
) -> anyhow::Result<Option<RoomStore>> {
    let is_file = target.kind == RoomsIn::File;
    let file = if is_file { None } else { RoomStore::in_folder(cli, Access::Read)? };
    let is_in_use = target.served_at().await?.is_some();
    let now_in = match site {
        Some(site) => Some(site.rooms),
        // The first release did not note it. An unfinished move has left a beat, and its mark.
        None if is_in_use && target.owner().await?.is_none() && !target.is_empty().await? => {
            Some(target.kind)
        }
        None if file.is_some() || is_file => Some(RoomsIn::File),
        None => is_in_use.then_some(target.kind),
    };
    match file {
        Some(file) if now_in == Some(RoomsIn::File) => Ok(Some(file)),
        _ if now_in == Some(target.kind) && (is_file || is_in_use) => {
            if let Some((file, copied_at)) = file.zip(site.and_then(|site| site.copied_at)) {
                ensure!(
                    file.served_at().await? <= Some(copied_at),
                    "{} was served after it was copied. To copy it again, name empty stores",
                    file.name
                );
            }
            Ok(None)
        }
        _ if now_in == Some(RoomsIn::File) => {
            bail!("this site's rooms are in a {ROOMS_FILE}; name its --data-dir")
        }
        _ if is_file => bail!("this site's rooms are in Redis; give its --redis-url"),
        _ => bail!("this site's rooms are in another Redis; name it with --from-redis-url"),
    }
}

async fn check_free(target: &RoomStore, site: &str, database: &Database) -> anyhow::Result<()> {
    let is_free = match target.owner().await? {
        Some(owner) if is_for(&owner, site) => true,
        // A server that was started on the empty stores has given them an id, and nothing else.
        Some(owner) => {
            database.site().await?.is_some_and(|row| is_for(&owner, &row.id))
                && target.is_empty().await?
        }
        None => target.is_empty().await?,
    };
    ensure!(is_free, "{} holds another site; nothing was copied", target.name);
    Ok(())
}
