//! Stochastic gradient descent on the evaluation, one sample at a time.

use fastrand::Rng;
use outflank_shared::geometry::Bits;
use wide::{bytemuck::cast, f32x4, f32x16};

use super::samples::Sample;
use crate::board::Board;
use crate::eval::{
    ACCESS_LANES, DISC, DISC_LANES, Entries, Features, Head, Layout, Options, STAGES, Slot, Vector,
    WIDTH, Weights, stage,
};
use crate::kernel::Kernel;

/// A larger error counts as this many discs: a few labels are far off.
const LARGEST_ERROR: f32 = 16.0;
/// Vectors met more often than this learn in smaller steps, which averages their noise away.
const COMMON: f32 = 300.0;
/// A head takes part in every sample of its stage, so it learns in these shares of a vector's step.
const LAYER_STEP: f32 = 0.003;
const BIAS_STEP: f32 = 0.03;
const DIRECT_STEP: f32 = 0.0001;

/// Where a stage's head starts. All stages get the same random hidden layer, so that they want
/// similar things of the vectors. The direct terms are Legendre polynomials of the phase, and the
/// parity: with them a pattern's worth can change smoothly over the game from the first step.
pub(super) fn first_head(stage: usize) -> Head {
    let mut random = Rng::with_seed(1);
    let mut head = Head::default();
    for unit in 0..WIDTH {
        head.output[unit] = if unit % 2 == 0 { 0.3 } else { -0.3 };
        head.hidden_bias[unit] = 2.0 * random.f32() - 1.0;
        head.hidden.iter_mut().for_each(|term| term[unit] = 0.6 * random.f32() - 0.3);
    }
    let phase = (4 * (stage / 2) + 2) as f32 / STAGES as f32 - 1.0;
    let square = 1.5 * phase * phase - 0.5;
    let cube = (2.5 * phase * phase - 1.5) * phase;
    let last_move = if stage % 2 == 1 { 1.0 - phase } else { phase - 1.0 };
    head.direct[..4].copy_from_slice(&[1.0, phase, 0.8 * square, 0.6 * cube]);
    head.direct[WIDTH / 2..][..4].copy_from_slice(&[
        0.5,
        0.5 * phase,
        0.4 * square,
        last_move / 4.0,
    ]);
    head
}

/// How much of a step each vector takes, given how often it is met.
pub(super) fn shares_of_a_step(counts: &[f32]) -> Vec<f32> {
    counts.iter().map(|count| 1.0 / (1.0 + count / COMMON).sqrt().sqrt()).collect()
}

pub(super) struct Learner<K> {
    pub kernel: K,
    pub layout: &'static Layout,
    pub weights: Weights,
}

type Slots = arrayvec::ArrayVec<Slot, { DISC_LANES + ACCESS_LANES + 2 }>;

/// A sample's way through the network.
struct Trace {
    stage: usize,
    sum: Vector,
    activations: Vector,
    /// The label less the prediction, in discs.
    miss: f32,
}

impl<K: Kernel> Learner<K> {
    /// The entries that the evaluation adds up for a board.
    #[inline(always)]
    fn slots(&self, board: Board<K::Bits>) -> Slots {
        let Self { kernel, layout, .. } = *self;
        let own = kernel.moves(board);
        let other = kernel.moves(board.passed());
        let options = Options { empties: kernel.empties(board), own, other };
        let mut slots = Slots::new();
        let features = Features::of::<K::Grid>(&layout.disc_bytes, board);
        Entries::<K::Grid>::new(layout, &features, options).for_each(
            #[inline(always)]
            |entry| slots.push(layout.slots[entry]),
        );
        slots
    }

    #[inline(always)]
    fn trace(&self, sample: &Sample<K::Bits>, slots: &Slots) -> Trace {
        let stage = stage(self.weights.size, self.kernel.empties(sample.board).count());
        let mut sum = Vector::default();
        for slot in slots {
            let vector = &self.weights.vectors[slot.vector()];
            sum = cast(f32x16::from(sum) + f32x16::from(*vector) * f32x16::from(*slot.signs()));
        }
        let head = &self.weights.heads[stage];
        let mut units = head.hidden_bias;
        for (term, factors) in sum.iter().zip(&head.hidden) {
            add_scaled(&mut units, *term, factors);
        }
        let activations = cast::<_, f32x16>(units).fast_max(f32x16::ZERO).to_array();
        let discs = head.bias + dot(&sum, &head.direct) + dot(&activations, &head.output);
        let miss = f32::from(sample.label) / DISC as f32 - discs;
        Trace { stage, sum, activations, miss }
    }

