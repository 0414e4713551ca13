//! The weights file. After `OFWT`, the version and the board's side comes one zlib stream:
//!
//! - the margins, as 14 little-endian `f32`;
//! - the numbers of each stage's head, in 512ths;
//! - a byte for each vector, its precision `p`: 0 if it is all zeros, else it moves in steps of
//!   2^(2 - p);
//! - for each term, and for each precision from 1, the number of steps in every vector of that
//!   precision. Similar numbers compress best together.
//!
//! Integers are zigzag LEB128.

use outflank_shared::Size;

use super::head::{FACTOR_BITS, STAGES, WIDTH};
use super::{Head, Layout, Margins, Vector};

const MAGIC: &[u8] = b"OFWT";
/// Rises whenever the patterns, the heads or this encoding change.
const VERSION: u8 = 2;
const HEAD_STEPS: f32 = (1 << FACTOR_BITS) as f32;
const FINEST: u8 = 9;
const LARGEST_BODY: usize = 16 << 20;

#[derive(Clone)]
pub(crate) struct Weights {
    pub size: Size,
    pub vectors: Vec<Vector>,
    pub heads: Box<[Head; STAGES]>,
    pub margins: Margins,
}

/// Why a weights file cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[doc(hidden)]
pub enum WeightsError {
    #[error("this is not a weights file")]
    Foreign,
    #[error("these weights have version {0}, and this engine reads version {VERSION}")]
    Version(u8),
    #[error("these weights are for a board of size {0}")]
    Size(u8),
    #[error("the weights are damaged or cut short")]
    Damaged,
}

impl Weights {
    pub fn decode(size: Size, file: &[u8]) -> Result<Self, WeightsError> {
        match *file.strip_prefix(MAGIC).ok_or(WeightsError::Foreign)? {
            [version, ..] if version != VERSION => Err(WeightsError::Version(version)),
            [_, side, ..] if side != size.side() => Err(WeightsError::Size(side)),
            [_, _, ref stream @ ..] => Self::decode_body(size, stream).ok_or(WeightsError::Damaged),
            _ => Err(WeightsError::Damaged),
        }
    }

    fn decode_body(size: Size, stream: &[u8]) -> Option<Self> {
        let body =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(stream, LARGEST_BODY).ok()?;
        let (floats, rest) = body.split_at_checked(14 * 4)?;
        let float = |at: usize| f32::from_le_bytes(floats.as_chunks().0[at]);
        let margins = Margins {
            midgame: std::array::from_fn(float),
            ending: std::array::from_fn(|at| float(7 + at)),
        };
        let mut heads = Box::new([Head::default(); STAGES]);
        let mut rest = rest.iter();
        for number in heads.iter_mut().flat_map(Head::numbers) {
            *number = read_integer(&mut rest)? as f32 / HEAD_STEPS;
        }
        let (precisions, numbers) = rest.as_slice().split_at_checked(Layout::of(size).vectors)?;
        let order = by_precision(precisions);
        let mut vectors = vec![Vector::default(); precisions.len()];
        let mut numbers = numbers.iter();
        for (term, at) in in_file_order(&order) {
            vectors[at][term] = read_integer(&mut numbers)? as f32 * step(precisions[at]);
        }
        numbers.next().is_none().then_some(Self { size, vectors, heads, margins })
    }

    /// Each vector keeps the coarsest precision whose steps are within its entry of `tolerances`,
    /// unless a coarser one loses nothing.
    #[cfg(feature = "cli")]
    pub fn encode(&self, tolerances: &[f32]) -> Vec<u8> {
        let steps = |weight: f32, precision| (weight / step(precision)).round() as i32;
        let precision = |(vector, &tolerance): (&Vector, &f32)| {
            let enough = |&precision: &u8| {
                step(precision) <= tolerance
                    || vector.iter().all(|weight| weight % step(precision) == 0.0)
            };
            let precision = (1..FINEST).find(enough).unwrap_or(FINEST);
            if vector.iter().all(|&weight| steps(weight, precision) == 0) { 0 } else { precision }
        };
        let precisions: Vec<u8> = self.vectors.iter().zip(tolerances).map(precision).collect();
        let floats = self.margins.midgame.iter().chain(&self.margins.ending);
        let mut body: Vec<u8> = floats.flat_map(|float| float.to_le_bytes()).collect();
        for number in self.heads.clone().iter_mut().flat_map(Head::numbers) {
            write_integer((*number * HEAD_STEPS).round() as i32, &mut body);
        }
        body.extend(&precisions);
        let order = by_precision(&precisions);
        for (term, at) in in_file_order(&order) {
            write_integer(steps(self.vectors[at][term], precisions[at]), &mut body);
        }
        let stream = miniz_oxide::deflate::compress_to_vec_zlib(&body, 9);
        [MAGIC, &[VERSION, self.size.side()], &stream].concat()
    }
}

fn step(precision: u8) -> f32 {
    4.0 / f32::from(1u16 << precision)
}

fn by_precision(precisions: &[u8]) -> Vec<usize> {
    let having = |precision| (0..precisions.len()).filter(move |&at| precisions[at] == precision);
    (1..=FINEST).flat_map(having).collect()
}

fn in_file_order(vectors: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    (0..WIDTH).flat_map(move |term| vectors.iter().map(move |&at| (term, at)))
}

fn read_integer(bytes: &mut std::slice::Iter<u8>) -> Option<i32> {
    let mut zigzag = 0;
    for shift in [0, 7, 14, 21] {
        let byte = bytes.next()?;
        zigzag |= i32::from(byte & 0x7f) << shift;
        if byte & 0x80 == 0 {
            return Some(zigzag >> 1 ^ -(zigzag & 1));
        }
    }
    None
}

#[cfg(feature = "cli")]
fn write_integer(integer: i32, bytes: &mut Vec<u8>) {
    let mut zigzag = (integer << 1 ^ integer >> 31) as u32;
    while zigzag >= 0x80 {
        bytes.push(zigzag as u8 | 0x80);
        zigzag >>= 7;
    }
    bytes.push(zigzag as u8);
}
