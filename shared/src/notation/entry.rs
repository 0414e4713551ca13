//! A game given as labelled fields: a row of a table, or an object in JSON.

use std::mem::take;

use super::claim;
use super::error::quoted;
use super::fold::fold;
use super::pgn::{self, Header};
use super::record::shortened;
use super::replay::can_play;
use super::{PackedReading, Problem, ReadOptions, board, messages, text};
use crate::{Color, Game, Size};

/// Labels that start so hold squares that were not played.
const ADVICE: [&str; 10] = [
    "analysis",
    "best",
    "pv",
    "hint",
    "legal",
    "valid",
    "available",
    "possible",
    "variation",
    "flip",
];
const MOST_OTHER_VALUES: usize = 100;
const LONGEST_POSITION: usize = 200;

/// What a column's heading, a key or the label of a line stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Moves,
    /// The position or the moves that the game was started from, or just an opening's name.
    Opening,
    /// A PGN tag.
    Tag(&'static str),
    Winner,
    /// Why the game ended.
    Reason,
    /// The goal, the start, or a variant's name.
    Variant,
    Size,
}

#[derive(Default)]
pub struct Entry {
    pub moves: String,
    pub opening: String,
    pub header: Header,
    /// The words for its variant, as in PGN's tag.
    variant: String,
    /// A side, a player's name, or a word for a draw.
    winner: String,
    /// A result that is not understood. It is reported unless the winner is known.
    unclear_result: String,
    /// Values under other labels. One may be the first position, or more of the moves.
    others: Vec<String>,
}

/// A label's letters and digits in lower case, so that `Black_Elo` and `blackElo` are the same.
pub fn plain_label(label: &str) -> String {
    const LONGEST: usize = 100;
    let mut plain = fold(label.get(..label.len().min(LONGEST)).unwrap_or_default());
    plain.retain(char::is_alphanumeric);
    plain
}

/// Whether a plain label is for moves that could be played, or for the discs that one turns.
pub fn is_advice(label: &str) -> bool {
    ADVICE.iter().any(|start| label.starts_with(start))
}

/// Whether what stands under a plain label is no part of the game, however it looks.
pub fn never_holds_moves(label: &str) -> bool {
    is_advice(label) || label.ends_with("id")
}

/// The side that a folded value names.
pub fn side(value: &str) -> Option<Color> {
    match value {
        "p1" => Some(Color::Black),
        "p2" => Some(Color::White),
        word => board::side(word),
    }
}

impl Field {
    pub fn labelled(label: &str) -> Option<Self> {
        Some(match plain_label(label).as_str() {
            "moves" | "gamemoves" | "movelist" | "transcript" | "kifu" | "棋譜" => Self::Moves,
            "opening" | "openingmoves" | "initialmoves" | "startpos" | "startposition"
            | "initialposition" => Self::Opening,
            "black" | "blackplayer" | "blackname" | "黒" | "黒番" | "先手" | "noir" | "schwarz" => {
                Self::Tag("Black")
            }
            "white" | "whiteplayer" | "whitename" | "白" | "白番" | "後手" | "blanc" | "weiß" => {
                Self::Tag("White")
            }
            "blackelo" | "blackrating" => Self::Tag("BlackElo"),
            "whiteelo" | "whiterating" => Self::Tag("WhiteElo"),
            "event" | "tournament" | "大会" => Self::Tag("Event"),
            "round" => Self::Tag("Round"),
            "date" | "created" | "createdat" | "endedat" | "日付" | "対局日" => {
                Self::Tag("Date")
            }
            "result" | "score" | "結果" => Self::Tag("Result"),
            "winner" => Self::Winner,
            "termination" | "reason" | "status" => Self::Reason,
            "variant" | "goal" | "start" => Self::Variant,
            "size" | "boardsize" => Self::Size,
            _ => return None,
        })
    }
}

impl Entry {
    /// Takes in a field. Programs mean many things by `status` or `variant`, so there a value that
    /// is not known is left out.
    pub fn set(&mut self, field: Field, value: &str) {
        let whole = value.trim();
        let value = &*shortened(whole);
        match field {
            Field::Moves if text::first_square(&self.moves).is_some() => self.add_other(value),
            Field::Moves => self.moves = whole.to_owned(),
            Field::Opening => self.opening = value.to_owned(),
            Field::Tag(name @ ("BlackElo" | "WhiteElo")) => self.header.set(name, &rating(value)),
            Field::Tag("Result") if claim::understand(value).is_none() => {
                self.unclear_result = value.to_owned();
            }
            Field::Tag(name) => self.header.set(name, value),
            Field::Winner => self.winner = value.to_owned(),
            Field::Reason if pgn::reason(value).is_some() => self.header.set("Termination", value),
            Field::Reason => {}
            Field::Size if value.parse::<u8>().is_ok() => {
                self.set(Field::Variant, &format!("{value}x{value}"));
            }
            Field::Variant | Field::Size => self.variant += &pgn::known_variant_words(value),
        }
    }

    /// Takes in a value whose label does not say what it is, if it may be a position or moves.
    pub fn add_other(&mut self, value: &str) {
        let may_matter = || may_be_position(value) || text::only_squares(value).is_some();
        if self.others.len() < MOST_OTHER_VALUES && may_matter() {
            self.others.push(shortened(value).into_owned());
        }
    }

