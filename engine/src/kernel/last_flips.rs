//! Flips on the last empty square of an 8×8 board. Every other square holds a disc, so the mover's
//! bits describe the whole board, and each line's flips are one lookup in a table.

use outflank_shared::geometry::Eight;

use crate::board::Grid;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// The discs flipped in a line, indexed by the move's place in it and then by the mover's discs in
/// it.
static FLIPS: [[u8; 256]; 8] = {
    let mut flips = [[0; 256]; 8];
    let mut at = 0;
    while at < 8 * 256 {
        let place = at / 256;
        let own = at % 256;
        let above = own >> (place + 1);
        let below = own & ((1 << place) - 1);
        let up = if above == 0 { 0 } else { usize::trailing_zeros(above) };
        let down = if below == 0 { 0 } else { place as u32 - 1 - usize::ilog2(below) };
        flips[place][own] = (up + down) as u8;
        at += 1;
    }
    flips
};

#[inline(always)]
pub(super) fn count(own: u64, square: u32) -> u32 {
    let column = square % 8;
    let row = square / 8 % 8;
    let [up, down] = Eight::rays(square);
    let by_column = &FLIPS[column as usize];
    let by_row = &FLIPS[row as usize];
    // Each multiplication gathers a line's bits in the top byte.
    let diagonal = |line: usize| (own & (up[line] | down[line])).wrapping_mul(FIRST_COLUMN) >> 56;
    let vertical = (own >> column & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    u32::from(by_column[usize::from((own >> (8 * row)) as u8)])
        + u32::from(by_row[vertical as usize])
        + u32::from(by_column[diagonal(2) as usize])
        + u32::from(by_column[diagonal(3) as usize])
}
