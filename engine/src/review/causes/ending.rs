//! What shows only in lines that reach the end of the game: parity, order and swindles.

use outflank_shared::review::{Cause, Contrast};
use outflank_shared::{Color, Goal, Square};

use super::Comparison;
use crate::review::continuation::Continuation;
use crate::review::landmarks::{moves_of, region};

/// Players do not count out who moves last in a larger region than this.
const LARGEST_REGION: u32 = 6;
/// In the right order, the move is played within this many moves.
const PUT_OFF_FOR: usize = 4;

impl Comparison {
    pub fn lost_last_move(&self) -> Option<Cause> {
        let regions =
            [self.played.square, self.best.square].map(|square| region(&self.position, square));
        let lost = regions.into_iter().filter(|_| self.both_end()).find(|&region| {
            (2..=LARGEST_REGION).contains(&region.len())
                && self.played.last_mover_in(region) == Some(!self.mover)
                && self.best.last_mover_in(region) == Some(self.mover)
        })?;
        Some(Cause::LostLastMove(lost.iter().collect()))
    }

    pub fn wrong_order(&self) -> Option<Cause> {
        let is_put_off =
            self.best.taken(self.played.square, self.mover).is_some_and(|at| at <= PUT_OFF_FOR);
        let discs = |line: &Continuation| Vec::from_iter(line.last.discs(self.mover).iter());
        let plies = self.played.plies().max(self.best.plies());
        let end = Contrast::new(plies, discs(&self.played), discs(&self.best));
        let is_worse = match self.goal {
            Goal::Most => end.played.len() < end.best.len(),
            Goal::Fewest => end.played.len() > end.best.len(),
        };
        (is_put_off && is_worse && self.both_end()).then_some(Cause::WrongOrder(end))
    }

    pub fn allowed_swindle(&self) -> Option<Cause> {
        self.swindle(&self.played, &self.best, !self.mover).map(Cause::AllowedSwindle)
    }

    pub fn missed_swindle(&self) -> Option<Cause> {
        self.swindle(&self.best, &self.played, self.mover).map(Cause::MissedSwindle)
    }

    /// A pair of squares that `swindler` soon opens and also finishes in one line, and shares in the
    /// other. The victim has no move on the second square.
    fn swindle(
        &self,
        line: &Continuation,
        other: &Continuation,
        swindler: Color,
    ) -> Option<Vec<Square>> {
        line.moves.iter().take(PUT_OFF_FOR).filter(|_| self.both_end()).find_map(
            |&(before, first)| {
                let pair = region(&before, first);
                let second = pair.iter().find(|&square| square != first)?;
                let opened = line.taken(first, swindler)?;
                let between = line.moves.get(opened + 1..=line.taken(second, swindler)?)?;
                let is_swindle = pair.len() == 2
                    && !moves_of(&between.first()?.0, !swindler).contains(second)
                    && between.iter().all(|(position, _)| {
                        position.turn() == swindler || !position.legal_moves().contains(second)
                    });
                let is_shared = pair.iter().any(|square| other.taken(square, !swindler).is_some());
                (is_swindle && is_shared).then(|| pair.iter().collect())
            },
        )
    }

    fn both_end(&self) -> bool {
        self.played.last.is_over() && self.best.last.is_over()
    }
}
