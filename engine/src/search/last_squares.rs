//! The last few squares, where ordering by mobility costs more than it saves. Moves into a
//! quadrant with an odd number of empty squares go first, since they tend to get its last move.

use outflank_shared::geometry::Bits;

use super::Searcher;
use super::ending::WORST;
use crate::board::{Board, Grid, Word};
use crate::kernel::Kernel;

impl<K: Kernel> Searcher<'_, K> {
    /// `odd` is the quadrants with an odd number of empty squares.
    pub fn solve_by_parity(
        &mut self,
        board: Board<K::Bits>,
        moves: K::Bits,
        odd: K::Bits,
        empties: u32,
        alpha: i32,
    ) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || self.parity_node(board, moves, odd, empties, alpha),
        )
    }

    #[inline(always)]
    fn parity_node(
        &mut self,
        board: Board<K::Bits>,
        mut moves: K::Bits,
        odd: K::Bits,
        empties: u32,
        alpha: i32,
    ) -> i32 {
        let kernel = self.kernel;
        self.nodes += 1;
        if let Some(upper) = self.stability_cut(board, empties, alpha) {
            return upper;
        }
        if !moves.any() {
            let replies = kernel.moves(board.passed());
            if !replies.any() {
                return self.final_discs(board);
            }
            return -self.solve_by_parity(board.passed(), replies, odd, empties, -alpha - 1);
        }
        let mut best = WORST;
        while moves.any() && best <= alpha {
            let square = moves.preferring(odd).preferring(kernel.corners()).lowest();
            moves = moves ^ K::Bits::ONE << square;
            let next = kernel.play(board, square);
            let odd = odd ^ K::Grid::quadrant(square);
            let reply = match empties {
                4 => self.solve_three(next, odd, -alpha - 1),
                _ => self.solve_by_parity(next, kernel.moves(next), odd, empties - 1, -alpha - 1),
            };
            best = best.max(-reply);
        }
        best
    }

    #[inline(always)]
    fn solve_three(&mut self, mut board: Board<K::Bits>, odd: K::Bits, mut alpha: i32) -> i32 {
        let empties = self.kernel.empties(board);
        let a = (empties & odd).lowest();
        let rest = empties ^ K::Bits::ONE << a;
        let b = rest.lowest();
        let c = (rest & rest.minus_one()).lowest();
        for sign in [1, -1] {
            self.nodes += 1;
            let mut best = WORST;
            let kernel = self.kernel;
            let on_a = kernel.flips(board, a);
            let on_b = kernel.flips(board, b);
            let on_c = kernel.flips(board, c);
            macro_rules! try_moves {
                ($($square:ident $flips:ident then $first:ident $second:ident),*) => {$(
                    if $flips.any() {
                        let next = board.after($square, $flips);
                        best = best.max(-self.solve_two(next, $first, $second, -alpha - 1));
                        if best > alpha {
                            return sign * best;
                        }
                    }
                )*};
            }
            try_moves!(a on_a then b c, b on_b then a c, c on_c then a b);
            if best != WORST {
                return sign * best;
            }
            board = board.passed();
            alpha = -alpha - 1;
        }
        self.final_discs(board)
    }

    #[inline(always)]
    fn solve_two(&mut self, mut board: Board<K::Bits>, a: u32, b: u32, mut alpha: i32) -> i32 {
        for sign in [1, -1] {
            self.nodes += 1;
            let on_a = self.kernel.flips(board, a);
            let on_b = self.kernel.flips(board, b);
            let mut best = WORST;
            if on_a.any() {
                best = -self.solve_one(board.after(a, on_a), b);
            }
            if best <= alpha && on_b.any() {
                best = best.max(-self.solve_one(board.after(b, on_b), a));
            }
            if best != WORST {
                return sign * best;
            }
            board = board.passed();
            alpha = -alpha - 1;
        }
        self.final_discs(board)
    }

    #[inline(always)]
    fn solve_one(&mut self, board: Board<K::Bits>, square: u32) -> i32 {
        self.nodes += 1;
        let lead = 2 * board.own.count() as i32 - (K::Grid::AREA as i32 - 1);
        let lead = match self.kernel.last_flips(board.own, square) as i32 {
            0 => match self.kernel.last_flips(board.other, square) as i32 {
                0 => return self.final_discs(board),
                lost => lead - 2 * lost - 1,
            },
            won => lead + 2 * won + 1,
        };
        if self.fewest { -lead } else { lead }
    }
}
