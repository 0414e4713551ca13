//! The search with an open window, along the line that both sides are expected to play.

use outflank_shared::geometry::Bits;

use super::key::Key;
use super::ordering::{Children, take_best};
use super::scout::Node;
use super::table::Entry;
use super::{INFINITY, Iteration, NO_MOVE, Search, Searcher};
use crate::board::{Board, Grid, Word};
use crate::eval::DISC;
use crate::kernel::Kernel;

/// With this few empty squares, a value is found by null-window searches alone.
const NARROW_DOWN: u32 = 8;

impl<K: Kernel> Searcher<'_, K> {
    pub fn principal(
        &mut self,
        board: Board<K::Bits>,
        iteration: Iteration,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let empties = self.kernel.empties(board).count();
                let solving = iteration.depth >= empties;
                let iteration = Iteration { depth: iteration.depth.min(empties), ..iteration };
                match iteration.depth {
                    _ if solving && empties <= NARROW_DOWN => self.narrow_down(board, alpha, beta),
                    0 => self.evaluate(board),
                    1 => self.frontier(board, beta),
                    // No final score lies inside the window, so a null-window search is enough.
                    _ if solving && (alpha & -self.score_step()) + self.score_step() >= beta => {
                        self.scout(board, iteration, alpha, None)
                    }
                    _ if alpha + 1 == beta => self.bound(board, iteration, alpha),
                    _ => self.principal_node(board, iteration, alpha, beta),
                }
            },
        )
    }

    fn bound(&mut self, board: Board<K::Bits>, iteration: Iteration, alpha: i32) -> i32 {
        if self.is_doomed(board, iteration) {
            return -(K::Grid::AREA as i32) * DISC;
        }
        self.scout(board, iteration, alpha, None)
    }

    #[inline(always)]
    fn narrow_down(&mut self, board: Board<K::Bits>, alpha: i32, beta: i32) -> i32 {
        let empties = self.kernel.empties(board).count();
        let mut lower = -INFINITY;
        let mut upper = INFINITY;
        let mut guess = 0;
        while lower < upper && lower < beta && upper > alpha {
            let bound = guess.clamp(lower.max(alpha), upper.min(beta) - 1);
            guess = self.solve(board, empties, bound.div_euclid(DISC)) * DISC;
            if guess > bound {
                lower = guess;
            } else {
                upper = guess;
            }
        }
        guess
    }

    #[inline(always)]
    fn principal_node(
        &mut self,
        board: Board<K::Bits>,
        iteration: Iteration,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.nodes += 1;
        if self.must_halt() {
            return alpha;
        }
        let mut moves = self.kernel.moves(board);
        if !moves.any() {
            if !self.kernel.moves(board.passed()).any() {
                return self.final_discs(board) * DISC;
            }
            return -self.principal(board.passed(), iteration, -beta, -alpha);
        }
        let key = Key::of(board);
        if let Some(square) = self.wiping_move(board, iteration) {
            let value = K::Grid::AREA as i32 * DISC;
            self.table.put(key, Entry::new(iteration, -INFINITY, INFINITY, value, square));
            return value;
        }
        let known = self.table.get(key);
        if let Some(value) = known.and_then(|entry| entry.settles(iteration, alpha, beta)) {
            return value;
        }
        let mut first = known.map_or(NO_MOVE, |entry| entry.best);
        if first == NO_MOVE && iteration.depth > 5 {
            let depth = if iteration.depth == self.kernel.empties(board).count() {
                iteration.depth / 3
            } else {
                iteration.depth - 4
            };
            self.principal(board, Iteration { depth, certainty: 0 }, -INFINITY, INFINITY);
            first = self.table.get(key).map_or(NO_MOVE, |entry| entry.best);
        }
        let mut children = Children::new();
        if first != NO_MOVE && moves.has(first) {
            moves = moves ^ K::Bits::ONE << first;
            children.push(self.child(board, first));
        }
        let mut best = -INFINITY;
        let mut best_move = NO_MOVE;
        while best < beta && !self.halted {
            let floor = alpha.max(best);
            let Some(child) = take_best(&mut children) else {
                if !moves.any() {
                    break;
                }
                self.rank(&mut children, board, moves, iteration, floor.max(-INFINITY / 2));
                moves = K::Bits::EMPTY;
                continue;
            };
            let mut value = floor + 1;
            if best_move != NO_MOVE {
                if self.is_unpromising(Node { board, key, iteration, alpha: floor }, child) {
                    best = floor;
                    continue;
                }
                value =
                    -self.scout(child.board, iteration.after_move(), -floor - 1, child.estimate);
            }
            if best_move == NO_MOVE || (value > floor && value < beta && !self.halted) {
                value = -self.principal(child.board, iteration.after_move(), -beta, -floor);
            }
            if value > best {
                best = value;
                best_move = child.square;
            }
        }
        if !self.halted {
            self.table.put(key, Entry::new(iteration, alpha, beta, best, best_move));
        }
        best
    }
}
