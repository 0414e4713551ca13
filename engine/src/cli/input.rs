//! Game files named on the command line.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use outflank_shared::notation::{self, MAX_BYTES, ReadOptions, Reading, Record, WthorNames};
use outflank_shared::{Goal, Size};

use crate::values::{parse_goal, parse_size};

#[derive(clap::Args)]
pub struct GameFile {
    /// A transcript, or a GGF, PGN, OBF or WTHOR file; - for standard input
    file: PathBuf,
    /// The board's size, where the file does not say [default: found from the moves]
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,
    /// most or fewest: which count of discs wins, where the file does not say
    #[arg(long, default_value = "most", value_parser = parse_goal)]
    goal: Goal,
    /// Report the games that cannot be read, and go on with the others
    #[arg(long)]
    skip_bad: bool,
}

impl GameFile {
    /// The file's games: at least one. The reader's notes go to standard error.
    pub fn read(&self) -> anyhow::Result<Vec<Record>> {
        let from_stdin = self.file == Path::new("-");
        let name = if from_stdin { Path::new("standard input") } else { &self.file }.display();
        let bytes = if from_stdin { bytes_of(io::stdin()) } else { bytes_at(&self.file) };
        let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
        let mut options = ReadOptions::default();
        options.size = self.size;
        options.goal = self.goal;
        if !from_stdin {
            options.names = names_beside(&self.file);
        }
        let reading = notation::read_with(&bytes, &options).with_context(|| name.to_string())?;
        if let Some(error) = reading.errors.first().filter(|_| !self.skip_bad) {
            let others = reading.records.len();
            return Err(anyhow!("{name}: {error}\n--skip-bad reads the legal games ({others})"));
        }
        report(&reading);
        Ok(reading.records)
    }
}

/// Stops one byte past the limit, which is enough for the reader to refuse the file.
fn bytes_of(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn bytes_at(path: &Path) -> io::Result<Vec<u8>> {
    bytes_of(File::open(path)?)
}

/// The lists of players and tournaments that lie in the same folder as a WTHOR file.
fn names_beside(file: &Path) -> WthorNames {
    let folder = file.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
    let mut names = WthorNames::default();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if ["wthor.jou", "wthor.trn"]
            .iter()
            .any(|list| entry.file_name().eq_ignore_ascii_case(list))
            && let Ok(bytes) = bytes_at(&entry.path())
        {
            names.add(&bytes);
        }
    }
    names
}

fn report(reading: &Reading) {
    for error in &reading.errors {
        eprintln!("skipped {error}");
    }
    for note in &reading.notes {
        eprintln!("note: {note}");
    }
    let numbers =
        (1..).filter(|&n| reading.errors.binary_search_by_key(&Some(n), |e| e.game).is_err());
    // A note that many games share is printed once.
    let mut games_by_note = HashMap::<&str, (usize, usize)>::new();
    for (record, number) in reading.records.iter().zip(numbers) {
        for note in &record.notes {
            let (_first_game, count) = games_by_note.entry(note).or_insert((number, 0));
            *count += 1;
        }
    }
    let mut notes = Vec::from_iter(games_by_note.into_iter().map(|(note, games)| (games, note)));
    notes.sort_unstable();
    for ((first, count), note) in notes {
        match (reading.records.len() + reading.errors.len(), count) {
            (1, _) => eprintln!("note: {note}"),
            (_, 1) => eprintln!("note: game {first}: {note}"),
            _ => eprintln!("note: game {first} and {} more: {note}", count - 1),
        }
    }
}
