//! GGF's syntax: a game is a flat list of `NAME[value]` between `(;` and `;)`.

use super::ESCAPES;
use crate::notation::properties::{self, MainLine, is_between, leading_name, starts_next_game};
use crate::notation::{Problem, messages};

/// Reads from after the game's `(` up to its end, or up to its fault.
pub fn main_line(rest: &mut &str) -> Result<MainLine, Problem> {
    let mut line = MainLine::default();
    loop {
        *rest = rest.trim_start_matches(is_between);
        if let Some(after) = rest.strip_prefix(')') {
            *rest = after;
            return Ok(line);
        }
        let name = properties::take_name(rest)
            .ok_or_else(|| properties::fault(rest, messages::ggf_unclosed_game()))?;
        while let Some(inside) = rest.trim_start().strip_prefix('[') {
            let end = value_end(inside, &name).ok_or_else(|| properties::unclosed(&name))?;
            *rest = &inside[end + 1..];
            line.push(&name, &inside[..end], unescape)?;
        }
    }
}

/// Where a value's `]` is. GGF has no escapes, so one inside a name is known by what follows it.
fn value_end(inside: &str, name: &str) -> Option<usize> {
    const LONGEST_NAME: usize = 200;
    let is_text = properties::is_free_text(name);
    // No value runs on into the next game.
    let marks = inside
        .match_indices([']', '[', '('])
        .take_while(|&(at, mark)| mark == "]" || is_text && !starts_next_game(&inside[at..]));
    let mut ends = marks.filter(|&(_, mark)| mark == "]").map(|(at, _)| at).peekable();
    let first = *ends.peek()?;
    if !inside[..first].contains('[') && !inside[..first].ends_with('\\') {
        return Some(first);
    }
    let closes = |&at: &usize| {
        let after = inside[at + 1..].trim_start();
        let is_escaped = inside[..at].ends_with('\\');
        leading_name(after).is_some()
            || after.starts_with(';')
            || !is_escaped && after.starts_with('[')
    };
    Some(ends.take_while(|&at| at < first + LONGEST_NAME).find(closes).unwrap_or(first))
}

fn unescape(value: &str) -> String {
    if !value.contains(['\\', '\n', '%']) {
        return value.to_owned();
    }
    let value = value.replace("\\]", "]").replace("\\[", "[").replace('\n', " ");
    ESCAPES.iter().fold(value, |text, &(plain, code)| text.replace(code, &plain.to_string()))
}
