use serde::{Deserialize, Serialize};

use crate::text::findings;
use crate::{Color, Square};

/// Why a move was a mistake. Each holds in the line after the move, and not in the best line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// The mover loses every disc.
    WipedOut,
    /// The move is diagonally next to this empty corner, and the opponent gets the corner.
    EarlyXSquare(Square),
    /// The move is on the edge next to this empty corner, and the opponent gets the corner.
    EarlyCSquare(Square),
    /// The opponent soon wins this corner.
    GaveUpCorner(Square),
    /// The best move was this corner, and the mover does not get it later.
    MissedCorner(Square),
    /// The mover is soon left with these moves alone, none of them safe.
    NoSafeMoves(Vec<Square>),
    /// The opponent fills the last of these empty squares.
    LostLastMove(Vec<Square>),
    /// Under the fewest-discs goal: the mover takes this corner, or is soon made to.
    StuckWithCorner(Square),
}

impl Cause {
    pub(super) fn sentence(&self, mover: Color, played: Square) -> String {
        let opponent = !mover;
        match self {
            Self::WipedOut => findings::wiped_out(played, opponent, mover),
            Self::EarlyXSquare(corner) => findings::early_x_square(played, corner, opponent),
            Self::EarlyCSquare(corner) => findings::early_c_square(played, corner, opponent),
            Self::GaveUpCorner(corner) => findings::gave_up_corner(played, opponent, corner),
            Self::MissedCorner(corner) => findings::missed_corner(mover, corner),
            Self::NoSafeMoves(_) => findings::no_safe_moves(played, mover),
            Self::LostLastMove(region) => findings::lost_last_move(played, opponent, region.len()),
            Self::StuckWithCorner(corner) if *corner == played => findings::takes_corner(played),
            Self::StuckWithCorner(corner) => findings::stuck_with_corner(played, mover, corner),
        }
    }

    /// The squares to point out on the board.
    pub fn squares(&self) -> &[Square] {
        match self {
            Self::WipedOut => &[],
            Self::EarlyXSquare(corner)
            | Self::EarlyCSquare(corner)
            | Self::GaveUpCorner(corner)
            | Self::MissedCorner(corner)
            | Self::StuckWithCorner(corner) => std::slice::from_ref(corner),
            Self::NoSafeMoves(squares) | Self::LostLastMove(squares) => squares,
        }
    }
}
