//! From a board to the entries of the table that describe it.

use outflank_shared::geometry::Bits;
use wide::i16x16;

use super::Layout;
use super::patterns::{ACCESS_LANES, DISC_LANES, MOBILITIES, Patterns};
use crate::board::{Board, Word};

/// A number for each place where a pattern lies on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Codes<const LANES: usize>(pub [i16; LANES]);

/// For each byte of a bitboard, what its squares add to the codes.
pub(crate) type ByteCodes<const LANES: usize> = [[Codes<LANES>; 256]];

/// Each pattern's discs as one number in base 3, with the digit 1 for the mover's, -1 for the
/// opponent's and 0 for an empty square. Handing over the turn negates the number.
pub(crate) type Features = Codes<DISC_LANES>;

/// Where the two sides could play.
#[derive(Clone, Copy)]
pub(crate) struct Options<B> {
    pub empties: B,
    pub own: B,
    pub other: B,
}

impl<const LANES: usize> Codes<LANES> {
    pub const NONE: Self = Self([0; LANES]);

    #[inline(always)]
    fn sum<G: Patterns>(bytes: &ByteCodes<LANES>, squares: G::Bits) -> Self {
        let mut sum = Self::NONE;
        for (index, byte) in bytes[..G::AREA.div_ceil(8) as usize].iter().enumerate() {
            sum = sum.plus(&byte[usize::from(squares.byte(index))], &[1; LANES]);
        }
        sum
    }

    /// Written with vectors: the compiler vectorises a plain loop across the bytes, which is slower.
    #[inline(always)]
    fn plus(mut self, other: &Self, times: &[i16; LANES]) -> Self {
        let other = other.0.as_chunks().0;
        let times = times.as_chunks().0;
        for (at, codes) in self.0.as_chunks_mut().0.iter_mut().enumerate() {
            let added = i16x16::from_array(other[at]) * i16x16::from_array(times[at]);
            *codes = (i16x16::from_array(*codes) + added).to_array();
        }
        self
    }
}

impl Features {
    #[inline(always)]
    pub fn of<G: Patterns>(bytes: &ByteCodes<DISC_LANES>, board: Board<G::Bits>) -> Self {
        Self::sum::<G>(bytes, board.own).plus(&Self::sum::<G>(bytes, board.other), &[-1; _])
    }

    /// The features that the opponent faces after a move.
    #[inline(always)]
    pub fn after<G: Patterns>(
        &self,
        bytes: &ByteCodes<DISC_LANES>,
        square: u32,
        flips: G::Bits,
    ) -> Self {
        let placed = &bytes[square as usize / 8][1 << (square % 8)];
        let flipped = Self::sum::<G>(bytes, flips);
        Self::NONE.plus(self, &[-1; _]).plus(placed, &[-1; _]).plus(&flipped, &[-2; _])
    }
}

/// The entries of the table that the evaluation adds up for one board.
pub(crate) struct Entries<'a, G: Patterns> {
    discs: &'a Features,
    access: Codes<ACCESS_LANES>,
    options: Options<G::Bits>,
}

impl<'a, G: Patterns> Entries<'a, G> {
    #[inline(always)]
    pub fn new(layout: &Layout, discs: &'a Features, options: Options<G::Bits>) -> Self {
        let bytes = &layout.access_bytes;
        let access = Codes::sum::<G>(bytes, options.empties)
            .plus(&Codes::sum::<G>(bytes, options.own), &layout.own_move)
            .plus(&Codes::sum::<G>(bytes, options.other), &layout.other_move);
        Self { discs, access, options }
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        let Self { discs, access, options } = self;
        // `black_box` forces the codes into memory, where they are quicker to read than in vector
        // registers.
        let discs = &std::hint::black_box(discs).0;
        let access = &std::hint::black_box(&access).0;
        macro_rules! visit_lanes {
            ($origins:expr, $codes:expr, $($first:literal)*) => {$(
                for lane in $first..$first + 4 {
                    if $origins[lane] != 0 {
                        visit($origins[lane].wrapping_add_signed($codes[lane].into()));
                    }
                }
            )*};
        }
        // Written out, because each lane's origin must be a constant.
        visit_lanes!(G::DISC_ORIGINS, discs, 0 4 8 12 16 20 24 28 32 36 40 44);
        visit_lanes!(G::ACCESS_ORIGINS, access, 0 4 8 12);
        visit(options.own.count() as usize % MOBILITIES);
        visit(MOBILITIES + options.other.count() as usize % MOBILITIES);
    }
}
