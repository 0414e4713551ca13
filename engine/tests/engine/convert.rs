//! `outflank-engine convert`, run as a user runs it.

use std::fs;
use std::path::Path;

use crate::command::run;

fn convert(arguments: &[&str], input: &str) -> Result<(String, String), String> {
    run(&[&["convert"], arguments].concat(), input)
}

#[test]
fn a_transcript_is_one_game_a_line() {
    let converted = convert(&["-", "--to", "transcript"], "1. F5 D6 2. C3\n1. C4 E3");
    assert_eq!(converted, Ok(("f5d6c3\nc4e3\n".to_owned(), String::new())));
}

#[test]
fn the_variant_is_carried_or_its_loss_is_told() {
    let (ggf, _) =
        convert(&["-", "--to", "ggf", "--goal", "fewest", "--size", "10"], "e4").unwrap();
    assert!(ggf.contains("TY[10a]"), "{ggf}");
    let (pgn, notes) = convert(&["-", "--to", "pgn"], &ggf).unwrap();
    assert!(pgn.contains("[Variant \"10x10, fewest discs, standard start\"]") && notes.is_empty());
    let (moves, notes) = convert(&["-", "--to", "transcript"], &pgn).unwrap();
    assert_eq!(moves, "e4\n");
    assert!(notes.contains("fewest discs win") && notes.contains("size"), "{notes}");
}

#[test]
fn a_bad_game_stops_everything_unless_it_is_to_be_skipped() {
    let file = "f5d6c3d3c4\nf5f6e6f4a1\nc4e3f6e6";
    let message = convert(&["-", "--to", "transcript"], file).unwrap_err();
    assert!(message.contains("game 2, line 2: move 5 (a1) is illegal"), "{message}");
    let (moves, message) = convert(&["-", "--to", "transcript", "--skip-bad"], file).unwrap();
    assert!(message.starts_with("skipped game 2"));
    assert_eq!(moves, "f5d6c3d3c4\nc4e3f6e6\n");
}

#[test]
fn a_missing_file_is_named() {
    let message = convert(&["no-such-game.txt", "--to", "pgn"], "").unwrap_err();
    assert!(message.contains("cannot read no-such-game.txt"), "{message}");
}

#[test]
fn both_spellings_of_wthors_name_files_are_found_in_either_case() {
    let header =
        |games: u8, names: u8| [20, 26, 1, 31, games, 0, 0, 0, names, 0, 0xEA, 7, 8, 0, 0, 0];
    let padded = |start: &[u8], width: usize| [start, &vec![0; width - start.len()]].concat();
    let games = [&header(1, 0)[..], &padded(&[0, 0, 0, 0, 0, 0, 40, 32, 56], 68)].concat();
    let list = |name: &[u8], width| [&header(0, 1)[..], &padded(name, width)].concat();
    for [players, events] in [["WTH.JOU", "wth.trn"], ["Wthor.jou", "WTHOR.TRN"]] {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("names in {players}"));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(players), list(b"Ann", 20)).unwrap();
        fs::write(folder.join(events), list(b"Club night", 26)).unwrap();
        let file = folder.join("games.wtb");
        fs::write(&file, &games).unwrap();
        let (pgn, _) = convert(&[file.to_str().unwrap(), "--to", "pgn"], "").unwrap();
        assert!(pgn.contains("[Black \"Ann\"]") && pgn.contains("Club night"), "{pgn}");
    }
}

#[test]
#[ignore = "needs OUTFLANK_TEST_DATA"]
fn wthor_names_are_found_beside_the_games() {
    let file = std::env::var("OUTFLANK_TEST_DATA").unwrap() + "/data/wthor/WTH_1977.wtb";
    let (pgn, notes) = convert(&[&file, "--to", "pgn"], "").unwrap();
    assert!(pgn.contains("[Black \"Inoue Hiroshi\"]") && notes.is_empty(), "{notes}");
}
