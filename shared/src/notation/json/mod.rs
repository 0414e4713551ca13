//! Games in JSON. No two sites share a layout, so the moves are found by their key or their content,
//! at any depth. `serde_json` parses; each value is folded into a [`Part`] as it goes by, because a
//! tree of values would take many times the file's size.

mod part;
mod place;
mod visit;

use serde::de::{DeserializeSeed, IgnoredAny};
use serde_json::Deserializer;

use super::entry::Field;
use super::{Format, PackedReading, Problem, ReadError, ReadOptions, messages};
use part::{Games, Part};
use place::Place;
use visit::Value;

pub enum Outcome {
    /// The games, and the length of the value that holds them.
    Games(PackedReading, usize),
    /// The length of a value that holds none.
    NoGames(usize),
    /// The fault, and the length of the value if its end is known.
    Broken(ReadError, usize),
}

/// Whether the text starts with an object or a list of them.
pub fn starts(text: &str) -> bool {
    let object = text.strip_prefix('[').map_or(text, str::trim_start);
    let key = object.strip_prefix('{').and_then(|inside| inside.trim_start().strip_prefix('"'));
    // In a spreadsheet's cell the quotes are doubled.
    key.is_some_and(|key| !key.starts_with('"'))
}

/// The games of a file that is one list of strings, or of such lists, and nothing else. Among other
/// text, such a list is read as text.
pub fn read_bare_list(text: &str, options: &ReadOptions) -> Option<PackedReading> {
    let text = text.trim_end();
    let inside = text.trim_start().strip_prefix('[')?;
    inside.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).strip_prefix('"')?;
    let moves = Place { field: Some(Field::Moves), ..Place::default() };
    match read_as(moves, text, 1, options) {
        Outcome::Games(reading, length) if length == text.len() => Some(reading),
        _ => None,
    }
}

/// Reads the value that starts the text, on this line.
pub fn read(text: &str, line: usize, options: &ReadOptions) -> Outcome {
    read_as(Place::default(), text, line, options)
}

fn read_as(place: Place, text: &str, line: usize, options: &ReadOptions) -> Outcome {
    let broken = |error: &serde_json::Error, length| {
        let problem = Problem::Malformed(messages::json_invalid().to_owned());
        Outcome::Broken(problem.at(line + error.line().saturating_sub(1)), length)
    };
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let length = match values.next() {
        Some(Ok(_)) => values.byte_offset(),
        Some(Err(error)) if !error.is_eof() => return broken(&error, 0),
        _ => text.len(),
    };
    let text = &text[..length];
    let mut games = Games::new(line, options);
    let root = Value { place, games: &mut games };
    match root.deserialize(&mut Deserializer::from_str(text)) {
        Ok::<Part, _>(part) => games.add(part),
        Err(error) if error.is_eof() => {
            games
                .reading
                .add(Err(Problem::CutShort(messages::json_unclosed().to_owned()).at(line)));
        }
        Err(error) => return broken(&error, length),
    }
    let mut reading = games.reading;
    reading.found(Format::Json);
    // The parser does not tell on which line a game stands.
    if reading.error_count() > 0 && text.trim_end().contains('\n') {
        reading.remove_lines_from_errors();
    }
    if reading.game_count() == 0 {
        Outcome::NoGames(length)
    } else {
        Outcome::Games(reading, length)
    }
}
