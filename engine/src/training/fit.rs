use std::path::PathBuf;

use anyhow::ensure;
use fastrand::Rng;
use outflank_shared::Size;
use outflank_shared::geometry::Bits;

use super::learner::{self, Learner};
use super::samples::{self, Sample};
use super::shrink::{shrink, tolerances};
use crate::eval::{Layout, Weights};
use crate::kernel::{Job, Kernel, dispatch};

/// Samples are held out in runs, because the positions of one game are alike.
const RUN: usize = 2000;
const HELD_OUT_ONE_IN: usize = 40;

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
    #[arg(long, default_value_t = 0.01)]
    rate: f32,
    /// A weight met n times is stored to within this many discs ÷ √n; more gives a smaller file
    #[arg(long, default_value_t = 16.0)]
    coarseness: f32,
    /// Drops and coarsens weights until the file has about this many bytes, and refits the rest
    #[arg(long, value_parser = clap::value_parser!(u32).range(20_000..))]
    within: Option<u32>,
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
        let shares = learner::shares_of_a_step(&counts);
        for epoch in 0..options.epochs {
            self.random.shuffle(&mut training);
            let left = |done: f32| 1.0 - (epoch as f32 + done) / options.epochs as f32;
            let error = learner.learn(&training, &shares, |done| options.rate * left(done));
            let checked = learner.error(held_out.iter());
            eprintln!("epoch {}: error {error:.3} discs, held out {checked:.3}", epoch + 1);
        }

        let file = match options.within {
            Some(bytes) => {
                self.random.shuffle(&mut training);
                shrink(&mut learner, &training, &counts, options.rate, bytes as usize)?
            }
            None => learner.weights.encode(&tolerances(&counts, options.coarseness)),
        };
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
