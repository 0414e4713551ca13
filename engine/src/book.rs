//! The opening books, which `outflank-engine train book` makes.
//!
//! After `OFBK` and the version, each move is six bytes: the key of its position as a little-endian
//! `u32`, its square on the [standard](Symmetry::standard) board, and its value in half discs as an
//! `i8`. They are in the order of their keys, and then best first.

use outflank_shared::{Color, Goal, Ply, Position, Size, Square, Start, Symmetry};

use crate::MoveValue;

pub(crate) const HEADER: &[u8] = b"OFBK\x01";
/// The 6×6 book ends where the expert solves positions itself, with this many empty squares.
pub(crate) const SIX_SOLVED_FROM: u32 = 22;
/// For variety the expert plays any move within this many discs of the book's best, …
const NEAR_BEST: f32 = 2.0;
/// … unless that leaves it more than this many worse off than it started.
const MOST_GIVEN_AWAY: f32 = 3.0;

pub(crate) type Entry = [u8; 6];

/// The moves that the opening book has for a position, best first. Values are estimates on 8×8, and
/// proved on 6×6. No other variant has a book.
///
/// ```
/// use outflank_shared::{Goal, Position, Size, Start};
///
/// let start = Position::start(Size::Six, Start::Standard);
/// let moves = outflank_engine::book_moves(&start, Goal::Most);
/// assert_eq!((moves.len(), moves[0].discs), (4, -4.0));
/// ```
pub fn book_moves(position: &Position, goal: Goal) -> Vec<MoveValue> {
    let file: &[u8] = match (position.size(), goal) {
        (Size::Six, Goal::Most) => include_bytes!("../weights/book-6.bin"),
        (Size::Eight, Goal::Most) => include_bytes!("../weights/book-8.bin"),
        _ => return Vec::new(),
    };
    let entries: &[Entry] = file[HEADER.len()..].as_chunks().0;
    let standard = Symmetry::standard(position);
    let wanted = key(&standard);
    let key_of = |&[a, b, c, d, ..]: &Entry| u32::from_le_bytes([a, b, c, d]);
    let from = entries.partition_point(|entry| key_of(entry) < wanted);
    let legal = position.legal_moves();
    let indexed = Vec::from_iter(legal.iter().map(|it| (standard_index(position, it), it)));
    let mut moves = Vec::new();
    for &[.., index, halves] in entries[from..].iter().take_while(|entry| key_of(entry) == wanted) {
        let discs = f32::from(halves.cast_signed()) / 2.0;
        let value = |square| MoveValue { square, discs, line: vec![Ply::Place(square)] };
        moves.extend(indexed.iter().filter(|it| it.0 == index).map(|it| value(it.1)));
    }
    moves
}

/// The book's moves that the expert chooses among.
pub(crate) fn sound_book_moves(position: &Position, goal: Goal) -> Vec<Square> {
    let moves = book_moves(position, goal);
    let best = moves.first().map_or(0.0, |best| best.discs);
    let start = book_moves(&Position::start(position.size(), Start::Standard), goal);
    let for_black = start.first().map_or(0.0, |first| first.discs);
    let started_with = if position.turn() == Color::Black { for_black } else { -for_black };
    let least = (best - NEAR_BEST).max(started_with - MOST_GIVEN_AWAY).min(best);
    moves.iter().filter(|it| it.discs >= least).map(|it| it.square).collect()
}

/// FNV-1a of a standard position.
pub(crate) fn key(standard: &Position) -> u32 {
    let discs = Color::ALL.map(|color| standard.discs(color).bits().to_le_bytes());
    let bytes = discs.into_iter().flatten().chain([standard.turn() as u8]);
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Moves that a position's own symmetry makes alike share one index.
pub(crate) fn standard_index(position: &Position, square: Square) -> u8 {
    Symmetry::standard_move(position, square).index(position.size()).unwrap_or_default() as u8
}
