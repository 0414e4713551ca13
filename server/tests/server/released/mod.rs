//! What released versions stored and answered, checked against this build.
//!
//! The fixtures and their README are in `server/tests/released`.

mod cast;
mod fill;
mod flags;
mod pages;
mod pin;
mod protocol;
mod resume;
mod site;
mod stored_answers;
mod transcript;

use std::fs;
use std::path::{Path, PathBuf};

/// Links and exported files name the site, so its address must be the same in every run.
const PUBLIC_URL: &str = "https://reversi.example.org";

/// The folder of each pinned release.
fn releases() -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released"));
    let paths = entries.unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = paths.filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty(), "no release is pinned");
    folders
}

/// Makes two tests of each `async fn name(folder: &Path, storage: Storage)`, one for each kind of
/// storage. Each runs on every pinned release.
macro_rules! on_released_sites {
    ($($name:ident),+ $(,)?) => {$(
        mod $name {
            use $crate::released::{releases, site::Storage};

            #[tokio::test]
            async fn sqlite() {
                for release in releases() {
                    super::$name(&release, Storage::Sqlite).await;
                }
            }

            #[tokio::test]
            async fn redis_and_postgres() {
                for release in releases() {
                    super::$name(&release, Storage::RedisAndPostgres).await;
                }
            }
        }
    )+};
}
use on_released_sites;
