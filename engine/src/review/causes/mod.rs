//! Why a mistake is one. Each candidate is a difference between the move and the best move, or
//! between their lines. The largest is the cause; where nothing can be shown, there is none.

mod corners;
mod edges;
mod ending;
mod mobility;

use outflank_shared::review::{Cause, Contrast, Line};
use outflank_shared::{Color, Goal, Position, SquareSet};

use super::continuation::Continuation;

/// What happens within this many moves plainly follows from the mistake.
const SOON: usize = 8;

struct Comparison {
    position: Position,
    goal: Goal,
    mover: Color,
    played: Continuation,
    best: Continuation,
}

type Test = fn(&Comparison) -> Option<Cause>;

const FOR_EITHER_GOAL: &[Test] = &[
    Comparison::no_safe_moves,
    Comparison::broke_wall,
    Comparison::built_wall,
    Comparison::missed_quiet_move,
    Comparison::spent_spare_move,
    Comparison::flipped_too_many,
    Comparison::left_few_moves,
    Comparison::gave_many_moves,
    Comparison::grew_frontier,
    Comparison::wrong_order,
    Comparison::left_few_moves_later,
    Comparison::gave_many_moves_later,
];
const FOR_MOST: &[Test] = &[
    Comparison::wiped_out,
    Comparison::missed_wipe_out,
    Comparison::early_square,
    Comparison::missed_corner,
    Comparison::gave_up_corner,
    Comparison::allowed_wedge,
    Comparison::bad_edge,
    Comparison::gave_stable_discs,
    Comparison::missed_stable_discs,
    Comparison::allowed_swindle,
    Comparison::missed_swindle,
    Comparison::lost_last_move,
];
const FOR_FEWEST: &[Test] = &[Comparison::stuck_with_corner, Comparison::took_stable_discs];

/// Every cause that holds, the largest first.
pub fn find_all(position: &Position, goal: Goal, played: &Line, best: &Line) -> Vec<Cause> {
    let (Some(played), Some(best)) =
        (Continuation::new(position, played), Continuation::new(position, best))
    else {
        return Vec::new();
    };
    let it = Comparison { position: *position, goal, mover: position.turn(), played, best };
    let tests = if goal == Goal::Most { FOR_MOST } else { FOR_FEWEST };
    let mut causes: Vec<Cause> =
        tests.iter().chain(FOR_EITHER_GOAL).filter_map(|test| test(&it)).collect();
    causes.sort_by_key(|cause| std::cmp::Reverse(it.size(cause)));
    causes
}

impl Comparison {
    /// How large a difference is, in tenths of a disc. The rates are a teacher's rough ones, and
    /// serve only to compare differences of different kinds.
    fn size(&self, cause: &Cause) -> usize {
        let gap = cause.contrast().map_or(0, |it| it.played.len().abs_diff(it.best.len()));
        let at_once = |corner, side| {
            let is_open = |it: &Position| it.turn() == side && it.legal_moves().contains(corner);
            let has_no_say =
                |at: usize| self.played.moves[1..=at].iter().all(|(it, _)| it.turn() != self.mover);
            self.played.after(1).is_some_and(is_open)
                || self.played.won(corner, side).is_some_and(has_no_say)
        };
        let soon = |corner| self.played.won(corner, !self.mover).is_some_and(|at| at < SOON);
        match cause {
            Cause::WipedOut | Cause::MissedWipeOut => 1000,
            Cause::EarlyXSquare(corner) if soon(*corner) => 220,
            Cause::MissedCorner(_) => 180,
            Cause::EarlyCSquare(corner) if at_once(*corner, !self.mover) => 200,
            Cause::GaveUpCorner(corner) if at_once(*corner, !self.mover) => 170,
            Cause::StuckWithCorner(corner) if at_once(*corner, self.mover) => 170,
            Cause::EarlyCSquare(corner) if soon(*corner) => 110,
            Cause::EarlyXSquare(_) | Cause::AllowedSwindle(_) | Cause::MissedSwindle(_) => 110,
            Cause::AllowedWedge(_) | Cause::NoSafeMoves(_) => 95,
            Cause::GaveUpCorner(_) | Cause::StuckWithCorner(_) | Cause::LostLastMove(_) => 85,
            Cause::BadEdge(run) => 20 + 12 * run.len(),
            Cause::EarlyCSquare(_) | Cause::WrongOrder(_) => 60,
            Cause::BrokeWall(_) | Cause::SpentSpareMove(_) => 15 + 15 * gap,
            Cause::FlippedTooMany(_) | Cause::BuiltWall(_) => 18 * gap,
            // A later count rests on more moves that nobody made.
            Cause::LeftFewMoves(it) | Cause::GaveManyMoves(it) if it.plies > 2 => 5 * gap,
            Cause::LeftFewMoves(_) | Cause::GaveManyMoves(_) => 15 * gap,
            Cause::GrewFrontier(_) => 12 * gap,
            _ => 10 * gap,
        }
    }

    /// What `count` finds after so many plies of each line, if both are that long.
    fn contrast(&self, plies: usize, count: impl Fn(&Position) -> SquareSet) -> Option<Contrast> {
        let squares = |line: &Continuation| Some(count(line.after(plies)?).iter().collect());
        Some(Contrast::new(plies, squares(&self.played)?, squares(&self.best)?))
    }

    /// Once three quarters of the board are full, discs count, and awkward squares must be played.
    fn is_before_the_ending(&self) -> bool {
        self.position.empties().len() * 4 > self.position.size().area()
    }
}

/// Whether the played line has at least so many more than the best.
fn has_more(by: usize) -> impl Fn(&Contrast) -> bool {
    move |contrast| contrast.played.len() >= contrast.best.len() + by
}

fn has_fewer(by: usize) -> impl Fn(&Contrast) -> bool {
    move |contrast| contrast.played.len() + by <= contrast.best.len()
}
