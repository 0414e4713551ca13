use std::sync::OnceLock;

use outflank_shared::{Goal, Size};

use super::features::{ByteFeatures, Features};
use super::margins::{Margin, MarginTable};
use super::patterns::{LANES, MOBILITIES, Patterns, TABLE};
use super::{DISC, Layout, Weights};
use crate::board::Board;

/// The game is cut into this many phases, each with a table for odd and for even empties.
const PHASES: u32 = 10;
/// Tables hold finer fractions of a disc than scores do, so that rounding does not add up.
const TABLE_DISC: i32 = 256;

/// One arrangement's weight over the whole game, as coefficients of [`basis`].
pub(crate) type Series = [f32; 8];

/// The table that serves a position.
#[inline(always)]
pub(crate) fn stage(size: Size, empties: u32) -> usize {
    ((empties * PHASES / (size.area() - 3)).min(PHASES - 1) * 2 + empties % 2) as usize
}

/// The terms of a series at one stage. The first four are Legendre polynomials of the phase, and
/// change sign when the colours are swapped. The other four keep their sign: they value having the
/// move, and having the last move. A term with a smaller factor is learnt more slowly, which keeps
/// the weights of rare arrangements smooth from phase to phase.
pub(crate) fn basis(stage: usize, sign: f32) -> Series {
    let x = (2 * (stage / 2) + 1) as f32 / PHASES as f32 - 1.0;
    let parity = if stage % 2 == 1 { 1.0 } else { -1.0 };
    let square = 1.5 * x * x - 0.5;
    let cube = (2.5 * x * x - 1.5) * x;
    let last_move = 0.25 * parity * (1.0 - x);
    [sign, sign * x, sign * square * 0.8, sign * cube * 0.6, 0.5, 0.5 * x, 0.4 * square, last_move]
}

/// The evaluation and the ProbCut margins for one size and goal.
pub(crate) struct Model {
    layout: &'static Layout,
    series: Vec<Series>,
    tables: [OnceLock<Box<[i16; TABLE]>>; 2 * PHASES as usize],
    margins: MarginTable,
}

impl Model {
    /// The weights that ship with the engine, decoded on first use.
    pub fn built_in(size: Size, goal: Goal) -> &'static Self {
        static MODELS: [[OnceLock<Model>; 2]; 3] = [const { [const { OnceLock::new() }; 2] }; 3];
        MODELS[size as usize][goal as usize].get_or_init(|| {
            Self::new(Weights::decode(size, built_in(size, goal)).expect("built-in weights decode"))
        })
    }

    pub fn new(Weights { size, series, margins }: Weights) -> Self {
        let margins = MarginTable::new(size, &margins);
        Self { layout: Layout::of(size), series, tables: Default::default(), margins }
    }

    #[inline(always)]
    pub fn evaluator<G: Patterns>(&self, empties: u32) -> Evaluator<'_> {
        let stage = stage(G::SIZE, empties);
        let table = self.tables[stage].get_or_init(|| self.expand(stage));
        Evaluator { table, bytes: &self.layout.bytes }
    }

    #[inline(always)]
    pub fn margin(&self, empties: u32, depth: u32) -> Margin {
        self.margins.get(empties, depth)
    }

    fn expand(&self, stage: usize) -> Box<[i16; TABLE]> {
        let terms = basis(stage, 1.0);
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        let halves = |series: &Series| (dot(&series[..4], &terms), dot(&series[4..], &terms[4..]));
        let halves: Vec<(f32, f32)> = self.series.iter().map(halves).collect();
        let mut table = vec![0; TABLE];
        for (weight, slot) in table.iter_mut().zip(&self.layout.slots) {
            if slot.is_used() {
                let (signed, unsigned) = halves[slot.series()];
                let scaled = (slot.sign() * signed + unsigned) * TABLE_DISC as f32;
                *weight = (scaled + 0.5f32.copysign(scaled)) as i16;
            }
        }
        table.try_into().expect("the length is TABLE")
    }
}

pub(crate) fn built_in(size: Size, goal: Goal) -> &'static [u8] {
    match (size, goal) {
        (Size::Six, Goal::Most) => include_bytes!("../../weights/6-most.bin"),
        (Size::Six, Goal::Fewest) => include_bytes!("../../weights/6-fewest.bin"),
        (Size::Eight, Goal::Most) => include_bytes!("../../weights/8-most.bin"),
        (Size::Eight, Goal::Fewest) => include_bytes!("../../weights/8-fewest.bin"),
        (Size::Ten, Goal::Most) => include_bytes!("../../weights/10-most.bin"),
        (Size::Ten, Goal::Fewest) => include_bytes!("../../weights/10-fewest.bin"),
    }
}

/// The evaluation at one stage of the game.
#[derive(Clone, Copy)]
pub(crate) struct Evaluator<'a> {
    table: &'a [i16; TABLE],
    bytes: &'a [ByteFeatures],
}

impl Evaluator<'_> {
    #[inline(always)]
    pub fn features<G: Patterns>(self, board: Board<G::Bits>) -> Features {
        Features::of::<G>(self.bytes, board)
    }

    #[inline(always)]
    pub fn after<G: Patterns>(self, before: &Features, square: u32, flips: G::Bits) -> Features {
        before.after::<G>(self.bytes, square, flips)
    }

    /// The mover's expected margin, given both sides' numbers of moves. It stays short of a
    /// wipe-out, so that a real one is always preferred.
    #[inline(always)]
    pub fn score<G: Patterns>(self, features: &Features, own: u32, other: u32) -> i32 {
        // `black_box` forces the codes into memory, where they are quicker to read than in vector
        // registers.
        let codes = &std::hint::black_box(features).0;
        let mut sum = i32::from(self.table[own as usize % MOBILITIES])
            + i32::from(self.table[MOBILITIES + other as usize % MOBILITIES]);
        macro_rules! add_lanes {
            ($($first:literal)*) => {$(
                for lane in $first..$first + LANES / 12 {
                    if G::ORIGINS[lane] != 0 {
                        let entry = G::ORIGINS[lane].wrapping_add_signed(codes[lane].into());
                        sum = sum.wrapping_add(self.table[entry].into());
                    }
                }
            )*};
        }
        // Written out, because each lane's origin must be a constant.
        add_lanes!(0 4 8 12 16 20 24 28 32 36 40 44);
        let bound = (G::AREA as i32 - 1) * DISC;
        (sum / (TABLE_DISC / DISC)).clamp(-bound, bound)
    }
}
