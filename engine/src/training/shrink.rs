//! Fitting the weights into a small file.

use super::learner::{Learner, shares_of_a_step};
use super::samples::Sample;
use crate::eval::{Vector, Weights};
use crate::kernel::Kernel;

/// A vector whose squared length is below this many squared tolerances is not worth its bytes.
const WORTH_KEEPING: f32 = 4.0;
/// After each of these tolerances, the vectors that are as coarse are rounded and stay so. The finer
/// ones then learn to make up for them.
const STAGES: [f32; 3] = [f32::MAX, 0.7, 0.15];
const COARSEST: f32 = 1000.0;

/// How closely each vector is stored. Each then adds about as much to the error.
pub(super) fn tolerances(counts: &[f32], coarseness: f32) -> Vec<f32> {
    counts.iter().map(|count| coarseness / count.sqrt()).collect()
}

/// A weights file of about `bytes`.
pub(super) fn shrink<K: Kernel>(
    learner: &mut Learner<K>,
    samples: &[Sample<K::Bits>],
    counts: &[f32],
    rate: f32,
    bytes: usize,
) -> anyhow::Result<Vec<u8>> {
    let mut fine = 0.0;
    let mut coarse = COARSEST;
    for _ in 0..12 {
        let middle = f32::midpoint(fine, coarse);
        let tolerances = tolerances(counts, middle);
        let fits = pruned(&learner.weights, &tolerances).encode(&tolerances).len() <= bytes;
        *(if fits { &mut coarse } else { &mut fine }) = middle;
    }
    let tolerances = tolerances(counts, coarse);
    learner.weights = pruned(&learner.weights, &tolerances);
    let mut shares = shares_of_a_step(counts);
    for (least, part) in
        STAGES.into_iter().zip(samples.chunks(samples.len().div_ceil(STAGES.len())))
    {
        let rounded = Weights::decode(learner.weights.size, &learner.weights.encode(&tolerances))?;
        for (at, vector) in learner.weights.vectors.iter_mut().enumerate() {
            if tolerances[at] >= least || *vector == Vector::default() {
                *vector = rounded.vectors[at];
                shares[at] = 0.0;
            }
        }
        learner.learn(part, &shares, |done| rate / 2.0 * (1.0 - done));
    }
    Ok(learner.weights.encode(&tolerances))
}

fn pruned(weights: &Weights, tolerances: &[f32]) -> Weights {
    let mut weights = weights.clone();
    for (vector, tolerance) in weights.vectors.iter_mut().zip(tolerances) {
        let length_squared: f32 = vector.iter().map(|term| term * term).sum();
        if length_squared < WORTH_KEEPING * tolerance * tolerance {
            *vector = Vector::default();
        }
    }
    weights
}
