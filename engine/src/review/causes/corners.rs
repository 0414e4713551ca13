//! Corners that are won and lost, and the loss of every disc.

use outflank_shared::review::Cause;
use outflank_shared::{Color, Position, Square};

use super::{Comparison, SOON};
use crate::review::continuation::Continuation;
use crate::review::landmarks::{empty_corner_beside, empty_corners, is_corner};

impl Comparison {
    pub fn wiped_out(&self) -> Option<Cause> {
        is_wiped_only_in(&self.played, &self.best, self.mover).then_some(Cause::WipedOut)
    }

    pub fn missed_wipe_out(&self) -> Option<Cause> {
        let is_soon = self.best.moves.len() <= SOON;
        (is_soon && is_wiped_only_in(&self.best, &self.played, !self.mover))
            .then_some(Cause::MissedWipeOut)
    }

    pub fn early_square(&self) -> Option<Cause> {
        let corner = empty_corner_beside(&self.position, self.played.square)?;
        let early = self.is_before_the_ending();
        let diagonal = corner.row() != self.played.square.row()
            && corner.column() != self.played.square.column();
        let cause = if diagonal { Cause::EarlyXSquare } else { Cause::EarlyCSquare };
        (early && self.loses(corner, usize::MAX)).then(|| cause(corner))
    }

    pub fn missed_corner(&self) -> Option<Cause> {
        let best = self.best.square;
        let size = self.position.size();
        let is_mine = |&(position, _): &&(Position, Square)| position.turn() == self.mover;
        let next_turn = self.played.moves.iter().skip(1).find(is_mine);
        let gone = next_turn
            .map_or(self.played.last.is_over(), |(next, _)| !next.legal_moves().contains(best));
        let missed = is_corner(best, size) && !is_corner(self.played.square, size) && gone;
        (missed && self.played.taken(best, self.mover).is_none() && self.costs_corners())
            .then_some(Cause::MissedCorner(best))
    }

    pub fn gave_up_corner(&self) -> Option<Cause> {
        let lost = |&corner: &Square| self.loses(corner, SOON);
        let first = |&corner: &Square| self.played.won(corner, !self.mover);
        empty_corners(&self.position).filter(lost).min_by_key(first).map(Cause::GaveUpCorner)
    }

    pub fn stuck_with_corner(&self) -> Option<Cause> {
        let corners = |line: &Continuation| {
            empty_corners(&self.position).filter(|&it| line.taken(it, self.mover).is_some()).count()
        };
        let stuck = |&corner: &Square| {
            self.played
                .taken(corner, self.mover)
                .is_some_and(|at| at < SOON && self.best.covers(at))
                && self.best.taken(corner, self.mover).is_none()
        };
        let corner = empty_corners(&self.position)
            .filter(stuck)
            .min_by_key(|&it| self.played.taken(it, self.mover))?;
        (corners(&self.played) > corners(&self.best)).then_some(Cause::StuckWithCorner(corner))
    }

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
}

/// Whether a side loses every disc in one line, and survives the other.
fn is_wiped_only_in(line: &Continuation, other: &Continuation, side: Color) -> bool {
    let is_wiped = |line: &Continuation| line.last.is_over() && line.last.discs(side).is_empty();
    is_wiped(line) && !is_wiped(other) && other.covers(line.moves.len())
}
