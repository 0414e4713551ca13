//! The parts of a board that players have names for.

use outflank_shared::{Goal, Position, Size, Square, SquareSet};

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
        let added = region.neighbours().bits() & position.empties().bits();
        if added == 0 {
            return region;
        }
        region = SquareSet::from_bits(position.size(), region.bits() | added);
    }
}
