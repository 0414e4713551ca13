//! Each cause in words.

use super::{Cause, Contrast};
use crate::text::findings as text;
use crate::{Color, Square};

impl Cause {
    /// One plain sentence on why `mover` should not have played `played`. Without `best`, it does
    /// not say which move is best.
    pub fn sentence(&self, mover: Color, played: Square, best: Option<Square>) -> String {
        let opponent = !mover;
        let is_hidden = best.is_none();
        let best = best.map_or_else(|| text::the_best_move().to_owned(), |best| best.to_string());
        let counts = |it: &Contrast| (it.played.len(), it.best.len());
        let (now, instead) = self.contrast().map(counts).unwrap_or_default();
        match self {
            Self::WipedOut => text::wiped_out(played, opponent, mover),
            Self::MissedWipeOut => text::missed_wipe_out(played, best, mover, opponent),
            Self::EarlyXSquare(corner) => text::early_x_square(played, corner, opponent),
            Self::EarlyCSquare(corner) => text::early_c_square(played, corner, opponent),
            Self::GaveUpCorner(corner) => text::gave_up_corner(played, opponent, corner),
            Self::MissedCorner(_) if is_hidden => text::missed_a_corner(mover),
            Self::MissedCorner(corner) => text::missed_corner(mover, corner),
            Self::NoSafeMoves(_) => text::no_safe_moves(played, mover),
            Self::LostLastMove(region) => text::lost_last_move(played, opponent, region.len()),
            Self::StuckWithCorner(corner) if *corner == played => text::takes_corner(played),
            Self::StuckWithCorner(corner) => text::stuck_with_corner(played, mover, corner),
            Self::FlippedTooMany(_) => text::flipped_too_many(played, now, best, instead),
            Self::GrewFrontier(_) => text::grew_frontier(played, mover, now, best, instead),
            Self::BuiltWall(_) => text::built_wall(played, now, opponent, best, instead),
            Self::BrokeWall(_) => text::broke_wall(played, opponent, now, best, instead),
            Self::MissedQuietMove(_) => text::missed_quiet_move(played, now, instead, best),
            Self::LeftFewMoves(it) if it.plies > 2 => {
                text::left_few_moves_later(now, played, mover, best, instead)
            }
            Self::GaveManyMoves(it) if it.plies > 1 => {
                text::gave_many_moves_later(played, opponent, now, best, instead)
            }
            Self::LeftFewMoves(_) => text::left_few_moves(now, played, mover, best, instead),
            Self::GaveManyMoves(_) => text::gave_many_moves(instead, played, opponent, now, best),
            Self::SpentSpareMove(_) => text::spent_spare_move(now, played, mover, best, instead),
            Self::BadEdge(run) => text::bad_edge(played, run.len(), opponent),
            Self::AllowedWedge(square) => text::allowed_wedge(played, opponent, square, mover),
            Self::GaveStableDiscs(_) => {
                text::gave_stable_discs(played, opponent, now, best, instead)
            }
            Self::MissedStableDiscs(_) => {
                text::missed_stable_discs(best, mover, instead, played, now)
            }
            Self::TookStableDiscs(_) => text::took_stable_discs(played, mover, now, best, instead),
            Self::WrongOrder(_) => text::wrong_order(played, best, mover, instead, now),
            Self::AllowedSwindle(_) => text::allowed_swindle(played, opponent, mover),
            Self::MissedSwindle(_) => text::missed_swindle(played, best, mover, opponent),
        }
    }
}
