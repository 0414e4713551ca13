use std::fmt;

use super::{
    PackedReading, Problem, ReadError, Record, WthorNames, encoding, json, messages, text, wthor,
};
use crate::{Goal, Size};

/// The largest file that is read.
pub const MAX_BYTES: usize = 16 << 20;
/// The most games in one file.
pub const MAX_GAMES: usize = 100_000;

/// A format that can be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A list of squares, in any layout.
    #[default]
    Transcript,
    /// The Generic Game Format of the GGS server and NBoard.
    Ggf,
    /// Tags in brackets, then numbered moves.
    Pgn,
    /// A position and its side to move, perhaps with its moves' scores.
    Obf,
    /// The French federation's binary `.wtb` files.
    Wthor,
    /// One of the site's own links, with the game in its fragment.
    Link,
    /// An object with its moves, or many of them, as sites export games.
    Json,
    /// The Smart Game Format, GGF's parent.
    Sgf,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Transcript => messages::format_transcript(),
            Self::Ggf => "GGF",
            Self::Pgn => "PGN",
            Self::Obf => "OBF",
            Self::Wthor => "WTHOR",
            Self::Json => "JSON",
            Self::Sgf => "SGF",
            Self::Link => messages::format_link(),
        })
    }
}

/// What the user knows that a file may not say. What a file does say comes first.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// `None` finds the size from the moves.
    pub size: Option<Size>,
    /// What wins. Moves cannot show it.
    pub goal: Goal,
    /// The names for a WTHOR file's numbered players and tournaments.
    pub names: WthorNames,
    /// Hears now and then what share of a long file has been read. The share starts again from 0
    /// if a text has to be read twice.
    pub progress: Option<fn(f64)>,
}

impl ReadOptions {
    /// Says that reading has gone from one byte to another, of so many.
    pub(super) fn advance(&self, from: usize, to: usize, bytes: usize) {
        const BYTES_A_REPORT: usize = 32 << 10;
        if let Some(progress) =
            self.progress.filter(|_| from / BYTES_A_REPORT < to / BYTES_A_REPORT)
        {
            progress(to as f64 / bytes as f64);
        }
    }
}

/// What a file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// In a text that mixes formats, the first that is not a transcript.
    pub format: Format,
    /// The games and positions that were read, in the file's order.
    pub records: Vec<Record>,
    /// The games that could not be read.
    pub errors: Vec<ReadError>,
    /// What was skipped or assumed in the file as a whole, in sentences to show to the user.
    /// Each record has notes of its own.
    pub notes: Vec<String>,
}

/// Reads every game of a file, or fails at the first that cannot be read. On success there is at
/// least one record.
///
/// ```
/// use outflank_shared::notation::{self, Format};
/// use outflank_shared::{Color, Size};
///
/// let pgn = notation::read(b"[Black \"Ann\"]\n[Event \"Club night\"]\n\n1. f5 d6 2. c3")?;
/// assert_eq!(pgn.format, Format::Pgn);
/// assert_eq!(pgn.records[0].players.black.as_deref(), Some("Ann"));
/// assert_eq!(pgn.records[0].tag("Event"), Some("Club night"));
///
/// let ggf = notation::read(b"(;GM[Othello]TY[8]RE[-64:r]B[f5]W[d6];)")?;
/// assert_eq!(ggf.records[0].ending.unwrap().winner, Some(Color::White));
///
/// let obf = notation::read(b"--------------OX----XO-------------- X; c2:-4;")?;
/// assert_eq!(obf.records[0].game.variant().size, Size::Six);
/// assert_eq!(obf.records[0].move_scores[0].1, -4);
///
/// let error = notation::read(b"f5 d6 a1").unwrap_err();
/// assert_eq!(error.to_string(), "line 1: move 3 (a1) is illegal: a disc there would flip nothing");
/// # Ok::<(), notation::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    let reading = read_with(bytes, &ReadOptions::default())?;
    reading.errors.first().cloned().map_or(Ok(reading), Err)
}

/// Reads the games that can be read, and lists the others in [`Reading::errors`]. On success there
/// is at least one record.
///
/// ```
/// use outflank_shared::Goal;
/// use outflank_shared::notation::{self, ReadOptions};
///
/// let mut options = ReadOptions::default();
/// options.goal = Goal::Fewest;
/// let reading = notation::read_with(b"f5d6c3d3c4\nf5f6e6f4a1\nc4e3f6e6", &options)?;
/// assert_eq!(reading.records.len(), 2);
/// assert_eq!(reading.records[0].game.variant().goal, Goal::Fewest);
/// assert_eq!(reading.errors[0].line, Some(2));
/// # Ok::<(), notation::ReadError>(())
/// ```
pub fn read_with(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    read_packed(bytes, options).map(PackedReading::unpack)
}

/// As [`read_with`], for files of any size: a short game's [`Record`] is many times its text.
///
/// ```
/// use outflank_shared::notation::{self, ReadOptions};
///
/// let reading = notation::read_packed(b"f5d6c3d3c4\nc4e3f6e6", &ReadOptions::default())?;
/// let lengths = reading.records().map(|record| record.unpack().game.plies().len());
/// assert!(lengths.eq([5, 4]));
/// # Ok::<(), notation::ReadError>(())
/// ```
pub fn read_packed(bytes: &[u8], options: &ReadOptions) -> Result<PackedReading, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge.into());
    }
    let reading = if wthor::has_header(bytes) {
        wthor::read(bytes, options)?
    } else {
        let (text, note) = encoding::decode(bytes)?;
        if text.trim().is_empty() {
            return Err(Problem::Empty.into());
        }
        let mut reading =
            json::read_bare_list(&text, options).unwrap_or_else(|| text::read(&text, options));
        reading.notes.extend(note);
        reading
    };
    if reading.is_full() {
        return Err(Problem::TooManyGames.into());
    }
    if reading.record_count() == 0 {
        return Err(reading.errors().next().unwrap_or(Problem::NoGames.into()));
    }
    Ok(reading)
}
