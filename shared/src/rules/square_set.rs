use std::fmt;

use crate::{Size, Square};

/// A set of squares on a board of one size: a bitboard.
///
/// ```
/// use outflank_shared::{Size, SquareSet};
///
/// let beside_a_corner = SquareSet::of(Size::Eight, "a1".parse()?).neighbours();
/// assert!(beside_a_corner.contains("b2".parse()?));
/// let names: Vec<String> = beside_a_corner.iter().map(|square| square.to_string()).collect();
/// assert_eq!(names, ["b1", "a2", "b2"]);
/// # Ok::<(), outflank_shared::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SquareSet {
    size: Size,
    bits: u128,
}

impl SquareSet {
    /// No square, on a board of this size.
    pub const fn empty(size: Size) -> Self {
        Self { size, bits: 0 }
    }

    /// The squares whose [`Square::index`] is set in `bits`. Bits off the board are dropped.
    pub const fn from_bits(size: Size, bits: u128) -> Self {
        Self { size, bits: bits & ((1 << size.area()) - 1) }
    }

    /// One square, or none if it is off the board.
    pub fn of(size: Size, square: Square) -> Self {
        Self { size, bits: square.index(size).map_or(0, |index| 1 << index) }
    }

    /// The squares outside the set that touch it, diagonally too.
    #[must_use]
    pub fn neighbours(self) -> Self {
        let side = self.size.side();
        let bits = self.bits;
        let first_column = ((1 << self.size.area()) - 1) / ((1_u128 << side) - 1);
        let across = bits | (bits << 1 & !first_column) | (bits & !first_column) >> 1;
        let across = Self::from_bits(self.size, across).bits;
        Self::from_bits(self.size, (across | across << side | across >> side) & !bits)
    }

    /// The bitboard: bit [`Square::index`] is set for each square in the set.
    pub const fn bits(self) -> u128 {
        self.bits
    }

    /// The number of squares.
    pub const fn len(self) -> u32 {
        self.bits.count_ones()
    }

    /// Whether the set has no square.
    pub const fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// Whether the square is in the set. One off the board never is.
    pub fn contains(self, square: Square) -> bool {
        square.index(self.size).is_some_and(|index| self.bits >> index & 1 == 1)
    }

    /// The squares in board order: a1, b1, … row by row.
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let mut bits = self.bits;
        std::iter::from_fn(move || {
            let square = Square::from_index(self.size, bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(square)
        })
    }

    /// The squares that pass a test.
    #[must_use]
    pub fn filter(self, test: impl Fn(Square) -> bool) -> Self {
        let passing = self.iter().filter(|&square| test(square));
        Self {
            bits: passing.fold(0, |bits, square| bits | Self::of(self.size, square).bits),
            ..self
        }
    }
}

/// The squares that are in both.
impl std::ops::BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { bits: self.bits & other.bits, ..self }
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
