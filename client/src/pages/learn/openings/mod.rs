//! Openings: `/openings` lists them, and `/openings/drill` has one played from memory.

mod contents;
mod drill;
mod table;

pub use contents::contents;
use outflank_shared::opening::Opening;
use outflank_shared::{Color, Game, Variant};
pub use table::page as drill_page;

use crate::game::link;
use crate::progress::{Key, Marks};
use crate::text::openings as text;

/// The game of some moves from the usual start.
fn line(moves: &str) -> Result<Game, String> {
    let mut game = Game::new(Variant::default());
    link::play_all(&mut game, moves).map(|()| game)
}

/// The last named opening that a line passes through.
fn name(line: &Game) -> &'static str {
    Opening::reached(line, usize::MAX).map_or(text::own_line(), Opening::name)
}

fn drill_address(moves: &str, side: Color) -> String {
    format!("/openings/drill#moves={moves}&side={}", side.as_str())
}

fn drilled(moves: &str, side: Color) -> Key<'_> {
    Key::Drilled(if side == Color::Black { 'b' } else { 'w' }, moves)
}

/// The address of each missed move that is due, the oldest first.
fn slip_addresses(marks: &Marks) -> Vec<String> {
    let is_sound = |&(moves, made): &(&str, usize)| {
        line(moves).is_ok_and(|line| made <= line.squares().count())
    };
    marks
        .slips()
        .into_iter()
        .filter(is_sound)
        .map(|(moves, made)| slip_address(moves, made))
        .collect()
}

fn slip_address(moves: &str, made: usize) -> String {
    format!("/openings/drill#moves={moves}&from={made}")
}
