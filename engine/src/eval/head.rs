//! From the sum of the patterns' vectors to discs.

use outflank_shared::Size;
use wide::{bytemuck::cast, i16x8, i16x16, i32x8};

/// The length of a pattern's vector, and of the hidden layer.
pub(crate) const WIDTH: usize = 16;
/// The game is cut into this many phases, each with a head for odd and for even empties.
const PHASES: u32 = 10;
pub(crate) const STAGES: usize = 2 * PHASES as usize;

/// The search's sums and activations count in 2^-7, and its factors in 2^-9. Those are the finest
/// steps of the weights file, so whole numbers lose nothing, and every platform gets the same score.
pub(crate) const TERM_BITS: i32 = 7;
pub(crate) const FACTOR_BITS: i32 = 9;

pub(crate) type Vector = [f32; WIDTH];

/// Which head serves a position.
#[inline(always)]
pub(crate) fn stage(size: Size, empties: u32) -> usize {
    ((empties * PHASES / (size.area() - 3)).min(PHASES - 1) * 2 + empties % 2) as usize
}

/// The layers that follow the sum, for one stage of the game, as they are fitted and stored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(32))]
pub(crate) struct Head {
    /// What each term of the sum adds to the hidden layer.
    pub hidden: [Vector; WIDTH],
    pub hidden_bias: Vector,
    /// What each hidden unit adds to the result.
    pub output: Vector,
    /// What each term of the sum adds to the result directly.
    pub direct: Vector,
    pub bias: f32,
}

impl Head {
    /// Every number, in the order of the weights file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let Self { hidden, hidden_bias, output, direct, bias } = self;
        hidden.iter_mut().chain([hidden_bias, output, direct]).flatten().chain([bias])
    }
}

/// A [`Head`] in whole numbers, laid out for instructions that multiply and add neighbouring terms.
#[derive(Clone, Copy)]
pub(crate) struct Layers {
    /// For each pair of terms and each half of the units, every unit's two factors.
    pub hidden: [[i16x16; 2]; WIDTH / 2],
    pub hidden_bias: [i32x8; 2],
    pub output: i16x16,
    pub direct: i16x16,
    pub bias: i32,
}

impl Layers {
    pub fn new(head: &Head) -> Self {
        let factors = |vector: Vector| whole_numbers(vector, FACTOR_BITS);
        let bias = |bias: f32| (bias * (1 << (TERM_BITS + FACTOR_BITS)) as f32) as i32;
        let hidden = std::array::from_fn(|pair| {
            let factor = |half: usize, at: usize| head.hidden[2 * pair + at % 2][8 * half + at / 2];
            [0, 1].map(|half| factors(std::array::from_fn(|at| factor(half, at))))
        });
        Self {
            hidden,
            hidden_bias: cast(head.hidden_bias.map(bias)),
            output: factors(head.output),
            direct: factors(head.direct),
            bias: bias(head.bias),
        }
    }

    /// The result in 2^-16 of a disc.
    #[inline(always)]
    pub fn apply(&self, sum: i16x16) -> i32 {
        let mut units = self.hidden_bias;
        for (pair, factors) in cast::<_, [i32; WIDTH / 2]>(sum).into_iter().zip(&self.hidden) {
            let pair: i16x16 = cast(i32x8::splat(pair));
            units[0] += pair.dot(factors[0]);
            units[1] += pair.dot(factors[1]);
        }
        let low = i16x8::from_i32x8_saturate(units[0] >> FACTOR_BITS);
        let high = i16x8::from_i32x8_saturate(units[1] >> FACTOR_BITS);
        let activations = cast::<_, i16x16>([low, high]).max(i16x16::ZERO);
        (activations.dot(self.output) + sum.dot(self.direct)).reduce_add().wrapping_add(self.bias)
    }
}

/// The terms in steps of 2^-`bits`.
pub(crate) fn whole_numbers(vector: Vector, bits: i32) -> i16x16 {
    i16x16::from(vector.map(|term| (term * (1 << bits) as f32) as i16))
}
