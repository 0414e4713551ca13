use outflank_shared::geometry::{Bits, Eight, Geometry, Six, Ten};

use super::Word;

/// A board size, with the masks and tables that the search uses on it.
pub(crate) trait Grid: Geometry<Bits: Word> {
    const AREA: u32 = Self::SIZE.area();
    const CORNERS: u128 = mirrored(Self::SIDE, 0, 0);
    /// The squares diagonally next to a corner.
    const X_SQUARES: u128 = mirrored(Self::SIDE, 1, 1);
    /// The edge squares next to a corner.
    const C_SQUARES: u128 = mirrored(Self::SIDE, 0, 1) | mirrored(Self::SIDE, 1, 0);
    /// Every square but the first and last rows.
    const INNER_ROWS: u128 = Self::BOARD >> (2 * Self::SIDE) << Self::SIDE;
    /// The shift along each line: row, column and the two diagonals.
    const STEPS: [u32; 4] = [1, Self::SIDE, Self::SIDE - 1, Self::SIDE + 1];

    /// The squares seen from `square` along each of [`Grid::STEPS`]: towards higher bits, then
    /// towards lower ones.
    fn rays(square: u32) -> &'static [[Self::Bits; 4]; 2];
    /// The quarter of the board that holds `square`.
    fn quadrant(square: u32) -> Self::Bits;

    /// The quadrants that hold an odd number of `empties`.
    #[inline(always)]
    fn odd_quadrants(empties: Self::Bits) -> Self::Bits {
        let mut odd = Self::Bits::EMPTY;
        for corner in [0, Self::SIDE - 1, Self::AREA - Self::SIDE, Self::AREA - 1] {
            let quadrant = Self::quadrant(corner);
            if (empties & quadrant).count() % 2 == 1 {
                odd = odd | quadrant;
            }
        }
        odd
    }
}

/// Evaluates `$body` with `$grid` as the [`Grid`] of a size known only at run time.
macro_rules! on_grid {
    ($size:expr, $grid:ident => $body:expr) => {
        match $size {
            outflank_shared::Size::Six => {
                type $grid = outflank_shared::geometry::Six;
                $body
            }
            outflank_shared::Size::Eight => {
                type $grid = outflank_shared::geometry::Eight;
                $body
            }
            outflank_shared::Size::Ten => {
                type $grid = outflank_shared::geometry::Ten;
                $body
            }
        }
    };
}
pub(crate) use on_grid;

/// A square and its images in the other three quadrants.
const fn mirrored(side: u32, column: u32, row: u32) -> u128 {
    let pair = 1 << column | 1 << (side - 1 - column);
    pair << (row * side) | pair << ((side - 1 - row) * side)
}

const fn ray(side: i32, square: i32, across: i32, down: i32) -> u128 {
    let mut column = square % side + across;
    let mut row = square / side + down;
    let mut ray = 0;
    while column >= 0 && column < side && row >= 0 && row < side {
        ray |= 1 << (row * side + column);
        column += across;
        row += down;
    }
    ray
}

const fn quadrant(side: usize, square: usize) -> u128 {
    let half = side / 2;
    let top_left = ((1 << (half * side)) - 1) / ((1 << side) - 1) * ((1 << half) - 1);
    top_left << (square / side / half * half * side + square % side / half * half)
}

#[repr(align(64))]
struct CacheAligned<T>(T);

// Tables have an entry for every bit of the word, so that a lookup needs no bounds check.
macro_rules! grids {
    ($($grid:ty: $bits:ty),*) => {$(
        impl Grid for $grid {
            #[inline(always)]
            fn rays(square: u32) -> &'static [[$bits; 4]; 2] {
                static RAYS: CacheAligned<[[[$bits; 4]; 2]; <$bits>::BITS as usize]> = {
                    let mut rays = [[[0; 4]; 2]; <$bits>::BITS as usize];
                    let side = <$grid>::SIDE as i32;
                    let mut at = 0;
                    while at < 4 * <$grid>::AREA as usize {
                        let square = at / 4;
                        let line = at % 4;
                        let (across, down) = [(1, 0), (0, 1), (-1, 1), (1, 1)][line];
                        rays[square][0][line] = ray(side, square as i32, across, down) as $bits;
                        rays[square][1][line] = ray(side, square as i32, -across, -down) as $bits;
                        at += 1;
                    }
                    CacheAligned(rays)
                };
                &RAYS.0[(square % <$bits>::BITS) as usize]
            }

            #[inline(always)]
            fn quadrant(square: u32) -> $bits {
                static QUADRANTS: [$bits; <$bits>::BITS as usize] = {
                    let mut quadrants = [0; <$bits>::BITS as usize];
                    let mut square = 0;
                    while square < <$grid>::AREA as usize {
                        quadrants[square] = quadrant(<$grid>::SIDE as usize, square) as $bits;
                        square += 1;
                    }
                    quadrants
                };
                QUADRANTS[(square % <$bits>::BITS) as usize]
            }
        }
    )*};
}

grids!(Six: u64, Eight: u64, Ten: u128);
