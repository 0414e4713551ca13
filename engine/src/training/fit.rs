use std::path::PathBuf;

use anyhow::ensure;
use fastrand::Rng;
use outflank_shared::Size;
use outflank_shared::geometry::Bits;

use super::samples::{self, Sample};
use crate::board::Board;
use crate::eval::{
    DISC, Features, LANES, Layout, MOBILITIES, Patterns, Series, Slot, Weights, basis, stage,
};
use crate::kernel::{Job, Kernel, dispatch};

/// Samples are held out in runs, because the positions of one game are alike.
const RUN: usize = 2000;
const HELD_OUT_ONE_IN: usize = 40;
/// A larger error counts as this many discs: a few labels are far off.
const LARGEST_ERROR: f32 = 16.0;
/// Series met more often than this learn in smaller steps, which averages their noise away.
const COMMON: f32 = 300.0;

/// Fits weights to samples by stochastic gradient descent.
#[derive(clap::Args)]
pub struct Fit {
    /// Samples files
    #[arg(required = true)]
    samples: Vec<PathBuf>,
    /// Weights to start from, whose ProbCut margins are kept
    #[arg(long)]
    weights: Option<PathBuf>,
    #[arg(long, default_value_t = 2)]
    epochs: u32,
    /// The first step for a rare arrangement; it falls to zero by the last sample
    #[arg(long, default_value_t = 0.012)]
    rate: f32,
    /// A weight met n times is stored to within this many discs ÷ √n; more gives a smaller file
    #[arg(long, default_value_t = 16.0)]
    coarseness: f32,
    /// The weights file to write
    #[arg(long)]
    out: PathBuf,
}

impl Fit {
    /// Fits the weights, and writes them.
    pub fn run(&self, size: Size, seed: u64) -> anyhow::Result<()> {
        dispatch(size, Fitting { options: self, size, random: Rng::with_seed(seed) })
    }
}

struct Fitting<'a> {
    options: &'a Fit,
    size: Size,
    random: Rng,
}

impl Job for Fitting<'_> {
    type Output = anyhow::Result<()>;

    fn run<K: Kernel>(mut self, kernel: K) -> anyhow::Result<()> {
        let Self { options, size, .. } = self;
        let mut training = Vec::new();
        let mut held_out = Vec::new();
        for path in &options.samples {
            for (at, run) in samples::read::<K::Bits>(size, path)?.chunks(RUN).enumerate() {
                let set = if at % HELD_OUT_ONE_IN == 1 { &mut held_out } else { &mut training };
                set.extend(run);
            }
        }
        ensure!(!held_out.is_empty(), "a fit needs a file of more than {RUN} samples");
        eprintln!("{} samples, and {} held out", training.len(), held_out.len());

        let read = |path: &PathBuf| super::read_weights(size, path);
        let weights = options.weights.as_ref().map_or(Ok(super::untrained(size)), read)?;
        let mut learner = Learner { kernel, layout: Layout::of(size), weights };
        let counts = learner.counts(&training);
        let rate = |count: &f32| options.rate / (1.0 + count / COMMON).sqrt().sqrt();
        let rates: Vec<f32> = counts.iter().map(rate).collect();
        for epoch in 0..options.epochs {
            self.random.shuffle(&mut training);
            let pace = |done: f32| 1.0 - (epoch as f32 + done) / options.epochs as f32;
            let error = learner.learn(&training, &rates, pace);
            let checked = learner.error(held_out.iter());
            eprintln!("epoch {}: error {error:.3} discs, held out {checked:.3}", epoch + 1);
        }

        let tolerance = |count: &f32| options.coarseness / count.sqrt();
        let file = learner.weights.encode(&counts.iter().map(tolerance).collect::<Vec<_>>());
        learner.weights = Weights::decode(size, &file)?;
        eprint!("{} bytes; held-out error {:.3};", file.len(), learner.error(held_out.iter()));
        for tens in 0..size.area().div_ceil(10) - u32::from(size == Size::Eight) {
            let within = |sample: &&Sample<_>| kernel.empties(sample.board).count() / 10 == tens;
            let error = learner.error(held_out.iter().filter(within));
            eprint!(" {}+ empty {error:.2}", 10 * tens);
        }
        eprintln!();
        super::replace(&options.out, &file)
    }
}

