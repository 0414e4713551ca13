//! The evaluation's callers: leaves, and the nodes one move above them.

use outflank_shared::geometry::Bits;

use super::{INFINITY, Searcher};
use crate::board::{Board, Grid, Word};
use crate::eval::{DISC, Evaluator, Features, Options};
use crate::kernel::Kernel;

impl<K: Kernel> Searcher<'_, K> {
    pub fn evaluate(&mut self, board: Board<K::Bits>) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let evaluator = self.model.evaluator::<K::Grid>(self.kernel.empties(board).count());
                let features = evaluator.features::<K::Grid>(board);
                self.leaf(evaluator, &features, board, self.kernel.moves(board))
            },
        )
    }

    #[inline(always)]
    pub fn leaf(
        &mut self,
        evaluator: Evaluator,
        features: &Features,
        board: Board<K::Bits>,
        moves: K::Bits,
    ) -> i32 {
        self.nodes += 1;
        let replies = self.kernel.moves(board.passed());
        if moves.any() {
            let options =
                Options { empties: self.kernel.empties(board), own: moves, other: replies };
            evaluator.score(self.kernel, features, options)
        } else if replies.any() {
            -self.evaluate(board.passed())
        } else {
            self.final_discs(board) * DISC
        }
    }

    /// A search one move deep, which stops at the first value that reaches `beta`.
    pub fn frontier(&mut self, board: Board<K::Bits>, beta: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.frontier_node(board, beta),
        )
    }

    #[inline(always)]
    fn frontier_node(&mut self, board: Board<K::Bits>, beta: i32) -> i32 {
        let kernel = self.kernel;
        let mut moves = kernel.moves(board);
        self.nodes += 1;
        if !moves.any() {
            let over = !kernel.moves(board.passed()).any();
            return if over {
                self.final_discs(board) * DISC
            } else {
                -self.frontier(board.passed(), INFINITY)
            };
        }
        let empties = kernel.empties(board).count();
        let evaluator = self.model.evaluator::<K::Grid>(empties - 1);
        let features = evaluator.features::<K::Grid>(board);
        let killer = K::Bits::ONE << self.killers[empties as usize % 128].into();
        let risky = K::Bits::narrow(K::Grid::X_SQUARES | K::Grid::C_SQUARES);
        let (early, late) =
            if self.fewest { (risky, kernel.corners()) } else { (kernel.corners(), risky) };
        let mut best = -INFINITY;
        while moves.any() {
            let square = moves.preferring(!late).preferring(early).preferring(killer).lowest();
            moves = moves ^ K::Bits::ONE << square;
            let flips = kernel.flips(board, square);
            let next = board.after(square, flips);
            let after = evaluator.after::<K::Grid>(&features, square, flips);
            best = best.max(-self.leaf(evaluator, &after, next, kernel.moves(next)));
            if best >= beta {
                self.killers[empties as usize % 128] = square as u8;
                break;
            }
        }
        best
    }
}
