//! The groups of squares that the evaluation looks at. Changing one needs new weights.
//!
//! A table has the entries for both sides' numbers of moves, then those of the disc patterns, the
//! access patterns and the quadrants.

use outflank_shared::geometry::{Eight, Six, Ten};

use crate::board::Grid;

/// The most disc patterns on a board: three AVX2 vectors of 16-bit codes.
pub(crate) const DISC_LANES: usize = 48;
/// The access patterns, then the four quadrants: one more vector.
pub(crate) const ACCESS_LANES: usize = 16;
pub(crate) const FIRST_QUADRANT: usize = ACCESS_LANES - 4;
/// In an access pattern a square is taken, or open to nobody, the mover, the opponent or both.
pub(crate) const ACCESS_STATES: usize = 5;
pub(crate) const DISC_STATES: usize = 3;
pub(crate) const MOBILITIES: usize = 64;
/// Room before the first pattern's entries and after the last one's. With it any 16-bit code
/// lands inside the table, so lookups compile without bounds checks.
const PADDING: usize = 1 << 15;

/// The names of some squares, and how many copies of them the board's symmetries give.
pub(crate) struct Shape(pub &'static str, pub usize);

impl Shape {
    /// The number of ways to fill the squares.
    const fn arrangements(&self, states: usize) -> usize {
        let names = self.0.as_bytes();
        let mut at = 0;
        let mut count = 1;
        while at < names.len() {
            count *= if names[at].is_ascii_lowercase() { states } else { 1 };
            at += 1;
        }
        count
    }
}

pub(crate) trait Patterns: Grid {
    /// Patterns of up to ten squares that read the discs.
    const DISCS: &[Shape];
    /// Patterns of up to six squares that read who may play there. That depends on the whole
    /// board, so no disc pattern can see it.
    const ACCESS: &[Shape];

    /// A quadrant's code is three digits in this base: its empty squares, which give its parity,
    /// the mover's moves in it, and the opponent's.
    const QUADRANT_BASE: usize = Self::AREA as usize / 4 + 1;

    /// For each lane, the entry of code 0. Unused lanes hold 0.
    const DISC_ORIGINS: [usize; DISC_LANES] = origins(Self::DISCS, DISC_STATES, PADDING, 0);
    const FIRST_ACCESS: usize = PADDING + entries(Self::DISCS, DISC_STATES);
    const QUADRANT_ORIGIN: usize = Self::FIRST_ACCESS + entries(Self::ACCESS, ACCESS_STATES);
    const ACCESS_ORIGINS: [usize; ACCESS_LANES] =
        origins(Self::ACCESS, ACCESS_STATES, Self::FIRST_ACCESS, Self::QUADRANT_ORIGIN);
    const ENTRIES: usize = Self::QUADRANT_ORIGIN + PADDING;
}

impl Patterns for Six {
    const DISCS: &[Shape] = &[
        Shape("a1 b1 c1 a2 b2 c2 a3 b3 c3", 4),
        Shape("a1 b1 c1 d1 e1 f1 b2 c2 d2 e2", 4),
        Shape("a2 b2 c2 d2 e2 f2", 4),
        Shape("a3 b3 c3 d3 e3 f3", 4),
        Shape("a1 b2 c3 d4 e5 f6", 2),
        Shape("b1 c2 d3 e4 f5", 4),
        Shape("c1 d2 e3 f4 d1 e2 f3", 4),
    ];
    const ACCESS: &[Shape] =
        &[Shape("a1 b1 c1 a2 b2 a3", 4), Shape("a1 b1 c1 d1 e1 f1", 4), Shape("b2 c2 d2 e2", 4)];
}

impl Patterns for Eight {
    const DISCS: &[Shape] = &[
        Shape("a1 b1 c1 a2 b2 c2 a3 b3 c3", 4),
        Shape("a1 b1 c1 d1 e1 f1 g1 h1 b2 g2", 4),
        Shape("a1 b1 c1 d1 e1 a2 b2 c2 d2 e2", 8),
        Shape("b1 c1 d1 e1 f1 g1 c2 d2 e2 f2", 4),
        Shape("a2 b2 c2 d2 e2 f2 g2 h2", 4),
        Shape("a3 b3 c3 d3 e3 f3 g3 h3", 4),
        Shape("a4 b4 c4 d4 e4 f4 g4 h4", 4),
        Shape("a1 b2 c3 d4 e5 f6 g7 h8", 2),
        Shape("b1 c2 d3 e4 f5 g6 h7", 4),
        Shape("c1 d2 e3 f4 g5 h6", 4),
        Shape("d1 e2 f3 g4 h5 e1 f2 g3 h4", 4),
    ];
    const ACCESS: &[Shape] = &[
        Shape("a1 b1 c1 a2 b2 a3", 4),
        Shape("b1 c1 d1 e1 f1 g1", 4),
        Shape("b2 c2 d2 e2 f2 g2", 4),
    ];
}

impl Patterns for Ten {
    const DISCS: &[Shape] = &[
        Shape("a1 b1 c1 a2 b2 c2 a3 b3 c3", 4),
        Shape("a1 b1 c1 d1 e1 f1 g1 h1 i1 j1", 4),
        Shape("a1 b1 c1 d1 e1 b2 c2 d2 e2", 8),
        Shape("b2 c2 d2 e2 f2 g2 h2 i2", 4),
        Shape("b3 c3 d3 e3 f3 g3 h3 i3", 4),
        Shape("b4 c4 d4 e4 f4 g4 h4 i4", 4),
        Shape("b5 c5 d5 e5 f5 g5 h5 i5", 4),
        Shape("a1 b2 c3 d4 e5 f6 g7 h8 i9", 4),
        Shape("c2 d3 e4 f5 g6 h7 i8", 4),
        Shape("c1 d2 e3 f4 g5 h6 i7 j8", 4),
        Shape("d1 e2 f3 g4 h5 i6 j7", 4),
    ];
    const ACCESS: &[Shape] = &[
        Shape("a1 b1 c1 a2 b2 a3", 4),
        Shape("c1 d1 e1 f1 g1 h1", 4),
        Shape("c2 d2 e2 f2 g2 h2", 4),
    ];
}

const fn entries(shapes: &[Shape], states: usize) -> usize {
    match shapes {
        [] => 0,
        [first, rest @ ..] => first.arrangements(states) + entries(rest, states),
    }
}

/// The lanes that the shapes leave over get the origin `rest`.
const fn origins<const LANES: usize>(
    shapes: &[Shape],
    states: usize,
    mut start: usize,
    rest: usize,
) -> [usize; LANES] {
    let mut origins = [rest; LANES];
    let mut lane = 0;
    let mut shape = 0;
    while shape < shapes.len() {
        let arrangements = shapes[shape].arrangements(states);
        let negative_codes = if states == DISC_STATES { arrangements / 2 } else { 0 };
        let end = lane + shapes[shape].1;
        while lane < end {
            origins[lane] = start + negative_codes;
            lane += 1;
        }
        start += arrangements;
        shape += 1;
    }
    origins
}
