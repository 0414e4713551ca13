//! What a JSON value says about a game, and how the parts come together.

use std::mem::{replace, take};

use super::place::Place;
use crate::Color;
use crate::notation::entry::{self, Entry, Field};
use crate::notation::error::quoted;
use crate::notation::pgn::{self, Header};
use crate::notation::{Ending, PackedReading, Problem, ReadOptions, Record, messages, text};
use crate::protocol::Reason;

#[derive(Default)]
pub struct Part {
    entry: Entry,
    rank: Rank,
    is_object: bool,
    /// The key under which its moves stand.
    key: String,
    /// The key of another list, which has as good a claim to be the moves.
    rival_key: Option<String>,
    /// What an object gives as its move, beside any lists.
    played: Option<String>,
    /// Othello Quest's last word on a game, such as `LOSE:RESIGN`.
    verdict: String,
    /// Whether the first of the players says that it had White.
    is_swapped: bool,
}

/// How surely a part's moves are its object's. "Named" ones stand under a key that says so.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    #[default]
    NoMoves,
    Move,
    NamedMove,
    List,
    /// A named list in an object further in.
    InnerList,
    NamedList,
}

pub struct Games<'a> {
    pub reading: PackedReading,
    line: usize,
    options: &'a ReadOptions,
}

impl Part {
    pub fn object() -> Self {
        Self { is_object: true, ..Self::default() }
    }

    pub fn number(place: Place, number: u64) -> Self {
        let mut part = Self::default();
        if place.key != "name" && !place.holds_moves() {
            part.describe(place, &number.to_string());
        }
        part
    }

    pub fn string(place: Place, text: &str, games: &Games) -> Self {
        let rank = match text::only_squares(text).map(|squares| squares.len()) {
            _ if place.holds_moves() => Rank::NamedList,
            _ if entry::never_holds_moves(place.key) => Rank::NoMoves,
            // Whatever a list of moves calls a move is one, so that a bad one is reported.
            None if place.is_remark && matches!(place.key, "move" | "m") => Rank::NamedMove,
            Some(0 | 1) if place.holds_move() => Rank::NamedMove,
            Some(0 | 1) => Rank::Move,
            _ if place.is_remark => Rank::NoMoves,
            Some(_) => Rank::List,
            None if games.are_in(text) => Rank::List,
            None => Rank::NoMoves,
        };
        let mut part = Self { rank, ..Self::default() };
        if part.rank > Rank::NoMoves {
            part.entry.moves = text.to_owned();
        }
        if part.rank < Rank::List {
            part.describe(place, text);
        }
        part
    }

    fn describe(&mut self, place: Place, value: &str) {
        let tag =
            |black, white| Field::Tag(if place.side == Some(Color::Black) { black } else { white });
        match (place.key, place.side, place.field) {
            ("name" | "username", Some(_), _) if value.contains(char::is_alphabetic) => {
                self.entry.set(tag("Black", "White"), value);
            }
            ("rating" | "elo" | "oldr", Some(_), _) => {
                self.entry.set(tag("BlackElo", "WhiteElo"), value)
            }
            ("color" | "colour" | "side", Some(side), _) => {
                self.is_swapped = entry::side(&entry::plain_label(value)) == Some(!side);
            }
            ("s" | "finalstatus", ..) => self.verdict = entry::plain_label(value),
            // One number is an evaluation, or one player's discs.
            ("score", ..) if value.parse::<f64>().is_ok() => {}
            (_, None, Some(field)) => self.entry.set(field, value),
            _ => {}
        }
    }

    /// Adds to a list: a game of its own, some of a game's moves, or facts such as a player's name.
    pub fn add_element(&mut self, element: Self, games: &mut Games) {
        if element.rank == Rank::NoMoves {
            self.fill_from(element);
        } else if let Some(played) = element.played.as_ref().filter(|_| element.rank <= Rank::List)
        {
            self.append_moves(played);
        } else if element.is_object && element.rank >= Rank::List {
            games.add(element);
        } else {
            self.append_moves(&element.entry.moves);
        }
    }

    pub fn into_list(mut self, place: Place) -> Self {
        if place.holds_moves() {
            self.rank = Rank::NamedList;
        } else if !place.is_remark && !self.entry.moves.is_empty() {
            self.rank = Rank::List;
        }
        self
    }

