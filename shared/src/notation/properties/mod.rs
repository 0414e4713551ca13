//! What GGF shares with its parent, SGF: a game is made of properties, `NAME[value]`, with the same
//! meanings. Each format has its own parser, and `game` plays what either finds.

mod game;

use super::error::quoted;
use super::record::shortened;
use super::{Format, Problem, ReadOptions, Record, ggf, messages, sgf};

/// Far more than a game with a clock and marks on every move has.
const MOST_PROPERTIES: usize = 5_000;
/// Properties that stand only at the start of a game, and so tell one from a variation.
const FIRST_PROPERTIES: [&str; 12] =
    ["GM", "FF", "CA", "AP", "SZ", "TY", "BO", "PC", "EV", "DT", "PB", "PW"];

struct Property {
    /// In upper case. A further value of the same property repeats the name.
    name: String,
    value: String,
}

#[derive(Default)]
pub struct MainLine {
    properties: Vec<Property>,
    pub has_variations: bool,
}

impl MainLine {
    pub fn push(
        &mut self,
        name: &str,
        value: &str,
        unescape: fn(&str) -> String,
    ) -> Result<(), Problem> {
        if self.properties.len() == MOST_PROPERTIES {
            return Err(Problem::Malformed(messages::too_many_properties(MOST_PROPERTIES)));
        }
        self.properties
            .push(Property { name: name.to_owned(), value: unescape(&shortened(value)) });
        Ok(())
    }
}

/// The format of the game that [`starts`] the text.
pub fn format(text: &str) -> Format {
    if sgf::is_sgf(text) { Format::Sgf } else { Format::Ggf }
}

/// The game that [`starts`] the text, and the number of bytes that it takes.
pub fn read(text: &str, format: Format, options: &ReadOptions) -> (Result<Record, Problem>, usize) {
    let mut rest = &text[1..];
    let parse = if format == Format::Sgf { sgf::main_line } else { ggf::main_line };
    let mut line = parse(&mut rest);
    let next_name = take_name(&mut rest.trim_start_matches(is_between));
    if line.is_ok() && matches!(next_name.as_deref(), Some("B" | "W")) {
        line = Err(Problem::Malformed(messages::moves_after_closing().to_owned()));
    }
    if line.is_err() {
        let next_game = rest.match_indices('(').find(|&(at, _)| starts_next_game(&rest[at..]));
        rest = &rest[next_game.map_or(rest.len(), |(at, _)| at)..];
    }
    (line.and_then(|line| game::play(&line, options)), text.len() - rest.len())
}

/// Whether the text starts with a game or a variation.
pub fn starts(text: &str) -> bool {
    first_name(text).is_some()
}

pub fn starts_next_game(text: &str) -> bool {
    first_name(text).is_some_and(|name| FIRST_PROPERTIES.contains(&name.as_str()))
}

fn first_name(text: &str) -> Option<String> {
    take_name(&mut text.strip_prefix('(')?.trim_start().strip_prefix(';')?.trim_start())
}

/// The name as it is written, if the text starts with a property.
pub fn leading_name(text: &str) -> Option<&str> {
    let (name, rest) =
        text.split_at(text.bytes().take(20).take_while(u8::is_ascii_alphabetic).count());
    (!name.is_empty() && rest.trim_start_matches([' ', '\n']).starts_with('[')).then_some(name)
}

/// Takes a property's name off the text. Old SGF spells one out round its capitals, as in
/// `PlayerBlack` for `PB`.
pub fn take_name(text: &mut &str) -> Option<String> {
    let name = leading_name(text)?;
    *text = &text[name.len()..];
    let capitals = name.replace(|c: char| c.is_ascii_lowercase(), "");
    Some(if name.len() > 2 && !capitals.is_empty() { capitals } else { name.to_ascii_uppercase() })
}

/// Whether this property's value may hold brackets and parentheses.
pub fn is_free_text(name: &str) -> bool {
    !matches!(name, "B" | "W" | "BO" | "TY" | "RE")
}

/// `>` quotes a line in mail.
pub fn is_between(character: char) -> bool {
    character.is_whitespace() || matches!(character, ';' | '>')
}

pub fn unclosed(name: &str) -> Problem {
    Problem::CutShort(messages::unclosed_property(name))
}

/// What is wrong where a property is due and the text has none.
pub fn fault(text: &str, unclosed_game: &str) -> Problem {
    if text.len() <= 2 || text.starts_with('(') {
        return Problem::CutShort(unclosed_game.to_owned());
    }
    let found = text[..text.floor_char_boundary(200)].lines().next().unwrap_or_default();
    Problem::Malformed(messages::expected_property(quoted(found)))
}
