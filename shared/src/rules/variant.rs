use serde::{Deserialize, Serialize};

use crate::text;

/// The three choices that make a kind of game. The default is ordinary Reversi.
///
/// ```
/// use outflank_shared::{Color, Game, Goal, Size, Start, Variant};
///
/// // An open start has an empty board, and the centre is filled first.
/// let game = Game::new(Variant { size: Size::Six, start: Start::Open, ..Variant::default() });
/// assert_eq!(format!("{:?}", game.position().legal_moves()), "{c3, d3, c4, d4}");
///
/// // Taking every disc loses when the fewest discs win.
/// let wipe_out = "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(' ').map(|name| name.parse().unwrap());
/// let game = Game::replay(Variant { goal: Goal::Fewest, ..Variant::default() }, wipe_out)?;
/// assert_eq!(game.outcome().unwrap().winner, Some(Color::White));
/// # Ok::<(), outflank_shared::ReplayError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Variant {
    /// How large the board is.
    pub size: Size,
    /// Whether the most or the fewest discs win.
    pub goal: Goal,
    /// What is on the board before the players' first move.
    pub start: Start,
}

/// The board's size. In JSON it is the length of a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u8")]
pub enum Size {
    /// 6×6.
    Six,
    /// 8×8, the usual board.
    #[default]
    Eight,
    /// 10×10.
    Ten,
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 3] = [Self::Six, Self::Eight, Self::Ten];

    /// Squares along one side.
    pub const fn side(self) -> u8 {
        match self {
            Self::Six => 6,
            Self::Eight => 8,
            Self::Ten => 10,
        }
    }

    /// Squares on the whole board.
    pub const fn area(self) -> u32 {
        self.side() as u32 * self.side() as u32
    }
}

/// No [`Size`] has a side of this length.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", text::rules::bad_size(.0))]
pub struct UnknownSize(u64);

impl TryFrom<u64> for Size {
    type Error = UnknownSize;

    fn try_from(side: u64) -> Result<Self, UnknownSize> {
        Self::ALL.into_iter().find(|size| u64::from(size.side()) == side).ok_or(UnknownSize(side))
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size.side()
    }
}

/// What wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// More discs. Empty squares go to the winner's score.
    #[default]
    Most,
    /// Fewer discs (Anti-Reversi). The score is the raw count.
    Fewest,
}

/// How a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Start {
    /// Four discs, crossed, in the centre.
    #[default]
    Standard,
    /// An empty board: the players fill the four centre squares in turn, flipping nothing.
    Open,
    /// The standard position, then eight moves that leave the game level (8×8, most discs).
    /// Whoever starts the game plays those moves, and they stand in its move list.
    Balanced,
}
