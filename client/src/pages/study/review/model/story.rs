//! The game in a sentence or two.

use std::collections::BTreeMap;

use outflank_shared::Color;
use outflank_shared::review::{MoveReview, Theme, deciding_moves};

use crate::game::words;
use crate::text::review as text;
use crate::ui::SLOT;

/// A side that seems no further behind than this still has a game.
const IN_THE_GAME: f32 = -2.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    /// Where the game was decided, with `SLOT[0]` for that move.
    pub headline: String,
    pub turning_point: Option<MoveReview>,
    /// What cost the loser the most, with `SLOT[0]` for the theme.
    pub advice: Option<(String, Theme)>,
}

impl Story {
    /// A game that was not played out is told by who was ahead when it stopped.
    pub fn of(moves: &[MoveReview], is_played_out: bool) -> Self {
        let lead = moves.last().map_or(0.0, |last| last.after().discs);
        let is_level = if is_played_out { lead == 0.0 } else { lead.abs() <= -IN_THE_GAME };
        let loser = (!is_level).then_some(if lead > 0.0 { Color::White } else { Color::Black });
        let largest = deciding_moves(moves)
            .into_iter()
            .filter(|it| loser.is_none_or(|side| it.color == side));
        let largest = largest.max_by(|one, other| one.swing().total_cmp(&other.swing()));
        let Some(loser) = loser else {
            let headline =
                largest.map_or(text::nothing_decided().to_owned(), |_| text::level_after(SLOT[0]));
            return Self { headline, turning_point: largest.cloned(), advice: None };
        };
        let has_chance =
            |it: &MoveReview| it.best.discs >= if it.exact { 0.0 } else { IN_THE_GAME };
        let last_chance = moves.iter().rfind(|it| it.color == loser && has_chance(it));
        let thrown_away = last_chance.filter(|it| it.is_mistake() && it.played.discs < 0.0);
        let turning_point = thrown_away.or(largest);
        let side = words::color(loser);
        let headline = match (turning_point, is_played_out) {
            (Some(_), _) if thrown_away.is_none() => text::costliest(side, SLOT[0]),
            (Some(_), true) => text::lost_with(side, SLOT[0]),
            (Some(_), false) => text::fell_behind_with(side, SLOT[0]),
            (None, _) => text::slipped_behind(side),
        };
        let advice = costliest(moves, loser)
            .map(|(theme, count)| (text::advice(count, side, SLOT[0]), theme));
        Self { headline, turning_point: turning_point.cloned(), advice }
    }
}

/// The theme whose mistakes gave away the most chances, and how many there were.
fn costliest(moves: &[MoveReview], side: Color) -> Option<(Theme, usize)> {
    let mut costs = BTreeMap::new();
    for mistake in moves.iter().filter(|it| it.color == side) {
        if let Some(cause) = &mistake.cause {
            let (swing, count) = costs.entry(cause.theme()).or_insert((0.0, 0));
            *swing += mistake.swing();
            *count += 1;
        }
    }
    let costliest = costs.into_iter().max_by(|one, other| f32::total_cmp(&one.1.0, &other.1.0));
    costliest.map(|(theme, (_, count))| (theme, count))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::study::samples::{THROWN_AWAY, blunder, faultless_review, game};

    fn told(moves: &[MoveReview], is_played_out: bool) -> String {
        let Story { headline, turning_point, advice } = Story::of(moves, is_played_out);
        let number = turning_point.map(|it| it.number.to_string()).unwrap_or_default();
        let advice = advice.map(|(text, theme)| text.replace(SLOT[0], theme.name()));
        format!("{} | {}", headline.replace(SLOT[0], &number), advice.unwrap_or_default())
    }

    #[test]
    fn a_game_is_told_by_the_losers_last_chance_and_costliest_theme() {
        let mut moves = faultless_review(&game(THROWN_AWAY));
        assert_eq!(told(&moves, true), "Neither side made a telling mistake. | ");
        moves[56] = blunder();
        assert_eq!(told(&moves, true), "It stayed level, despite 57 | ");
        let advice = "Black's lesson, from one mistake: Corners.";
        assert_eq!(told(&moves[..57], true), format!("Black lost the game with 57 | {advice}"));
        assert_eq!(told(&moves[..57], false), format!("Black fell behind with 57 | {advice}"));

        moves[9].best.discs = -8.0;
        moves[9].played.discs = -9.0;
        assert_eq!(told(&moves[..10], false), "White slipped behind, little by little | ");

        // White was already behind, so this is not where the game went.
        moves[9].played.discs = -20.0;
        assert_eq!(told(&moves[..10], false), "White's costliest move: 10 | ");
    }
}
