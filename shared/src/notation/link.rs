//! The site's own links, which carry a game in their fragment: `/replay#moves=c2b4&size=6&black=Ann`.
//! Defaults are left out. `docs/game-files.md` lists the fields.
//!
//! ```
//! use outflank_shared::notation::link;
//!
//! let record = link::parse("moves=f5d6&black=Ann&event=Club+night&review=on")?;
//! assert_eq!(record.tag("Event"), Some("Club night"));
//! assert_eq!(link::write(&record), "moves=f5d6&black=Ann&event=Club+night");
//! assert_eq!(link::write_game(&record.game), "moves=f5d6");
//! # Ok::<(), outflank_shared::notation::Problem>(())
//! ```

use std::borrow::Cow;
use std::ops::Range;

use super::error::{excerpt, quoted};
use super::record::unless_unknown;
use super::{Ending, Problem, Record, board, messages};
use crate::protocol::Reason;
use crate::{ByColor, Color, Game, Goal, Position, Size, Start, Variant};

/// The pages that take a game from their address.
const PAGES: [&str; 3] = ["/replay", "/analysis", "/play"];
/// What mail puts before a line that it quotes.
const MAIL_QUOTES: [char; 2] = ['>', ' '];

const GOALS: [(&str, Goal); 2] = [("most", Goal::Most), ("fewest", Goal::Fewest)];
const SIZES: [(&str, Size); 3] = [("6", Size::Six), ("8", Size::Eight), ("10", Size::Ten)];
const STARTS: [(&str, Start); 3] =
    [("standard", Start::Standard), ("open", Start::Open), ("balanced", Start::Balanced)];
const COLORS: [(&str, Color); 2] = [("black", Color::Black), ("white", Color::White)];
const WINNERS: [(&str, Option<Color>); 3] =
    [("black", Some(Color::Black)), ("white", Some(Color::White)), ("none", None)];
const REASONS: [(&str, Reason); 5] = [
    ("resigned", Reason::Resigned),
    ("timeout", Reason::Timeout),
    ("abandoned", Reason::Abandoned),
    ("agreed", Reason::Agreed),
    ("aborted", Reason::Aborted),
];
/// The fields that are PGN's tags.
const TAGS: [(&str, &str); 6] = [
    ("event", "Event"),
    ("site", "Site"),
    ("date", "Date"),
    ("round", "Round"),
    ("black-rating", "BlackElo"),
    ("white-rating", "WhiteElo"),
];

/// The fragment for a game's variant, first position and moves, without the `#`.
pub fn write_game(game: &Game) -> String {
    let variant = game.variant();
    let usual = Variant::default();
    let first = game.position_after(0);
    let mut fragment = "moves=".to_owned();
    fragment.extend(game.squares().map(|square| square.to_string()));
    let mut add = |name, value| add(&mut fragment, name, value);
    add("goal", name_of(variant.goal, &GOALS).filter(|_| variant.goal != usual.goal));
    let board = first.board();
    if first == Position::start(variant.size, variant.start) {
        add("size", name_of(variant.size, &SIZES).filter(|_| variant.size != usual.size));
        add("start", name_of(variant.start, &STARTS).filter(|_| variant.start != usual.start));
    } else {
        add("board", Some(&board));
        add("turn", name_of(first.turn(), &COLORS));
    }
    fragment
}

/// The same, with the names, an early ending, the occasion and the ratings.
pub fn write(record: &Record) -> String {
    let mut fragment = write_game(&record.game);
    for (name, color) in COLORS {
        add(&mut fragment, name, record.players[color].as_deref());
    }
    if let Some(ending) = record.ending.filter(|ending| ending.reason != Some(Reason::Finished)) {
        add(&mut fragment, "winner", name_of(ending.winner, &WINNERS));
        add(&mut fragment, "by", ending.reason.and_then(|reason| name_of(reason, &REASONS)));
    }
    let score = record.recorded_score.map(|score| format!("{}-{}", score.black, score.white));
    add(&mut fragment, "score", score.as_deref());
    for (name, tag) in TAGS {
        add(&mut fragment, name, record.tag(tag));
    }
    fragment
}

