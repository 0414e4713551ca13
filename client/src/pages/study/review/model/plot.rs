//! The shapes of the review's graph.

use outflank_shared::Game;
use outflank_shared::review::{MoveReview, deciding_moves};

use super::lead::{disc_leads, margins};

/// The drawing is this wide for each move.
const STEP: usize = 10;
/// It reaches this far above and below its middle line. Black's lead goes up, which is negative.
const REACH: i32 = 500;

/// Shapes are lists of points, as SVG takes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub view_box: String,
    /// The area in which Black was really ahead.
    pub black: String,
    pub white: String,
    /// The line of the lead in discs.
    pub discs: String,
    /// The number of the move after which all values are proved.
    pub exact_from: Option<usize>,
    pub deciding: Vec<Dot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dot {
    pub number: usize,
    pub percent_from_top: i32,
}

impl Plot {
    /// `moves` may be sketches, or only the first few. `settled` are the last of them.
    pub(super) fn new(game: &Game, moves: &[MoveReview], settled: &[MoveReview]) -> Self {
        let scale = Scale { squares: game.variant().size.area() as f32 };
        let margins = margins(moves);
        let dot = |mistake: &MoveReview| {
            let height = scale.height(*margins.get(mistake.number)?);
            Some(Dot { number: mistake.number, percent_from_top: 50 + height * 50 / REACH })
        };
        let exact = settled.iter().rev().take_while(|result| result.exact).count();
        Self {
            view_box: format!("0 -{REACH} {} {}", game.squares().count() * STEP, 2 * REACH),
            black: scale.area(&margins, |margin| margin.max(0.0)),
            white: scale.area(&margins, |margin| margin.min(0.0)),
            discs: scale.curve(&disc_leads(game)),
            exact_from: (exact > 0).then(|| moves.len() - exact),
            deciding: deciding_moves(settled).into_iter().filter_map(dot).collect(),
        }
    }
}

/// Small leads get more room than large ones, on one scale for both curves.
struct Scale {
    squares: f32,
}

impl Scale {
    fn height(&self, discs: f32) -> i32 {
        (-1.1 * REACH as f32 * discs / (discs.abs() + self.squares / 6.0)) as i32
    }

    fn point(&self, number: usize, discs: f32) -> String {
        format!("{},{}", number * STEP, self.height(discs))
    }

    fn curve(&self, leads: &[f32]) -> String {
        let points = leads.iter().enumerate().map(|(number, &lead)| self.point(number, lead));
        points.collect::<Vec<_>>().join(" ")
    }

    /// One side's part of the curve, meeting the middle line just where the lead changes hands.
    fn area(&self, margins: &[f32], own_part: fn(f32) -> f32) -> String {
        let mut points = vec![self.point(0, 0.0)];
        for (number, &margin) in margins.iter().enumerate() {
            points.push(self.point(number, own_part(margin)));
            if let Some(&next) = margins.get(number + 1).filter(|&&next| next * margin < 0.0) {
                let share = margin / (margin - next);
                points.push(format!("{},0", number * STEP + (share * STEP as f32) as usize));
            }
        }
        points.push(self.point(margins.len().saturating_sub(1), 0.0));
        points.join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCALE: Scale = Scale { squares: 36.0 };

    #[test]
    fn the_areas_meet_where_the_lead_changes_hands() {
        let margins = [12.0, -12.0];
        assert_eq!(SCALE.area(&margins, |margin| margin.max(0.0)), "0,0 0,-366 5,0 10,0 10,0");
        assert_eq!(SCALE.area(&margins, |margin| margin.min(0.0)), "0,0 0,0 5,0 10,366 10,0");
    }

    #[test]
    fn a_wipeout_stays_in_the_drawing() {
        assert!((-REACH..0).contains(&SCALE.height(36.0)));
    }
}
