//! Positions as text: an OBF line, a diagram, and the boards inside GGF and PGN. All of these take
//! text that went through [`fold`](super::fold::fold).

use std::collections::BTreeSet;

use super::error::quoted;
use super::{Problem, messages};
use crate::{Color, ParseBoardError, Ply, Position};

/// A square's content, as [`Position::from_board`] spells it.
pub fn cell(character: char) -> Option<char> {
    match character {
        'x' | '*' | 'b' | '●' | '⚫' => Some('X'),
        'o' | 'w' | '○' | '◯' | '⚪' => Some('O'),
        '-' | '.' | '_' | '・' | '·' | '□' | '🟩' => Some('-'),
        _ => None,
    }
}

/// The side that a word or a disc stands for.
pub fn side(word: &str) -> Option<Color> {
    match word {
        "x" | "*" | "b" | "black" | "●" | "⚫" | "黒" | "黒番" => Some(Color::Black),
        "o" | "w" | "white" | "○" | "◯" | "⚪" | "白" | "白番" => Some(Color::White),
        _ => None,
    }
}

pub fn position(cells: &str, turn: Color) -> Result<Position, Problem> {
    Position::from_board(cells, turn).map_err(|error| Problem::Malformed(error.to_string()))
}

pub fn no_side_to_move() -> Problem {
    Problem::Malformed(messages::no_side_to_move().to_owned())
}

/// The position at the start of a line and the rest of the line, or `None` if it has no board.
/// `side_elsewhere` is asked if the line does not say who moves.
pub fn leading(
    line: &str,
    side_elsewhere: impl FnOnce() -> Option<Color>,
) -> Option<Result<(Position, &str), Problem>> {
    const SHORTEST: usize = 30;
    let line = without_size(line.trim_start_matches([' ', '\t', '"', '\'', '>', '`']));
    if let Some(stray) = stray_character(line) {
        return Some(Err(Problem::Malformed(ParseBoardError::Character(stray).to_string())));
    }
    let between = |c: char| matches!(c, ' ' | '\t' | '/' | ',' | '"');
    let mut end = line.find(|c| cell(c).is_none() && !between(c)).unwrap_or(line.len());
    // The `b` of `black` or `b4` is no disc.
    if line[end..].starts_with(char::is_alphanumeric) {
        end = line[..end].trim_end_matches(['b', 'w']).len();
    }
    let mut cells: String = line[..end].chars().filter_map(cell).collect();
    // A line of dashes or stars that only divides the text is not a board.
    let kinds = ['X', 'O', '-'].into_iter().filter(|&kind| cells.contains(kind)).count();
    let has_turn = matches!(cells.len(), 37 | 65 | 101);
    if cells.len() < SHORTEST || kinds < 2 || !(has_turn || cells.contains('O')) {
        return None;
    }
    let before = line[..end].trim_end_matches(between);
    let rest = line[end..].trim_start_matches(';');
    let word = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    // A lone X or O after an unbroken board is the side to move, however long the board is.
    let ends_in_side = before.split_once(between).is_some_and(|(_, last)| last.trim().len() == 1);
    Some(if has_turn || ends_in_side {
        let turn = cells.pop().and_then(|last| side(&last.to_ascii_lowercase().to_string()));
        let turn = turn.ok_or_else(no_side_to_move);
        turn.and_then(|turn| Ok((position(&cells, turn)?, &line[end..])))
    } else if let Some(turn) = side(word) {
        position(&cells, turn).map(|position| (position, &rest[word.len()..]))
    } else {
        position(&cells, Color::Black).and_then(|_| {
            let turn = side_elsewhere().ok_or_else(no_side_to_move)?;
            Ok((position(&cells, turn)?, rest))
        })
    })
}

/// GGS and GGF put the size before a board: `[8 …]`, `BO[8 …]`.
fn without_size(line: &str) -> &str {
    let inside = line.strip_prefix("bo[").or(line.strip_prefix('[')).unwrap_or(line);
    ["6 ", "8 ", "10 "].iter().find_map(|size| inside.strip_prefix(size)).unwrap_or(inside)
}

/// The character that spoils what would otherwise be a board: one of a few, or one of the three
/// signs of another program. The moves after it must not be read as a game from the start.
fn stray_character(line: &str) -> Option<char> {
    let words = line.split([' ', '\t', ';', ',', '"', '/']);
    // The board is one word, or a word for each row.
    let length = words.clone().next()?.chars().count();
    let word: String = words.take(if length <= 10 { length } else { 1 }).collect();
    let area = if length <= 10 { length * length } else { length };
    if !matches!(area, 36 | 64 | 100) || word.chars().count() != area {
        return None;
    }
    let mut strays = word.chars().filter(|&c| cell(c).is_none());
    let stray = strays.next()?;
    let kinds = BTreeSet::from_iter(word.chars()).len();
    let is_nearly_board = word.contains(['o', 'w']) && (strays.count() < 4 || kinds == 3);
    (is_nearly_board || kinds == 3 && stray.is_alphanumeric()).then_some(stray)
}

/// The scores of a position's moves, and the text after them.
type Scored<'a> = (Vec<(Ply, i32)>, &'a str);

/// Reads OBF's list, `; g8:+18; h1:+12;`, if that is what follows a position.
pub fn move_scores<'a>(after: &'a str, position: &Position) -> Result<Scored<'a>, Problem> {
    let rest = after.split(['%', '#']).next().unwrap_or_default();
    let entries = || {
        let entries = rest.split([';', ',', '\t']).map(|entry| entry.trim_matches([' ', '"']));
        entries.filter(|entry| !entry.is_empty())
    };
    let ply = |text: &str| match text.trim() {
        "pa" | "ps" | "--" => Some(Ply::Pass),
        square => square.parse().ok(),
    };
    if entries().next().and_then(|first| ply(first.split_once(':')?.0)).is_none() {
        return Ok((Vec::new(), after));
    }
    let scored = |entry: &str| {
        let (name, score) = entry.split_once(':')?;
        Some((ply(name)?, score.trim().parse().ok()?))
    };
    let checked = entries().map(|entry| match scored(entry) {
        Some((Ply::Place(square), _)) if !position.legal_moves().contains(square) => {
            Err(Problem::Malformed(messages::scored_move_illegal(square, position.turn())))
        }
        Some(scored) => Ok(scored),
        None => Err(Problem::Malformed(messages::bad_move_score(quoted(entry)))),
    });
    Ok((checked.collect::<Result<_, _>>()?, ""))
}

/// The cells of one row of a diagram, whose row numbers and rules are left out.
pub fn diagram_row(line: &str) -> Option<String> {
    let frame = |c: char| c.is_ascii_digit() || matches!(c, ' ' | '\t' | '|' | ',' | ';' | '│');
    let cells: String = line.chars().filter(|&c| !frame(c)).map(cell).collect::<Option<_>>()?;
    matches!(cells.len(), 6 | 8 | 10).then_some(cells)
}

/// The side named by a line such as `X`, `Black to move`, `Turn: white` or `黒番`.
pub fn side_to_move(line: &str) -> Option<Color> {
    let filler = ["", "to", "move", "moves", "play", "plays", "turn", "s", "next", "side", "手番"];
    let words = line.split([' ', '\t', ':', '.', ';', '\'', '’']);
    let mut words = words.filter(|word| !filler.contains(word));
    words.next().and_then(side).filter(|_| words.next().is_none())
}
