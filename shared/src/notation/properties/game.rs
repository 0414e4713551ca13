//! The game that a list of properties describes.

use super::{MainLine, Property};
use crate::notation::claim::{self, ClaimedResult};
use crate::notation::error::{excerpt, quoted};
use crate::notation::fold::fold;
use crate::notation::ggf::{AGREED_COMMENT, EVENT_COMMENT, TAGS};
use crate::notation::record::unless_unknown;
use crate::notation::replay::{KnownStart, Replay};
use crate::notation::{Problem, ReadOptions, Record, board, date, messages};
use crate::protocol::Reason;
use crate::{Color, Goal, Position, Size, Square};

pub fn play(line: &MainLine, options: &ReadOptions) -> Result<Record, Problem> {
    let properties = line.properties.as_slice();
    let mut replay = Replay::new(start(properties, options)?);
    let mut annotated = false;
    let mut resigned = None;
    for Property { name, value } in properties {
        let color = match name.as_str() {
            "B" => Color::Black,
            "W" => Color::White,
            _ => continue,
        };
        let (played, annotation) = value.split_once('/').unwrap_or((value, ""));
        annotated |= annotation.contains(|c: char| c.is_ascii_digit());
        match fold(played).replace(' ', "").as_str() {
            "" | "pa" | "ps" | "pass" | "--" | "tt" => replay.pass()?,
            "resign" | "resigns" => resigned = Some(color),
            played => {
                resigned = None;
                let number = replay.moves() + 1;
                let unreadable = || Problem::NotAMove { number, text: excerpt(played) };
                replay.place(square(played).ok_or_else(unreadable)?, Some(color))?;
            }
        }
    }
    let mut record = replay.finish()?;
    describe(&mut record, properties);
    if line.has_variations {
        record.notes.push(messages::main_line_only().to_owned());
    }
    if annotated {
        record.notes.push(messages::ggf_annotations_dropped().to_owned());
    }
    if let Some(text) = value(properties, "RE") {
        let is_agreed = properties.iter().any(|it| it.name == "CO" && it.value == AGREED_COMMENT);
        result(&mut record, &text, is_agreed.then_some(Reason::Agreed));
    }
    if let Some(loser) = resigned.filter(|_| record.ending.is_none()) {
        let winner = ClaimedResult::Winner(Some(!loser));
        claim::settle(&mut record, Some(winner), Some(Reason::Resigned));
    }
    Ok(record)
}

/// SGF's own way to write `c4` is `cd`.
fn square(text: &str) -> Option<Square> {
    match *text.as_bytes() {
        [column @ b'a'..=b'j', row @ b'a'..=b'j'] => Square::new(column - b'a', row - b'a'),
        _ => text.parse().ok(),
    }
}

fn value(properties: &[Property], name: &str) -> Option<String> {
    let property = properties.iter().find(|property| property.name == name)?;
    Some(fold(&property.value).trim().to_owned())
}

fn start(properties: &[Property], options: &ReadOptions) -> Result<KnownStart, Problem> {
    if let Some(game) = value(properties, "GM")
        && !(game.contains("othello") || game.contains("reversi") || game == "2")
    {
        return Err(Problem::Unsupported(messages::ggf_other_game(excerpt(&game))));
    }
    // A type is `[s]SIZE[k][a][rDISCS]`: synchronous, with komi, anti, with a random start.
    let kind = value(properties, "TY").or_else(|| value(properties, "SZ"));
    let size = kind.as_deref().map(size).transpose()?.flatten();
    let goal = match &kind {
        Some(kind) if kind.contains('a') && !kind.contains("rand") => Goal::Fewest,
        Some(_) => Goal::Most,
        None => options.goal,
    };
    let position = match value(properties, "BO") {
        Some(text) => Some(first_position(&text)?),
        None => added_discs(properties, size.unwrap_or_default())?,
    };
    if let (Some(size), Some(position)) = (size, position)
        && size != position.size()
    {
        return Err(Problem::Malformed(messages::ggf_sizes_differ().to_owned()));
    }
    Ok(KnownStart { size: size.or(options.size), start: None, goal, position })
}

/// The size given by the first number of a type or board.
fn size(text: &str) -> Result<Option<Size>, Problem> {
    let text = text.split('r').next().unwrap_or_default();
    let mut numbers = text.split(|c: char| !c.is_ascii_digit());
    let Some(side) = numbers.find_map(|digits| digits.parse::<u64>().ok()) else { return Ok(None) };
    Size::try_from(side).map(Some).map_err(|error| Problem::Unsupported(error.to_string()))
}

