use std::{fmt, str::FromStr};

use super::{Record, ggf, messages, pgn, transcript};

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Export {
    /// One game a line, as squares alone.
    Transcript,
    /// The Generic Game Format of the GGS server and NBoard.
    Ggf,
    /// Tags in brackets, then numbered moves. It carries the most.
    Pgn,
}

impl Export {
    /// Every format that can be written.
    pub const ALL: [Self; 3] = [Self::Transcript, Self::Ggf, Self::Pgn];

    /// The name used in flags and queries.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Transcript => "transcript",
            Self::Ggf => "ggf",
            Self::Pgn => "pgn",
        }
    }

    /// The end of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Transcript => "txt",
            other => other.as_str(),
        }
    }
}

/// The name used on buttons.
impl fmt::Display for Export {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Transcript => messages::export_transcript(),
            Self::Ggf => "GGF",
            Self::Pgn => "PGN",
        })
    }
}

/// The text is not the name of an [`Export`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", messages::unknown_export())]
#[non_exhaustive]
pub struct UnknownExport;

impl FromStr for Export {
    type Err = UnknownExport;

    fn from_str(text: &str) -> Result<Self, UnknownExport> {
        let named = |format: &Self| format.as_str().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(UnknownExport)
    }
}

/// A file's text, and what it could not carry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The whole file.
    pub text: String,
    /// Sentences to show to the user, each once. In English they are ASCII. They quote no name or value.
    pub losses: Vec<String>,
}

impl Written {
    pub(super) fn lose(&mut self, sentence: &str) {
        if !self.losses.iter().any(|known| known == sentence) {
            self.losses.push(sentence.to_owned());
        }
    }
}

/// Writes the records as one file, with `\n` after every line.
///
/// ```
/// use outflank_shared::notation::{self, Export, Record};
/// use outflank_shared::{Game, Variant};
///
/// let mut record = Record::new(Game::replay(Variant::default(), ["f5".parse()?, "d6".parse()?])?);
/// record.players.black = Some("Ann".to_owned());
/// let records = [record];
///
/// let pgn = notation::write(&records, Export::Pgn);
/// assert!(pgn.text.contains("[Black \"Ann\"]") && pgn.text.ends_with("1. f5 d6 *\n"));
///
/// let ggf = notation::write(&records, Export::Ggf);
/// assert!(ggf.text.contains("PB[Ann]") && ggf.text.ends_with("B[f5]W[d6];)\n"));
///
/// let transcript = notation::write(&records, Export::Transcript);
/// assert_eq!(transcript.text, "f5d6\n");
/// assert_eq!(transcript.losses, ["A transcript has no names, date or event."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(records: &[Record], format: Export) -> Written {
    let mut writer = Writer::new(format);
    let text = records.iter().map(|record| writer.next_part(record)).collect();
    Written { text, losses: writer.into_losses() }
}

/// Writes a file game by game, for a caller who passes the text on and does not keep it.
#[derive(Clone, Debug)]
pub struct Writer {
    format: Export,
    written: Written,
    has_games: bool,
}

impl Writer {
    /// Starts a file.
    pub fn new(format: Export) -> Self {
        Self { format, written: Written::default(), has_games: false }
    }

    /// The text that this record adds to the file.
    pub fn next_part(&mut self, record: &Record) -> String {
        let written = &mut self.written;
        if self.format == Export::Pgn && self.has_games {
            written.text.push('\n');
        }
        self.has_games = true;
        match self.format {
            Export::Transcript => transcript::write(record, written),
            Export::Ggf => ggf::write(record, written),
            Export::Pgn => pgn::write(record, written),
        }
        if !record.move_scores.is_empty() {
            written.lose(messages::loss_move_scores());
        }
        std::mem::take(&mut written.text)
    }

    /// What the file could not carry, as in [`Written::losses`].
    pub fn into_losses(self) -> Vec<String> {
        self.written.losses
    }
}

/// A name's characters, with a space for any that would end its line.
pub(super) fn on_one_line(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .map(|c| if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') { ' ' } else { c })
}
