use outflank_shared::geometry::Bits;
use outflank_shared::{Color, Position, SquareSet};

use super::{Grid, on_grid};

/// Discs of `color` that no sequence of moves can flip.
///
/// Every disc in the set is stable. A few discs that are stable only because of the order in
/// which squares can be filled are missed.
///
/// ```
/// use outflank_shared::{Color, Position};
///
/// let rows = ["XXO---", "X-----", "--OX--", "--XO--", "------", "------"];
/// let position = Position::from_board(&rows.concat(), Color::Black)?;
/// let stable = outflank_engine::stable_discs(&position, Color::Black);
/// assert_eq!(format!("{stable:?}"), "{a1, b1, a2}");
/// # Ok::<(), outflank_shared::ParseBoardError>(())
/// ```
pub fn stable_discs(position: &Position, color: Color) -> SquareSet {
    fn on<G: Grid>(discs: SquareSet, empties: SquareSet) -> u128 {
        stable::<G>(Bits::narrow(discs.bits()), exposed::<G>(Bits::narrow(empties.bits()))).into()
    }
    let bits = on_grid!(position.size(), G => on::<G>(position.discs(color), position.empties()));
    SquareSet::from_bits(position.size(), bits)
}

/// A disc is stable when each of its four lines is full, ends at it, or has a stable disc of its
/// own colour next to it.
#[inline(always)]
pub(crate) fn stable<G: Grid>(discs: G::Bits, exposed: [G::Bits; 4]) -> G::Bits {
    let grow = |stable: G::Bits| {
        let mut grown = discs;
        for (exposed, step) in exposed.into_iter().zip(G::STEPS) {
            grown = grown & (!exposed | stable << step | stable >> step);
        }
        grown
    };
    let mut stable = grow(G::Bits::EMPTY);
    loop {
        // Two rounds at a time, because the processor mispredicts the loop's end, and that costs
        // more than a round.
        let grown = grow(stable);
        stable = grow(grown);
        if grown == stable {
            return stable;
        }
    }
}

/// For each of [`Grid::STEPS`], the squares whose line goes on past them both ways and is not full.
#[inline(always)]
pub(crate) fn exposed<G: Grid>(empties: G::Bits) -> [G::Bits; 4] {
    let inside = G::INNER_COLUMNS & G::INNER_ROWS;
    let mut lines = [G::INNER_COLUMNS, G::INNER_ROWS, inside, inside].map(G::Bits::narrow);
    for (line, step) in lines.iter_mut().zip(G::STEPS) {
        *line = *line & spread::<G>(empties, *line, step);
    }
    lines
}

/// The `inner` squares that share a line with one of `from`.
#[inline(always)]
fn spread<G: Grid>(from: G::Bits, inner: G::Bits, step: u32) -> G::Bits {
    let mut up = from;
    let mut down = from;
    let mut up_path = inner;
    let mut down_path = inner;
    for doubling in 0..if G::SIDE > 8 { 4 } else { 3 } {
        let shift = step << doubling;
        up = up | up << shift & up_path;
        up_path = up_path & up_path << shift;
        down = down | down >> shift & down_path;
        down_path = down_path & down_path >> shift;
    }
    up | down
}
