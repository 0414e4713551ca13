//! Late move reductions. A node's first move is nearly always its best, so in a deep midgame search
//! each other move must first look promising in a shallower one.

use outflank_shared::geometry::Bits;

use super::ordering::Child;
use super::scout::Node;
use super::{Iteration, Searcher};
use crate::eval::DISC;
use crate::kernel::Kernel;

/// Two, because the side that moves last in a search looks a little better than it is.
const REDUCTION: u32 = 2;
/// A move that comes this close to alpha in the shallower search gets the full one.
const PROMISING: i32 = DISC;

impl<K: Kernel> Searcher<'_, K> {
    /// Whether a move other than the node's first can be taken to fail low.
    #[inline(always)]
    pub fn is_unpromising(&mut self, node: Node<K::Bits>, child: Child<K::Bits>) -> bool {
        if !node.iteration.is_deep_midgame(self.kernel.empties(node.board).count()) {
            return false;
        }
        let shallower = Iteration { depth: node.iteration.depth - 1 - REDUCTION, ..node.iteration };
        let bound = node.alpha - PROMISING;
        -self.scout(child.board, shallower, -bound - 1, child.estimate) <= bound
    }
}
