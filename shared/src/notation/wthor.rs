//! The French federation's binary base: games in `.wtb` files, names in `.JOU` and `.TRN`.

use encoding_rs::WINDOWS_1252;

use super::claim::{self, ClaimedResult};
use super::record::unless_unknown;
use super::replay::{KnownStart, Replay};
use super::{Format, MAX_GAMES, PackedReading, Problem, ReadOptions, Record, messages};
use crate::{ByColor, Size, Square, Start};

// The length of each part of a file, in bytes.
const HEADER: usize = 16;
const GAME: usize = 68;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;

/// The lists in which a `.wtb` file's numbers are looked up.
///
/// ```no_run
/// use outflank_shared::notation::{self, ReadOptions};
///
/// let mut options = ReadOptions::default();
/// options.names.add(&std::fs::read("WTHOR.JOU")?);
/// options.names.add(&std::fs::read("WTHOR.TRN")?);
/// for record in notation::read_with(&std::fs::read("WTH_2025.wtb")?, &options)?.records {
///     println!("{:?}: {:?}", record.tag("Event"), record.players);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WthorNames {
    players: Vec<String>,
    tournaments: Vec<String>,
}

impl WthorNames {
    /// Whether a file of this name is a list of names, to be given to [`add`](Self::add).
    ///
    /// ```
    /// use outflank_shared::notation::WthorNames;
    ///
    /// assert!(WthorNames::is_file_name("WTHOR.JOU") && WthorNames::is_file_name("wth.trn"));
    /// assert!(!WthorNames::is_file_name("WTH_2025.wtb"));
    /// ```
    pub fn is_file_name(name: &str) -> bool {
        let lists = ["WTHOR.JOU", "WTHOR.TRN", "WTH.JOU", "WTH.TRN"];
        lists.iter().any(|list| list.eq_ignore_ascii_case(name))
    }

    /// Takes in a list of players or of tournaments, which it knows by their content. Returns
    /// `false` for any other file.
    pub fn add(&mut self, bytes: &[u8]) -> bool {
        if !has_header(bytes) || bytes[4..8] != [0; 4] {
            return false;
        }
        let count = usize::from(number(bytes, 8));
        let entries = &bytes[HEADER..];
        let (list, width) = match entries.len().checked_div(count) {
            Some(PLAYER) => (&mut self.players, PLAYER),
            Some(TOURNAMENT) => (&mut self.tournaments, TOURNAMENT),
            _ => return false,
        };
        let name = |entry: &[u8]| {
            let name = entry.split(|&byte| byte == 0).next().unwrap_or_default();
            WINDOWS_1252.decode_without_bom_handling(name).0.into_owned()
        };
        *list = entries.chunks_exact(width).map(name).collect();
        true
    }
}

fn number(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// A header starts with the date on which the file was made, a byte each from the century on.
pub fn has_header(bytes: &[u8]) -> bool {
    bytes.len() >= HEADER && matches!(bytes, [19..=21, 0..=99, 0..=12, 0..=31, _, _, _, 0, ..])
}

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<PackedReading, Problem> {
    let refuse = |why: &str| Err(Problem::Unsupported(why.to_owned()));
    let promised = usize::from(number(bytes, 4)) | usize::from(bytes[6]) << 16;
    match (promised, bytes[12], bytes[13]) {
        (0, ..) if number(bytes, 8) > 0 && !WthorNames::default().add(bytes) => {
            return Err(Problem::CutShort(messages::wthor_names_too_short(number(bytes, 8))));
        }
        (0, ..) if number(bytes, 8) > 0 => return refuse(messages::wthor_lists_names()),
        (_, _, 1) => return refuse(messages::wthor_solitaires()),
        (_, 0 | 8, _) => {}
        _ => return refuse(messages::wthor_other_board()),
    }
    let (games, rest) = bytes[HEADER..].as_chunks::<GAME>();
    if games.len() > MAX_GAMES {
        return Err(Problem::TooManyGames);
    }
    let mut reading = PackedReading::default();
    reading.found(Format::Wthor);
    for (index, game) in games.iter().enumerate() {
        options.advance(index * GAME, (index + 1) * GAME, bytes.len());
        reading.add(read_game(game, number(bytes, 10), options).map_err(Into::into));
    }

    if games.len() < promised {
        let problem = Problem::CutShort(messages::wthor_too_short(promised, games.len()));
        reading.add(Err(problem.into()));
    } else if games.len() > promised || !rest.is_empty() {
        reading.notes.push(messages::wthor_too_long(promised, games.len()));
    }
    if options.names.players.is_empty() {
        reading.notes.push(messages::wthor_names_missing().to_owned());
    }
    Ok(reading)
}

fn read_game(game: &[u8; GAME], year: u16, options: &ReadOptions) -> Result<Record, Problem> {
    let size = Some(Size::Eight);
    let start = Some(Start::Standard);
    let mut replay = Replay::new(KnownStart { size, start, goal: options.goal, position: None });
    let played = game[8..].iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for (number, &code) in (1..).zip(&game[8..8 + played]) {
        let square = Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1));
        let square = square.ok_or_else(|| Problem::NotAMove { number, text: code.to_string() })?;
        replay.place(square, None)?;
    }
    let mut record = replay.finish()?;
    let name = |list: &[String], unnamed: fn(u16) -> String, at| {
        let index = number(game, at);
        list.get(usize::from(index)).map_or(Some(unnamed(index)), |name| unless_unknown(name))
    };
    let WthorNames { players, tournaments } = &options.names;
    record.players =
        ByColor { black: 2, white: 4 }.map(|at| name(players, messages::wthor_player, at));
    if let Some(event) = name(tournaments, messages::wthor_tournament, 0) {
        record.set_tag("Event", event);
    }
    record.set_tag("Date", format!("{year}.??.??"));
    let score = |black: u8| ByColor { black, white: 64_u8.saturating_sub(black) }.map(u32::from);
    let perfect = score(game[7]);
    record.set_tag("TheoreticalResult", format!("{}-{}", perfect.black, perfect.white));
    claim::settle(&mut record, Some(ClaimedResult::Score(score(game[6]))), None);
    Ok(record)
}
