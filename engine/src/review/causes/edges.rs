//! Weak edges, wedges, and the stable discs that grow from the edges.

use outflank_shared::review::{Cause, Contrast};
use outflank_shared::{Color, Position, Square};

use super::{Comparison, has_fewer, has_more};
use crate::review::continuation::Continuation;
use crate::review::landmarks::edges;
use crate::stable_discs;

/// Stable discs are counted, and a wedge is looked for, within this many plies.
const HORIZON: usize = 6;
const SHORTEST_BAD_RUN: usize = 3;

impl Comparison {
    pub fn bad_edge(&self) -> Option<Cause> {
        let played = self.played.after(1)?;
        let best = self.best.after(1)?;
        let run = edges(self.position.size()).into_iter().find_map(|edge| {
            let run = lopsided_run(played, &edge, self.mover)?;
            let is_avoidable = lopsided_run(best, &edge, self.mover).is_none();
            (run.contains(&self.played.square) && is_avoidable).then_some(run)
        })?;
        self.is_before_the_ending().then_some(Cause::BadEdge(run))
    }

    pub fn allowed_wedge(&self) -> Option<Cause> {
        let wedge = |line: &Continuation, edge: &[Square], within: usize| {
            line.moves.iter().take(within).find_map(|&(before, square)| {
                let is_movers = |at: Square| before.disc_at(at) == Some(self.mover);
                let mut after = before;
                let flipped = after.play(square).ok()?;
                let holds = |at| is_movers(at) && !flipped.contains(at);
                let is_between =
                    |three: &[Square]| three[1] == square && holds(three[0]) && holds(three[2]);
                (before.turn() != self.mover && edge.windows(3).any(is_between)).then_some(square)
            })
        };
        let square = edges(self.position.size()).iter().find_map(|edge| {
            // A wedge matters for the corner that it leads to.
            let has_empty_corner = [edge[0], edge[edge.len() - 1]]
                .iter()
                .any(|&it| self.position.disc_at(it).is_none());
            let is_avoidable =
                self.best.covers(HORIZON) && wedge(&self.best, edge, 2 * HORIZON).is_none();
            let is_own_doing = edge.contains(&self.played.square);
            wedge(&self.played, edge, if is_own_doing { HORIZON } else { 2 })
                .filter(|_| has_empty_corner && is_avoidable)
        })?;
        Some(Cause::AllowedWedge(square))
    }

    pub fn gave_stable_discs(&self) -> Option<Cause> {
        self.stable_soon(!self.mover).filter(has_more(3)).map(Cause::GaveStableDiscs)
    }

    pub fn took_stable_discs(&self) -> Option<Cause> {
        self.stable_soon(self.mover).filter(has_more(2)).map(Cause::TookStableDiscs)
    }

    pub fn missed_stable_discs(&self) -> Option<Cause> {
        let discs = self.contrast(1, |after| stable_discs(after, self.mover));
        discs.filter(has_fewer(3)).map(Cause::MissedStableDiscs)
    }

    /// At the end every disc is stable, and the count would only repeat the score. So it is taken
    /// no later than halfway there.
    fn stable_soon(&self, side: Color) -> Option<Contrast> {
        let plies = HORIZON.min(self.position.empties().len() as usize / 4 * 2);
        self.contrast(plies, |position| stable_discs(position, side))
    }
}

/// A side's discs from beside one empty corner to an empty square short of the other's neighbour.
fn lopsided_run(position: &Position, edge: &[Square], side: Color) -> Option<Vec<Square>> {
    let is_empty = |square: &Square| position.disc_at(*square).is_none();
    let backwards: Vec<Square> = edge.iter().rev().copied().collect();
    [edge, &backwards].into_iter().find_map(|edge| {
        let run: Vec<Square> = edge[1..]
            .iter()
            .copied()
            .take_while(|&it| position.disc_at(it) == Some(side))
            .collect();
        let rest = &edge[1 + run.len()..];
        let is_lopsided = is_empty(&edge[0]) && rest.len() >= 2 && rest.iter().all(is_empty);
        (is_lopsided && run.len() >= SHORTEST_BAD_RUN).then_some(run)
    })
}
