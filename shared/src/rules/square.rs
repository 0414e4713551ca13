use std::{fmt, str::FromStr};

use crate::{Size, text, text_serde::serde_as_text};

/// A square from `a1` (top left) to `j10`, on a board of any size.
///
/// ```
/// use outflank_shared::{Size, Square};
///
/// let square: Square = "F5".parse()?;
/// assert_eq!(square.to_string(), "f5");
/// assert_eq!(square.index(Size::Eight), Some(37));
/// # Ok::<(), outflank_shared::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    /// The square at a column and row counted from 0, if the largest board has it.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        let side = Size::Ten.side();
        if column < side && row < side { Some(Self { row, column }) } else { None }
    }

    /// The square at an index that runs a1, b1, … row by row.
    pub const fn from_index(size: Size, index: u32) -> Option<Self> {
        if index >= size.area() {
            return None;
        }
        Self::new(index as u8 % size.side(), index as u8 / size.side())
    }

    /// Every square of a board, a1, b1, … row by row.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..size.area()).filter_map(move |index| Self::from_index(size, index))
    }

    /// The column, from 0 for `a`.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// This square's bit in a bitboard, or `None` if it lies off a board of that size.
    pub const fn index(self, size: Size) -> Option<u32> {
        let side = size.side();
        if self.column < side && self.row < side {
            Some((self.row * side + self.column) as u32)
        } else {
            None
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = b'a' + self.column;
        let name: &[u8] =
            if self.row < 9 { &[column, b'1' + self.row] } else { &[column, b'1', b'0'] };
        f.pad(str::from_utf8(name).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not the name of a [`Square`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", text::rules::bad_square())]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (letter, row) = match *text.as_bytes() {
            [letter, digit @ b'1'..=b'9'] => (letter, digit - b'1'),
            [letter, b'1', b'0'] => (letter, 9),
            _ => return Err(ParseSquareError),
        };
        Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), row).ok_or(ParseSquareError)
    }
}

serde_as_text!(Square);
