//! The exact solver for the last eleven squares. Values here are whole discs, and every search has a
//! null window. These trees take microseconds, so the budget is never checked.

use outflank_shared::geometry::Bits;

use super::Searcher;
use super::key::Key;
use crate::board::{Board, Grid, Word, stable};
use crate::kernel::Kernel;

/// The most empty squares that [`Searcher::solve`] takes.
const MOST_EMPTIES: usize = 16;
/// With this many empty squares or fewer, moves are ordered by parity alone.
const PARITY_EMPTIES: u32 = 6;
pub(super) const WORST: i32 = -127;

impl<K: Kernel> Searcher<'_, K> {
    /// The mover's final margin: a lower bound if it is above `alpha`, else an upper bound.
    #[inline(always)]
    pub fn solve(&mut self, board: Board<K::Bits>, empties: u32, alpha: i32) -> i32 {
        let moves = self.kernel.moves(board);
        if empties > PARITY_EMPTIES {
            self.solve_fastest_first(board, moves, empties, alpha)
        } else {
            let odd = K::Grid::odd_quadrants(self.kernel.empties(board));
            self.solve_by_parity(board, moves, odd, empties, alpha)
        }
    }

    /// An upper bound at or below `alpha`, if enough discs can never change sides.
    #[inline(always)]
    pub fn stability_cut(&self, board: Board<K::Bits>, empties: u32, alpha: i32) -> Option<i32> {
        let against = if self.fewest { board.own } else { board.other };
        let bound = |discs: K::Bits| K::Grid::AREA as i32 - 2 * discs.count() as i32;
        // With more empty squares, fewer of the discs are stable, and looking rarely pays.
        if bound(against) + 2 * empties as i32 > alpha {
            return None;
        }
        let upper =
            bound(stable::<K::Grid>(against, self.kernel.exposed(self.kernel.empties(board))));
        (upper <= alpha).then_some(upper)
    }

    fn solve_fastest_first(
        &mut self,
        board: Board<K::Bits>,
        moves: K::Bits,
        empties: u32,
        alpha: i32,
    ) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.fastest_first_node(board, moves, empties, alpha),
        )
    }

    #[inline(always)]
    fn fastest_first_node(
        &mut self,
        board: Board<K::Bits>,
        moves: K::Bits,
        empties: u32,
        alpha: i32,
    ) -> i32 {
        let kernel = self.kernel;
        let key = Key::of(board);
        kernel.prefetch(self.endings.slot(key));
        self.nodes += 1;
        if let Some(upper) = self.stability_cut(board, empties, alpha) {
            return upper;
        }
        if !moves.any() {
            let replies = kernel.moves(board.passed());
            if !replies.any() {
                return self.final_discs(board);
            }
            return -self.solve_fastest_first(board.passed(), replies, empties, -alpha - 1);
        }
        let mut known = self.endings.get(key);
        if i32::from(known.lower) > alpha {
            return known.lower.into();
        } else if i32::from(known.upper) <= alpha {
            return known.upper.into();
        }

        // Each entry of `order` is a move's cost, then its square, then its place in `flips`.
        let mut order = [u32::MAX; MOST_EMPTIES];
        let mut flips = [K::Bits::EMPTY; MOST_EMPTIES];
        let mut replies = [K::Bits::EMPTY; MOST_EMPTIES];
        let odd = K::Grid::odd_quadrants(kernel.empties(board));
        let mut count = 0;
        for square in moves.squares() {
            let at = count % MOST_EMPTIES;
            flips[at] = kernel.flips(board, square);
            let next = board.after(square, flips[at]);
            replies[at] = kernel.moves(next);
            let cost = self.cost(next, replies[at], square, odd);
            let cost = if square == u32::from(known.best) { 0 } else { cost };
            order[at] = cost << 11 | square << 4 | at as u32;
            count += 1;
        }
        let mut best = WORST;
        for _ in 0..count {
            let mut least = u32::MAX;
            for entry in order {
                least = least.min(entry);
            }
            let square = least >> 4 & 127;
            let at = least as usize % MOST_EMPTIES;
            order[at] = u32::MAX;
            let next = board.after(square, flips[at]);
            let next_alpha = -alpha - 1;
            let reply = if empties - 1 > PARITY_EMPTIES {
                self.solve_fastest_first(next, replies[at], empties - 1, next_alpha)
            } else {
                let odd = odd ^ K::Grid::quadrant(square);
                self.solve_by_parity(next, replies[at], odd, empties - 1, next_alpha)
            };
            best = best.max(-reply);
            if best > alpha {
                known.best = square as u8;
                break;
            }
        }
        if best > alpha {
            known.lower = best as i8;
        } else {
            known.upper = best as i8;
        }
        self.endings.put(key, known);
        best
    }

    /// How unpromising the move to `next` is: mostly, how many replies it leaves.
    #[inline(always)]
    fn cost(&self, next: Board<K::Bits>, replies: K::Bits, square: u32, odd: K::Bits) -> u32 {
        let corners = self.kernel.corners();
        let mobility = 1 + 16 * replies.count() + 4 * u32::from(!odd.has(square));
        if self.fewest {
            return mobility + 4 * next.other.count();
        }
        mobility
            + 16 * (replies & corners).count()
            + 8 * u32::from(!corners.has(square))
            + 4 * u32::from(K::Bits::narrow(K::Grid::X_SQUARES).has(square))
    }
}
