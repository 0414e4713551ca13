//! How far a shallow search's value tends to lie from a deep one's: the basis of Multi-ProbCut.

use outflank_shared::Size;

use super::DISC;

/// Coefficients of [`Margins::terms`] that give the standard deviation in discs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Margins {
    /// Against a deeper search that stops before the end.
    pub midgame: [f32; 7],
    /// Against the final score.
    pub ending: [f32; 7],
}

/// Endings with more empty squares are too slow to measure, and get the margins of this one.
const FURTHEST_ENDING: u32 = 24;

impl Margins {
    /// Uses only arithmetic that every platform rounds alike, so that a level plays the same
    /// moves everywhere.
    pub fn terms(size: Size, empties: u32, shallow: u32, deep: u32) -> [f32; 7] {
        let levelled = |depth: u32| depth as f32 / (depth as f32 + 6.0);
        let near = levelled(shallow);
        let far = levelled(deep);
        if deep >= empties {
            let left = levelled(empties.min(FURTHEST_ENDING));
            return [1.0, left, near, left * near, 0.0, 0.0, 0.0];
        }
        let left = empties as f32 / size.area() as f32;
        [1.0, left, near, left * near, far, left * far, left * left]
    }

    /// The depth of the search that predicts one of `depth`. It keeps the parity, because the
    /// side that moves last in a search looks a little better than it is.
    pub fn shallow_depth(empties: u32, depth: u32) -> u32 {
        match depth {
            0..=2 => 0,
            _ if depth >= empties => depth / 7 * 2 + depth % 2,
            _ => depth / 4 * 2 + depth % 2,
        }
    }

    fn deviation(&self, size: Size, empties: u32, shallow: u32, deep: u32) -> i16 {
        let fitted = if deep >= empties { self.ending } else { self.midgame };
        let terms = Self::terms(size, empties, shallow, deep);
        let discs: f32 = fitted.iter().zip(terms).map(|(factor, term)| factor * term).sum();
        (discs.clamp(1.0, 32.0) * DISC as f32) as i16
    }
}

/// How far the evaluation and a shallow search tend to lie from a deep search: standard deviations,
/// as scores.
#[derive(Clone, Copy)]
pub(crate) struct Margin {
    pub of_evaluation: i16,
    pub of_shallow_search: i16,
    pub shallow_depth: u8,
}

pub(crate) struct MarginTable(Vec<Margin>);

impl MarginTable {
    pub fn new(size: Size, margins: &Margins) -> Self {
        let margin = |empties, depth| {
            let shallow = Margins::shallow_depth(empties, depth);
            Margin {
                of_evaluation: margins.deviation(size, empties, 0, depth),
                of_shallow_search: margins.deviation(size, empties, shallow, depth),
                shallow_depth: shallow as u8,
            }
        };
        let row = |empties| (0..=empties).map(move |depth| margin(empties, depth));
        Self((0..=size.area()).flat_map(row).collect())
    }

    /// `depth` is at most `empties`.
    #[inline(always)]
    pub fn get(&self, empties: u32, depth: u32) -> Margin {
        self.0[(empties * (empties + 1) / 2 + depth) as usize]
    }
}
