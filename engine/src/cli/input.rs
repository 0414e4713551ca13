//! Game files named on the command line.

use std::collections::HashMap;
use std::io::{self, Read};
use std::mem::take;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use outflank_shared::notation::{
    self, MAX_BYTES, PackedReading, PackedRecord, ReadOptions, WthorNames,
};
use outflank_shared::{Goal, Size};

use crate::values::{parse_goal, parse_size};

/// A file may have another note for every game, and those would take many times its size.
const MOST_NOTES_HELD: usize = 1_000;

#[derive(clap::Args)]
pub struct GameFile {
    /// A transcript, or a GGF, SGF, PGN, JSON, CSV, OBF or WTHOR file; - for standard input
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
    pub fn read(&self) -> anyhow::Result<PackedReading> {
        let from_stdin = self.file == Path::new("-");
        let name = if from_stdin { Path::new("standard input") } else { &self.file }.display();
        let bytes = if from_stdin { standard_input() } else { notation::file_bytes(&self.file) };
        let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
        let mut options = ReadOptions::default();
        options.size = self.size;
        options.goal = self.goal;
        if !from_stdin {
            options.names = WthorNames::beside(&self.file);
        }
        let reading = notation::read_packed(&bytes, &options).with_context(|| name.to_string())?;
        if let Some(error) = reading.errors().next().filter(|_| !self.skip_bad) {
            bail!("{name}: {error}\n--skip-bad reads the legal games ({})", reading.record_count());
        }
        report(&reading);
        Ok(reading)
    }
}

/// Stops one byte past the limit, which is enough for the reader to refuse the file.
fn standard_input() -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    io::stdin().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn report(reading: &PackedReading) {
    for error in reading.errors() {
        eprintln!("skipped {error}");
    }
    for note in &reading.notes {
        eprintln!("note: {note}");
    }
    let has_several_games = reading.record_count() + reading.error_count() > 1;
    let mut shared = HashMap::new();
    for (number, game) in (1..).zip(reading.games()) {
        for note in game.iter().flat_map(PackedRecord::notes) {
            if has_several_games {
                shared.entry(note.clone()).or_insert(Games { first: number, count: 0 }).count += 1;
            } else {
                eprintln!("note: {note}");
            }
        }
        if shared.len() >= MOST_NOTES_HELD {
            print_game_notes(take(&mut shared));
        }
    }
    print_game_notes(shared);
}

/// The games that share a note, which is printed once for them all.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Games {
    first: usize,
    count: usize,
}

fn print_game_notes(shared: HashMap<String, Games>) {
    let mut sorted = Vec::from_iter(shared.into_iter().map(|(note, games)| (games, note)));
    sorted.sort_unstable();
    for (Games { first, count }, note) in sorted {
        match count {
            1 => eprintln!("note: game {first}: {note}"),
            _ => eprintln!("note: game {first} and {} more: {note}", count - 1),
        }
    }
}
