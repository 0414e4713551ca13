//! Between plies, which include passes, and move numbers, which do not.

use outflank_shared::{Game, Ply, Square};

/// The number that the move list shows for the last of these plies.
pub fn move_number(game: &Game, plies: usize) -> usize {
    game.plies().iter().take(plies).filter(|&&ply| ply != Ply::Pass).count()
}

/// The plies up to and including a numbered move. A number past the end gives them all.
pub fn plies_through(game: &Game, number: usize) -> usize {
    let all = game.plies().len();
    (0..all).find(|&plies| move_number(game, plies) == number).unwrap_or(all)
}

/// The plies up to and including the move on a square, which is played once at most.
pub fn plies_through_square(game: &Game, square: Square) -> Option<usize> {
    Some(game.plies().iter().position(|&ply| ply == Ply::Place(square))? + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::study::samples::{THROWN_AWAY, game, square};

    #[test]
    fn a_pass_has_no_number_of_its_own() {
        let game = game(THROWN_AWAY);
        let numbers = [0, 58, 59, 60, 61, 62].map(|plies| move_number(&game, plies));
        assert_eq!(numbers, [0, 58, 58, 59, 59, 60]);
        let plies = [0, 58, 59, 60, 999].map(|number| plies_through(&game, number));
        assert_eq!(plies, [0, 58, 60, 62, 62]);
    }

    #[test]
    fn a_square_names_the_move_played_there() {
        let game = game(THROWN_AWAY);
        assert_eq!(plies_through_square(&game, square("a1")), Some(60));
        assert_eq!(plies_through_square(&game, square("d4")), None);
    }
}
