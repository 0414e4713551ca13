use outflank_shared::Position;
use outflank_shared::geometry::{Bits, Geometry};

use crate::board::{Board, Word};
use crate::kernel::{Job, Kernel, dispatch};

/// Counts the leaves of the game tree. A pass is a ply, and a finished game is one leaf.
///
/// ```
/// use outflank_shared::{Position, Size, Start};
///
/// let start = Position::start(Size::Eight, Start::Standard);
/// let leaves = [1, 2, 3, 4, 5].map(|depth| outflank_engine::perft(&start, depth));
/// assert_eq!(leaves, [4, 12, 56, 244, 1396]);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    dispatch(position.size(), Perft { position, depth })
}

struct Perft<'a> {
    position: &'a Position,
    depth: u32,
}

impl Job for Perft<'_> {
    type Output = u64;

    fn run<K: Kernel>(self, kernel: K) -> u64 {
        from_any_start(kernel, Board::of(self.position), self.depth)
    }
}

fn from_any_start<K: Kernel>(kernel: K, board: Board<K::Bits>, depth: u32) -> u64 {
    let centre = kernel.empties(board) & Bits::narrow(K::Grid::CENTRE);
    let below = |square| from_any_start(kernel, board.after(square, Bits::EMPTY), depth - 1);
    match depth {
        0 => 1,
        _ if centre.any() => centre.squares().map(below).sum(),
        _ => leaves(kernel, board, depth),
    }
}

fn leaves<K: Kernel>(kernel: K, board: Board<K::Bits>, depth: u32) -> u64 {
    kernel.enter(
        #[inline(always)]
        move || {
            let moves = kernel.moves(board);
            if depth == 1 {
                return moves.count().max(1).into();
            }
            if !moves.any() {
                let over = !kernel.moves(board.passed()).any();
                return if over { 1 } else { leaves(kernel, board.passed(), depth - 1) };
            }
            let mut total = 0;
            for square in moves.squares() {
                let next = kernel.play(board, square);
                total += match depth {
                    2 => kernel.moves(next).count().max(1).into(),
                    _ => leaves(kernel, next, depth - 1),
                };
            }
            total
        },
    )
}
