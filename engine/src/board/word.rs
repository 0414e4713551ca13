use outflank_shared::geometry::Bits;

/// What the search needs of a bitboard's integer beyond the rules' [`Bits`].
pub(crate) trait Word: Bits + Ord {
    fn minus_one(self) -> Self;
    /// The highest set bit and all below it. Bit 0 counts as set.
    fn up_to_highest(self) -> Self;
    /// The index of the lowest set bit.
    fn lowest(self) -> u32;
    fn byte(self, index: usize) -> u8;
    /// The word folded to 64 bits, for hashing.
    fn digest(self) -> u64;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    #[inline(always)]
    fn has(self, square: u32) -> bool {
        (self >> square & Self::ONE).any()
    }

    /// The bits that are also in `wanted`, or all of them if none is.
    #[inline(always)]
    fn preferring(self, wanted: Self) -> Self {
        std::hint::select_unpredictable((self & wanted).any(), self & wanted, self)
    }

    /// The indices of the set bits, lowest first.
    #[inline(always)]
    fn squares(self) -> Squares<Self> {
        Squares(self)
    }
}

pub(crate) struct Squares<B>(B);

impl<B: Word> Iterator for Squares<B> {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if !self.0.any() {
            return None;
        }
        let square = self.0.lowest();
        self.0 = self.0 & self.0.minus_one();
        Some(square)
    }
}

macro_rules! words {
    ($($integer:ty),*) => {$(
        impl Word for $integer {
            #[inline(always)]
            fn minus_one(self) -> Self {
                self.wrapping_sub(1)
            }

            #[inline(always)]
            fn up_to_highest(self) -> Self {
                Self::MAX >> (self | 1).leading_zeros()
            }

            #[inline(always)]
            fn lowest(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn byte(self, index: usize) -> u8 {
                (self >> (8 * index)) as u8
            }

            #[inline(always)]
            fn digest(self) -> u64 {
                let high = ((u128::from(self) >> 64) as u64).wrapping_mul(0xa076_1d64_78bd_642f);
                self as u64 ^ high ^ high >> 31
            }
        }
    )*};
}

words!(u64, u128);
