//! The groups of squares that the evaluation looks at. Changing one needs new weights.

use outflank_shared::geometry::{Eight, Six, Ten};

use crate::board::Grid;

/// The most pattern instances on a board: three AVX2 vectors of 16-bit codes.
pub(crate) const LANES: usize = 48;
/// Room before the first pattern's weights and after the last one's. With it any 16-bit code
/// lands inside the table, so lookups compile without bounds checks.
const PADDING: usize = 1 << 15;
/// Entries in a table of weights, whatever the board's size.
pub(crate) const TABLE: usize = 320_000 + 2 * PADDING;
/// A table starts with the weights for the mover's mobility, then the opponent's.
pub(crate) const MOBILITIES: usize = 64;

/// The names of up to ten squares, and how many copies of them the board's symmetries give.
pub(crate) struct Shape(pub &'static str, pub usize);

impl Shape {
    /// The number of ways to fill the squares.
    pub const fn arrangements(&self) -> usize {
        let names = self.0.as_bytes();
        let mut at = 0;
        let mut count = 1;
        while at < names.len() {
            count *= if names[at].is_ascii_lowercase() { 3 } else { 1 };
            at += 1;
        }
        count
    }
}

pub(crate) trait Patterns: Grid {
    const SHAPES: &[Shape];
    /// For each instance, where the weight of its empty arrangement is. Unused lanes hold 0.
    const ORIGINS: [usize; LANES] = origins(Self::SHAPES);
}

impl Patterns for Six {
    const SHAPES: &[Shape] = &[
        Shape("a1 b1 c1 a2 b2 c2 a3 b3 c3", 4),
        Shape("a1 b1 c1 d1 e1 f1 b2 c2 d2 e2", 4),
        Shape("a2 b2 c2 d2 e2 f2", 4),
        Shape("a3 b3 c3 d3 e3 f3", 4),
        Shape("a1 b2 c3 d4 e5 f6", 2),
        Shape("b1 c2 d3 e4 f5", 4),
        Shape("c1 d2 e3 f4 d1 e2 f3", 4),
    ];
}

impl Patterns for Eight {
    const SHAPES: &[Shape] = &[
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
}

impl Patterns for Ten {
    const SHAPES: &[Shape] = &[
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
}

const fn origins(shapes: &[Shape]) -> [usize; LANES] {
    let mut origins = [0; LANES];
    let mut lane = 0;
    let mut shape = 0;
    let mut start = PADDING;
    while shape < shapes.len() {
        let end = lane + shapes[shape].1;
        while lane < end {
            origins[lane] = start + shapes[shape].arrangements() / 2;
            lane += 1;
        }
        start += shapes[shape].arrangements();
        shape += 1;
    }
    assert!(start + PADDING <= TABLE);
    origins
}
