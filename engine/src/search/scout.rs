//! The null-window search, where nearly all the time goes: is the value above `alpha`?

use outflank_shared::geometry::Bits;

use super::key::Key;
use super::ordering::{Child, Children, take_best};
use super::table::Entry;
use super::{INFINITY, Iteration, NO_MOVE, Searcher};
use crate::board::{Board, Word};
use crate::eval::DISC;
use crate::kernel::Kernel;

/// With this many empty squares or fewer, the table and the evaluation cost more than they save,
/// and the ending's solver takes over. A selective search hands over one move later.
const SOLVER_EMPTIES: u32 = 11;
/// The least depth at which threads divide a node's moves.
const SHARED_DEPTH: u32 = 12;
/// The least depths at which every child is looked up before any is searched.
const LOOK_AHEAD: u32 = 6;
const LOOK_AHEAD_SOLVING: u32 = 13;

/// A position being scouted.
#[derive(Clone, Copy)]
pub(super) struct Node<B> {
    pub board: Board<B>,
    pub key: Key,
    pub iteration: Iteration,
    pub alpha: i32,
}

impl<K: Kernel> Searcher<'_, K> {
    /// `estimate` is the board's evaluation, if the caller has it.
    #[inline(always)]
    pub fn scout(
        &mut self,
        board: Board<K::Bits>,
        mut iteration: Iteration,
        alpha: i32,
        estimate: Option<i32>,
    ) -> i32 {
        let empties = self.kernel.empties(board).count();
        let selective = iteration.certainty != Iteration::CERTAIN;
        if iteration.depth >= empties {
            if empties <= SOLVER_EMPTIES - u32::from(selective) {
                return self.solve(board, empties, alpha.div_euclid(DISC)) * DISC;
            }
            iteration.depth = empties;
        }
        if let Some(estimate) = estimate {
            if iteration.depth == 0 {
                return estimate;
            }
            if selective && let Some(value) = self.static_cut(iteration, empties, alpha, estimate) {
                return value;
            }
        }
        match iteration.depth {
            0 => self.evaluate(board),
            1 => self.frontier(board, alpha + 1),
            _ => self.scout_deep(board, iteration, alpha, estimate),
        }
    }

    fn scout_deep(
        &mut self,
        board: Board<K::Bits>,
        iteration: Iteration,
        alpha: i32,
        estimate: Option<i32>,
    ) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.scout_node(Node { board, key: Key::of(board), iteration, alpha }, estimate)
            },
        )
    }

    #[inline(always)]
    fn scout_node(&mut self, node: Node<K::Bits>, estimate: Option<i32>) -> i32 {
        let Node { board, key, iteration, alpha } = node;
        self.nodes += u64::from(estimate.is_none());
        if self.must_halt() {
            return alpha;
        }
        let moves = self.kernel.moves(board);
        if !moves.any() {
            if !self.kernel.moves(board.passed()).any() {
                return self.final_discs(board) * DISC;
            }
            return -self.scout_deep(
                board.passed(),
                iteration,
                -alpha - 1,
                estimate.map(|value| -value),
            );
        }
        let empties = self.kernel.empties(board).count();
        if iteration.depth == empties
            && let Some(discs) = self.stability_cut(board, empties, alpha.div_euclid(DISC))
        {
            return discs * DISC;
        }
        let known = self.table.get(key);
        if let Some(value) = known.and_then(|entry| entry.settles(iteration, alpha, alpha + 1)) {
            return value;
        }
        let mut first = known.map_or(NO_MOVE, |entry| entry.best);
        if iteration.certainty != Iteration::CERTAIN {
            let estimate = estimate.unwrap_or_else(|| self.evaluate(board));
            let cut = self.static_cut(iteration, empties, alpha, estimate);
            if let Some(value) = cut {
                return value;
            }
            if let Some(value) = self.probcut(board, iteration, empties, alpha, estimate) {
                return value;
            }
            if first == NO_MOVE && iteration.depth > 3 {
                first = self.table.get(key).map_or(NO_MOVE, |entry| entry.best);
            }
        }
        if self.halted {
            return alpha;
        }
        // In an ending, the best move of a shallow search is often not the quickest proof.
        if iteration.depth == empties && known.is_none_or(|entry| entry.iteration.depth < empties) {
            first = NO_MOVE;
        }
        let (value, best) = if self.parallel.is_some() && iteration.depth >= SHARED_DEPTH {
            self.scout_in_parallel(node, moves, first)
        } else {
            self.scout_moves(node, moves, first)
        };
        if !self.halted {
            self.table.put(key, Entry::new(iteration, alpha, alpha + 1, value, best));
        }
        value
    }

    /// Tries `first` before any work is spent on ordering the others.
    #[inline(always)]
    fn scout_moves(&mut self, node: Node<K::Bits>, mut moves: K::Bits, first: u32) -> (i32, u32) {
        let mut best = -INFINITY;
        let mut children = Children::new();
        if first != NO_MOVE && moves.has(first) {
            moves = moves ^ K::Bits::ONE << first;
            children.push(self.child(node.board, first));
        }
        loop {
            while let Some(child) = take_best(&mut children) {
                best = best.max(self.scout_child(node, child, best));
                if best > node.alpha || self.halted {
                    return (best, child.square);
                }
            }
            if !moves.any() {
                return (best, NO_MOVE);
            }
            if let Some(cut) = self.transposition_cut(node, moves) {
                return cut;
            }
            self.rank(&mut children, node.board, moves, node.iteration, node.alpha);
            moves = K::Bits::EMPTY;
            if self.halted {
                return (best, NO_MOVE);
            }
        }
    }

    /// `best` is the value of the node's moves so far.
    #[inline(always)]
    pub fn scout_child(&mut self, node: Node<K::Bits>, child: Child<K::Bits>, best: i32) -> i32 {
        if best != -INFINITY && self.is_unpromising(node, child) {
            return node.alpha;
        }
        -self.scout(child.board, node.iteration.after_move(), -node.alpha - 1, child.estimate)
    }

    /// A move that the table already knows to be good enough, and its value.
    #[inline(always)]
    pub fn transposition_cut(&self, node: Node<K::Bits>, moves: K::Bits) -> Option<(i32, u32)> {
        let solving = node.iteration.depth == self.kernel.empties(node.board).count();
        if node.iteration.depth < if solving { LOOK_AHEAD_SOLVING } else { LOOK_AHEAD } {
            return None;
        }
        for square in moves.squares() {
            self.kernel.prefetch(self.table.bucket(Key::of(self.kernel.play(node.board, square))));
        }
        for square in moves.squares() {
            if let Some(entry) = self.table.get(Key::of(self.kernel.play(node.board, square)))
                && let Some(value) =
                    entry.settles(node.iteration.after_move(), -node.alpha - 1, -node.alpha)
                && -value > node.alpha
            {
                return Some((-value, square));
            }
        }
        None
    }
}
