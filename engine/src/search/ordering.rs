//! Move ordering away from the last few squares.

use arrayvec::ArrayVec;
use outflank_shared::geometry::Bits;

use super::key::Key;
use super::{INFINITY, Iteration, Searcher};
use crate::board::{Board, Word};
use crate::eval::DISC;
use crate::kernel::Kernel;

/// What each reply that a move leaves counts against it.
const REPLY_COST: i32 = DISC / 4;
const REPLY_COST_SOLVING: i32 = 7 * DISC / 2;
/// Ordering needs no exact value for a move this far below alpha: it will not cause a cut.
const FAR_BELOW_ALPHA: i32 = 10 * DISC;

#[derive(Clone, Copy)]
pub(super) struct Child<B> {
    pub board: Board<B>,
    pub square: u32,
    /// The evaluation of `board`, for the opponent.
    pub estimate: Option<i32>,
    /// The least is tried first.
    pub cost: i32,
}

/// No position has more moves than a 10×10 board has squares outside its centre.
pub(super) type Children<B> = ArrayVec<Child<B>, 96>;

/// Removes the most promising child. Most nodes need only the first, so nothing is sorted.
#[inline(always)]
pub(super) fn take_best<B: Copy>(children: &mut Children<B>) -> Option<Child<B>> {
    let mut least = i32::MAX;
    for (at, child) in children.iter().enumerate() {
        least = least.min(child.cost << 7 | at as i32);
    }
    children.swap_pop((least & 127) as usize)
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub fn child(&self, board: Board<K::Bits>, square: u32) -> Child<K::Bits> {
        Child { board: self.kernel.play(board, square), square, estimate: None, cost: 0 }
    }

    /// Adds a child for each of `moves`. A move is promising when it evaluates well and leaves few
    /// replies, since that makes a small tree. In a large tree, a shallow search of each move is
    /// worth its cost too.
    pub fn rank(
        &mut self,
        children: &mut Children<K::Bits>,
        board: Board<K::Bits>,
        moves: K::Bits,
        iteration: Iteration,
        alpha: i32,
    ) {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let kernel = self.kernel;
                let empties = kernel.empties(board).count();
                let solving = iteration.depth >= empties;
                let reply_cost = if solving { REPLY_COST_SOLVING } else { REPLY_COST };
                let evaluator = self.model.evaluator::<K::Grid>(empties - 1);
                let features = evaluator.features::<K::Grid>(board);
                for square in moves.squares() {
                    let flips = kernel.flips(board, square);
                    let next = board.after(square, flips);
                    if iteration.depth > 2 {
                        kernel.prefetch(self.table.bucket(Key::of(next)));
                    }
                    let after = evaluator.after::<K::Grid>(&features, square, flips);
                    let replies = kernel.moves(next);
                    let estimate = self.leaf(evaluator, &after, next, replies);
                    let mobility = replies.count() + (replies & kernel.corners()).count();
                    let cost = estimate + reply_cost * mobility as i32;
                    children.push(Child { board: next, square, estimate: Some(estimate), cost });
                }
                // Ordering searches one move ahead from 19 empty squares when solving exactly, and
                // from a depth of 10 in the midgame.
                let depth = if solving {
                    (iteration.depth + 2 * iteration.certainty).saturating_sub(25) / 2
                } else {
                    iteration.depth.saturating_sub(7) / 3
                };
                if depth > 0 && children.len() > 1 {
                    self.rank_by_search(children, depth, alpha);
                }
            },
        );
    }

    #[inline(always)]
    fn rank_by_search(&mut self, children: &mut Children<K::Bits>, depth: u32, alpha: i32) {
        let iteration = Iteration { depth, certainty: 0 };
        let beta = (FAR_BELOW_ALPHA - alpha).min(INFINITY);
        for child in children {
            let value = self.principal(child.board, iteration, -INFINITY, beta);
            child.cost += value - child.estimate.unwrap_or(value);
            if self.halted {
                break;
            }
        }
    }
}
