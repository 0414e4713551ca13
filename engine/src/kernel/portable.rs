use std::marker::PhantomData;

use outflank_shared::geometry::Bits;

use super::Kernel;
use crate::board::{Board, Word};
use crate::eval::Patterns;

/// Plain integer code, for every size and processor.
#[derive(Clone, Copy)]
pub(crate) struct Portable<G>(PhantomData<G>);

impl<G> Portable<G> {
    pub const fn new() -> Self {
        Self(PhantomData)
    }
}

impl<G: Patterns> Kernel for Portable<G> {
    type Bits = G::Bits;
    type Grid = G;

    #[inline(always)]
    fn moves(self, board: Board<G::Bits>) -> G::Bits {
        let inner = board.other & Bits::narrow(G::INNER_COLUMNS);
        let mut reached = G::Bits::EMPTY;
        for (step, passable) in G::STEPS.into_iter().zip([inner, board.other, inner, inner]) {
            let mut up = board.own << step & passable;
            let mut down = board.own >> step & passable;
            up = up | up << step & passable;
            down = down | down >> step & passable;
            let pairs = passable & passable << step;
            for _ in 2..G::SIDE / 2 {
                up = up | up << (2 * step) & pairs;
                down = down | down >> (2 * step) & pairs >> step;
            }
            reached = reached | up << step | down >> step;
        }
        reached & board.empties::<G>()
    }

    #[inline(always)]
    fn flips(self, board: Board<G::Bits>, square: u32) -> G::Bits {
        let [rays_up, rays_down] = G::rays(square);
        let mut flips = G::Bits::EMPTY;
        for line in 0..4 {
            // On each ray, the nearest square without an opposing disc must hold one of our own.
            let stops = rays_up[line] & !board.other;
            let reach = (stops ^ stops.minus_one()) & rays_up[line];
            let up = if (reach & board.own).any() { reach & board.other } else { Bits::EMPTY };

            let stops = rays_down[line] & !board.other;
            let run = rays_down[line] & !stops.up_to_highest();
            let down = if stops & board.own > stops & !board.own { run } else { Bits::EMPTY };
            flips = flips | up | down;
        }
        flips
    }
}
