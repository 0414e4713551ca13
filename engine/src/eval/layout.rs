use std::sync::OnceLock;

use outflank_shared::{Size, Square};

use super::features::{ByteFeatures, Features};
use super::patterns::{MOBILITIES, Patterns, Shape, TABLE};
use crate::board::on_grid;

/// For one board size, how discs become features, and which fitted series gives each weight.
pub(crate) struct Layout {
    pub bytes: Vec<ByteFeatures>,
    /// For each entry of a table of weights, the series that gives its value.
    pub slots: Vec<Slot>,
    pub series: usize,
}

/// The series, and the sign, that give one entry of a table. An arrangement of discs shares its
/// series with its mirror images, and with itself in swapped colours. The default is an unused
/// entry.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slot(u32);

impl Slot {
    fn new(series: usize, sign: i32) -> Self {
        Self((series as u32) << 2 | (sign + 2) as u32)
    }

    pub fn is_used(self) -> bool {
        self.0 != 0
    }

    pub fn series(self) -> usize {
        (self.0 >> 2) as usize
    }

    /// The sign plus 2, to index a table.
    pub fn sign_code(self) -> usize {
        (self.0 & 3) as usize
    }

    /// -1 for swapped colours, 0 if swapping them only mirrors the arrangement, and otherwise 1.
    pub fn sign(self) -> f32 {
        self.sign_code() as f32 - 2.0
    }
}

impl Layout {
    pub fn of(size: Size) -> &'static Self {
        static LAYOUTS: [OnceLock<Layout>; 3] = [const { OnceLock::new() }; 3];
        LAYOUTS[size as usize]
            .get_or_init(|| on_grid!(size, G => Self::new(size, G::SHAPES, &G::ORIGINS)))
    }

    fn new(size: Size, shapes: &[Shape], origins: &[usize]) -> Self {
        let bytes = vec![[Features::NONE; 256]; size.area().div_ceil(8) as usize];
        let mut layout =
            Self { bytes, slots: vec![Slot::default(); TABLE], series: 2 * MOBILITIES };
        for mobility in 0..2 * MOBILITIES {
            layout.slots[mobility] = Slot::new(mobility, 1);
        }
        let mut lane = 0;
        for shape in shapes {
            let images = images(size, shape);
            layout.share_series(&images, origins[lane]);
            let same = |a: &[usize], b: &[usize]| a.iter().all(|square| b.contains(square));
            let is_new = |&at: &usize| !images[..at].iter().any(|seen| same(seen, &images[at]));
            let distinct: Vec<usize> = (0..images.len()).filter(is_new).collect();
            assert_eq!(distinct.len(), shape.1, "instances of {}", shape.0);
            for at in distinct {
                layout.add_instance(&images[at], lane);
                lane += 1;
            }
        }
        layout
    }

    fn add_instance(&mut self, squares: &[usize], lane: usize) {
        for (digit, square) in (0..).zip(squares) {
            for byte in (0..256).filter(|byte| byte >> (square % 8) & 1 == 1) {
                self.bytes[square / 8][byte].0[lane] += 3i16.pow(digit);
            }
        }
    }

    fn share_series(&mut self, images: &[Vec<usize>], origin: usize) {
        let symmetries: Vec<Vec<i32>> =
            images.iter().filter_map(|image| codes_in_image(&images[0], image)).collect();
        let largest = symmetries[0].len() / 2;
        // Of the arrangements that share a series, the one with the largest code creates it. Going
        // down from the largest, that one comes before the others.
        for at in (0..=2 * largest).rev() {
            let alike = symmetries.iter().map(|codes| codes[at]);
            let (high, swapped) = alike.fold((i32::MIN, i32::MIN), |(high, swapped), code| {
                (high.max(code), swapped.max(-code))
            });
            let entry = origin - largest + at;
            let first_entry = origin + high.max(swapped) as usize;
            let series =
                if entry == first_entry { self.series } else { self.slots[first_entry].series() };
            self.series += usize::from(entry == first_entry);
            self.slots[entry] = Slot::new(series, (high - swapped).signum());
        }
    }
}

/// A shape's squares under each of the board's eight symmetries, itself first.
fn images(size: Size, shape: &Shape) -> Vec<Vec<usize>> {
    let side = usize::from(size.side());
    let image = |symmetry: u8, name: &str| {
        let square: Square = name.parse().expect("shapes name real squares");
        let turn = |place: u8, bit: u8| match symmetry & bit {
            0 => usize::from(place),
            _ => side - 1 - usize::from(place),
        };
        let column = turn(square.column(), 1);
        let row = turn(square.row(), 2);
        if symmetry & 4 == 0 { row * side + column } else { column * side + row }
    };
    (0..8).map(|symmetry| shape.0.split(' ').map(|name| image(symmetry, name)).collect()).collect()
}

/// If `image` is `squares` in another order, the code that each arrangement has when it is read in
/// that order. The list is in the order of the codes for `squares`.
fn codes_in_image(squares: &[usize], image: &[usize]) -> Option<Vec<i32>> {
    let mut codes = vec![0];
    for square in squares {
        let place = 3i32.pow(image.iter().position(|other| other == square)? as u32);
        codes = [-place, 0, place].iter().flat_map(|a| codes.iter().map(move |b| a + b)).collect();
    }
    Some(codes)
}
