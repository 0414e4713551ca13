//! Boards drawn over several lines: a position's diagram, and a game's score sheet.

use std::mem::take;

use super::board;
use super::fold::fold;
use super::lines::lines;
use crate::{Color, Size, Square};

/// The cells of the diagram that starts the text, and its number of rows. `first` is the text's
/// first line, folded.
pub fn cells(first: &str, text: &str) -> Option<(String, usize)> {
    let side = board::diagram_row(first)?.len();
    let rows = lines(text).take(side).map(|row| board::diagram_row(&fold(row)));
    let cells = rows.collect::<Option<String>>()?;
    (cells.len() == side * side).then_some((cells, side))
}

/// Gives each line such as `Black to move` to one board, the one below it or else the one above.
#[derive(Default)]
pub struct TurnLines {
    waiting: Option<Color>,
    is_next_taken: bool,
}

impl TurnLines {
    /// Who moves on the board that takes the text's first `rows` lines.
    pub fn for_board(&mut self, text: &str, rows: usize) -> Option<Color> {
        self.waiting.take().or_else(|| {
            let is_no_board = |line: &&str| line.len() < Size::Six.area() as usize;
            let mut below = lines(text).skip(rows).take(3).take_while(is_no_board);
            let side = below.find_map(|line| board::side_to_move(&fold(line)));
            self.is_next_taken = side.is_some();
            side
        })
    }

    /// Takes note of a folded line, and returns whether a board has used it already.
    pub fn is_used(&mut self, line: &str) -> bool {
        let Some(side) = board::side_to_move(line) else { return false };
        // A lone `White` above a board may be anything.
        let is_worded = line.trim().contains([' ', '番']);
        self.waiting = (is_worded && !self.is_next_taken).then_some(side);
        take(&mut self.is_next_taken)
    }
}

/// The moves of the score sheet that starts the text, and its number of rows. It is a board with
/// each move's number on its square.
pub fn score_sheet(first: &str, text: &str) -> Option<(Vec<Square>, usize)> {
    numbers(first)?;
    let rows: Vec<_> = lines(text).take(10).map_while(|line| numbers(&fold(line))).collect();
    Size::ALL.into_iter().rev().find_map(|size| {
        let side = usize::from(size.side());
        Some((moves_in_order(rows.get(..side)?)?, side))
    })
}

fn moves_in_order(rows: &[Vec<Option<u16>>]) -> Option<Vec<Square>> {
    let side = rows.len();
    let label = |row: usize| Some(row as u16 + 1);
    let has_labels = |column: &usize| (0..side).all(|row| rows[row][*column] == label(row));
    let is_indented = rows.iter().all(|cells| cells.len() > side + 1 && cells[0].is_none());
    let margin = (0..2).find(has_labels).map_or(usize::from(is_indented), |column| column + 1);
    let mut moves: Vec<(u16, Square)> = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        let (squares, right_margin) = cells[margin..].split_at_checked(side)?;
        right_margin.iter().all(|&cell| cell.is_none() || cell == label(row)).then_some(())?;
        for (column, &number) in (0..).zip(squares) {
            moves.extend(number.zip(Square::new(column, row as u8)));
        }
    }
    moves.sort_unstable();
    let counts_from_one = moves.iter().zip(1..).all(|(&(number, _), due)| number == due);
    (moves.len() > 2 && counts_from_one).then(|| moves.into_iter().map(|it| it.1).collect())
}

/// The numbers in a line's cells, if each holds a number, a disc or nothing.
fn numbers(line: &str) -> Option<Vec<Option<u16>>> {
    let number = |cell: &str| match cell.parse() {
        Ok(number) => Some((number > 0).then_some(number)),
        // The columns' letters are no row.
        Err(_) => (cell != "a" && cell.chars().count() <= 2 && !cell.contains(char::is_numeric))
            .then_some(None),
    };
    let line = line.trim_matches(' ');
    let line = line.strip_prefix('|').unwrap_or(line);
    let cells: Vec<_> = match ['|', '\t', ';', ','].into_iter().find(|&c| line.contains(c)) {
        Some(mark) => line.split(mark).map(|it| number(it.trim_matches([' ', '"']))).collect(),
        None => line.split_whitespace().map(number).collect::<Option<_>>(),
    }?;
    (cells.len() >= 6).then_some(cells)
}
