//! `outflank migrate`: copies a site to the Redis and PostgreSQL that the flags name.
//!
//! The new store of rooms is marked as unfinished until the very end, and the database is filled in
//! one transaction. So no server starts on half a site, and a second run completes the first.

mod plan;
mod progress;
mod rooms;
mod snapshot;

use anyhow::{bail, ensure};
use clap::Args;
use plan::Plan;
use progress::Progress;

use super::pairing::{MOVING, owner_mark};
use super::storage::{self, LOCK_FILE};
use super::{Cli, serve};
use crate::room::Timing;
use crate::time::Moment;

const COPIED: &str = "The site has been copied, and its counts agree";

#[derive(Debug, Args)]
pub struct Migrate {
    /// The Redis that has the rooms now [default: they are in the data folder]
    #[arg(long, env = "OUTFLANK_FROM_REDIS_URL", value_name = "URL", hide_env_values = true)]
    from_redis_url: Option<String>,

    /// Go on without the rooms that cannot be read from a damaged file
    #[arg(long)]
    leave_out_damaged: bool,
}

pub async fn run(cli: &Cli, options: &Migrate) -> anyhow::Result<()> {
    // Ending by itself, it deletes its copy of the database.
    let stop = serve::stop_signal()?;
    tokio::select! {
        outcome = migrate(cli, options) => outcome,
        () = stop => bail!("interrupted; run this again to finish the move"),
    }
}

async fn migrate(cli: &Cli, options: &Migrate) -> anyhow::Result<()> {
    let was_served = cli.data_dir()?.join(LOCK_FILE).exists();
    let _sole_use = was_served.then(|| storage::lock_data_dir(cli)).transpose()?;
    let Plan { site, database, database_source, rooms, rooms_source } =
        Plan::make(cli, options.from_redis_url.as_deref()).await?;
    let home = database_source.as_ref().map_or(&database, |snapshot| &snapshot.database);
    let mut outcome = "The site is there already".to_owned();

    if let Some(source) = &rooms_source {
        let owner = rooms.owner().await?;
        rooms.checked(rooms.contents.assign(owner.as_deref(), &format!("{MOVING}{site}")).await)?;
        let damaged = rooms::copy(source, &rooms, &Timing::at_pace(cli.pace)).await?;
        ensure!(
            damaged == 0 || options.leave_out_damaged,
            "{} is damaged, and {damaged} of its rooms cannot be read. Restore a backup, or add \
             --leave-out-damaged",
            source.name
        );
        home.adopt(source.kind).await?;
        let copied_at = source.served_at().await?.unwrap_or(Moment::EPOCH);
        home.note_rooms_moved(rooms.kind, Some(copied_at)).await?;
        outcome = match damaged {
            0 => COPIED.to_owned(),
            _ => format!("The site has been copied, without {damaged} damaged rooms"),
        };
    } else if database_source.is_some() {
        COPIED.clone_into(&mut outcome);
    }
    let site = home.adopt(rooms.kind).await?;
    if database_source.is_some() {
        let mut progress = Progress::default();
        home.copy_into(&database, |table, done, all| progress.show(table, done, all)).await?;
    }
    let owner = rooms.owner().await?;
    rooms.checked(rooms.contents.assign(owner.as_deref(), &owner_mark(cli, &site)).await)?;
    println!("{outcome}. Serve it with the same --redis-url and --database-url.");
    Ok(())
}