struct Learner<K> {
    kernel: K,
    layout: &'static Layout,
    weights: Weights,
}

type Slots = arrayvec::ArrayVec<Slot, { LANES + 2 }>;

impl<K: Kernel> Learner<K> {
    /// The table entries that the evaluation adds up for a board.
    #[inline(always)]
    fn slots(&self, board: Board<K::Bits>) -> Slots {
        let mobility = |board| self.kernel.moves(board).count() as usize % MOBILITIES;
        let mut slots = Slots::new();
        slots.push(self.layout.slots[mobility(board)]);
        slots.push(self.layout.slots[MOBILITIES + mobility(board.passed())]);
        let codes = Features::of::<K::Grid>(&self.layout.bytes, board).0;
        for (origin, code) in K::Grid::ORIGINS.into_iter().zip(codes) {
            if origin != 0 {
                slots.push(self.layout.slots[origin.wrapping_add_signed(code.into())]);
            }
        }
        slots
    }

    /// The error of the prediction in discs (label minus prediction), and the basis for each sign.
    #[inline(always)]
    fn miss(&self, sample: &Sample<K::Bits>, slots: &Slots) -> (f32, [Series; 4]) {
        let stage = stage(self.weights.size, self.kernel.empties(sample.board).count());
        let terms = [-2.0, -1.0, 0.0, 1.0].map(|sign| basis(stage, sign));
        let mut sum = Series::default();
        for slot in slots {
            let series = &self.weights.series[slot.series()];
            let terms = &terms[slot.sign_code()];
            for term in 0..sum.len() {
                sum[term] += series[term] * terms[term];
            }
        }
        (f32::from(sample.label) / DISC as f32 - sum.iter().sum::<f32>(), terms)
    }

    fn counts(&self, samples: &[Sample<K::Bits>]) -> Vec<f32> {
        let mut counts = vec![0u32; self.layout.series];
        self.kernel.enter(
            #[inline(always)]
            || {
                for sample in samples {
                    for slot in self.slots(sample.board) {
                        counts[slot.series()] += 1;
                    }
                }
            },
        );
        counts.into_iter().map(|count| count as f32).collect()
    }

    /// One epoch. Returns the root mean square error met on the way.
    fn learn(
        &mut self,
        samples: &[Sample<K::Bits>],
        rates: &[f32],
        pace: impl Fn(f32) -> f32,
    ) -> f64 {
        self.kernel.enter(
            #[inline(always)]
            || {
                let mut squares = 0.0;
                for (at, sample) in samples.iter().enumerate() {
                    let slots = self.slots(sample.board);
                    let (miss, terms) = self.miss(sample, &slots);
                    squares += f64::from(miss * miss);
                    let push = miss.clamp(-LARGEST_ERROR, LARGEST_ERROR)
                        * pace(at as f32 / samples.len() as f32);
                    for slot in &slots {
                        let step = push * rates[slot.series()];
                        let terms = terms[slot.sign_code()];
                        let series = &mut self.weights.series[slot.series()];
                        *series = std::array::from_fn(|term| series[term] + step * terms[term]);
                    }
                }
                (squares / samples.len() as f64).sqrt()
            },
        )
    }

    fn error<'a>(&self, samples: impl Iterator<Item = &'a Sample<K::Bits>>) -> f64
    where
        K::Bits: 'a,
    {
        let mut squares = 0.0;
        let mut count = 0.0f64;
        self.kernel.enter(
            #[inline(always)]
            || {
                for sample in samples {
                    squares += f64::from(self.miss(sample, &self.slots(sample.board)).0).powi(2);
                    count += 1.0;
                }
            },
        );
        (squares / count.max(1.0)).sqrt()
    }
}
