use std::fmt;

use serde::{Deserialize, Serialize};

use super::{MAX_BYTES, MAX_GAMES, messages};
use crate::{Color, IllegalMove, Size, Square};

/// Why a file, or one game in it, cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReadError {
    /// Counts from 1. `None` if the file has one game, or the problem is the whole file's.
    pub game: Option<usize>,
    /// Counts from 1. `None` in a binary file.
    pub line: Option<usize>,
    /// What is wrong there.
    pub problem: Problem,
}

/// What can be wrong with a file, or with one game in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The file has more than [`MAX_BYTES`].
    #[error("{}", messages::too_large(MAX_BYTES >> 20))]
    TooLarge,
    /// The file has more than [`MAX_GAMES`].
    #[error("{}", messages::too_many_games(MAX_GAMES))]
    TooManyGames,
    /// The file holds nothing but white space.
    #[error("{}", messages::empty())]
    Empty,
    /// The file is text, with no moves or position in it.
    #[error("{}", messages::no_games())]
    NoGames,
    /// A move breaks the rules.
    #[error("{}", illegal_move(*.number, *.square, *.size, *.reason))]
    Illegal {
        /// The move's number, from 1 and without passes.
        number: usize,
        /// The square that the file gives.
        square: Square,
        /// The board that the earlier moves fit best.
        size: Size,
        /// The rule that it breaks.
        #[serde(with = "StoredIllegalMove")]
        reason: IllegalMove,
    },
    /// A pass is written for a side that has a move.
    #[error("{}", messages::needless_pass(.number, .color))]
    NeedlessPass {
        /// The number of the move that was due, from 1 and without passes.
        number: usize,
        /// The side that has a move.
        color: Color,
    },
    /// The file gives a move to the side that is not to move.
    #[error("{}", messages::wrong_side(.number, .square, !*.turn, .turn))]
    WrongSide {
        /// The move's number, from 1 and without passes.
        number: usize,
        /// The square that the file gives.
        square: Square,
        /// The side whose turn it really is.
        turn: Color,
    },
    /// Something stands in a move's place, and is neither a square nor a pass.
    #[error("{}", messages::not_a_move(.number, format!("{:?}", .text)))]
    NotAMove {
        /// The move's number, from 1 and without passes.
        number: usize,
        /// What stands there, shortened if it is long.
        text: String,
    },
    /// The file ends too early. The text says what is missing.
    #[error("{}", messages::cut_short(.0))]
    CutShort(String),
    /// The file breaks its format's rules.
    #[error("{0}")]
    Malformed(String),
    /// The file is of a kind, or holds a game, that Outflank does not read.
    #[error("{0}")]
    Unsupported(String),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "IllegalMove")]
enum StoredIllegalMove {
    OffBoard,
    Occupied,
    OutsideCentre,
    FlipsNothing,
    GameOver,
}

fn illegal_move(number: usize, square: Square, size: Size, reason: IllegalMove) -> String {
    match size {
        Size::Eight => messages::illegal_move(number, square, reason),
        _ => messages::illegal_move_on_board(number, square, size.side(), reason),
    }
}

impl Problem {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { game: None, line: Some(line), problem: self }
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { game: None, line: None, problem }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let problem = &self.problem;
        f.write_str(&match (self.game, self.line) {
            (Some(game), Some(line)) => messages::at_game_and_line(game, line, problem),
            (Some(game), None) => messages::at_game(game, problem),
            (None, Some(line)) => messages::at_line(line, problem),
            (None, None) => problem.to_string(),
        })
    }
}

impl std::error::Error for ReadError {}

/// An [`excerpt`] in quotes, with its control characters escaped.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", excerpt(text))
}

/// The start of a file's text, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut characters = text.trim().chars();
    let mut start: String = characters.by_ref().take(LONGEST).collect();
    start.extend(characters.next().map(|_| '…'));
    start
}
