//! A reader's moves on an exercise. The first is judged, and then they may play on for both sides.

use outflank_course::exercises::Exercise;
use outflank_shared::protocol::GameResult;
use outflank_shared::{Game, Square};

use crate::game::words;
use crate::text::lessons as text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong,
}

/// `None` before the first move, and on a board for free play.
pub fn verdict(exercise: &Exercise, game: &Game) -> Option<Verdict> {
    let first = game.squares().next()?;
    match exercise.answers() {
        answers if answers.is_empty() => None,
        answers if answers.contains(&first) => Some(Verdict::Right),
        _ => Some(Verdict::Wrong),
    }
}

/// The squares that show why the first move was right, until the next move.
pub fn highlights(exercise: &Exercise, game: &Game) -> Vec<Square> {
    let is_shown = verdict(exercise, game) == Some(Verdict::Right) && game.squares().count() == 1;
    if is_shown { exercise.lit() } else { Vec::new() }
}

/// Whose turn it is and the count, or the result.
pub fn standing(game: &Game) -> String {
    if let Some(result) = GameResult::finished(game) {
        return text::result(words::verdict(&result, None), words::ending(&result, None));
    }
    let discs = game.position().counts();
    text::standing(words::color(game.position().turn()), discs.black, discs.white)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::link::play_all;

    fn after(exercise: &Exercise, moves: &str) -> Game {
        let mut game = exercise.game();
        play_all(&mut game, moves).unwrap();
        game
    }

    #[test]
    fn the_first_move_is_judged_and_the_highlights_last_for_that_move() {
        let exercise = Exercise::named("mobility").unwrap();
        let judged = |moves| verdict(exercise, &after(exercise, moves));
        assert_eq!(judged(""), None);
        assert_eq!(judged("f3"), Some(Verdict::Wrong));
        assert_eq!(judged("a4b2"), Some(Verdict::Right));
        let lit = |moves| highlights(exercise, &after(exercise, moves)).len();
        assert_eq!(["f3", "a4", "a4b2"].map(lit), [0, 2, 0]);
    }

    #[test]
    fn free_play_is_not_judged_and_is_told_to_its_end() {
        let exercise = Exercise::named("one-disc").unwrap();
        assert_eq!(standing(&exercise.game()), "White to move\nBlack 59, White 1");
        let game = after(exercise, "a1h8a8h1");
        assert_eq!(verdict(exercise, &game), None);
        assert_eq!(standing(&game), "White won 40–24");
    }
}