    pub fn add_member(&mut self, place: Place, mut member: Self, games: &mut Games) {
        if place.field == Some(Field::Opening) {
            self.entry.opening = member.entry.moves;
            return;
        }
        let rank = member.rank_under(place);
        if rank == Rank::NamedMove && !member.is_object {
            self.played.get_or_insert_with(|| member.entry.moves.clone());
        }
        // An object may list its games under their ids.
        if rank == Rank::InnerList && self.rank == Rank::InnerList {
            games.add(replace(self, Self::object()));
        }
        let moves = take(&mut member.entry.moves);
        if rank > self.rank {
            let passed_over = replace(&mut self.entry.moves, moves);
            if self.rank >= Rank::List {
                self.entry.add_other(&passed_over);
            }
            self.rank = rank;
            self.key =
                if member.rival_key.is_some() { take(&mut member.key) } else { place.key.into() };
            self.rival_key = member.rival_key.take();
        } else if rank == Rank::NamedList {
            self.entry.set(Field::Moves, &moves);
        } else if rank == self.rank && (rank < Rank::List || are_numbered(&self.key, place.key)) {
            self.append_moves(&moves);
        } else if rank >= Rank::List {
            self.entry.add_other(&moves);
            if rank == self.rank {
                self.rival_key = Some(place.key.to_owned());
            }
        }
        self.fill_from(member);
    }

    /// Its rank as a member of an object.
    fn rank_under(&self, place: Place) -> Rank {
        match self.rank {
            Rank::NamedList if self.is_object => Rank::InnerList,
            // These keys have other meanings too, so they count only with moves under them.
            Rank::List if !self.is_object && matches!(place.key, "history" | "record") => {
                Rank::NamedList
            }
            rank => rank,
        }
    }

    /// A blank line lets the text's reader start another game, if the moves show one.
    fn append_moves(&mut self, moves: &str) {
        if !self.entry.moves.is_empty() {
            self.entry.moves += if moves.len() > "pass".len() { "\n\n" } else { " " };
        }
        self.entry.moves += moves;
    }

    fn fill_from(&mut self, other: Self) {
        self.entry.fill_from(other.entry);
        self.is_swapped |= other.is_swapped;
        if !other.verdict.is_empty() {
            self.verdict = other.verdict;
        }
    }
}

/// Whether two keys differ only in their numbers, as `game1` and `game2` do.
fn are_numbered(first: &str, second: &str) -> bool {
    first.trim_end_matches(char::is_numeric) == second.trim_end_matches(char::is_numeric)
}

impl<'a> Games<'a> {
    pub fn new(line: usize, options: &'a ReadOptions) -> Self {
        Self { reading: PackedReading::default(), line, options }
    }

    /// Whether a string that is more than moves, such as PGN or a sentence, holds a game.
    fn are_in(&self, text: &str) -> bool {
        let is_game = |record: &Record| record.game.plies().len() > 2 || record.set_up().is_some();
        text.len() >= "f5d6c3".len()
            && text::read_field(text, &Header::default(), self.line, self.options)
                .records()
                .any(|record| is_game(&record.unpack()))
    }

    pub fn add(&mut self, mut part: Part) {
        if part.rank < Rank::List || self.reading.is_full() {
            return;
        }
        if let Some(rival) = &part.rival_key {
            let why = messages::json_two_lists(quoted(&part.key), quoted(rival));
            return self.reading.add(Err(Problem::Malformed(why).at(self.line)));
        }
        if part.is_swapped {
            part.entry.swap_sides();
        }
        let mut reading = part.entry.read(self.line, self.options);
        let note = messages::json_game_without_moves();
        if reading.game_count() == 0 && !self.reading.notes.iter().any(|known| known == note) {
            self.reading.notes.push(note.to_owned());
        }
        if let Some(record) = reading.last_record() {
            record.ending = record.ending.or_else(|| ending(record, &part.verdict));
        }
        self.reading.append(reading);
    }
}

/// The verdict is on the side to move.
fn ending(record: &Record, verdict: &str) -> Option<Ending> {
    let mover = record.game.turn()?;
    let outcomes = [("lose", Some(!mover)), ("win", Some(mover)), ("draw", None)];
    let (_, winner) = outcomes.into_iter().find(|(word, _)| verdict.starts_with(word))?;
    let has_left = verdict.ends_with("disconnect").then_some(Reason::Abandoned);
    Some(Ending { winner, reason: pgn::reason(verdict).or(has_left) })
}
