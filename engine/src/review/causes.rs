//! Why a mistake is one. A cause is something bad that happens in the line after the move and does
//! not happen in the best line; where nothing of the kind can be shown, there is no cause.

use outflank_shared::review::{Cause, Line};
use outflank_shared::{Color, Goal, Position, Square};

use super::continuation::Continuation;
use super::landmarks::{empty_corner_beside, empty_corners, is_corner, is_safe, region};

/// Only what happens within this many moves is blamed on the mistake.
const SOON: usize = 8;
/// Players do not count out who moves last in a larger region than this.
const LARGEST_REGION: u32 = 6;

struct Comparison {
    position: Position,
    goal: Goal,
    mover: Color,
    square: Square,
    played: Continuation,
    best: Continuation,
}

pub fn find(position: &Position, goal: Goal, played: &Line, best: &Line) -> Option<Cause> {
    let it = Comparison {
        position: *position,
        goal,
        mover: position.turn(),
        square: played.square,
        played: Continuation::new(position, played),
        best: Continuation::new(position, best),
    };
    match goal {
        Goal::Most => it
            .wiped_out()
            .or_else(|| it.early_square())
            .or_else(|| it.missed_corner(best.square))
            .or_else(|| it.gave_up_corner(2))
            .or_else(|| it.no_safe_moves())
            .or_else(|| it.gave_up_corner(SOON))
            .or_else(|| it.lost_last_move(best.square)),
        Goal::Fewest => it
            .stuck_with_corner(1)
            .or_else(|| it.no_safe_moves())
            .or_else(|| it.stuck_with_corner(SOON)),
    }
}

impl Comparison {
    /// Whether the opponent wins the corner within so many moves of the mistake, and never in the
    /// best line.
    fn loses(&self, corner: Square, within: usize) -> bool {
        self.played.won(corner, !self.mover).is_some_and(|at| at < within && self.best.covers(at))
            && self.best.won(corner, !self.mover).is_none()
            && self.costs_corners()
    }

    /// A corner that is traded for another is not given up.
    fn costs_corners(&self) -> bool {
        let balance = |line: &Continuation| {
            let count =
                |side| empty_corners(&self.position).filter_map(|it| line.won(it, side)).count();
            count(self.mover).cast_signed() - count(!self.mover).cast_signed()
        };
        balance(&self.played) < balance(&self.best)
    }

    fn wiped_out(&self) -> Option<Cause> {
        let wiped =
            |line: &Continuation| line.last.is_over() && line.last.discs(self.mover).is_empty();
        let survives = !wiped(&self.best) && self.best.covers(self.played.moves.len());
        (wiped(&self.played) && survives).then_some(Cause::WipedOut)
    }

    /// Once three quarters of the board are full, such squares have to be played.
    fn early_square(&self) -> Option<Cause> {
        let corner = empty_corner_beside(&self.position, self.square)?;
        let early = self.position.empties().len() * 4 > self.position.size().area();
        let diagonal = corner.row() != self.square.row() && corner.column() != self.square.column();
        let cause = if diagonal { Cause::EarlyXSquare } else { Cause::EarlyCSquare };
        (early && self.loses(corner, usize::MAX)).then(|| cause(corner))
    }

    fn missed_corner(&self, best: Square) -> Option<Cause> {
        let size = self.position.size();
        let is_mine = |&(position, _): &&(Position, Square)| position.turn() == self.mover;
        let next_turn = self.played.moves.iter().skip(1).find(is_mine);
        let gone = next_turn
            .map_or(self.played.last.is_over(), |(next, _)| !next.legal_moves().contains(best));
        let missed = is_corner(best, size) && !is_corner(self.square, size) && gone;
        (missed && self.played.taken(best, self.mover).is_none() && self.costs_corners())
            .then_some(Cause::MissedCorner(best))
    }

    fn gave_up_corner(&self, within: usize) -> Option<Cause> {
        let lost = |&corner: &Square| self.loses(corner, within);
        empty_corners(&self.position).find(lost).map(Cause::GaveUpCorner)
    }

    fn stuck_with_corner(&self, within: usize) -> Option<Cause> {
        let corners = |line: &Continuation| {
            empty_corners(&self.position).filter(|&it| line.taken(it, self.mover).is_some()).count()
        };
        let stuck = |&corner: &Square| {
            self.played
                .taken(corner, self.mover)
                .is_some_and(|at| at < within && self.best.covers(at))
                && self.best.taken(corner, self.mover).is_none()
        };
        let corner = empty_corners(&self.position).find(stuck)?;
        (corners(&self.played) > corners(&self.best)).then_some(Cause::StuckWithCorner(corner))
    }

    fn no_safe_moves(&self) -> Option<Cause> {
        let first_without_safe_move = |line: &Continuation| {
            line.moves.iter().enumerate().skip(1).find_map(|(at, &(position, _))| {
                let mut moves = position.legal_moves().iter();
                let none_is_safe = !moves.any(|square| is_safe(&position, self.goal, square));
                (position.turn() == self.mover && none_is_safe).then_some((at, position))
            })
        };
        let (at, position) = first_without_safe_move(&self.played).filter(|&(at, _)| at <= SOON)?;
        // In the last few moves nobody has a safe one.
        let early = position.empties().len() * 6 > position.size().area();
        let lasts = self.best.covers(at + 2)
            && first_without_safe_move(&self.best).is_none_or(|(later, _)| later > at + 2);
        (early && lasts).then(|| Cause::NoSafeMoves(position.legal_moves().iter().collect()))
    }

    fn lost_last_move(&self, best: Square) -> Option<Cause> {
        if !(self.played.last.is_over() && self.best.last.is_over()) {
            return None;
        }
        let mut regions =
            [self.square, best].into_iter().map(|square| region(&self.position, square));
        let lost = regions.find(|&region| {
            (2..=LARGEST_REGION).contains(&region.len())
                && self.played.last_mover_in(region) == Some(!self.mover)
                && self.best.last_mover_in(region) == Some(self.mover)
        })?;
        Some(Cause::LostLastMove(lost.iter().collect()))
    }
}
