//! Running a site: faults, load, backups, the files in `deploy/`, the release archive and the bot.
#![cfg(unix)]

mod backup;
mod bot;
mod deploy;
mod faults;
mod load;
mod release;

use std::path::Path;

use outflank_testkit::NodeSetup;

fn server() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_outflank"))
}

fn setup() -> NodeSetup {
    NodeSetup::new(server()).unwrap()
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}
