//! The graded endgame puzzles. `docs/puzzles.md` says how they are made.

use std::sync::LazyLock;

use outflank_shared::{Color, Position, Square};

use crate::Text;
use crate::text::course as text;

/// The grades' names, easiest first. Each grade has two more empty squares than the last.
pub const GRADES: [Text; 5] = [
    text::grade_beginner,
    text::grade_easy,
    text::grade_medium,
    text::grade_hard,
    text::grade_expert,
];

/// An ending in which exactly one move wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its place in the set, from 1.
    pub number: usize,
    /// The solver is the side to move.
    pub position: Position,
    /// The one first move that wins.
    pub solution: Square,
}

static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    (1..).zip(include_str!("../puzzles.obf").lines()).filter_map(Puzzle::read).collect()
});

/// Every puzzle, easiest first.
pub fn all() -> &'static [Puzzle] {
    &ALL
}

/// The puzzle of a day, counted from 1970. It goes through the three harder grades, and repeats
/// none before it has shown them all.
pub fn daily(day: u32) -> &'static Puzzle {
    /// A prime, so that it shares no factor with the number of puzzles.
    const STRIDE: u64 = 100_003;
    let harder = &all()[all().partition_point(|puzzle| puzzle.grade() < 2)..];
    &harder[(u64::from(day) * STRIDE % harder.len() as u64) as usize]
}

impl Puzzle {
    /// Reads a line of `puzzles.obf`, such as `BOARD X; g8:+4;`.
    fn read((number, line): (usize, &str)) -> Option<Self> {
        let (board, rest) = line.split_once(' ')?;
        let (turn, rest) = rest.split_once("; ")?;
        let turn = if turn == "X" { Color::Black } else { Color::White };
        let position = Position::from_board(board, turn).ok()?;
        Some(Self { number, position, solution: rest.split_once(':')?.0.parse().ok()? })
    }

    /// An index into [`GRADES`].
    pub fn grade(&self) -> usize {
        (self.position.empties().len().saturating_sub(4) as usize / 2).min(GRADES.len() - 1)
    }

    /// The puzzle's key in stored progress.
    pub fn id(&self) -> u32 {
        id_of(&self.position)
    }
}

/// A hash of the position (FNV-1a), so that progress stays true when a set is made again.
pub(crate) fn id_of(position: &Position) -> u32 {
    let key = position.board() + position.turn().as_str();
    key.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
