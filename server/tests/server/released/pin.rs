//! Makes the fixtures. `scripts/pin-release` runs this on a released server and keeps them.

use std::path::PathBuf;

use tempfile::TempDir;

use super::site::Storage;
use super::stored_answers::ANSWERS_FILE;
use super::{fill, protocol, stored_answers};

/// An ordinary run pins this build into a scratch folder, so the steps are known to work on the
/// day of the next release. Asking twice shows that nothing random is pinned.
#[tokio::test]
async fn a_server_can_be_pinned() {
    let scratch = TempDir::new().unwrap();
    let release = std::env::var_os("OUTFLANK_PIN_TO").map_or(scratch.path().into(), PathBuf::from);

    for storage in [Storage::Sqlite, Storage::RedisAndPostgres] {
        let folder = storage.folder(&release);
        fill::filled_site(storage).await.save(&folder);
        let file = folder.join(ANSWERS_FILE);
        stored_answers::ask(&release, storage).await.save(&file);
        stored_answers::ask(&release, storage).await.assert_keeps(&file);
    }

    let file = release.join(protocol::PROTOCOL_FILE);
    protocol::converse().await.save(&file);
    protocol::converse().await.assert_keeps(&file);
}
