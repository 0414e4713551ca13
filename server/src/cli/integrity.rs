//! Looking for damage in the SQLite files. A large file takes minutes, so the server does not wait.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::Cli;
use super::storage::{DATABASE_FILE, ROOMS_FILE, existing_file};

pub fn check_in_background(cli: &Cli) {
    let rooms = existing_file(cli, ROOMS_FILE).filter(|_| cli.redis_url.is_none());
    let database = existing_file(cli, DATABASE_FILE).filter(|_| cli.database_url.is_none());
    let files: Vec<PathBuf> = rooms.into_iter().chain(database).collect();
    // Not one of the runtime's threads, which a shutdown would wait for.
    std::thread::spawn(move || {
        for file in files {
            let finding = first_finding(&file).unwrap_or_else(|error| error.to_string());
            if finding != "ok" {
                tracing::error!(
                    finding = finding.replace('\n', " "),
                    "{} is damaged. What is on its sound pages is served; restore a backup soon",
                    file.display()
                );
            }
        }
    });
}

fn first_finding(file: &Path) -> rusqlite::Result<String> {
    let connection = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))
}
