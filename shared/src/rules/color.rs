use std::fmt;
use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

use crate::text;

/// A side. `!color` is its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Color {
    /// The side that moves first.
    Black,
    /// The side that moves second.
    White,
}

impl Color {
    /// Both sides, in the order in which they start.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    /// The name used in messages: `black` or `white`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// The name used in sentences: `Black` or `White`.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => text::rules::black(),
            Self::White => text::rules::white(),
        })
    }
}

/// One value for each side, indexed by [`Color`].
///
/// ```
/// use outflank_shared::{ByColor, Color};
///
/// let mut wins = ByColor { black: 0, white: 0 };
/// wins[!Color::Black] += 1;
/// assert_eq!(wins.find(|&count| count > 0), Some(Color::White));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ByColor<T> {
    /// Black's value.
    pub black: T,
    /// White's value.
    pub white: T,
}

impl<T> ByColor<T> {
    /// Makes each side's value, Black's first.
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        Self { black: value(Color::Black), white: value(Color::White) }
    }

    /// Converts each side's value, Black's first.
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> ByColor<U> {
        ByColor { black: convert(self.black), white: convert(self.white) }
    }

    /// The first side whose value passes the test.
    pub fn find(&self, mut test: impl FnMut(&T) -> bool) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| test(&self[color]))
    }

    /// Gives each side the other's value.
    pub fn swap(&mut self) {
        std::mem::swap(&mut self.black, &mut self.white);
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        match color {
            Color::Black => &self.black,
            Color::White => &self.white,
        }
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        match color {
            Color::Black => &mut self.black,
            Color::White => &mut self.white,
        }
    }
}
