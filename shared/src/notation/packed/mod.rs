//! A file's games in little memory. A [`Record`] with its notes takes hundreds of bytes, even if the
//! file spent four on it, so the readers pack each game as soon as they have the next.

mod blocks;
mod record;

pub use record::PackedRecord;

use super::{Format, MAX_GAMES, ReadError, Reading, Record};
use blocks::Blocks;
use record::Fields;

type PackedGame = Result<Fields, ReadError>;

/// What a file holds, like [`Reading`], in a few times the file's size at most.
#[derive(Clone, Debug, Default)]
pub struct PackedReading {
    /// In a text that mixes formats, the first that is not a transcript.
    pub format: Format,
    /// What was skipped or assumed in the file as a whole.
    pub notes: Vec<String>,
    earlier: Blocks<PackedGame>,
    /// It is not packed yet, since what follows it in the file may change it.
    last: Option<Result<Box<Record>, ReadError>>,
    records: usize,
    errors: usize,
}

impl PackedReading {
    /// How many games were read.
    pub fn record_count(&self) -> usize {
        self.records
    }

    /// How many games could not be read.
    pub fn error_count(&self) -> usize {
        self.errors
    }

    /// Every game in the file's order, or why it could not be read.
    pub fn games(&self) -> impl Iterator<Item = Result<PackedRecord, ReadError>> {
        let games = self.earlier.iter().chain(self.last.clone().map(pack));
        let has_several = self.game_count() > 1;
        games.zip(1..).map(move |(game, number)| {
            let number = has_several.then_some(number);
            game.map(PackedRecord).map_err(|error| ReadError { game: number, ..error })
        })
    }

    /// The games that were read.
    pub fn records(&self) -> impl Iterator<Item = PackedRecord> {
        self.games().flatten()
    }

    /// The games that could not be read.
    pub fn errors(&self) -> impl Iterator<Item = ReadError> {
        self.games().filter_map(Result::err).take(self.errors)
    }

    pub(super) fn unpack(self) -> Reading {
        let records = self.records().map(PackedRecord::unpack).collect();
        let errors = self.errors().collect();
        Reading { format: self.format, records, errors, notes: self.notes }
    }

    pub(super) fn of(format: Format, game: Result<Record, ReadError>) -> Self {
        let mut reading = Self { format, ..Self::default() };
        reading.add(game);
        reading
    }

    pub(super) fn game_count(&self) -> usize {
        self.records + self.errors
    }

    /// Whether there are too many games already, so that reading more is of no use.
    pub(super) fn is_full(&self) -> bool {
        self.game_count() > MAX_GAMES
    }

    pub(super) fn found(&mut self, format: Format) {
        if self.format == Format::Transcript {
            self.format = format;
        }
    }

    pub(super) fn add(&mut self, game: Result<Record, ReadError>) {
        match game {
            Ok(_) => self.records += 1,
            Err(_) => self.errors += 1,
        }
        if let Some(previous) = self.last.replace(game.map(Box::new)) {
            self.earlier.push(&pack(previous));
        }
    }

    /// Adds what a later part of the file holds.
    pub(super) fn append(&mut self, mut later: Self) {
        later.notes.retain(|note| !self.notes.contains(note));
        self.notes.append(&mut later.notes);
        let Some(last) = later.last else { return };
        let previous = self.last.replace(last).map(pack);
        for game in previous.into_iter().chain(later.earlier.iter()) {
            self.earlier.push(&game);
        }
        self.records += later.records;
        self.errors += later.errors;
    }

    /// The last game, if it could be read.
    pub(super) fn last_record(&mut self) -> Option<&mut Record> {
        self.last.as_mut()?.as_deref_mut().ok()
    }

    /// Puts an error in place of [`Self::last_record`].
    pub(super) fn refuse_last_record(&mut self, error: ReadError) {
        if self.last.take_if(|last| last.is_ok()).is_some() {
            self.records -= 1;
            self.add(Err(error));
        }
    }

    pub(super) fn remove_lines_from_errors(&mut self) {
        let without_line = |error| ReadError { line: None, ..error };
        for game in std::mem::take(&mut self.earlier).iter() {
            self.earlier.push(&game.map_err(without_line));
        }
        self.last = self.last.take().map(|game| game.map_err(without_line));
    }
}

fn pack(game: Result<Box<Record>, ReadError>) -> PackedGame {
    game.map(|record| Fields::from(*record))
}
