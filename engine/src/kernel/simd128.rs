//! The 8×8 kernel for wasm. Its shifts move both lanes alike, so the second lane holds the board
//! upside down, and each upward step there is a downward one. Rows are left to integer code.

use std::arch::wasm32::*;

use outflank_shared::geometry::{Eight, Geometry};

use super::Kernel;
use crate::board::{Board, Grid};

#[derive(Clone, Copy)]
pub(crate) struct Simd128;

const INNER_COLUMNS: u64 = Eight::INNER_COLUMNS as u64;

#[inline(always)]
fn with_mirror(bits: u64) -> v128 {
    let lanes = u64x2_splat(bits);
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(lanes, lanes)
}

#[inline(always)]
fn union(lanes: v128) -> u64 {
    let back = i8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 0, 1, 2, 3, 4, 5, 6, 7>(lanes, lanes);
    u64x2_extract_lane::<0>(v128_or(lanes, back))
}

/// The squares just past each run of `passable` that starts next to `own`.
#[inline(always)]
fn past_runs(own: v128, passable: v128, step: u32) -> v128 {
    let pairs = v128_and(passable, u64x2_shl(passable, step));
    let mut run = v128_and(passable, u64x2_shl(own, step));
    run = v128_or(run, v128_and(passable, u64x2_shl(run, step)));
    run = v128_or(run, v128_and(pairs, u64x2_shl(run, 2 * step)));
    run = v128_or(run, v128_and(pairs, u64x2_shl(run, 2 * step)));
    u64x2_shl(run, step)
}

impl Kernel for Simd128 {
    type Bits = u64;
    type Grid = Eight;

    #[inline(always)]
    fn moves(self, board: Board<u64>) -> u64 {
        let own = with_mirror(board.own);
        let other = with_mirror(board.other);
        let inner = v128_and(other, u64x2_splat(INNER_COLUMNS));
        let diagonals = v128_or(past_runs(own, inner, 7), past_runs(own, inner, 9));
        let reached = union(v128_or(diagonals, past_runs(own, other, 8)));

        let inner = board.other & INNER_COLUMNS;
        let right = inner.wrapping_add(inner & board.own << 1);
        let pairs = inner & inner >> 1;
        let mut left = inner & board.own >> 1;
        left |= inner & left >> 1;
        left |= pairs & left >> 2;
        left |= pairs & left >> 2;
        (reached | right | left >> 1) & !(board.own | board.other)
    }

    #[inline(always)]
    fn flips(self, board: Board<u64>, square: u32) -> u64 {
        let own = with_mirror(board.own);
        let other = with_mirror(board.other);
        let [up, down] = Eight::rays(square);
        let [mirrored, _] = Eight::rays(square ^ 56);
        let mut flips = u64x2_splat(0);
        for line in 1..4 {
            // Subtracting 1 changes every bit up to the nearest square without an opposing disc.
            let ray = u64x2(up[line], mirrored[line]);
            let stops = v128_andnot(ray, other);
            let reach = v128_and(v128_xor(stops, u64x2_add(stops, u64x2_splat(u64::MAX))), ray);
            let run = v128_andnot(reach, own);
            flips = v128_or(flips, v128_andnot(run, u64x2_eq(run, reach)));
        }

        let stops = up[0] & !board.other;
        let stop = stops & stops.wrapping_neg() & board.own;
        let right = (stop - u64::from(stop != 0)) & up[0];
        let stops = down[0] & !board.other;
        let stop = (1u64 << 63).wrapping_shr(stops.leading_zeros()) & stops & board.own;
        let left = stop.wrapping_neg() << 1 & down[0];
        union(flips) | right | left
    }
}
