use serde::{Deserialize, Serialize};

use super::Theme;
use crate::Square;

/// Why a move was a mistake: the largest difference between it and the best move.
/// `docs/review.md` says exactly when each holds.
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
    /// The discs that the move flips.
    FlippedTooMany(Contrast),
    /// The mover's discs next to empty squares.
    GrewFrontier(Contrast),
    /// The mover's longest straight run of such discs.
    BuiltWall(Contrast),
    /// The opponent's moves, after one that flips part of their wall.
    BrokeWall(Contrast),
    /// The empty squares that touch the flipped discs.
    MissedQuietMove(Contrast),
    /// The mover's moves, after the reply or a turn later.
    LeftFewMoves(Contrast),
    /// The opponent's moves, at once or a turn later.
    GaveManyMoves(Contrast),
    /// The mover's safe moves after the reply, when the move could have been kept for later.
    SpentSpareMove(Contrast),
    /// The move leaves these discs on an edge, in a run that reaches one empty corner only.
    BadEdge(Vec<Square>),
    /// The opponent soon plays on this square of an edge, between two of the mover's discs.
    AllowedWedge(Square),
    /// The opponent's stable discs, a few moves on.
    GaveStableDiscs(Contrast),
    /// The mover's stable discs, which are too few.
    MissedStableDiscs(Contrast),
    /// Under the fewest-discs goal: the mover's stable discs a few moves on, which are too many.
    TookStableDiscs(Contrast),
    /// The mover's discs at the end, when the best line plays the same move later.
    WrongOrder(Contrast),
    /// The opponent fills both of these squares, the second because the mover cannot.
    AllowedSwindle(Vec<Square>),
    /// In the best line the mover does so.
    MissedSwindle(Vec<Square>),
    /// In the best line the opponent soon loses every disc.
    MissedWipeOut,
}

/// Squares that are counted at the same point of both lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contrast {
    /// How many plies of each line have been played by then, the first move included.
    pub plies: usize,
    /// Those in the line of the move that was made.
    pub played: Vec<Square>,
    /// Those in the best line.
    pub best: Vec<Square>,
}

impl Contrast {
    /// A contrast after so many plies.
    pub fn new(plies: usize, played: Vec<Square>, best: Vec<Square>) -> Self {
        Self { plies, played, best }
    }
}

impl Cause {
    /// The squares to point out on the board. Those of a [`Contrast`] are as they will be after its plies.
    pub fn squares(&self) -> &[Square] {
        match self {
            Self::EarlyXSquare(square)
            | Self::EarlyCSquare(square)
            | Self::GaveUpCorner(square)
            | Self::MissedCorner(square)
            | Self::StuckWithCorner(square)
            | Self::AllowedWedge(square) => std::slice::from_ref(square),
            Self::NoSafeMoves(squares)
            | Self::LostLastMove(squares)
            | Self::BadEdge(squares)
            | Self::AllowedSwindle(squares)
            | Self::MissedSwindle(squares) => squares,
            // The final count is the whole board's, and points at nothing.
            Self::WrongOrder(_) => &[],
            _ => self.contrast().map_or(&[], |contrast| &contrast.played),
        }
    }

    /// What is counted in both lines, if anything is.
    pub fn contrast(&self) -> Option<&Contrast> {
        match self {
            Self::FlippedTooMany(contrast)
            | Self::GrewFrontier(contrast)
            | Self::BuiltWall(contrast)
            | Self::BrokeWall(contrast)
            | Self::MissedQuietMove(contrast)
            | Self::LeftFewMoves(contrast)
            | Self::GaveManyMoves(contrast)
            | Self::SpentSpareMove(contrast)
            | Self::GaveStableDiscs(contrast)
            | Self::MissedStableDiscs(contrast)
            | Self::TookStableDiscs(contrast)
            | Self::WrongOrder(contrast) => Some(contrast),
            _ => None,
        }
    }

    /// Its name in JSON, such as `built_wall`.
    pub fn key(&self) -> &'static str {
        self.kind().0
    }

    /// The idea that it belongs to.
    pub fn theme(&self) -> Theme {
        self.kind().1
    }

    fn kind(&self) -> (&'static str, Theme) {
        match self {
            Self::FlippedTooMany(_) => ("flipped_too_many", Theme::Flipping),
            Self::WipedOut => ("wiped_out", Theme::Flipping),
            Self::MissedWipeOut => ("missed_wipe_out", Theme::Flipping),
            Self::LeftFewMoves(_) => ("left_few_moves", Theme::Mobility),
            Self::GaveManyMoves(_) => ("gave_many_moves", Theme::Mobility),
            Self::NoSafeMoves(_) => ("no_safe_moves", Theme::Mobility),
            Self::MissedQuietMove(_) => ("missed_quiet_move", Theme::QuietMoves),
            Self::GrewFrontier(_) => ("grew_frontier", Theme::Walls),
            Self::BuiltWall(_) => ("built_wall", Theme::Walls),
            Self::BrokeWall(_) => ("broke_wall", Theme::Walls),
            Self::EarlyXSquare(_) => ("early_x_square", Theme::Corners),
            Self::EarlyCSquare(_) => ("early_c_square", Theme::Corners),
            Self::GaveUpCorner(_) => ("gave_up_corner", Theme::Corners),
            Self::MissedCorner(_) => ("missed_corner", Theme::Corners),
            Self::BadEdge(_) => ("bad_edge", Theme::Edges),
            Self::AllowedWedge(_) => ("allowed_wedge", Theme::Edges),
            Self::SpentSpareMove(_) => ("spent_spare_move", Theme::SpareMoves),
            Self::GaveStableDiscs(_) => ("gave_stable_discs", Theme::StableDiscs),
            Self::MissedStableDiscs(_) => ("missed_stable_discs", Theme::StableDiscs),
            Self::LostLastMove(_) => ("lost_last_move", Theme::Parity),
            Self::WrongOrder(_) => ("wrong_order", Theme::Order),
            Self::AllowedSwindle(_) => ("allowed_swindle", Theme::Swindles),
            Self::MissedSwindle(_) => ("missed_swindle", Theme::Swindles),
            Self::StuckWithCorner(_) => ("stuck_with_corner", Theme::AntiReversi),
            Self::TookStableDiscs(_) => ("took_stable_discs", Theme::AntiReversi),
        }
    }
}
