use outflank_shared::geometry::{Bits, Geometry};
use outflank_shared::{Goal, Position, Square};

use super::ending_cache::EndingCache;
use super::key::Key;
use super::parallel::ParallelThread;
use super::table::Table;
use super::{INFINITY, Iteration, NO_MOVE};
use crate::board::{Board, Grid, Word};
use crate::eval::{DISC, Model};
use crate::kernel::Kernel;

/// Nodes between checks of the budget and of other threads' results.
const POLL_NODES: u64 = 2048;

/// A search on any kernel.
pub(crate) trait Search {
    /// The mover's value: a bound if it is outside the window, and `None` once halted.
    fn value(
        &mut self,
        position: &Position,
        iteration: Iteration,
        alpha: i32,
        beta: i32,
    ) -> Option<i32>;
    /// The best move that the table remembers.
    fn remembered(&self, position: &Position) -> Option<Square>;
    fn nodes(&self) -> u64;
    /// Halts the search when it has visited this many nodes in all.
    fn allow_nodes(&mut self, nodes: u64);
    /// The least difference between two final scores.
    fn score_step(&self) -> i32;
}

/// What one thread searches with, whatever its kernel.
pub(super) struct ThreadContext<'a> {
    pub goal: Goal,
    pub model: &'a Model,
    pub table: &'a Table,
    pub endings: &'a mut EndingCache,
    pub parallel: Option<ParallelThread<'a>>,
    pub stop: &'a dyn Fn(u64) -> bool,
}

pub(super) struct Searcher<'a, K> {
    pub kernel: K,
    pub fewest: bool,
    pub model: &'a Model,
    pub table: &'a Table,
    pub endings: &'a mut EndingCache,
    pub parallel: Option<ParallelThread<'a>>,
    pub nodes: u64,
    /// While this is set, values are meaningless and must not be stored.
    pub halted: bool,
    /// By number of empty squares, the last move that refuted a position one move from the leaves.
    pub killers: [u8; 128],
    stop: &'a dyn Fn(u64) -> bool,
    allowed_nodes: u64,
    next_poll: u64,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    pub fn new(kernel: K, context: ThreadContext<'a>) -> Self {
        let ThreadContext { goal, model, table, endings, parallel, stop } = context;
        Self {
            kernel,
            fewest: goal == Goal::Fewest,
            model,
            table,
            endings,
            parallel,
            nodes: 0,
            halted: false,
            killers: [0; 128],
            stop,
            allowed_nodes: u64::MAX,
            next_poll: 0,
        }
    }

    /// Whether the search must unwind.
    #[inline(always)]
    pub fn must_halt(&mut self) -> bool {
        if self.nodes >= self.next_poll {
            self.poll();
        }
        self.halted
    }

    #[cold]
    fn poll(&mut self) {
        self.next_poll = (self.nodes + POLL_NODES).min(self.allowed_nodes);
        self.halted = self.nodes >= self.allowed_nodes
            || (self.stop)(self.nodes)
            || self
                .parallel
                .as_mut()
                .is_some_and(|parallel| parallel.is_settled_elsewhere(self.table));
    }

    /// The mover's margin in discs when neither side can move.
    #[inline(always)]
    pub fn final_discs(&self, board: Board<K::Bits>) -> i32 {
        let own = board.own.count() as i32;
        let other = board.other.count() as i32;
        let empties = K::Grid::AREA as i32 - own - other;
        if self.fewest { other - own } else { own - other + (own - other).signum() * empties }
    }

    /// Kernels need a full centre, so the first moves of an open start are searched here.
    fn any_position(
        &mut self,
        board: Board<K::Bits>,
        iteration: Iteration,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let centre = self.kernel.empties(board) & Bits::narrow(K::Grid::CENTRE);
        if !centre.any() {
            return self.principal(board, iteration, alpha, beta);
        }
        let mut best = -INFINITY;
        for square in centre.squares() {
            let next = board.after(square, Bits::EMPTY);
            best =
                best.max(-self.any_position(next, iteration.after_move(), -beta, -alpha.max(best)));
            if best >= beta || self.halted {
                break;
            }
        }
        best
    }
}

impl<K: Kernel> Search for Searcher<'_, K> {
    fn value(
        &mut self,
        position: &Position,
        iteration: Iteration,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let value = self.any_position(Board::of(position), iteration, alpha, beta);
        (!self.halted).then_some(value)
    }

    fn remembered(&self, position: &Position) -> Option<Square> {
        let entry = self.table.get(Key::of(Board::<K::Bits>::of(position)));
        Square::from_index(K::Grid::SIZE, entry.map_or(NO_MOVE, |entry| entry.best))
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn allow_nodes(&mut self, nodes: u64) {
        self.allowed_nodes = nodes;
        self.next_poll = self.next_poll.min(nodes);
    }

    #[inline(always)]
    fn score_step(&self) -> i32 {
        if self.fewest { DISC } else { 2 * DISC }
    }
}
