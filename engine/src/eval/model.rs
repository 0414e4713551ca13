use std::sync::OnceLock;

use outflank_shared::{Goal, Size};
use wide::i16x16;

use super::features::{Entries, Features, Options};
use super::head::{FACTOR_BITS, Layers, STAGES, TERM_BITS, stage, whole_numbers};
use super::layout::Slot;
use super::margins::{Margin, MarginTable};
use super::patterns::Patterns;
use super::{DISC, Layout, Weights};
use crate::board::{Board, Grid};
use crate::kernel::Kernel;

/// The evaluation and the ProbCut margins for one size and goal.
pub(crate) struct Model {
    layout: &'static Layout,
    table: Vec<i16x16>,
    heads: Box<[Layers; STAGES]>,
    margins: MarginTable,
}

impl Model {
    /// The weights that ship with the engine, decoded on first use.
    pub fn built_in(size: Size, goal: Goal) -> &'static Self {
        Self::shared(size, goal).get_or_init(|| {
            Self::new(Weights::decode(size, built_in(size, goal)).expect("built-in weights decode"))
        })
    }

    /// Where all engines keep a variant's model.
    pub fn shared(size: Size, goal: Goal) -> &'static OnceLock<Self> {
        static MODELS: [[OnceLock<Model>; 2]; 3] = [const { [const { OnceLock::new() }; 2] }; 3];
        &MODELS[size as usize][goal as usize]
    }

    pub fn new(Weights { size, vectors, heads, margins }: Weights) -> Self {
        let layout = Layout::of(size);
        let vectors: Vec<i16x16> =
            vectors.into_iter().map(|vector| whole_numbers(vector, TERM_BITS)).collect();
        let signed = |slot: &Slot| vectors[slot.vector()] * whole_numbers(*slot.signs(), 0);
        let table = layout.slots.iter().map(signed).collect();
        let heads = Box::new(heads.each_ref().map(Layers::new));
        Self { layout, table, heads, margins: MarginTable::new(size, &margins) }
    }

    #[inline(always)]
    pub fn evaluator<G: Patterns>(&self, empties: u32) -> Evaluator<'_> {
        let head = &self.heads[stage(G::SIZE, empties)];
        Evaluator { table: &self.table, head, layout: self.layout }
    }

    #[inline(always)]
    pub fn margin(&self, empties: u32, depth: u32) -> Margin {
        self.margins.get(empties, depth)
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
    table: &'a [i16x16],
    head: &'a Layers,
    layout: &'a Layout,
}

impl Evaluator<'_> {
    #[inline(always)]
    pub fn features<G: Patterns>(self, board: Board<G::Bits>) -> Features {
        Features::of::<G>(&self.layout.disc_bytes, board)
    }

    #[inline(always)]
    pub fn after<G: Patterns>(self, before: &Features, square: u32, flips: G::Bits) -> Features {
        before.after::<G>(&self.layout.disc_bytes, square, flips)
    }

    /// The mover's expected margin. It stays short of a wipe-out, so that a real one is always
    /// preferred.
    #[inline(always)]
    pub fn score<K: Kernel>(
        self,
        kernel: K,
        features: &Features,
        options: Options<K::Bits>,
    ) -> i32 {
        let entries = Entries::new(self.layout, features, options);
        let result = kernel.network(&self.table[..K::Grid::ENTRIES], entries, self.head);
        let bound = (K::Grid::AREA as i32 - 1) * DISC;
        (result / ((1 << (TERM_BITS + FACTOR_BITS)) / DISC)).clamp(-bound, bound)
    }
}