/// `BO[8 -------- … *]`: the size, the rows and the side to move.
fn first_position(text: &str) -> Result<Position, Problem> {
    let side = size(text)?.unwrap_or_default().side();
    let text = text.trim_start_matches(|c: char| c.is_ascii_digit()).replace([' ', '\t', '>'], "");
    let cells: Option<String> = text.chars().map(board::cell).collect();
    let malformed = || Problem::Malformed(messages::ggf_bad_board(side));
    let mut cells = cells.filter(|cells| cells.len() == usize::from(side * side) + 1);
    let turn = match cells.as_mut().and_then(String::pop) {
        Some('X') => Color::Black,
        Some('O') => Color::White,
        _ => return Err(malformed()),
    };
    board::position(&cells.unwrap_or_default(), turn)
}

/// The board as SGF, GGF's parent, gives it: `AB[d5][e4]AW[d4][e5]PL[B]`.
fn added_discs(properties: &[Property], size: Size) -> Result<Option<Position>, Problem> {
    let mut cells = vec!['-'; size.area() as usize];
    for Property { name, value } in properties {
        let disc = match name.as_str() {
            "AB" => 'X',
            "AW" => 'O',
            _ => continue,
        };
        let index = square(value).and_then(|square| square.index(size));
        let why = || Problem::Malformed(messages::ggf_bad_square(name, excerpt(value)));
        cells[index.ok_or_else(why)? as usize] = disc;
    }
    let turn = value(properties, "PL").and_then(|side| board::side(&side)).unwrap_or(Color::Black);
    let any = cells.iter().any(|&cell| cell != '-');
    any.then(|| board::position(&String::from_iter(cells), turn)).transpose()
}

fn describe(record: &mut Record, properties: &[Property]) {
    const READ_ELSEWHERE: [&str; 13] =
        ["GM", "TY", "BO", "RE", "B", "W", "FF", "CA", "AP", "SZ", "AB", "AW", "PL"];
    let mut skipped: Vec<&str> = Vec::new();
    for Property { name, value } in properties {
        if READ_ELSEWHERE.contains(&name.as_str()) {
            continue;
        }
        let Some(value) = unless_unknown(value) else { continue };
        match (name.as_str(), TAGS.iter().find(|(property, _)| property == name)) {
            (_, Some((_, tag))) => record.set_tag(tag, value),
            ("PB", _) => record.players.black = Some(value),
            ("PW", _) => record.players.white = Some(value),
            ("EV", _) => record.set_tag("Event", value),
            ("RO", _) => record.set_tag("Round", value),
            ("BR", _) => record.set_tag("BlackElo", value),
            ("WR", _) => record.set_tag("WhiteElo", value),
            ("DT", _) => date::describe(record, &value),
            ("CO", _) if value == AGREED_COMMENT => {}
            ("CO", _) if let Some(event) = value.strip_prefix(EVENT_COMMENT) => {
                record.set_tag("Event", event);
            }
            (name, _) if skipped.len() < 8 && !skipped.contains(&name) => skipped.push(name),
            _ => {}
        }
    }
    if !skipped.is_empty() {
        record.notes.push(messages::properties_dropped(outflank_language::list(skipped)));
    }
}

/// `+12.000` for Black, then `:r` if resigned, `:t` on time or `:s` by agreement. SGF has `W+12`.
fn result(record: &mut Record, text: &str, commented: Option<Reason>) {
    if let Some((claim, reason)) = claim::in_words(text) {
        return claim::settle(record, Some(claim), reason);
    }
    let (margin, how) = text.split_once(':').unwrap_or((text, ""));
    let reason = match how.trim() {
        "r" => Some(Reason::Resigned),
        "t" => Some(Reason::Timeout),
        "s" => Some(Reason::Agreed),
        // The game is adjourned, and its number is no result.
        "l" => return,
        _ => commented,
    };
    let margin = margin.replace("w+", "-").replace("b+", "+").replace(',', ".");
    let (whole, fraction) = margin.trim().split_once('.').unwrap_or((margin.trim(), ""));
    let claim = match whole.parse::<i32>() {
        // Komi, a handicap in discs, can leave a fraction that decides an otherwise level game.
        Ok(0) if fraction.contains(|c| matches!(c, '1'..='9')) => {
            Some(ClaimedResult::Margin(if whole.starts_with('-') { -1 } else { 1 }))
        }
        Ok(margin) => Some(ClaimedResult::Margin(margin)),
        Err(_) => ClaimedResult::parse(text),
    };
    if claim.is_none() && !matches!(text, "" | "?" | "void") {
        record.notes.push(messages::result_not_understood(quoted(text)));
    }
    // NBoard and Edax write a margin for a game in progress too.
    let in_progress = reason.is_none() && record.ending.is_none();
    let placeholder = match claim {
        Some(ClaimedResult::Margin(margin)) => !(1..=100).contains(&margin.unsigned_abs()),
        _ => false,
    };
    claim::settle(record, claim.filter(|_| !(in_progress && placeholder)), reason);
}
