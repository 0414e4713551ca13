use std::sync::OnceLock;

use outflank_shared::{Size, Square};

use super::features::Codes;
use super::head::{Vector, WIDTH};
use super::patterns::{ACCESS_LANES, DISC_LANES, FIRST_QUADRANT, MOBILITIES, Patterns, Shape};
use crate::board::{Word, on_grid};

/// For one board size, how squares become codes, and which fitted vector gives each entry.
pub(crate) struct Layout {
    pub disc_bytes: Vec<[Codes<DISC_LANES>; 256]>,
    pub access_bytes: Vec<[Codes<ACCESS_LANES>; 256]>,
    /// What a move adds to each access code, as a multiple of what its empty square adds.
    pub own_move: [i16; ACCESS_LANES],
    pub other_move: [i16; ACCESS_LANES],
    /// One for each entry of the table.
    pub slots: Vec<Slot>,
    pub vectors: usize,
}

/// The fitted vector, and the sign of its first half, that give one entry of the table. An
/// arrangement shares its vector with its mirror images, and with itself in swapped colours. The
/// second half keeps its sign: it says what kind of position this is, whoever is to move. The
/// default is an unused entry.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slot(u32);

impl Slot {
    fn new(vector: usize, sign: i32) -> Self {
        Self((vector as u32) << 2 | (sign + 2) as u32)
    }

    #[inline(always)]
    pub fn vector(self) -> usize {
        (self.0 >> 2) as usize
    }

    /// The factor of each term. The first half's is -1 for swapped colours, 0 if swapping them only
    /// mirrors the arrangement, and otherwise 1.
    #[inline(always)]
    pub fn signs(self) -> &'static Vector {
        const fn with_first_half(sign: f32) -> Vector {
            let mut signs = [1.0; WIDTH];
            let mut term = 0;
            while term < WIDTH / 2 {
                signs[term] = sign;
                term += 1;
            }
            signs
        }
        static SIGNS: [Vector; 4] =
            [[0.0; WIDTH], with_first_half(-1.0), with_first_half(0.0), [1.0; WIDTH]];
        &SIGNS[(self.0 & 3) as usize]
    }
}

/// For each state of a square, its state when the colours are swapped.
const SWAPPED_DISCS: &[usize] = &[2, 1, 0];
const SWAPPED_ACCESS: &[usize] = &[0, 1, 3, 2, 4];

impl Layout {
    pub fn of(size: Size) -> &'static Self {
        static LAYOUTS: [OnceLock<Layout>; 3] = [const { OnceLock::new() }; 3];
        LAYOUTS[size as usize].get_or_init(|| on_grid!(size, G => Self::new::<G>()))
    }

    fn new<G: Patterns>() -> Self {
        let base = G::QUADRANT_BASE;
        let by_lane = |in_pattern, in_quadrant: usize| {
            std::array::from_fn(
                |lane| if lane < FIRST_QUADRANT { in_pattern } else { in_quadrant as i16 },
            )
        };
        let mut layout = Self {
            own_move: by_lane(1, base),
            other_move: by_lane(2, base * base),
            disc_bytes: byte_codes(G::SIZE, G::DISCS, SWAPPED_DISCS.len()),
            access_bytes: byte_codes(G::SIZE, G::ACCESS, SWAPPED_ACCESS.len()),
            slots: vec![Slot::default(); G::ENTRIES],
            vectors: 2 * MOBILITIES,
        };
        for mobility in 0..2 * MOBILITIES {
            layout.slots[mobility] = Slot::new(mobility, 1);
        }
        layout.share_within(G::SIZE, G::DISCS, SWAPPED_DISCS, &G::DISC_ORIGINS);
        layout.share_within(G::SIZE, G::ACCESS, SWAPPED_ACCESS, &G::ACCESS_ORIGINS);

        let corners = [0, G::SIDE - 1, G::AREA - G::SIDE, G::AREA - 1];
        for (lane, corner) in (FIRST_QUADRANT..).zip(corners) {
            for square in G::quadrant(corner).squares() {
                add_square(&mut layout.access_bytes, lane, square as usize, 1);
            }
        }
        let swapped =
            |code| code % base + code / base / base * base + code / base % base * base * base;
        let same: Vec<usize> = (0..base.pow(3)).collect();
        let swapped: Vec<usize> = (0..base.pow(3)).map(swapped).collect();
        layout.share(G::QUADRANT_ORIGIN, &[same], &swapped);
        layout
    }

    fn share_within(&mut self, size: Size, shapes: &[Shape], swap: &[usize], origins: &[usize]) {
        let kept: Vec<usize> = (0..swap.len()).collect();
        let mut lane = 0;
        for shape in shapes {
            let images = images(size, shape);
            let mirrors: Vec<Vec<usize>> =
                images.iter().filter_map(|image| renumbered(&images[0], image, &kept)).collect();
            let swapped = renumbered(&images[0], &images[0], swap).expect("the squares are alike");
            let negative_codes = if swap == SWAPPED_DISCS { swapped.len() / 2 } else { 0 };
            self.share(origins[lane] - negative_codes, &mirrors, &swapped);
            lane += shape.1;
        }
    }

    /// Fills the slots of one pattern, given the number that each arrangement has in each mirror
    /// image, and in swapped colours.
    fn share(&mut self, start: usize, mirrors: &[Vec<usize>], swapped: &[usize]) {
        let highest = |at: usize| mirrors.iter().map(|numbers| numbers[at]).max().unwrap_or(at);
        // Of the arrangements that share a vector, the one with the largest number creates it.
        // Going down from the largest, that one comes before the others.
        for at in (0..swapped.len()).rev() {
            let own = highest(at);
            let other = highest(swapped[at]);
            let first = own.max(other);
            let vector =
                if at == first { self.vectors } else { self.slots[start + first].vector() };
            self.vectors += usize::from(at == first);
            self.slots[start + at] = Slot::new(vector, own.cmp(&other) as i32);
        }
    }
}

