//! Game files, through `notation`'s public functions.

mod dates;
mod encodings;
mod ggf;
mod json;
mod links;
mod memory;
mod other_programs;
mod pgn;
mod positions;
mod properties;
mod public_files;
mod sgf;
mod tables;
mod transcripts;
mod wthor;

use outflank_shared::notation::{self, Export, Record};

/// Sixty moves. Black passes before each of the last two, and loses 26–38.
const GAME: &str = "d3c3b3e3f3c5f6g2b5c6f4a5h1f5d6e7d7e6d8c4c7b7a8b6a4f8g4b4e8a3a7g5g8c2h4g3a2h3\
                    c1d1d2e1f1f7a6h6e2b8g7c8h5g6h2h7h8g1b2f2a1b1";
/// The shortest game: Black wins 64–0.
const SHORTEST: &str = "e6f4e3f6g5d6e7f5c5";

fn squares(game: &str) -> Vec<&str> {
    (0..game.len()).step_by(2).map(|at| &game[at..at + 2]).collect()
}

#[track_caller]
fn records(file: impl AsRef<[u8]>) -> Vec<Record> {
    let text = String::from_utf8_lossy(file.as_ref());
    notation::read(file.as_ref()).unwrap_or_else(|error| panic!("{error}\n{text}")).records
}

#[track_caller]
fn only(file: impl AsRef<[u8]>) -> Record {
    let [record] = records(file).try_into().unwrap();
    record
}

/// The file's games as transcripts, with a space between them.
#[track_caller]
fn moves(file: impl AsRef<[u8]>) -> String {
    notation::write(&records(file), Export::Transcript).text.trim_end().replace('\n', " ")
}

#[track_caller]
fn error(file: impl AsRef<[u8]>) -> String {
    notation::read(file.as_ref()).unwrap_err().to_string()
}

/// Every note on the file and on its games.
#[track_caller]
fn notes(file: impl AsRef<[u8]>) -> Vec<String> {
    let reading = notation::read(file.as_ref()).unwrap();
    reading.notes.into_iter().chain(reading.records.into_iter().flat_map(|r| r.notes)).collect()
}