    /// How often the samples meet each vector.
    pub fn counts(&self, samples: &[Sample<K::Bits>]) -> Vec<f32> {
        let mut counts = vec![0u32; self.layout.vectors];
        self.kernel.enter(
            #[inline(always)]
            || {
                for sample in samples {
                    for slot in &self.slots(sample.board) {
                        counts[slot.vector()] += 1;
                    }
                }
            },
        );
        counts.into_iter().map(|count| count as f32).collect()
    }

    /// One epoch, at the rate that `rate` gives for the share of it that is done. Returns the root
    /// mean square error met on the way.
    pub fn learn(
        &mut self,
        samples: &[Sample<K::Bits>],
        shares: &[f32],
        rate: impl Fn(f32) -> f32,
    ) -> f64 {
        self.kernel.enter(
            #[inline(always)]
            || {
                let mut squares = 0.0;
                for (at, sample) in samples.iter().enumerate() {
                    let slots = self.slots(sample.board);
                    let trace = self.trace(sample, &slots);
                    squares += f64::from(trace.miss * trace.miss);
                    let push = trace.miss.clamp(-LARGEST_ERROR, LARGEST_ERROR)
                        * rate(at as f32 / samples.len() as f32);
                    let wanted = teach_head(&mut self.weights.heads[trace.stage], &trace, push);
                    for slot in &slots {
                        let signed = cast(f32x16::from(wanted) * f32x16::from(*slot.signs()));
                        let at = slot.vector();
                        add_scaled(&mut self.weights.vectors[at], shares[at], &signed);
                    }
                }
                (squares / samples.len() as f64).sqrt()
            },
        )
    }

    /// The root mean square error.
    pub fn error<'a>(&self, samples: impl Iterator<Item = &'a Sample<K::Bits>>) -> f64
    where
        K::Bits: 'a,
    {
        let mut squares = 0.0;
        let mut count = 0.0f64;
        self.kernel.enter(
            #[inline(always)]
            || {
                for sample in samples {
                    squares +=
                        f64::from(self.trace(sample, &self.slots(sample.board)).miss).powi(2);
                    count += 1.0;
                }
            },
        );
        (squares / count.max(1.0)).sqrt()
    }
}

/// Moves the head's result by a step in the direction of `push`, and returns the step for the sum.
#[inline(always)]
fn teach_head(head: &mut Head, Trace { sum, activations, .. }: &Trace, push: f32) -> Vector {
    let is_active = f32x16::from(*activations).simd_gt(f32x16::ZERO);
    let for_units = cast(is_active & (f32x16::from(head.output) * push));
    let mut for_sum = Vector::default();
    for term in 0..WIDTH {
        for_sum[term] = push * head.direct[term] + dot(&for_units, &head.hidden[term]);
        add_scaled(&mut head.hidden[term], LAYER_STEP * sum[term], &for_units);
    }
    add_scaled(&mut head.output, LAYER_STEP * push, activations);
    add_scaled(&mut head.hidden_bias, BIAS_STEP, &for_units);
    add_scaled(&mut head.direct, DIRECT_STEP * push, sum);
    head.bias += BIAS_STEP * push;
    for_sum
}

#[inline(always)]
fn add_scaled(to: &mut Vector, scale: f32, vector: &Vector) {
    *to = cast(f32x16::from(*to) + f32x16::from(*vector) * scale);
}

/// The order of the additions is written out, so that every platform rounds alike.
#[inline(always)]
fn dot(a: &Vector, b: &Vector) -> f32 {
    let quarters: [f32x4; 4] = cast(f32x16::from(*a) * f32x16::from(*b));
    let parts = ((quarters[0] + quarters[2]) + (quarters[1] + quarters[3])).to_array();
    (parts[0] + parts[2]) + (parts[1] + parts[3])
}