fn byte_codes<const LANES: usize>(
    size: Size,
    shapes: &[Shape],
    states: usize,
) -> Vec<[Codes<LANES>; 256]> {
    let mut bytes = vec![[Codes::NONE; 256]; size.area().div_ceil(8) as usize];
    let mut lane = 0;
    for shape in shapes {
        let images = images(size, shape);
        let same = |a: &[usize], b: &[usize]| a.iter().all(|square| b.contains(square));
        let is_new = |&at: &usize| !images[..at].iter().any(|seen| same(seen, &images[at]));
        let distinct: Vec<usize> = (0..images.len()).filter(is_new).collect();
        assert_eq!(distinct.len(), shape.1, "copies of {}", shape.0);
        for at in distinct {
            for (digit, &square) in (0..).zip(&images[at]) {
                add_square(&mut bytes, lane, square, states.pow(digit) as i16);
            }
            lane += 1;
        }
    }
    bytes
}

fn add_square<const LANES: usize>(
    bytes: &mut [[Codes<LANES>; 256]],
    lane: usize,
    square: usize,
    worth: i16,
) {
    for byte in (0..256).filter(|byte| byte >> (square % 8) & 1 == 1) {
        bytes[square / 8][byte].0[lane] += worth;
    }
}

/// A shape's squares under each of the board's eight symmetries, itself first.
fn images(size: Size, shape: &Shape) -> Vec<Vec<usize>> {
    let side = usize::from(size.side());
    let image = |symmetry: u8, name: &str| {
        let square: Square = name.parse().expect("shapes name real squares");
        let turn = |place: u8, bit: u8| match symmetry & bit {
            0 => usize::from(place),
            _ => side - 1 - usize::from(place),
        };
        let column = turn(square.column(), 1);
        let row = turn(square.row(), 2);
        if symmetry & 4 == 0 { row * side + column } else { column * side + row }
    };
    (0..8).map(|symmetry| shape.0.split(' ').map(|name| image(symmetry, name)).collect()).collect()
}

/// If `image` is `squares` in another order, the number that each arrangement has when it is read
/// in that order, with each state replaced by its entry in `states`.
fn renumbered(squares: &[usize], image: &[usize], states: &[usize]) -> Option<Vec<usize>> {
    let mut numbers = vec![0];
    for square in squares {
        let place = states.len().pow(image.iter().position(|other| other == square)? as u32);
        let with = |state: usize| numbers.iter().map(move |lower| state * place + lower);
        numbers = states.iter().copied().flat_map(with).collect();
    }
    Some(numbers)
}
