//! Which moves were mistakes, which of those mattered, and how well each side played.

use super::{MoveReview, Value};
use crate::Color;

/// A loss this large is a mistake even in a game that is long won or lost.
const LARGE_LOSS: f32 = 6.0;
/// A smaller loss is a mistake if it gives away this share of the mover's chances.
const MISTAKE_SWING: f32 = 0.12;
/// An estimated loss below this may be the estimate's own error.
const SMALLEST_ESTIMATED_LOSS: f32 = 3.0;
/// A mistake that costs less of the chances than this decided nothing.
const DECIDING_SWING: f32 = 0.05;
/// The most deciding moves that one side can have.
const DECIDING_MOVES_EACH: usize = 3;

// `outflank-engine calibrate` fits the next four to results. `docs/review.md` has the method.
/// The lead, in discs, that wins at odds of e to 1 on a full board.
const ODDS_MARGIN: f32 = 1.0;
/// Each empty square adds this to that lead.
const ODDS_MARGIN_A_SQUARE: f32 = 0.31;
/// A side that loses this many discs in an 8×8 game wins half the time.
const HALFWAY_LOSS: f32 = 40.0;
const ACCURACY_POWER: f32 = 1.7;
/// `HALFWAY_LOSS` is scaled by the game's number of squares, but by no fewer than this.
const FEWEST_SQUARES: f32 = 36.0;

impl MoveReview {
    /// How much of the mover's chances the move gave away, from 0 to 1. The same margin is worth
    /// more as the board fills.
    pub fn swing(&self) -> f32 {
        let scale = ODDS_MARGIN + ODDS_MARGIN_A_SQUARE * self.empties as f32;
        let chances = |discs: f32| 1.0 / (1.0 + (-discs / scale).exp());
        chances(self.best.discs) - chances(self.played.discs)
    }

    /// Whether the mover chose the move, and it lost six discs, much of their chances or, where
    /// that is proved, the result.
    pub fn is_mistake(&self) -> bool {
        let loss = self.loss().discs;
        let changes_result = self.played.discs <= 0.0 && self.best.discs >= 0.0 && loss > 0.0;
        let costs_chances = self.swing() >= MISTAKE_SWING;
        let matters = if self.exact {
            costs_chances || changes_result
        } else {
            costs_chances && loss >= SMALLEST_ESTIMATED_LOSS
        };
        self.chosen && (loss >= LARGE_LOSS || matters)
    }

    /// Whether this move will do in place of a mistake that lost so many discs: it is no mistake
    /// itself, and loses at most half as much.
    pub fn mends(&self, discs_lost: f32) -> bool {
        !self.is_mistake() && 2.0 * self.loss().discs <= discs_lost
    }
}

/// The mistakes that cost each side most of its chances, in the order in which they were made.
pub fn deciding_moves(moves: &[MoveReview]) -> Vec<&MoveReview> {
    let mut deciding = Vec::new();
    for color in Color::ALL {
        let decides =
            |it: &&MoveReview| it.color == color && it.is_mistake() && it.swing() >= DECIDING_SWING;
        let mut mistakes: Vec<_> = moves.iter().filter(decides).collect();
        mistakes.sort_unstable_by(|one, other| other.swing().total_cmp(&one.swing()));
        deciding.extend(mistakes.into_iter().take(DECIDING_MOVES_EACH).map(|it| it.number));
    }
    moves.iter().filter(|it| deciding.contains(&it.number)).collect()
}

/// What the moves that a side chose gave away together.
pub fn discs_lost(moves: &[MoveReview], color: Color) -> Value {
    let losses = moves.iter().filter(|it| it.color == color && it.chosen).map(MoveReview::loss);
    losses.fold(Value { discs: 0.0, exact: true }, |sum, loss| Value {
        discs: sum.discs + loss.discs,
        exact: sum.exact && loss.exact,
    })
}

/// The percentage of games that a tournament player wins after losing as many discs as this side
/// did, or `None` if it chose no move.
pub fn accuracy(moves: &[MoveReview], color: Color) -> Option<f32> {
    let chosen = moves.iter().filter(|it| it.color == color && it.chosen).count();
    // The four discs of the start, the moves before this one, and the empty squares.
    let squares = moves.first().map_or(0.0, |it| 3.0 + it.number as f32 + it.empties as f32);
    let halfway = HALFWAY_LOSS * squares.max(FEWEST_SQUARES) / 64.0;
    let lost = discs_lost(moves, color).discs.max(0.0);
    (chosen > 0).then(|| 100.0 / (1.0 + (lost / halfway).powf(ACCURACY_POWER)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::review::Line;

    fn reviewed(number: usize, best: f32, played: f32) -> MoveReview {
        let line = |discs| Line { square: "f5".parse().unwrap(), discs, after: Vec::new() };
        let color = Color::ALL[(number + 1) % 2];
        let empties = 61 - number as u32;
        MoveReview {
            exact: empties <= 16,
            ..MoveReview::new(number, color, empties, line(played), line(best))
        }
    }

    #[test]
    fn a_small_loss_is_a_mistake_only_where_it_matters() {
        assert!(!reviewed(3, 0.0, -2.5).is_mistake());
        assert!(reviewed(42, 1.0, -2.5).is_mistake());
        assert!(!reviewed(55, 30.0, 26.0).is_mistake());
        assert!(reviewed(55, 30.0, 24.0).is_mistake());
        assert!(reviewed(45, 2.0, 0.0).is_mistake() && reviewed(45, 0.0, -1.0).is_mistake());
        assert!(!reviewed(45, 0.0, 0.0).is_mistake());
        assert!(!MoveReview { chosen: false, ..reviewed(3, 0.0, -20.0) }.is_mistake());
    }

    #[test]
    fn deciding_moves_are_those_that_cost_chances_not_discs() {
        let moves = [
            reviewed(11, 0.0, -7.0),
            reviewed(20, 7.0, 0.0),
            reviewed(21, 0.0, -6.0),
            reviewed(31, 0.0, -20.0),
            reviewed(41, 0.0, -4.0),
            reviewed(50, 60.0, 30.0),
            reviewed(57, 2.0, -2.0),
        ];
        assert!(deciding_moves(&moves).iter().map(|it| it.number).eq([20, 31, 41, 57]));
    }

    #[test]
    fn accuracy_follows_its_formula_and_skips_only_moves() {
        let only = MoveReview { chosen: false, ..reviewed(5, 0.0, 0.0) };
        let moves = [reviewed(1, 0.0, 0.0), reviewed(3, 4.0, -4.0), only];
        assert!((accuracy(&moves, Color::Black).unwrap() - 93.9).abs() < 0.05);
        assert_eq!(accuracy(&moves, Color::White), None);
    }

    #[test]
    fn a_rout_scores_low_however_many_good_moves_came_with_it() {
        let good = (1..30).map(|at| reviewed(2 * at + 1, -64.0, -64.0));
        let moves = Vec::from_iter(good.chain([reviewed(1, 0.0, -64.0)]));
        assert!(accuracy(&moves, Color::Black).unwrap() < 32.0);
        let on_the_small_board = [MoveReview { empties: 32, ..reviewed(1, -4.0, -36.0) }];
        assert!(accuracy(&on_the_small_board, Color::Black).unwrap() < 36.0);
    }
}
