use crate::board::{Board, Word};

/// Two hashes of a board: one says where to look, and the other confirms what is found there.
#[derive(Clone, Copy)]
pub(super) struct Key {
    pub place: u32,
    pub check: u64,
}

impl Key {
    #[inline(always)]
    pub fn of<B: Word>(board: Board<B>) -> Self {
        let own = board.own.digest().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let other = board.other.digest().wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let own = own ^ own >> 32;
        let other = other ^ other >> 29;
        Self {
            place: (own.wrapping_add(other).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as u32,
            check: own.wrapping_mul(0x94d0_49bb_1331_11eb).wrapping_add(other),
        }
    }
}
