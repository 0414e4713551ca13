//! The fight for moves, and what decides it: flips, the frontier and walls.

use outflank_shared::review::{Cause, Contrast};
use outflank_shared::{Color, Position, SquareSet};

use super::{Comparison, SOON, has_fewer, has_more};
use crate::review::continuation::Continuation;
use crate::review::landmarks::{frontier, is_safe, moves_of, walls};

/// A shorter run of frontier discs is no wall.
const SHORTEST_WALL: u32 = 4;
/// The discs that a quiet move flips touch at most this many empty squares.
const QUIET: usize = 2;
/// A spare move stays out of the opponent's reach for this many plies of the best line.
const KEPT_FOR: usize = 4;
const FEW_SAFE_MOVES: usize = 5;

impl Comparison {
    pub fn flipped_too_many(&self) -> Option<Cause> {
        let flips = self.contrast(1, |after| self.flipped(after)).filter(has_more(2))?;
        (self.is_before_the_ending() && self.costs_room()).then_some(Cause::FlippedTooMany(flips))
    }

    pub fn grew_frontier(&self) -> Option<Cause> {
        let discs = self.contrast(1, |after| frontier(after, self.mover)).filter(has_more(2))?;
        self.is_before_the_ending().then_some(Cause::GrewFrontier(discs))
    }

    pub fn missed_quiet_move(&self) -> Option<Cause> {
        let touched = |after: &Position| self.flipped(after).neighbours() & after.empties();
        let squares = self.contrast(1, touched).filter(has_more(3))?;
        (squares.best.len() <= QUIET && self.is_before_the_ending())
            .then_some(Cause::MissedQuietMove(squares))
    }

    pub fn built_wall(&self) -> Option<Cause> {
        let longest = |after: &Position| {
            let wall = walls(after, self.mover).into_iter().max_by_key(|wall| wall.len());
            wall.unwrap_or(SquareSet::empty(after.size()))
        };
        let wall = self.contrast(1, longest).filter(has_more(2))?;
        let is_new =
            wall.played.iter().any(|&disc| self.position.disc_at(disc) != Some(self.mover));
        let is_a_wall = wall.played.len() >= SHORTEST_WALL as usize;
        (is_new && is_a_wall && self.is_before_the_ending()).then_some(Cause::BuiltWall(wall))
    }

    pub fn broke_wall(&self) -> Option<Cause> {
        let breaks = |line: &Continuation, wall| {
            line.after(1).is_some_and(|after| !(self.flipped(after) & wall).is_empty())
        };
        let is_broken = |wall: SquareSet| {
            wall.len() >= SHORTEST_WALL && breaks(&self.played, wall) && !breaks(&self.best, wall)
        };
        let moves = self.moves(1, !self.mover).filter(has_more(2))?;
        let has_broken = walls(&self.position, !self.mover).into_iter().any(is_broken);
        (has_broken && self.is_before_the_ending()).then_some(Cause::BrokeWall(moves))
    }

    pub fn left_few_moves(&self) -> Option<Cause> {
        let is_replied_to = self.played.after(1).is_some_and(|it| !it.legal_moves().is_empty());
        self.moves(2, self.mover)
            .filter(has_fewer(2))
            .filter(is_marked)
            .filter(|_| is_replied_to)
            .map(Cause::LeftFewMoves)
    }

    pub fn gave_many_moves(&self) -> Option<Cause> {
        let goes_on = self.best.after(1).is_some_and(|it| !it.is_over());
        let moves = self.moves(1, !self.mover).filter(has_more(2)).filter(is_marked)?;
        goes_on.then_some(Cause::GaveManyMoves(moves))
    }

    pub fn left_few_moves_later(&self) -> Option<Cause> {
        self.moves_a_turn_later(4, self.mover).filter(has_fewer(3)).map(Cause::LeftFewMoves)
    }

    pub fn gave_many_moves_later(&self) -> Option<Cause> {
        self.moves_a_turn_later(3, !self.mover).filter(has_more(3)).map(Cause::GaveManyMoves)
    }

    fn moves_a_turn_later(&self, plies: usize, side: Color) -> Option<Contrast> {
        let goes_on = self.played.plies() > plies && self.best.plies() > plies;
        self.moves(plies, side).filter(is_marked).filter(|_| goes_on && self.is_before_the_ending())
    }

    pub fn spent_spare_move(&self) -> Option<Cause> {
        let square = self.played.square;
        let is_kept = |position: &Position| {
            moves_of(position, self.mover).contains(square)
                && !moves_of(position, !self.mover).contains(square)
        };
        let could_wait = (0..=KEPT_FOR).all(|plies| self.best.after(plies).is_some_and(is_kept));
        let safe = |at: &Position| at.legal_moves().filter(|square| is_safe(at, self.goal, square));
        let moves = self.contrast(2, safe).filter(has_fewer(1))?;
        // With plenty of safe moves in hand, one more is worth little.
        let is_scarce = moves.best.len() <= FEW_SAFE_MOVES;
        (could_wait && is_scarce && is_safe(&self.position, self.goal, square))
            .then_some(Cause::SpentSpareMove(moves))
    }

    pub fn no_safe_moves(&self) -> Option<Cause> {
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

    fn moves(&self, plies: usize, side: Color) -> Option<Contrast> {
        self.contrast(plies, |position| moves_of(position, side))
    }

    fn flipped(&self, after: &Position) -> SquareSet {
        self.position.discs(!self.mover) & after.discs(self.mover)
    }

    /// Many flips do harm only through what they do to the frontier, or to either side's moves.
    fn costs_room(&self) -> bool {
        self.contrast(1, |after| frontier(after, self.mover)).filter(has_more(1)).is_some()
            || self.moves(1, !self.mover).filter(has_more(1)).is_some()
            || self.moves(2, self.mover).filter(has_fewer(1)).is_some()
    }
}

/// Whether two counts of moves differ by a fifth. Nobody feels the difference between 11 and 13.
fn is_marked(moves: &Contrast) -> bool {
    let counts = [moves.played.len(), moves.best.len()];
    5 * counts[0].abs_diff(counts[1]) >= counts[0].max(counts[1])
}
