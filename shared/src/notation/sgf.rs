//! SGF's syntax: a tree of nodes, such as `(;GM[2];B[fe](;W[df])(;W[ff]))`, whose first branch is
//! the game. It is read in one pass without recursion, and the other branches are not kept.

use super::properties::{self, MainLine, is_between, leading_name, starts_next_game};
use super::{Problem, messages};

/// Whether the game that starts the text is SGF. GGF looks the same, but has a single node and ends
/// it with `;)`.
pub fn is_sgf(text: &str) -> bool {
    for (at, mark) in text.match_indices([']', '(']).skip(1) {
        let (before, rest) = text.split_at(at);
        if mark == "(" && properties::starts(rest) {
            return !starts_next_game(rest);
        }
        if mark == "]" && !before.ends_with('\\') {
            let after = rest[1..].trim_start();
            if after.starts_with([';', ')']) {
                return !(after.starts_with(';')
                    && after.trim_start_matches(is_between).starts_with(')'));
            }
        }
    }
    false
}

/// Reads from after the game's `(` up to its end, or up to its fault.
pub fn main_line(rest: &mut &str) -> Result<MainLine, Problem> {
    let mut line = MainLine::default();
    let mut depth = 1_usize;
    // The main line ends where the first branch does.
    let mut is_main = true;
    while depth > 0 {
        *rest = rest.trim_start_matches(is_between);
        if let Some(after) = rest.strip_prefix(')') {
            depth -= 1;
            is_main = false;
            *rest = after;
        } else if let Some(after) = rest.strip_prefix('(').filter(|_| !starts_next_game(rest)) {
            depth += 1;
            line.has_variations |= !is_main;
            *rest = after;
        } else {
            let name = properties::take_name(rest)
                .ok_or_else(|| properties::fault(rest, messages::sgf_unclosed_game()))?;
            while let Some(inside) = rest.trim_start().strip_prefix('[') {
                let end = value_end(inside, &name).ok_or_else(|| properties::unclosed(&name))?;
                *rest = &inside[end + 1..];
                if is_main {
                    line.push(&name, &inside[..end], unescape)?;
                }
            }
        }
    }
    Ok(line)
}

/// Where a value's `]` is. Some programs leave a pair of brackets unescaped, as in `PB[Ann [2d]]`.
fn value_end(inside: &str, name: &str) -> Option<usize> {
    let is_text = properties::is_free_text(name);
    let mut has_open_bracket = false;
    let mut characters = inside.char_indices();
    while let Some((at, character)) = characters.next() {
        match character {
            // An escaped `(` is not skipped, so that no value runs on into the next game.
            '\\' if !inside[at + 1..].starts_with('(') => _ = characters.next(),
            '[' | '(' if !is_text => return None,
            '(' if starts_next_game(&inside[at..]) => return None,
            '[' => has_open_bracket = true,
            ']' if has_open_bracket && !may_follow_value(&inside[at + 1..]) => {
                has_open_bracket = false;
            }
            ']' => return Some(at),
            _ => {}
        }
    }
    None
}

fn may_follow_value(text: &str) -> bool {
    let text = text.trim_start();
    // `Ann [2d]` is more of a name, and `PW [Bo]` is a property.
    let is_property = leading_name(text).is_some_and(|name| {
        text[name.len()..].starts_with('[') || !name.contains(char::is_lowercase)
    });
    is_property || text.starts_with([';', ')', '[']) || properties::starts(text)
}

/// A backslash stands for the character after it, or joins two lines.
fn unescape(value: &str) -> String {
    let mut plain = String::new();
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => plain.extend(characters.next().filter(|&escaped| escaped != '\n')),
            '\n' => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain
}
