//! A copy of the data folder's database, brought up to date without changing the original.

use std::path::Path;

use anyhow::anyhow;
use tempfile::TempDir;

use crate::cli::backup;
use crate::cli::storage::DATABASE_FILE;
use crate::database::Database;

pub struct Snapshot {
    pub database: Database,
    _folder: TempDir,
}

impl Snapshot {
    pub async fn of(file: &Path) -> anyhow::Result<Self> {
        let folder = TempDir::new()?;
        let copy = folder.path().join(DATABASE_FILE);
        backup::copy(file, &copy).map_err(|error| {
            anyhow!("cannot copy {} to {}: {error}", file.display(), copy.display())
        })?;
        Ok(Self { database: Database::sqlite(&copy).await?, _folder: folder })
    }
}
