//! Files made by other people and programs.

use std::path::PathBuf;
use std::{env, fs};

use outflank_shared::notation::{self, Export, ReadOptions};
use outflank_shared::{Ply, Square};

use crate::{error, moves, only, records};

fn path(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("OUTFLANK_TEST_DATA").unwrap()).join("data").join(name)
}

fn data(name: &str) -> Vec<u8> {
    fs::read(path(name)).unwrap()
}

#[test]
#[ignore = "needs OUTFLANK_TEST_DATA"]
fn every_spelling_gives_the_plain_transcript() {
    let plain = String::from_utf8(data("notation/plain.txt")).unwrap();
    let entries = fs::read_dir(path("notation")).unwrap().map(Result::unwrap);
    let good: Vec<_> = entries
        .filter(|entry| entry.path().is_file())
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with("bad-"))
        .collect();
    assert_eq!(good.len(), 8);
    for entry in good {
        assert_eq!(moves(fs::read(entry.path()).unwrap()), plain.trim(), "{entry:?}");
    }
    assert!(error(data("notation/bad-illegal-move-5.txt")).contains("move 5 (a1) is illegal"));
    assert!(error(data("notation/bad-cut-short.ggf")).contains("cut short"));
}

#[test]
#[ignore = "needs OUTFLANK_TEST_DATA"]
fn tournament_games_end_with_their_recorded_scores() {
    let games = [records(data("wthor/WTH_1977.wtb")), records(data("wthor/WTH_2025.wtb"))].concat();
    assert_eq!(games.len(), 2022);
    // A score that differed from the recorded one would leave a note.
    assert!(games.iter().all(|record| record.game.outcome().is_some() && record.notes.is_empty()));
    assert_eq!(
        games.iter().filter(|record| record.game.plies().contains(&Ply::Pass)).count(),
        1288
    );
    assert_eq!(
        games.iter().filter(|record| !record.game.position().empties().is_empty()).count(),
        131
    );
    for format in Export::ALL {
        let again = records(notation::write(&games, format).text);
        assert!(again.iter().map(|r| &r.game).eq(games.iter().map(|r| &r.game)), "{format}");
    }
}

#[test]
#[ignore = "needs OUTFLANK_TEST_DATA"]
fn the_1977_games_are_the_same_in_both_files() {
    let mut options = ReadOptions::default();
    assert!(
        options.names.add(&data("wthor/WTHOR.JOU")) && options.names.add(&data("wthor/WTHOR.TRN"))
    );
    let binary = notation::read_with(&data("wthor/WTH_1977.wtb"), &options).unwrap().records;
    let text = records(data("wthor/WTH_1977.pgn"));
    assert_eq!((binary.len(), text.len()), (12, 12));
    for (binary, text) in binary.iter().zip(&text) {
        assert_eq!((&binary.game, &binary.players), (&text.game, &text.players));
        assert_eq!((binary.tag("Event"), text.notes.len()), (Some("World Championship"), 0));
    }
}

#[test]
#[ignore = "needs OUTFLANK_TEST_DATA"]
fn server_games_end_with_their_results() {
    let games = records(data("ggf/TestGames.ggf"));
    let margins = games.iter().map(|record| record.game.outcome().unwrap().score.black);
    assert!(margins.eq([32, 32, 32, 32, 32, 32, 33, 32, 32, 32, 32, 32]));
    assert!(games.iter().flat_map(|record| &record.notes).all(|note| !note.contains("result")));
}

#[test]
#[ignore = "needs OUTFLANK_TEST_DATA"]
fn endgame_positions_keep_their_scores() {
    let files = ["1-19", "20-39", "40-59"].map(|range| data(&format!("ffo/fforum-{range}.obf")));
    let positions = records(files.concat());
    assert_eq!(positions.len(), 59);
    assert!(positions.iter().all(|record| !record.move_scores.is_empty()));
    let first = only(files[0].split(|&byte| byte == b'\n').next().unwrap());
    assert_eq!(first.move_scores[0], (Ply::Place("g8".parse::<Square>().unwrap()), 18));
}
