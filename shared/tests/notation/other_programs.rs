//! Made-up games in the forms of PlayStrategy, Othello Quest, Zebra, Edax, GGS and spreadsheets.
//! Beside each file is its transcript, and what else must survive.

use std::fs;
use std::path::{Path, PathBuf};

use outflank_shared::notation::{self, Export};

use crate::{moves, records};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/notation/from-other-programs")
}

#[test]
fn each_file_gives_its_transcript() {
    let paths = fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = paths.filter(|path| path.extension().unwrap() != "expected").collect();
    assert_eq!(files.len(), 11);
    for file in files {
        let expected = fs::read_to_string(file.with_extension("expected")).unwrap();
        assert_eq!(moves(fs::read(&file).unwrap()), expected.lines().next().unwrap(), "{file:?}");
    }
}

#[test]
fn names_dates_and_results_survive() {
    let names = "[Black \"Ann\"]\n[White \"Bo\"]\n";
    let cases = [
        ("csv-line-break.csv", Export::Pgn, names),
        ("sgf-letters.sgf", Export::Pgn, names),
        ("json-names.json", Export::Pgn, names),
        ("json-names.json", Export::Pgn, "[Result \"1-0\"]\n[Termination \"resignation\"]"),
        ("pgn-date.csv", Export::Pgn, "[Date \"2025.03.04\"]"),
        ("early-score.wtb", Export::Ggf, "RE[+8.000]"),
        ("early-score.wtb", Export::Pgn, "[Result \"36-28\"]"),
    ];
    for (file, format, expected) in cases {
        let text = notation::write(&records(fs::read(folder().join(file)).unwrap()), format).text;
        assert!(text.contains(expected), "{file}: {text}");
    }
}
