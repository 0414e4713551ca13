//! Forced wipe-outs. Having few discs looks good to the evaluation, so a selective search would cut
//! the very moves that take the last of them.

use outflank_shared::geometry::Bits;

use super::{Iteration, Searcher};
use crate::board::{Board, Word};
use crate::kernel::Kernel;

/// A side with more discs than this is not looked at.
const FEW_DISCS: u32 = 6;
/// The winner's moves, so a wipe-out is seen five plies ahead.
const TURNS: u32 = 3;

impl<K: Kernel> Searcher<'_, K> {
    /// A move that takes all the opponent's discs soon, whatever they do.
    pub fn wiping_move(&self, board: Board<K::Bits>, iteration: Iteration) -> Option<u32> {
        self.minds_wipe_outs(board, iteration).then(|| self.wipes_within(board, TURNS))?
    }

    /// Whether the mover soon loses every disc, whatever they do.
    pub fn is_doomed(&self, board: Board<K::Bits>, iteration: Iteration) -> bool {
        self.minds_wipe_outs(board, iteration) && self.is_doomed_within(board, TURNS - 1)
    }

    fn minds_wipe_outs(&self, board: Board<K::Bits>, iteration: Iteration) -> bool {
        !self.fewest && iteration.is_deep_midgame(self.kernel.empties(board).count())
    }

    fn wipes_within(&self, board: Board<K::Bits>, turns: u32) -> Option<u32> {
        let wipes =
            |&square: &u32| self.is_doomed_within(self.kernel.play(board, square), turns - 1);
        self.kernel.moves(board).squares().find(wipes)
    }

    fn is_doomed_within(&self, board: Board<K::Bits>, turns: u32) -> bool {
        if !board.own.any() || turns == 0 || board.own.count() > FEW_DISCS {
            return !board.own.any();
        }
        let loses = |after| self.wipes_within(after, turns).is_some();
        let moves = self.kernel.moves(board);
        if !moves.any() {
            return loses(board.passed());
        }
        moves.squares().all(|square| loses(self.kernel.play(board, square)))
    }
}
