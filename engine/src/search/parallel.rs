//! Searching on several threads, after Weill's ABDADA. Every thread searches the whole tree and
//! shares the table, but puts off a move that another is busy with: by the time it comes back to
//! that move, the table has the answer.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use outflank_shared::geometry::Bits;

use super::key::Key;
use super::ordering::{Child, Children, take_best};
use super::scout::Node;
use super::table::Table;
use super::{INFINITY, Iteration, NO_MOVE, Searcher};
use crate::board::Word;
use crate::kernel::Kernel;

const MARKS: usize = 1 << 12;

/// What the threads of one search share, besides the table.
pub(super) struct ParallelSearch {
    /// The [`Key::check`] of each position that some thread is searching. If one is overwritten,
    /// two threads only repeat some work.
    busy: Vec<AtomicU64>,
    pub finished: AtomicBool,
    /// The nodes visited by all threads but the first.
    pub nodes: AtomicU64,
}

impl ParallelSearch {
    pub fn new() -> Self {
        let busy = (0..MARKS).map(|_| AtomicU64::new(0)).collect();
        Self { busy, finished: AtomicBool::new(false), nodes: AtomicU64::new(0) }
    }

    fn mark(&self, key: Key) -> &AtomicU64 {
        &self.busy[key.place as usize % MARKS]
    }
}

/// One thread's part in a [`ParallelSearch`].
pub(super) struct ParallelThread<'a> {
    shared: &'a ParallelSearch,
    /// The shared nodes that this thread is inside, outermost first, each with its alpha.
    path: Vec<(Key, Iteration, i32)>,
    /// The index in `path` of a node whose value another thread has found, and that value.
    settled_elsewhere: Option<(usize, i32)>,
}

impl<'a> ParallelThread<'a> {
    pub fn new(shared: &'a ParallelSearch) -> Self {
        Self { shared, path: Vec::new(), settled_elsewhere: None }
    }

    /// Whether another thread has found the value of a node that this one is still searching.
    pub fn is_settled_elsewhere(&mut self, table: &Table) -> bool {
        self.settled_elsewhere =
            self.path.iter().enumerate().find_map(|(at, &(key, iteration, alpha))| {
                Some((at, table.get(key)?.settles(iteration, alpha, alpha + 1)?))
            });
        self.settled_elsewhere.is_some()
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// The value and best move of a node that other threads may be working on.
    pub fn scout_in_parallel(
        &mut self,
        node: Node<K::Bits>,
        moves: K::Bits,
        first: u32,
    ) -> (i32, u32) {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let parallel = self.parallel.as_mut().expect("only a parallel search shares nodes");
                let shared = parallel.shared;
                let place = parallel.path.len();
                parallel.path.push((node.key, node.iteration, node.alpha));
                let found = self.share_moves(shared, node, moves, first);
                let parallel = self.parallel.as_mut().expect("only a parallel search shares nodes");
                parallel.path.pop();
                let settled = parallel.settled_elsewhere.take_if(|&mut (at, _)| at == place);
                self.halted &= settled.is_none();
                settled.map_or(found, |(_, value)| (value, NO_MOVE))
            },
        )
    }

    #[inline(always)]
    fn share_moves(
        &mut self,
        shared: &ParallelSearch,
        node: Node<K::Bits>,
        mut moves: K::Bits,
        first: u32,
    ) -> (i32, u32) {
        let mut best = -INFINITY;
        let mut children = Children::new();
        if first != NO_MOVE && moves.has(first) {
            moves = moves ^ K::Bits::ONE << first;
            children.push(self.child(node.board, first));
        }
        let mut deferred = K::Bits::EMPTY;
        while !self.halted {
            let Some(child) = take_best(&mut children) else {
                if !moves.any() {
                    break;
                }
                if let Some(cut) = self.transposition_cut(node, moves) {
                    return cut;
                }
                self.rank(&mut children, node.board, moves, node.iteration, node.alpha);
                moves = K::Bits::EMPTY;
                continue;
            };
            // All threads help with the first move, because it usually makes the others needless.
            let key = Key::of(child.board);
            let may_wait = best != -INFINITY && !deferred.has(child.square);
            if may_wait && shared.mark(key).load(Relaxed) == key.check {
                deferred = deferred | K::Bits::ONE << child.square;
                children.push(Child { cost: child.cost + 8 * INFINITY, ..child });
                continue;
            }
            shared.mark(key).store(key.check, Relaxed);
            best = best.max(self.scout_child(node, child, best));
            shared.mark(key).store(0, Relaxed);
            if best > node.alpha {
                return (best, child.square);
            }
        }
        (best, NO_MOVE)
    }
}
