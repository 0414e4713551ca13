//! Copies the SQLite files, whether or not a server is using them.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use rusqlite::{Connection, OpenFlags};

use super::Cli;
use super::storage::{DATABASE_FILE, ROOMS_FILE};

const FOR_REDIS: &str = "rooms are in Redis: copy them with `redis-cli --rdb FILE`";
const FOR_POSTGRES: &str = "players and games are in PostgreSQL: copy them with `pg_dump`";

pub fn run(cli: &Cli, folder: &Path) -> anyhow::Result<()> {
    // Rooms come first, so that a game which they count as archived is in the archive's copy.
    let (files, left_out): (&[&str], _) = match (&cli.redis_url, &cli.database_url) {
        (None, None) => (&[ROOMS_FILE, DATABASE_FILE], None),
        (Some(_), None) => (&[DATABASE_FILE], Some(FOR_REDIS)),
        (None, Some(_)) => (&[ROOMS_FILE], Some(FOR_POSTGRES)),
        (Some(_), Some(_)) => bail!("there are no files to copy; {FOR_REDIS}; {FOR_POSTGRES}"),
    };
    let data = cli.data_dir()?;
    let name = folder.display();
    if let Some(missing) = files.iter().find(|file| !data.join(file).is_file()) {
        bail!(
            "there is no {missing} in {}; name the server's folder with --data-dir",
            data.display()
        );
    }
    ensure!(!folder.exists(), "{name} exists already; name a new folder");

    // The folder gets its name last, so that one cut short is never taken for a backup.
    let draft = std::path::absolute(folder)?
        .with_added_extension(format!("partial-{}", std::process::id()));
    let made = fill(&draft, &data, files).and_then(|()| Ok(fs::rename(&draft, folder)?));
    if let Err(error) = made {
        let _ = fs::remove_dir_all(&draft);
        return Err(anyhow!("cannot back up to {name}: {error:#}"));
    }
    println!(
        "Copied {} to {name}. To restore, serve with that folder as --data-dir.",
        files.join(" and ")
    );
    if let Some(advice) = left_out {
        eprintln!("outflank: {advice}");
    }
    Ok(())
}

fn fill(draft: &Path, data: &Path, files: &[&str]) -> anyhow::Result<()> {
    fs::create_dir_all(draft)?;
    files
        .iter()
        .try_for_each(|&file| copy(&data.join(file), &draft.join(file)).context(file.to_owned()))
}

/// `VACUUM INTO` reads one moment of the file, and holds up no writer.
pub fn copy(from: &Path, to: &Path) -> anyhow::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let copy = options.write(true).create_new(true).open(to)?;
    let source = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let target = to.to_str().context("the path is not UTF-8")?;
    source.execute("VACUUM INTO ?", [target]).map_err(|error| anyhow!("{error}"))?;
    Ok(copy.sync_all()?)
}
