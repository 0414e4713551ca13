//! A set-up position as Edax writes it in PGN: the last row first, `p` for Black and `P` for White.

use crate::notation::fold::fold;
use crate::notation::{Problem, board, messages};
use crate::{Color, Position};

pub fn read(text: &str) -> Result<Position, Problem> {
    if let Some(position) = board::leading(&fold(text)) {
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
