//! GGF's syntax: a game is a list of `NAME[value]` between `(;` and `;)`.

use super::ESCAPES;
use crate::notation::error::quoted;
use crate::notation::{Problem, messages};

const LONGEST_VALUE: usize = 16 << 10;

pub struct Property<'a> {
    /// In upper case. A further value of the same property repeats the name.
    pub name: String,
    pub value: &'a str,
}

/// Where the first game of the text starts.
pub fn find_start(text: &str, before: usize) -> Option<usize> {
    let starts = text[..before].match_indices("(;").map(|(at, _)| at);
    starts.into_iter().find(|&at| name_length(text[at + 2..].trim_start()).is_some())
}

/// The length of the name, if the text starts with a property.
fn name_length(text: &str) -> Option<usize> {
    let length = text.bytes().take(9).take_while(u8::is_ascii_alphabetic).count();
    (length > 0 && text[length..].trim_start_matches([' ', '\n']).starts_with('['))
        .then_some(length)
}

/// The properties of the game at the start of `text`, and the number of bytes that it takes.
pub fn split(text: &str) -> (Result<Vec<Property<'_>>, Problem>, usize) {
    let mut properties: Vec<Property> = Vec::new();
    let mut rest = &text[2..];
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ';' | '>'));
        let at = text.len() - rest.len();
        if rest.starts_with(')') {
            return (Ok(properties), at + 1);
        }
        let named = name_length(rest).map(|length| rest[..length].to_ascii_uppercase());
        let repeated = properties.last().filter(|_| rest.starts_with('['));
        let Some(name) = named.or_else(|| repeated.map(|last| last.name.clone())) else {
            return if rest.len() <= 2 || rest.starts_with("(;") {
                (Err(Problem::CutShort(messages::ggf_unclosed_game().to_owned())), at)
            } else {
                let found = quoted(rest.lines().next().unwrap_or_default());
                let why = messages::ggf_expected_property(found);
                (Err(Problem::Malformed(why)), at + next_game(rest))
            };
        };
        let inside = rest.split_once('[').map_or("", |(_, inside)| inside);
        let inside_limit = inside.floor_char_boundary(LONGEST_VALUE);
        let limit =
            if is_free_text(&name) { None } else { inside[..inside_limit].find(['[', '(']) };
        let end = value_end(&inside[..limit.unwrap_or(inside_limit)]);
        let Some(end) = end.filter(|&end| find_start(inside, end).is_none()) else {
            let why = messages::ggf_unclosed_property(name);
            return (Err(Problem::CutShort(why)), at + next_game(rest));
        };
        properties.push(Property { name, value: &inside[..end] });
        rest = &inside[end + 1..];
    }
}

fn is_free_text(name: &str) -> bool {
    !matches!(name, "B" | "W" | "BO" | "TY" | "RE")
}

fn next_game(text: &str) -> usize {
    find_start(text, text.len()).unwrap_or(text.len())
}

/// Where a value's closing bracket is. A name may hold brackets of its own, which are told apart by
/// no property following them.
fn value_end(inside: &str) -> Option<usize> {
    const LONGEST_NAME: usize = 200;
    let mut ends = inside.match_indices(']').map(|(at, _)| at).peekable();
    let first = *ends.peek()?;
    let closes = |&at: &usize| {
        let after = inside[at + 1..].trim_start();
        let escaped = inside[..at].ends_with('\\');
        name_length(after).is_some() || after.starts_with(';') || !escaped && after.starts_with('[')
    };
    let has_bracket = inside[..first].contains('[') || inside[..first].ends_with('\\');
    let later = ends.take_while(|&at| has_bracket && at < first + LONGEST_NAME).find(closes);
    Some(later.unwrap_or(first))
}

pub fn unescape(value: &str) -> String {
    let value = value.replace("\\]", "]").replace("\\[", "[").replace('\n', " ");
    ESCAPES.iter().fold(value, |text, &(plain, code)| text.replace(code, &plain.to_string()))
}
