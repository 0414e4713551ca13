//! Turning the board. The moves turn with it, so a1 stays at the top left.

use outflank_shared::{Game, Symmetry};

pub const ICON: &str = "M20 12a8 8 0 11-2.6-5.9M20 4v5h-5";

/// The next of a game's four orientations. From the usual start it takes f5 to e6, c4, d3 and back;
/// a position that was set up goes a quarter of the way round.
pub fn next(game: &Game) -> Symmetry {
    let first = game.position_after(0);
    let [_, transposed, _, other_diagonal] = Symmetry::OF_THE_START;
    if transposed.position(&first) != first || other_diagonal.position(&first) != first {
        return Symmetry::CLOCKWISE;
    }
    let from_centre = |line: u8| (2 * line + 1).abs_diff(first.size().side());
    let opening = game.squares().find(|it| from_centre(it.column()) != from_centre(it.row()));
    let is_across = opening.is_some_and(|it| from_centre(it.column()) > from_centre(it.row()));
    if is_across { transposed } else { other_diagonal }
}

/// The game after so many turns.
pub fn turned(game: &Game, times: usize) -> Game {
    (0..times % 4).fold(game.clone(), |game, _| next(&game).game(&game))
}

#[cfg(test)]
mod tests {
    use outflank_shared::Goal;

    use super::*;
    use crate::pages::study::samples::game;

    #[test]
    fn four_turns_show_each_orientation_once() {
        let tiger = game("f5d6c3");
        assert_eq!(
            [1, 2, 3].map(|times| turned(&tiger, times)),
            ["e6f4c3", "c4e3f6", "d3c5f6"].map(game)
        );
        let set_up = Game::from_position(*tiger.position(), Goal::Most);
        for first in [tiger, set_up] {
            let last = turned(&first, 3);
            assert_eq!(next(&last).game(&last), first);
            assert!((1..4).all(|times| turned(&first, times) != first));
        }
    }
}
