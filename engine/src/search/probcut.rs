//! Multi-ProbCut: where a shallow search is far outside the window, a deep one is not made.

use super::{Iteration, Search, Searcher};
use crate::board::{Board, Grid};
use crate::eval::DISC;
use crate::kernel::Kernel;

impl<K: Kernel> Searcher<'_, K> {
    /// The highest value that fails low, the threshold to compare an estimate with, and the lowest
    /// value that fails high.
    #[inline(always)]
    fn bounds(&self, iteration: Iteration, empties: u32, alpha: i32) -> (i32, i32, i32) {
        if iteration.depth < empties {
            return (alpha, alpha, alpha + 1);
        }
        let low = alpha & -self.score_step();
        (low, low + self.score_step() / 2, low + self.score_step())
    }

    /// A cut on the evaluation alone.
    #[inline(always)]
    pub fn static_cut(
        &self,
        iteration: Iteration,
        empties: u32,
        alpha: i32,
        estimate: i32,
    ) -> Option<i32> {
        let (low, threshold, high) = self.bounds(iteration, empties, alpha);
        let deviation = self.model.margin(empties, iteration.depth).of_evaluation;
        // At depths where ProbCut's shallow search can follow, this cut needs a wider margin.
        let margin =
            iteration.margin(empties, deviation) * if iteration.depth > 2 { 15 } else { 11 } / 8;
        if (estimate - threshold).abs() <= margin
            || threshold.abs() >= (K::Grid::AREA as i32 - 2) * DISC
        {
            return None;
        }
        Some(if estimate > threshold { high } else { low })
    }

    #[inline(always)]
    pub fn probcut(
        &mut self,
        board: Board<K::Bits>,
        iteration: Iteration,
        empties: u32,
        alpha: i32,
        estimate: i32,
    ) -> Option<i32> {
        let (low, threshold, high) = self.bounds(iteration, empties, alpha);
        let fitted = self.model.margin(empties, iteration.depth);
        let margin = iteration.margin(empties, fitted.of_shallow_search);
        let shallow = Iteration { depth: fitted.shallow_depth.into(), ..iteration };
        if shallow.depth == 0 || threshold.abs() + margin >= (K::Grid::AREA as i32 - 1) * DISC {
            return None;
        }
        if estimate > threshold {
            let bound = threshold + margin;
            (self.scout(board, shallow, bound, Some(estimate)) > bound).then_some(high)
        } else if estimate < threshold {
            let bound = threshold - margin;
            (self.scout(board, shallow, bound, Some(estimate)) <= bound).then_some(low)
        } else {
            None
        }
    }
}
