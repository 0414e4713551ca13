//! Move generation and flips: a portable kernel for every size, and vector kernels for 8×8.
//!
//! Kernels know nothing of the open start: every centre square must hold a disc.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx2_network;
mod last_flips;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(test)]
mod tests;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::{Avx2, Avx2Ten};
pub(crate) use portable::Portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use simd128::Simd128;

use outflank_shared::Size;
use outflank_shared::geometry::{self, Bits, Geometry};
use wide::i16x16;

use crate::board::{Board, Grid, Word, exposed};
use crate::eval::{Entries, Layers, Patterns};

/// Move generation for one board size and kind of processor. A kernel can be created only on a
/// processor that can run it.
pub(crate) trait Kernel: Copy {
    type Bits: Word;
    type Grid: Patterns + Geometry<Bits = Self::Bits>;

    fn moves(self, board: Board<Self::Bits>) -> Self::Bits;

    /// The discs that a move on the empty `square` turns over: none if it is illegal.
    fn flips(self, board: Board<Self::Bits>, square: u32) -> Self::Bits;

    /// How many discs `own` flips on the only empty square.
    #[inline(always)]
    fn last_flips(self, own: Self::Bits, square: u32) -> u32 {
        if Self::Grid::SIDE == 8 {
            last_flips::count(own.into() as u64, square)
        } else {
            self.flips(Board { own, other: !own }, square).count()
        }
    }

    /// See [`exposed`].
    #[inline(always)]
    fn exposed(self, empties: Self::Bits) -> [Self::Bits; 4] {
        exposed::<Self::Grid>(empties)
    }

    /// Adds up the entries, and applies the layers to the sum.
    #[inline(always)]
    fn network(self, table: &[i16x16], entries: Entries<Self::Grid>, layers: &Layers) -> i32 {
        let mut sum = i16x16::ZERO;
        entries.for_each(
            #[inline(always)]
            |entry| sum += table[entry],
        );
        layers.apply(sum)
    }

    /// Starts to load `value` into the processor's cache.
    #[inline(always)]
    fn prefetch<T>(self, _value: &T) {}

    /// Runs `work` in a function of its own that may use the kernel's instructions. Recursive
    /// functions wrap their bodies in it, and whatever they call is `#[inline(always)]`: that is
    /// how generic code gets AVX2 in a build for any x86-64 processor.
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn play(self, board: Board<Self::Bits>, square: u32) -> Board<Self::Bits> {
        board.after(square, self.flips(board, square))
    }

    #[inline(always)]
    fn empties(self, board: Board<Self::Bits>) -> Self::Bits {
        board.empties::<Self::Grid>()
    }

    #[inline(always)]
    fn corners(self) -> Self::Bits {
        Bits::narrow(Self::Grid::CORNERS)
    }
}

/// Work that can run on any kernel.
pub(crate) trait Job {
    type Output;

    fn run<K: Kernel>(self, kernel: K) -> Self::Output;
}

/// Runs `job` on the fastest kernel that this processor has for `size`.
pub(crate) fn dispatch<J: Job>(size: Size, job: J) -> J::Output {
    match size {
        Size::Six => job.run(Portable::<geometry::Six>::new()),
        Size::Ten => {
            #[cfg(target_arch = "x86_64")]
            if let Some(kernel) = Avx2::detect() {
                return job.run(Avx2Ten(kernel));
            }
            job.run(Portable::<geometry::Ten>::new())
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Size::Eight => job.run(Simd128),
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        Size::Eight => {
            #[cfg(target_arch = "x86_64")]
            if let Some(kernel) = Avx2::detect() {
                return job.run(kernel);
            }
            job.run(Portable::<geometry::Eight>::new())
        }
    }
}
