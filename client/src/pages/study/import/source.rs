//! Pasted text and files, and what is found in them.

use std::sync::Arc;

use outflank_shared::notation::{self, Format, ReadOptions, Reading, Record};

use crate::text::import as text;
use crate::ui::sentence;

const MESSAGES_SHOWN: usize = 10;

pub struct Source {
    /// Pasted text has no name.
    name: Option<String>,
    /// `None` if the browser could not read the file.
    bytes: Option<Vec<u8>>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Found {
    pub records: Arc<[Record]>,
    pub formats: Vec<Format>,
    /// Why a file or a game could not be read.
    pub problems: Vec<String>,
    /// What was skipped or assumed.
    pub notes: Vec<String>,
}

impl Source {
    pub fn text(text: &str) -> Self {
        Self { name: None, bytes: Some(text.into()) }
    }

    pub fn file(name: String, bytes: Option<Vec<u8>>) -> Self {
        Self { name: Some(name), bytes }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn read(&self, options: &ReadOptions) -> Result<Reading, String> {
        let bytes = self.bytes.as_ref().ok_or(text::not_opened())?;
        notation::read_with(bytes, options).map_err(|error| error.to_string())
    }

    /// A message as a sentence, which says what file it is about.
    fn message(&self, message: &str) -> String {
        match &self.name {
            Some(name) => text::in_file(name, sentence(message)),
            None => sentence(message),
        }
    }
}

/// Reads every source. WTHOR's lists of names serve the files that come with them.
pub fn read(sources: &[Source], mut options: ReadOptions) -> Found {
    let mut game_files = Vec::new();
    for source in sources {
        let is_name_list = source.bytes.as_ref().is_some_and(|bytes| options.names.add(bytes));
        if !is_name_list {
            game_files.push(source);
        }
    }
    // Given a list of names alone, the reader says what is missing.
    if game_files.is_empty() {
        game_files.extend(sources);
    }

    let mut found = Found::default();
    let mut records = Vec::new();
    for source in game_files {
        match source.read(&options) {
            Err(why) => found.problems.push(source.message(&why)),
            Ok(reading) => {
                let errors = reading.errors.iter().map(|error| source.message(&error.to_string()));
                found.problems.extend(errors);
                found.notes.extend(reading.notes.iter().map(|note| source.message(note)));
                if !found.formats.contains(&reading.format) {
                    found.formats.push(reading.format);
                }
                records.extend(reading.records);
            }
        }
    }
    Found { records: records.into(), ..found }
}

/// The first messages of a long list, and then how many more there are.
pub fn first_few(messages: &[String]) -> Vec<String> {
    let (shown, rest) = messages.split_at(messages.len().min(MESSAGES_SHOWN));
    let mut shown = shown.to_vec();
    if !rest.is_empty() {
        shown.push(text::more_messages(rest.len()));
    }
    shown
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::{env, fs};

    use outflank_shared::notation::MAX_BYTES;

    use super::*;
    use crate::pages::study::samples::SHORTEST;

    fn file(name: &str, bytes: impl Into<Vec<u8>>) -> Source {
        Source::file(name.to_owned(), Some(bytes.into()))
    }

    fn found_in(sources: &[Source]) -> Found {
        read(sources, ReadOptions::default())
    }

    #[test]
    fn a_bad_game_is_reported_under_its_files_name_and_the_others_are_read() {
        let pgn = |moves| format!("[Event \"Club night\"]\n\n{moves}\n\n");
        let club = format!("\u{feff}{}{}{}", pgn(SHORTEST), pgn("f5 a1"), pgn(SHORTEST));
        let utf_16: Vec<u8> = club.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let found = found_in(&[file("club.txt", utf_16), file("a.txt", "f5"), file("b.txt", "d3")]);
        assert_eq!(found.records.len(), 4);
        assert_eq!(found.formats, [Format::Pgn, Format::Transcript]);
        let why = "move 2 (a1) is illegal: a disc there would flip nothing";
        assert_eq!(found.problems, [format!("club.txt: Game 2, line 7: {why}.")]);
    }

    #[test]
    fn a_folder_and_a_file_past_the_limit_are_refused() {
        let folder = Source::file("games".to_owned(), None);
        let found = found_in(&[folder, file("huge.pgn", vec![b' '; MAX_BYTES + 1])]);
        let expected = [
            "games: It could not be opened.",
            "huge.pgn: The file is larger than the limit of 16 MiB.",
        ];
        assert_eq!(found.problems, expected);
    }

    #[test]
    fn what_is_skipped_gets_a_note() {
        let found = found_in(&[Source::text(&format!("Black: Ann\nHow did I lose?\n{SHORTEST}"))]);
        assert_eq!(found.notes, ["Words that are not moves were skipped on line 2."]);
    }

    #[test]
    fn a_long_list_of_messages_is_cut_short() {
        let messages = vec!["Bad.".to_owned(); 13];
        assert_eq!(first_few(&messages[..10]), messages[..10]);
        assert_eq!(first_few(&messages)[9..], ["Bad.", "And 3 more."]);
    }

    #[test]
    fn wthor_years_are_read_with_their_names_in_any_order() {
        let Some(data) = env::var_os("OUTFLANK_TEST_DATA") else {
            return eprintln!("skipped: needs OUTFLANK_TEST_DATA");
        };
        let folder = Path::new(&data).join("data/wthor");
        let files = ["WTHOR.JOU", "WTH_1977.wtb", "WTH_2025.wtb", "WTHOR.TRN"]
            .map(|name| file(name, fs::read(folder.join(name)).unwrap()));
        let found = found_in(&files);
        assert_eq!(found.records.len(), 2022);
        assert_eq!(found.records[0].players.black.as_deref(), Some("Inoue Hiroshi"));
        assert!(found.records[0].tag("Event").is_some());
        assert_eq!(found_in(&files[..1]).problems.len(), 1);
    }
}
