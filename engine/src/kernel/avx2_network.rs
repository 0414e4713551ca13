//! The evaluation's network with a whole vector in one register. `wide` chooses its instructions
//! when it is compiled, so it would use two.
#![allow(unsafe_code, reason = "AVX2 is detected at run time, which the compiler cannot see")]

use std::arch::x86_64::*;

use wide::bytemuck::cast;
use wide::i16x16;

use super::Avx2;
use crate::eval::{Entries, FACTOR_BITS, Layers, Patterns};

impl Avx2 {
    /// The same result as [`Layers::apply`] gives for the sum of the entries.
    #[inline(always)]
    pub(super) fn wide_network<G: Patterns>(
        self,
        table: &[i16x16],
        entries: Entries<G>,
        layers: &Layers,
    ) -> i32 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let mut sum = _mm256_setzero_si256();
            entries.for_each(
                #[inline(always)]
                |entry| sum = _mm256_add_epi16(sum, cast(table[entry])),
            );
            let mut low = cast(layers.hidden_bias[0]);
            let mut high = cast(layers.hidden_bias[1]);
            // From memory, one instruction loads a pair into every lane.
            let pairs: [i32; 8] = cast(sum);
            for (&pair, factors) in std::hint::black_box(&pairs).iter().zip(&layers.hidden) {
                let pair = _mm256_set1_epi32(pair);
                low = _mm256_add_epi32(low, _mm256_madd_epi16(pair, cast(factors[0])));
                high = _mm256_add_epi32(high, _mm256_madd_epi16(pair, cast(factors[1])));
            }
            let low = _mm256_srai_epi32::<FACTOR_BITS>(low);
            let high = _mm256_srai_epi32::<FACTOR_BITS>(high);
            // Packing interleaves its halves, so they are put back in order.
            let units = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high));
            let activations = _mm256_max_epi16(units, _mm256_setzero_si256());
            let parts = _mm256_add_epi32(
                _mm256_madd_epi16(activations, cast(layers.output)),
                _mm256_madd_epi16(sum, cast(layers.direct)),
            );
            cast::<_, [i32; 8]>(parts).into_iter().fold(layers.bias, i32::wrapping_add)
        }
    }
}
