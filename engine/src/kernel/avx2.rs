//! The 8×8 kernel for x86-64: the four lines through a square are the four lanes of a vector.
#![allow(unsafe_code, reason = "AVX2 is detected at run time, which the compiler cannot see")]

use std::arch::x86_64::*;

use outflank_shared::geometry::{Eight, Geometry, Ten};
use wide::i16x16;

use super::{Kernel, Portable};
use crate::board::{Board, Grid};
use crate::eval::{Entries, Layers};

#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[inline(always)]
    fn lanes(self, [a, b, c, d]: [u64; 4]) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_set_epi64x(d as i64, c as i64, b as i64, a as i64) }
    }

    /// The shifts that go `squares` along each line.
    #[inline(always)]
    fn steps(self, squares: u64) -> __m256i {
        self.lanes([squares, 8 * squares, 7 * squares, 9 * squares])
    }

    #[inline(always)]
    fn union(self, lanes: __m256i) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let low = _mm256_castsi256_si128(lanes);
            let high = _mm256_extracti128_si256::<1>(lanes);
            let half = _mm_or_si128(low, high);
            _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64
        }
    }
}

const INNER_COLUMNS: u64 = Eight::INNER_COLUMNS as u64;
const INNER_ROWS: u64 = Eight::INNER_ROWS as u64;
/// For each line, the squares that have a neighbour on both sides.
const INNER: [u64; 4] =
    [INNER_COLUMNS, INNER_ROWS, INNER_COLUMNS & INNER_ROWS, INNER_COLUMNS & INNER_ROWS];

impl Kernel for Avx2 {
    type Bits = u64;
    type Grid = Eight;

    #[inline(always)]
    fn moves(self, board: Board<u64>) -> u64 {
        let one = self.steps(1);
        let two = self.steps(2);
        let own = self.lanes([board.own; 4]);
        // SAFETY: `self` proves AVX2.
        let reached = unsafe {
            let passable = _mm256_and_si256(self.lanes([board.other; 4]), self.lanes(INNER));
            let mut up = _mm256_and_si256(passable, _mm256_sllv_epi64(own, one));
            let mut down = _mm256_and_si256(passable, _mm256_srlv_epi64(own, one));
            let pairs_up = _mm256_and_si256(passable, _mm256_sllv_epi64(passable, one));
            let pairs_down = _mm256_srlv_epi64(pairs_up, one);
            for (step, path_up, path_down) in [
                (one, passable, passable),
                (two, pairs_up, pairs_down),
                (two, pairs_up, pairs_down),
            ] {
                up = _mm256_or_si256(up, _mm256_and_si256(path_up, _mm256_sllv_epi64(up, step)));
                down = _mm256_or_si256(
                    down,
                    _mm256_and_si256(path_down, _mm256_srlv_epi64(down, step)),
                );
            }
            _mm256_or_si256(_mm256_sllv_epi64(up, one), _mm256_srlv_epi64(down, one))
        };
        self.union(reached) & !(board.own | board.other)
    }

    #[inline(always)]
    fn flips(self, board: Board<u64>, square: u32) -> u64 {
        let [rays_up, rays_down] = *Eight::rays(square);
        let rays_up = self.lanes(rays_up);
        let rays_down = self.lanes(rays_down);
        let own = self.lanes([board.own; 4]);
        let other = self.lanes([board.other; 4]);
        // SAFETY: `self` proves AVX2.
        self.union(unsafe {
            // Upwards, subtracting 1 changes every bit up to the nearest square without an opposing
            // disc.
            let stops = _mm256_andnot_si256(other, rays_up);
            let borrowed = _mm256_add_epi64(stops, self.lanes([u64::MAX; 4]));
            let reach = _mm256_and_si256(_mm256_xor_si256(stops, borrowed), rays_up);
            let run = _mm256_andnot_si256(own, reach);
            let up = _mm256_andnot_si256(_mm256_cmpeq_epi64(run, reach), run);

            // Downwards, the nearest such square is the highest bit. Nothing beyond it can flip.
            let mut hidden = _mm256_andnot_si256(other, rays_down);
            let ours = _mm256_and_si256(own, rays_down);
            let closed = _mm256_cmpgt_epi64(ours, _mm256_xor_si256(hidden, ours));
            for squares in [1, 2, 4] {
                hidden = _mm256_or_si256(hidden, _mm256_srlv_epi64(hidden, self.steps(squares)));
            }
            _mm256_or_si256(up, _mm256_andnot_si256(hidden, _mm256_and_si256(rays_down, closed)))
        })
    }

    #[inline(always)]
    fn exposed(self, empties: u64) -> [u64; 4] {
        let one = self.steps(1);
        let inner = self.lanes(INNER);
        // SAFETY: `self` proves AVX2, and any vector is four valid integers.
        unsafe {
            let mut up = self.lanes([empties; 4]);
            let mut down = self.lanes([empties; 4]);
            let mut path_up = inner;
            let mut path_down = inner;
            for step in [one, self.steps(2), self.steps(4)] {
                let raised = _mm256_sllv_epi64(up, step);
                let lowered = _mm256_srlv_epi64(down, step);
                up = _mm256_or_si256(up, _mm256_and_si256(path_up, raised));
                down = _mm256_or_si256(down, _mm256_and_si256(path_down, lowered));
                path_up = _mm256_and_si256(path_up, _mm256_sllv_epi64(path_up, step));
                path_down = _mm256_and_si256(path_down, _mm256_srlv_epi64(path_down, step));
            }
            std::mem::transmute::<__m256i, [u64; 4]>(_mm256_and_si256(
                inner,
                _mm256_or_si256(up, down),
            ))
        }
    }

    #[inline(always)]
    fn network(self, table: &[i16x16], entries: Entries<Eight>, layers: &Layers) -> i32 {
        self.wide_network(table, entries, layers)
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: a prefetch changes nothing that the program can see.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[inline(never)]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves these features.
        unsafe { with_features(work) }
    }
}

/// The portable 10×10 kernel, compiled with the same instructions. The evaluation gains the most.
#[derive(Clone, Copy)]
pub(crate) struct Avx2Ten(pub Avx2);

impl Kernel for Avx2Ten {
    type Bits = u128;
    type Grid = Ten;

    #[inline(always)]
    fn moves(self, board: Board<u128>) -> u128 {
        Portable::<Ten>::new().moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board<u128>, square: u32) -> u128 {
        Portable::<Ten>::new().flips(board, square)
    }

    #[inline(always)]
    fn network(self, table: &[i16x16], entries: Entries<Ten>, layers: &Layers) -> i32 {
        self.0.wide_network(table, entries, layers)
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        self.0.prefetch(value);
    }

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.enter(work)
    }
}
