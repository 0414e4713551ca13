//! What a tournament's game is worth, in a score and in discs. The server counts by it, and a page
//! shows what a typed result will count as.

use crate::protocol::{BoardResult, Decided};
use crate::{ByColor, Color, Goal, Size, Variant};

/// Why two counts are not the end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadCount {
    /// Together they are more than the board holds.
    TooMany,
    /// Together they are fewer than the four that a game starts with.
    TooFew,
}

impl BoardResult {
    /// The result of a game that ended with these discs on the board.
    ///
    /// ```
    /// use outflank_shared::protocol::BoardResult;
    /// use outflank_shared::{ByColor, Variant};
    ///
    /// // The empty squares go to the winner.
    /// let result = BoardResult::counted(Variant::default(), ByColor { black: 40, white: 20 });
    /// assert_eq!(result.unwrap().discs, ByColor { black: 44, white: 20 });
    /// ```
    pub fn counted(variant: Variant, counts: ByColor<u32>) -> Result<Self, BadCount> {
        let on_board = counts.black.saturating_add(counts.white);
        let empty = variant.size.area().checked_sub(on_board).ok_or(BadCount::TooMany)?;
        if on_board < 4 {
            return Err(BadCount::TooFew);
        }
        let most = Color::ALL.into_iter().find(|&color| counts[color] > counts[!color]);
        Ok(match variant.goal {
            Goal::Most => Self::new(Decided::Discs, most, with_empty_squares(counts, most, empty)),
            Goal::Fewest => Self::new(Decided::Discs, most.map(|color| !color), counts),
        })
    }

    /// The result of a game that was not played to its end.
    pub fn cut_short(variant: Variant, decided: Decided, winner: Option<Color>) -> Self {
        let area = variant.size.area();
        let credit = ByColor::from_fn(|color| match (decided, winner) {
            (Decided::NoShow, _) if winner == Some(color) => Self::bye_discs(variant.size),
            (_, None) if decided != Decided::NoShow => area / 2,
            _ if winner == Some(color) => area,
            _ => 0,
        });
        Self::new(decided, winner, by_goal(credit, variant.goal))
    }

    /// What a bye is worth: five eighths of the board, as 40 is of 64.
    pub const fn bye_discs(size: Size) -> u32 {
        (size.area() * 5).div_ceil(8)
    }

    /// The discs that each side adds to its total. Where the fewest win, those are its opponent's.
    pub fn credit(self, variant: Variant) -> ByColor<u32> {
        let credit = by_goal(self.discs, variant.goal);
        if self.decided == Decided::NoShow {
            return credit;
        }
        let empty = variant.size.area().saturating_sub(credit.black + credit.white);
        with_empty_squares(credit, self.winner, empty)
    }

    /// A side's points, in halves.
    pub fn half_points(self, color: Color) -> u32 {
        match self.winner {
            Some(winner) if winner == color => 2,
            None if self.decided != Decided::NoShow => 1,
            _ => 0,
        }
    }
}

fn with_empty_squares(discs: ByColor<u32>, winner: Option<Color>, empty: u32) -> ByColor<u32> {
    ByColor::from_fn(|color| match winner {
        Some(winner) if winner == color => discs[color] + empty,
        Some(_) => discs[color],
        None => discs[color] + empty / 2,
    })
}

fn by_goal(mut discs: ByColor<u32>, goal: Goal) -> ByColor<u32> {
    if goal == Goal::Fewest {
        discs.swap();
    }
    discs
}

#[cfg(test)]
mod tests {
    use super::*;

    const BLACK: Option<Color> = Some(Color::Black);

    fn pair(discs: ByColor<u32>) -> (u32, u32) {
        (discs.black, discs.white)
    }

    #[test]
    fn a_game_cut_short_counts_the_same_for_either_goal_and_is_written_as_the_goal_has_it() {
        for (size, whole, bye) in [(Size::Six, 36, 23), (Size::Eight, 64, 40), (Size::Ten, 100, 63)]
        {
            for goal in [Goal::Most, Goal::Fewest] {
                let variant = Variant { size, goal, ..Variant::default() };
                for (decided, winner, credit, half_points) in [
                    (Decided::Resignation, BLACK, (whole, 0), (2, 0)),
                    (Decided::Time, BLACK, (whole, 0), (2, 0)),
                    (Decided::Agreement, None, (whole / 2, whole / 2), (1, 1)),
                    (Decided::NoShow, BLACK, (bye, 0), (2, 0)),
                    (Decided::NoShow, None, (0, 0), (0, 0)),
                ] {
                    let result = BoardResult::cut_short(variant, decided, winner);
                    assert_eq!(pair(result.credit(variant)), credit);
                    assert_eq!(
                        pair(ByColor::from_fn(|color| result.half_points(color))),
                        half_points
                    );
                    let written = if goal == Goal::Most { credit } else { (credit.1, credit.0) };
                    assert_eq!(pair(result.discs), written);
                }
            }
        }
    }

    #[test]
    fn counted_discs_fill_the_board_in_the_winners_favour() {
        for (goal, (black, white), winner, written, credit) in [
            (Goal::Most, (13, 0), BLACK, (64, 0), (64, 0)),
            (Goal::Most, (30, 30), None, (32, 32), (32, 32)),
            (Goal::Fewest, (20, 40), BLACK, (20, 40), (44, 20)),
            (Goal::Fewest, (30, 30), None, (30, 30), (32, 32)),
        ] {
            let variant = Variant { goal, ..Variant::default() };
            let result = BoardResult::counted(variant, ByColor { black, white }).unwrap();
            assert_eq!((result.winner, pair(result.discs)), (winner, written));
            assert_eq!(pair(result.credit(variant)), credit);
        }
    }

    #[test]
    fn counts_that_no_game_ends_with_are_refused() {
        let counted =
            |black, white| BoardResult::counted(Variant::default(), ByColor { black, white });
        assert_eq!(counted(40, 25), Err(BadCount::TooMany));
        assert_eq!(counted(u32::MAX, u32::MAX), Err(BadCount::TooMany));
        assert_eq!(counted(1, 0), Err(BadCount::TooFew));
    }
}