    /// Takes over what the other entry says about the game, apart from its moves.
    pub fn fill_from(&mut self, other: Self) {
        self.header.fill_from(other.header);
        self.variant += &other.variant;
        self.others.extend(other.others.into_iter().take(MOST_OTHER_VALUES - self.others.len()));
        for (own, others) in [
            (&mut self.opening, other.opening),
            (&mut self.winner, other.winner),
            (&mut self.unclear_result, other.unclear_result),
        ] {
            if own.is_empty() {
                *own = others;
            }
        }
    }

    /// Gives each player's name and rating to the other side.
    pub fn swap_sides(&mut self) {
        for [black, white] in [["Black", "White"], ["BlackElo", "WhiteElo"]] {
            let swapped = [(white, self.header.remove(black)), (black, self.header.remove(white))];
            for (name, value) in swapped {
                self.header.set(name, &value.unwrap_or_default());
            }
        }
    }

    /// Its game, or several if its moves hold several.
    pub fn read(mut self, line: usize, options: &ReadOptions) -> PackedReading {
        self.complete_header();
        let read = |moves: &str| text::read_field(moves, &self.header, line, options);
        let mut reading = read(&self.moves);
        // Some programs give the moves after the opening, and others give them all.
        if let Some(opening) = self.start() {
            let joined = read(&format!("{opening} {}", self.moves));
            let is_repeated = text::first_square(&opening) == text::first_square(&self.moves);
            if joined.error_count() == 0 || reading.error_count() > 0 && !is_repeated {
                reading = joined;
            }
        }
        let notes = take(&mut reading.notes);
        let Some(record) = reading.last_record() else { return reading };
        record.notes.extend(notes);
        if let Some(more) = self.others.iter().find(|more| continues(&record.game, more)) {
            let problem = Problem::Malformed(messages::other_moves(quoted(more)));
            reading.refuse_last_record(problem.at(line));
        }
        reading
    }

    /// Turns the fields that are not tags into the tags that say the same.
    fn complete_header(&mut self) {
        let result = self.header.get("Result").is_none().then(|| self.result());
        let tags = [
            ("Variant", Some(self.variant.clone())),
            ("Result", result),
            ("FEN", self.first_position()),
        ];
        for (name, value) in tags {
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                self.header.set(name, &value);
            }
        }
    }

    fn result(&self) -> String {
        let winner = plain_label(&self.winner);
        let is_named = |tag| self.header.get(tag).is_some_and(|name| plain_label(name) == winner);
        let named = match (is_named("Black"), is_named("White")) {
            (true, false) => Some(Color::Black),
            (false, true) => Some(Color::White),
            _ => None,
        };
        match side(&winner).or(named) {
            _ if matches!(winner.as_str(), "" | "none") => self.unclear_result.clone(),
            Some(side) => side.as_str().to_owned(),
            None => self.winner.clone(),
        }
    }

    /// A position among its values. One with a disc on the first move's square is a later one.
    fn first_position(&self) -> Option<String> {
        let mut positions = std::iter::once(&self.opening)
            .chain(&self.others)
            .filter(|value| may_be_position(value))
            .filter_map(|value| Some((value, pgn::fen::read(value).ok()?)))
            .peekable();
        // Most entries have no position, and are spared reading their moves.
        positions.peek()?;
        let first_move = text::first_square(&self.moves)?;
        let (value, _) = positions.find(|(_, position)| position.empties().contains(first_move))?;
        Some(value.clone())
    }

    /// The opening as text to put before the moves, unless it is only a name.
    fn start(&self) -> Option<String> {
        if let Some(squares) = text::only_squares(&self.opening) {
            return Some(squares.iter().map(|square| format!("{square} ")).collect());
        }
        let opening = self.opening.get(..self.opening.len().min(LONGEST_POSITION))?;
        board::leading(&fold(opening), || None).map(|_| format!("{opening};"))
    }
}

/// A quick test, which spares names, dates and numbers the parser.
fn may_be_position(value: &str) -> bool {
    let side = usize::from(Size::Six.side());
    let is_long_enough = value.len() >= side * side || value.matches('/').count() >= side - 1;
    is_long_enough && value.len() <= LONGEST_POSITION
}

/// Whether a text is moves that go on with the game, from its end or from its start.
fn continues(game: &Game, moves: &str) -> bool {
    let Some(squares) = text::only_squares(moves) else { return false };
    let played = game.squares().count();
    let repeats_game = squares.iter().copied().take(played).eq(game.squares());
    let further = if repeats_game { &squares[played..] } else { &squares };
    !further.is_empty() && can_play(game, further)
}

/// A rating as a plain number, where a spreadsheet has written `1,510`, `1 510,5` or `1.51E+03`.
fn rating(value: &str) -> String {
    let mut plain = fold(value).replace(',', ".");
    if let [_, b'.' | b' ' | b'\'', _, _, _] | [_, b'.' | b' ' | b'\'', _, _, _, b'.', ..] =
        plain.as_bytes()
    {
        plain.remove(1);
    }
    let number = plain.parse::<f64>().ok().filter(|number| (0.0..1e5).contains(number));
    number.map_or_else(|| value.to_owned(), |number| number.to_string())
}
