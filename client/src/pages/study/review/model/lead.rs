//! Who was really ahead, and who only had the better count of discs.

use outflank_shared::review::MoveReview;
use outflank_shared::{Color, Game, Goal};

use crate::game::words;
use crate::text::review as text;

/// Black's margin with best play, before the first move and after each.
pub fn margins(moves: &[MoveReview]) -> Vec<f32> {
    let values = moves.iter().map(MoveReview::before).chain(moves.last().map(MoveReview::after));
    values.map(|value| value.discs).collect()
}

/// Black's lead if the discs were counted there and then, at the same points.
pub fn disc_leads(game: &Game) -> Vec<f32> {
    let mut position = game.position_after(0);
    let mut counts = vec![position.counts()];
    for ply in game.plies() {
        match ply.square() {
            Some(square) => {
                _ = position.play(square);
                counts.push(position.counts());
            }
            None => position = position.passed(),
        }
    }
    let sign = if game.variant().goal == Goal::Most { 1.0 } else { -1.0 };
    counts.iter().map(|discs| sign * (discs.black as f32 - discs.white as f32)).collect()
}

/// A sentence for a loser who seemed ahead after most moves, and really was after half as many.
pub fn lesson(game: &Game, moves: &[MoveReview]) -> Option<String> {
    let loser = !game.outcome()?.winner?;
    let sign = if loser == Color::Black { 1.0 } else { -1.0 };
    let moves_ahead =
        |leads: &[f32]| leads.iter().skip(1).filter(|&&lead| lead * sign >= 0.5).count();
    let seemed = moves_ahead(&disc_leads(game));
    let really = moves_ahead(&margins(moves));
    if seemed * 2 <= moves.len() || really * 2 > seemed {
        return None;
    }
    let loser = words::color(loser);
    Some(match game.variant().goal {
        Goal::Most => text::seemed_ahead_most(really, loser, seemed, moves.len()),
        Goal::Fewest => text::seemed_ahead_fewest(really, loser, seemed, moves.len()),
    })
}

#[cfg(test)]
mod tests {
    use outflank_shared::Variant;

    use super::*;
    use crate::pages::study::samples::{SHORTEST, THROWN_AWAY, faultless_review, game};

    fn fewest(moves: &str) -> Game {
        let variant = Variant { goal: Goal::Fewest, ..Variant::default() };
        Game::replay(variant, game(moves).squares()).unwrap()
    }

    #[test]
    fn a_lead_in_discs_follows_the_goal_and_skips_passes() {
        assert_eq!(disc_leads(&game("f5d6")), [0.0, 3.0, 0.0]);
        assert_eq!(disc_leads(&fewest("f5")), [0.0, -3.0]);
        let leads = disc_leads(&game(THROWN_AWAY));
        assert_eq!(leads.len(), 61);
        assert_eq!(leads[60], -12.0);
    }

    #[test]
    fn a_loser_who_led_in_discs_is_told_how_seldom_that_was_real() {
        let game = game(THROWN_AWAY);
        let seemed = disc_leads(&game).iter().filter(|&&lead| lead > 0.0).count();
        let start = format!("Black had more discs after {seemed} of 60 moves, but");
        let end = "Discs count only at the end.";
        let mut moves = faultless_review(&game);
        assert_eq!(lesson(&game, &moves), Some(format!("{start} was never really ahead. {end}")));

        moves[56].best.discs = 22.0;
        let told = lesson(&game, &moves);
        assert_eq!(told, Some(format!("{start} was really ahead after only 1. {end}")));

        for result in &mut moves {
            result.best.discs = if result.color == Color::Black { 4.0 } else { -4.0 };
        }
        assert_eq!(lesson(&game, &moves), None);
    }

    #[test]
    fn a_loser_who_never_led_and_an_unfinished_game_have_no_lesson() {
        for game in [game(SHORTEST), fewest(SHORTEST), game("f5")] {
            assert_eq!(lesson(&game, &faultless_review(&game)), None);
        }
    }
}
