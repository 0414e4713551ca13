use std::{fmt, str::FromStr};

use crate::{ParseSquareError, Square, text_serde::serde_as_text};

/// One entry of a move list. As text it is a square or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ply {
    /// A disc is put on this square.
    Place(Square),
    /// The side to move has no move, and the turn goes back.
    Pass,
}

impl Ply {
    /// The square played on; `None` for a pass.
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) => Some(square),
            Self::Pass => None,
        }
    }
}

impl fmt::Display for Ply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Ply {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Self::Pass)
        } else {
            text.parse().map(Self::Place)
        }
    }
}

serde_as_text!(Ply);
