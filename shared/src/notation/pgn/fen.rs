//! A set-up position as Edax writes it in PGN: the last row first, `p` for Black and `P` for White.

use crate::notation::fold::fold;
use crate::notation::{Problem, board, messages};
use crate::{Color, Position};

pub fn read(text: &str) -> Result<Position, Problem> {
    if let Some(position) = board::leading(&fold(text), || None) {
        return position.map(|(position, _)| position);
    }
    let malformed = || Problem::Malformed(messages::pgn_bad_fen().to_owned());
    let mut fields = text.split_whitespace();
    let rows: Vec<&str> = fields.next().unwrap_or_default().rsplit('/').take(11).collect();
    let turn = fields.next().and_then(|side| board::side(&fold(side))).ok_or_else(malformed)?;
    let mut cells = String::new();
    for (index, row) in rows.iter().enumerate() {
        for character in row.replace("10", "55").chars().take(11) {
            match character {
                'p' => cells.push('X'),
                'P' => cells.push('O'),
                _ => cells += &"-".repeat(character.to_digit(10).ok_or_else(malformed)? as usize),
            }
        }
        if cells.len() != (index + 1) * rows.len() {
            return Err(malformed());
        }
    }
    board::position(&cells, turn)
}

/// The position at the start of a line and the rest of the folded line, or `None` if it has no FEN.
pub fn leading<'a>(line: &str, folded: &'a str) -> Option<Result<(Position, &'a str), Problem>> {
    let (rows, after) = folded.trim_start().split_once(' ')?;
    let is_fen = rows.chars().all(|c| matches!(c, 'p' | '/' | '0'..='9'))
        && rows.contains('p')
        && rows.matches('/').count() >= 5;
    let after_turn = after.trim_start().trim_start_matches(char::is_alphabetic);
    is_fen.then(|| Ok((read(line)?, after_turn)))
}

pub fn write(position: &Position) -> String {
    let cells = position.board();
    let side = usize::from(position.size().side());
    let row = |start: usize| {
        let discs = cells[start..start + side].replace('X', "p").replace('O', "P");
        (1..=side).rev().fold(discs, |row, run| row.replace(&"-".repeat(run), &run.to_string()))
    };
    let rows: Vec<String> = (0..side).rev().map(|index| row(index * side)).collect();
    format!(
        "{} {} - - 0 1",
        rows.join("/"),
        if position.turn() == Color::Black { 'b' } else { 'w' }
    )
}