fn add(fragment: &mut String, name: &str, value: Option<&str>) {
    if let Some(value) = value.filter(|value| !value.is_empty()) {
        fragment.extend(["&", name, "="]);
        fragment.extend(form_urlencoded::byte_serialize(value.as_bytes()));
    }
}

fn name_of<T: PartialEq>(value: T, choices: &[(&'static str, T)]) -> Option<&'static str> {
    choices.iter().find(|(_, choice)| *choice == value).map(|&(name, _)| name)
}

/// The game in a fragment, given without its `#`. With no fields, it is a new ordinary game.
pub fn parse(fragment: &str) -> Result<Record, Problem> {
    let fields = Fields(fragment);
    record(&fields, &fields.get("moves").unwrap_or_default())
}

/// Where the link lies that has its `#` at `hash`, if it is one of ours. The host may be any.
pub(super) fn around(text: &str, hash: usize) -> Option<Range<usize>> {
    let in_address = |c: char| c.is_ascii_graphic() && !"#\"'<>()[]{},;|".contains(c);
    let start = text[..hash].trim_end_matches(in_address).len();
    let path = text[start..hash].split('?').next()?.trim_end_matches('/');
    if !PAGES.iter().any(|page| path.ends_with(page)) {
        return None;
    }
    let end = hash + 1 + fragment_length(&text[hash + 1..]);
    let fragment = mended_fragment(&text[start..end]);
    let fields = Fields(&fragment);
    fields.get("moves").or_else(|| fields.get("board"))?;
    // Markdown, HTML and mail give a link as its own label.
    let link = &text[start..end];
    let after_twin = |joint| text[end..].strip_prefix(joint)?.strip_prefix(link);
    let twin = ["](", "\">", " <", "<"].into_iter().find_map(after_twin);
    Some(start..twin.filter(|rest| word(rest).is_empty()).map_or(end, |it| text.len() - it.len()))
}

/// What starts the text and needs no escape in a fragment.
fn word(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || "*-._%+&=".contains(c));
    &text[..text.len() - rest.len()]
}

/// A fragment goes on over a line break, or a character that should have been escaped, if more
/// fields follow.
fn fragment_length(text: &str) -> usize {
    let mut end = word(text).len();
    while let Some(mark) = text[end..].chars().next().filter(|mark| !matches!(mark, '#' | '/')) {
        let after = &text[end + mark.len_utf8()..];
        let after = if mark == '\n' { after.trim_start_matches(MAIL_QUOTES) } else { after };
        let next = word(after);
        let goes_on = match mark {
            ';' if text[..end].ends_with("&amp") => true,
            '\n' if text[..end].ends_with('&') => next.contains('='),
            '\'' | '’' => next.starts_with(char::is_alphabetic),
            _ => next.split_once('&').is_some_and(|(_, field)| field.contains('=')),
        };
        if !goes_on {
            break;
        }
        end = text.len() - after.len() + next.len();
    }
    end
}

/// A link's fragment without what mail, HTML and Markdown's emphasis have added to it.
fn mended_fragment(link: &str) -> String {
    let after_hash = link.split_once('#').map_or("", |(_, fragment)| fragment);
    let fragment = &after_hash[..fragment_length(after_hash)];
    let opening = &link[..link.len() - link.trim_start_matches(['*', '_']).len()];
    let emphasis = if opening.is_empty() { "**" } else { opening };
    let fragment = fragment.trim_end_matches('.').strip_suffix(emphasis).unwrap_or(fragment);
    let lines = fragment.lines().map(|line| line.trim_start_matches(MAIL_QUOTES));
    String::from_iter(lines).replace("&amp;", "&")
}

/// The game in a link that [`around`] found.
pub(super) fn read(link: &str) -> Result<Record, Problem> {
    let fragment = mended_fragment(link);
    let fields = Fields(&fragment);
    // In an analysis, `moves` only leads to the position shown. The first of its lines is the game.
    let lines = fields.get("lines").or_else(|| fields.get("moves")).unwrap_or_default();
    let (main_line, other_lines) = lines.split_once('.').unwrap_or((&lines, ""));
    let mut record = record(&fields, main_line)?;
    if other_lines.contains(char::is_alphanumeric) {
        record.notes.push(messages::main_line_only().to_owned());
    }
    Ok(record)
}

fn record(fields: &Fields, moves: &str) -> Result<Record, Problem> {
    let mut game = first_position(fields)?;
    play_all(&mut game, moves)?;

    let mut record = Record::new(game);
    record.players = ByColor::from_fn(|color| name(fields, color));
    if let Some(winner) = fields.choice("winner", &WINNERS)? {
        record.ending = Some(Ending { winner, reason: fields.choice("by", &REASONS)? });
    }
    record.recorded_score = fields.get("score").map(|given| score(&given)).transpose()?;
    for (name, tag) in TAGS {
        if let Some(value) = fields.get(name).and_then(|value| unless_unknown(&value)) {
            record.set_tag(tag, value);
        }
    }
    Ok(record)
}

/// The first release gave whoever played its computer the name "You", which is nobody's name.
fn name(fields: &Fields, color: Color) -> Option<String> {
    let opponent = fields.get((!color).as_str()).unwrap_or_default();
    let name = unless_unknown(&fields.get(color.as_str())?)?;
    (name != "You" || !opponent.starts_with("Computer (")).then_some(name)
}

fn score(given: &str) -> Result<ByColor<u32>, Problem> {
    let discs = |text: &str| text.trim_end_matches('.').parse::<u8>().ok().map(u32::from);
    let sides = given.split_once('-');
    let score = sides
        .and_then(|(black, white)| Some(ByColor { black: discs(black)?, white: discs(white)? }));
    score.ok_or_else(|| Problem::Malformed(messages::link_bad_value("score", quoted(given))))
}

fn first_position(fields: &Fields) -> Result<Game, Problem> {
    let goal = fields.choice("goal", &GOALS)?.unwrap_or_default();
    if let Some(cells) = fields.get("board") {
        let turn = fields.choice("turn", &COLORS)?.unwrap_or(Color::Black);
        return Ok(Game::from_position(board::position(&cells, turn)?, goal));
    }
    let size = fields.choice("size", &SIZES)?.unwrap_or_default();
    let start = fields.choice("start", &STARTS)?.unwrap_or_default();
    Ok(Game::new(Variant { size, goal, start }))
}

/// Goes on with moves as a link spells them: `f5d6`.
pub fn play_all(game: &mut Game, moves: &str) -> Result<(), Problem> {
    let size = game.variant().size;
    let mut rest = moves;
    let mut number = game.squares().count();
    while let Some(column) = rest.chars().next() {
        number += 1;
        let after = rest[column.len_utf8()..].trim_start_matches(|c: char| c.is_ascii_digit());
        let name = &rest[..rest.len() - after.len()];
        let square = name.parse().map_err(|_| Problem::NotAMove { number, text: excerpt(name) })?;
        game.play(square).map_err(|reason| Problem::Illegal { number, square, size, reason })?;
        rest = after;
    }
    Ok(())
}

/// A fragment: `name=value` pairs between `&`.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    fn get(&self, name: &str) -> Option<Cow<'a, str>> {
        let mut fields = form_urlencoded::parse(self.0.as_bytes());
        fields.find(|(known, _)| known == name).map(|(_, value)| value)
    }

    /// What the field names, if it is there.
    fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, Problem> {
        let Some(given) = self.get(name) else { return Ok(None) };
        // A link may end a sentence.
        let given = given.trim_end_matches('.');
        match choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(given)) {
            Some(&(_, choice)) => Ok(Some(choice)),
            None => Err(Problem::Malformed(messages::link_bad_value(name, quoted(given)))),
        }
    }
}
