//! Packs this build's binaries, or takes the archive that `OUTFLANK_ARCHIVE` names.

use std::path::{Path, PathBuf};
use std::process::Command;

use outflank_testkit::{NodeSetup, output};
use outflank_trials::client::Api;
use serde_json::json;

fn pack(to: &Path) -> PathBuf {
    // Testing the whole workspace builds it; testing the server alone does not.
    if !crate::server().with_file_name("outflank-engine").exists() {
        let mut build = Command::new(env!("CARGO"));
        build.args(["build", "--package", "outflank-engine"]);
        build.args((!cfg!(debug_assertions)).then_some("--release"));
        output(&mut build).unwrap();
    }
    let mut script = Command::new(crate::repository().join("scripts/release"));
    script.arg("--from").arg(crate::server().parent().unwrap()).arg("--to").arg(to);
    output(&mut script).unwrap().into()
}

#[tokio::test]
async fn the_archive_unpacked_elsewhere_plays_a_game() {
    let elsewhere = tempfile::tempdir().unwrap();
    let given = std::env::var_os("OUTFLANK_ARCHIVE").map(PathBuf::from);
    let has_client = given.is_some() || option_env!("OUTFLANK_SKIP_CLIENT").is_none();
    let archive = match given {
        Some(archive) => archive,
        None => pack(elsewhere.path()),
    };
    let mut unpack = Command::new("tar");
    unpack.arg("-xzf").arg(&archive).arg("-C").arg(elsewhere.path());
    output(&mut unpack).unwrap();
    let name = archive.file_name().unwrap().to_str().unwrap().strip_suffix(".tar.gz").unwrap();
    let folder = elsewhere.path().join(name);
    assert!(folder.join("LICENSE-MIT").exists() && folder.join("docs/hosting.md").exists());

    let node = NodeSetup::new(&folder.join("outflank")).unwrap().start().unwrap();
    let api = Api::of(&node);
    let game = crate::bot::play_the_bot(&api, json!({})).await;
    if has_client {
        let page = api.get_text(&format!("/r/{}", game.room)).await.unwrap();
        let asset = page.split('"').find(|value| value.starts_with("/assets/")).unwrap();
        assert!(!api.get_text(asset).await.unwrap().is_empty());
    }

    let mut engine = Command::new(folder.join("outflank-engine"));
    engine.current_dir(&folder).args(["perft", "--depth", "6", "--json"]);
    assert!(output(&mut engine).unwrap().contains(r#""leaves":8200"#));
}
