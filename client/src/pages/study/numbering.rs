//! Between plies, which include passes, and move numbers, which do not.

use outflank_shared::{Game, Ply};

/// The number that the move list shows for the last of these plies.
pub fn move_number(game: &Game, plies: usize) -> usize {
    game.plies().iter().take(plies).filter(|&&ply| ply != Ply::Pass).count()
}

/// The plies up to and including a numbered move.
pub fn plies_through(game: &Game, number: usize) -> usize {
    let all = game.plies().len();
    (0..all).find(|&plies| move_number(game, plies) == number).unwrap_or(all)
}
