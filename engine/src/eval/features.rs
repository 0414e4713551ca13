use super::patterns::{LANES, Patterns};
use crate::board::{Board, Word};

/// For each place where a pattern lies on the board, its discs as one number in base 3, with the
/// digit 1 for the mover's, -1 for the opponent's and 0 for an empty square. Handing over the turn
/// negates the number. The loops over lanes compile to vector code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Features(pub [i16; LANES]);

/// What the discs in one byte of a bitboard add to the features.
pub(crate) type ByteFeatures = [Features; 256];

impl Features {
    pub const NONE: Self = Self([0; LANES]);

    #[inline(always)]
    pub fn of<G: Patterns>(bytes: &[ByteFeatures], board: Board<G::Bits>) -> Self {
        Self::sum::<G>(bytes, board.own).plus(&Self::sum::<G>(bytes, board.other), -1)
    }

    /// The features that the opponent faces after a move.
    #[inline(always)]
    pub fn after<G: Patterns>(&self, bytes: &[ByteFeatures], square: u32, flips: G::Bits) -> Self {
        let placed = &bytes[square as usize / 8][1 << (square % 8)];
        Self::NONE.plus(self, -1).plus(placed, -1).plus(&Self::sum::<G>(bytes, flips), -2)
    }

    #[inline(always)]
    fn sum<G: Patterns>(bytes: &[ByteFeatures], discs: G::Bits) -> Self {
        let mut sum = Self::NONE;
        for (index, byte) in bytes[..G::AREA.div_ceil(8) as usize].iter().enumerate() {
            sum = sum.plus(&byte[usize::from(discs.byte(index))], 1);
        }
        sum
    }

    #[inline(always)]
    pub fn plus(mut self, other: &Self, times: i16) -> Self {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane].wrapping_mul(times));
        }
        self
    }
}
