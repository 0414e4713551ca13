use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use outflank_shared::protocol::{ArchivedGame, ClientMessage, RoomState, ServerMessage, WhoAmI};
use outflank_testkit::{output, server_command};
use outflank_trials::client::{Api, Socket};
use outflank_trials::faults::Bots;
use serde_json::json;
use tempfile::tempdir;

use crate::bot::play_the_bot;

fn back_up(data: &Path, folder: &Path, flags: &[&str]) -> Result<String, String> {
    let mut command = server_command(crate::server());
    command.arg("backup").arg(folder).arg("--data-dir").arg(data).args(flags);
    output(&mut command).map_err(|error| error.to_string())
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_backup_taken_during_play_restores_players_games_and_rooms() {
    let node = crate::setup().flags(&["--pace", "0.1"]).start().unwrap();
    let api = Api::of(&node);
    let finished = play_the_bot(&api, json!({"variant": {"size": 6}})).await;
    let player = api.guest().await.unwrap();
    let options = json!({"opponent": "computer", "color": "black", "level": "easy"});
    let own_room = api.open_room(&player.token, &options).await.unwrap();
    let bots = Bots::start(vec![api.clone()], 3);
    bots.progress().await.unwrap();
    let shown: Vec<RoomState> = bots.ledger().games().cloned().collect();

    let restored = crate::setup();
    fs::remove_dir(restored.data_dir()).unwrap();
    back_up(node.setup.data_dir(), restored.data_dir(), &[]).unwrap();
    bots.progress().await.unwrap();
    assert!(bots.ledger().violations.is_empty());
    drop(bots);
    drop(node);

    assert_eq!(names(restored.data_dir()), ["outflank.db", "rooms.db"]);
    let mode = fs::metadata(restored.data_dir().join("outflank.db")).unwrap().permissions().mode();
    assert_eq!(mode & 0o077, 0, "password hashes are for the owner alone");
    let node = restored.start().unwrap();
    let api = Api::of(&node);
    let me: WhoAmI = api.get("/api/me", Some(&player.token)).await.unwrap();
    assert_eq!(me.player, Some(player.player));
    let game: ArchivedGame = api.get(&format!("/api/games/{}", finished.game), None).await.unwrap();
    assert_eq!(game.moves, finished.moves);
    for before in shown {
        let now: RoomState = api.get(&format!("/api/rooms/{}", before.room), None).await.unwrap();
        assert!(now.moves.starts_with(&before.moves) && now.seq >= before.seq);
    }
    let mut socket = Socket::to_room(&api, &own_room, Some(&player.token)).await.unwrap();
    socket.send(&ClientMessage::Move { square: "f5".parse().unwrap(), turn_id: 0 }).await.unwrap();
    loop {
        match socket.receive().await.unwrap() {
            ServerMessage::State(state) if state.turn_id == 2 => break,
            ServerMessage::Error(error) => panic!("{error}"),
            _ => {}
        }
    }
}

#[test]
fn a_backup_that_cannot_be_made_says_why_and_leaves_nothing() {
    let mut node = crate::setup().start().unwrap();
    node.process.stop().unwrap();
    let data = node.setup.data_dir();
    let scratch = tempdir().unwrap();
    let new = scratch.path().join("new");
    // Neither is ever contacted.
    let elsewhere = ["--redis-url", "redis://unused", "--database-url", "postgres://unused"];

    assert!(back_up(data, scratch.path(), &[]).unwrap_err().contains("exists already"));
    assert!(back_up(scratch.path(), &new, &[]).unwrap_err().contains("there is no rooms.db"));
    assert!(back_up(data, &new, &elsewhere).unwrap_err().contains("pg_dump"));
    for file in names(data).iter().filter(|file| file.starts_with("outflank.db")) {
        fs::write(data.join(file), "something else entirely").unwrap();
    }
    assert!(back_up(data, &new, &[]).unwrap_err().contains("outflank.db: file is not a database"));
    assert!(names(scratch.path()).is_empty());

    back_up(data, &new, &elsewhere[2..]).unwrap();
    assert_eq!(names(&new), ["rooms.db"]);
}
