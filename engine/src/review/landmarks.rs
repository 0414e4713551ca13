//! The parts of a board that players have names for.

use outflank_shared::{Color, Goal, Position, Size, Square, SquareSet};

pub fn is_corner(square: Square, size: Size) -> bool {
    [square.column(), square.row()].iter().all(|&line| line == 0 || line == size.side() - 1)
}

pub fn empty_corners(position: &Position) -> impl Iterator<Item = Square> + use<> {
    let size = position.size();
    position.empties().iter().filter(move |&square| is_corner(square, size))
}

/// The empty corner that a square touches: diagonally for an X-square, along the edge for a
/// C-square.
pub fn empty_corner_beside(position: &Position, square: Square) -> Option<Square> {
    let around = SquareSet::of(position.size(), square).neighbours();
    empty_corners(position).find(|&corner| around.contains(corner))
}

/// A safe move is not next to an empty corner, and opens no corner to the opponent. Under the
/// fewest-discs goal, where corners are a burden, it is any move but a corner.
pub fn is_safe(position: &Position, goal: Goal, square: Square) -> bool {
    if goal == Goal::Fewest {
        return !is_corner(square, position.size());
    }
    let open_before = position.passed().legal_moves();
    let mut after = *position;
    let opens = |after: &Position| {
        empty_corners(after).any(|it| after.legal_moves().contains(it) && !open_before.contains(it))
    };
    empty_corner_beside(position, square).is_none() && after.play(square).is_ok() && !opens(&after)
}

/// The empty squares that can be reached from this one through empty neighbours.
pub fn region(position: &Position, square: Square) -> SquareSet {
    let mut region = SquareSet::of(position.size(), square);
    loop {
        let added = region.neighbours() & position.empties();
        if added.is_empty() {
            return region;
        }
        region = SquareSet::from_bits(position.size(), region.bits() | added.bits());
    }
}

/// The moves that a side would have if it were its turn.
pub fn moves_of(position: &Position, side: Color) -> SquareSet {
    if position.turn() == side { position.legal_moves() } else { position.passed().legal_moves() }
}

/// A side's discs that touch an empty square.
pub fn frontier(position: &Position, side: Color) -> SquareSet {
    position.discs(side) & position.empties().neighbours()
}

/// Each unbroken run of a side's frontier discs along a row or a column, the edges aside.
pub fn walls(position: &Position, side: Color) -> Vec<SquareSet> {
    let size = position.size();
    let frontier = frontier(position, side);
    let inner_lines = (1..size.side() - 1).flat_map(|at| [row(size, at), column(size, at)]);
    let runs = |line: Vec<Square>| {
        let runs = line.split(|&square| !frontier.contains(square));
        Vec::from_iter(runs.map(|run| frontier.filter(|square| run.contains(&square))))
    };
    inner_lines.flat_map(runs).collect()
}

/// The four edges, each from corner to corner.
pub fn edges(size: Size) -> [Vec<Square>; 4] {
    let last = size.side() - 1;
    [row(size, 0), row(size, last), column(size, 0), column(size, last)]
}

fn row(size: Size, row: u8) -> Vec<Square> {
    (0..size.side()).filter_map(|column| Square::new(column, row)).collect()
}

fn column(size: Size, column: u8) -> Vec<Square> {
    (0..size.side()).filter_map(|row| Square::new(column, row)).collect()
}
