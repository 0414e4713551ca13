//! Move generation on raw bitboards, written once and compiled for each board size.
//!
//! Bit `row * side + column` is a square. Search code that cannot afford [`Position`]'s dispatch on
//! size is generic over [`Geometry`].
//!
//! [`Position`]: crate::Position

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::Size;

mod sealed {
    pub trait Sealed {}
}

/// An integer wide enough for a board: `u64` or `u128`.
pub trait Bits:
    sealed::Sealed
    + Copy
    + Debug
    + Eq
    + Hash
    + Send
    + Sync
    + Into<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// No square.
    const EMPTY: Self;
    /// The square a1 alone. Shift it left by a square's index to get that square.
    const ONE: Self;

    /// The low bits of `wide`.
    fn narrow(wide: u128) -> Self;
    /// The number of set bits.
    fn count(self) -> u32;
    /// Removes the lowest set bit and returns its index.
    fn pop_lowest(&mut self) -> Option<u32>;
}

macro_rules! impl_bits {
    ($($integer:ty),*) => {$(
        impl sealed::Sealed for $integer {}

        impl Bits for $integer {
            const EMPTY: Self = 0;
            const ONE: Self = 1;

            #[inline]
            fn narrow(wide: u128) -> Self {
                wide as Self
            }

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn pop_lowest(&mut self) -> Option<u32> {
                let index = (*self != 0).then(|| self.trailing_zeros())?;
                *self &= *self - 1;
                Some(index)
            }
        }
    )*};
}

impl_bits!(u64, u128);

/// A board size known at compile time.
pub trait Geometry: sealed::Sealed + Copy + Send + Sync + 'static {
    /// The integer that holds a board of this size.
    type Bits: Bits;
    /// The same size, as a value.
    const SIZE: Size;
    /// Squares along one side.
    const SIDE: u32 = Self::SIZE.side() as u32;
    /// Every square.
    const BOARD: u128 = (1 << Self::SIZE.area()) - 1;
    /// Every square but the first and last columns.
    const INNER_COLUMNS: u128 =
        Self::BOARD / ((1 << Self::SIDE) - 1) * ((1 << (Self::SIDE - 1)) - 2);
    /// The four middle squares.
    const CENTRE: u128 = (0b11 | 0b11 << Self::SIDE) << ((Self::SIDE / 2 - 1) * (Self::SIDE + 1));

    /// Where `own` may play. While a centre square is empty (an open start), only those.
    #[inline]
    fn moves(own: Self::Bits, other: Self::Bits) -> Self::Bits {
        let empty = !(own | other) & Self::Bits::narrow(Self::BOARD);
        let open_centre = empty & Self::Bits::narrow(Self::CENTRE);
        if open_centre != Self::Bits::EMPTY {
            return open_centre;
        }
        let mut reached = Self::Bits::EMPTY;
        for (step, passable) in lines::<Self>(other) {
            let (forward, backward) = runs::<Self>(own, passable, step);
            reached = reached | forward << step | backward >> step;
        }
        reached & empty
    }

    /// The discs that `own` turns over by playing on the empty square at `index`.
    #[inline]
    fn flips(own: Self::Bits, other: Self::Bits, index: u32) -> Self::Bits {
        let mut flipped = Self::Bits::EMPTY;
        for (step, passable) in lines::<Self>(other) {
            let (forward, backward) = runs::<Self>(Self::Bits::ONE << index, passable, step);
            if forward << step & own != Self::Bits::EMPTY {
                flipped = flipped | forward;
            }
            if backward >> step & own != Self::Bits::EMPTY {
                flipped = flipped | backward;
            }
        }
        flipped
    }
}

/// Each line's shift, and the discs that a run may cross on it without wrapping round an edge.
#[inline(always)]
fn lines<G: Geometry>(other: G::Bits) -> [(u32, G::Bits); 4] {
    let inner = other & G::Bits::narrow(G::INNER_COLUMNS);
    [(1, inner), (G::SIDE, other), (G::SIDE - 1, inner), (G::SIDE + 1, inner)]
}

/// The unbroken runs of `passable` that start next to `from`, in both directions of a line.
#[inline(always)]
fn runs<G: Geometry>(from: G::Bits, passable: G::Bits, step: u32) -> (G::Bits, G::Bits) {
    let mut forward = from << step & passable;
    let mut backward = from >> step & passable;
    for _ in 0..G::SIDE - 3 {
        forward = forward | forward << step & passable;
        backward = backward | backward >> step & passable;
    }
    (forward, backward)
}

macro_rules! geometries {
    ($($name:ident: $bits:ty),*) => {$(
        #[doc = concat!("The geometry of [`Size::", stringify!($name), "`].")]
        #[derive(Clone, Copy, Debug)]
        pub struct $name;

        impl sealed::Sealed for $name {}

        impl Geometry for $name {
            type Bits = $bits;
            const SIZE: Size = Size::$name;
        }
    )*};
}

geometries!(Six: u64, Eight: u64, Ten: u128);
