//! Games for the unit tests.

use outflank_shared::notation::{self, Record};
use outflank_shared::review::{Cause, Line, MoveReview};
use outflank_shared::{Game, Ply, Square, Variant};

use crate::game::link::play_all;

/// Black wins 64–0.
pub const SHORTEST: &str = "e6f4e3f6g5d6e7f5c5";
/// Black has more discs nearly throughout, and throws away a win with move 57, b2, in place of f2.
/// Black then passes before each of the last two moves, and loses 26–38.
pub const THROWN_AWAY: &str = "d3c3b3e3f3c5f6g2b5c6f4a5h1f5d6e7d7e6d8c4c7b7a8b6a4f8g4b4e8a3\
    a7g5g8c2h4g3a2h3c1d1d2e1f1f7a6h6e2b8g7c8h5g6h2h7h8g1b2f2a1b1";

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn game(moves: &str) -> Game {
    let mut game = Game::new(Variant::default());
    play_all(&mut game, moves).unwrap();
    game
}

/// The first game in a file's text.
pub fn record(text: &str) -> Record {
    notation::read(text.as_bytes()).unwrap().records.remove(0)
}

/// A move with its value, and the moves after it.
pub fn line(squares: &[&str], discs: f32) -> Line {
    let after = squares[1..].iter().map(|name| Ply::Place(square(name))).collect();
    Line { square: square(squares[0]), discs, after }
}

/// A review in which every move is the best, and the game is level. The last 16 moves are exact.
pub fn faultless_review(game: &Game) -> Vec<MoveReview> {
    let mut moves = Vec::new();
    for (at, ply) in game.plies().iter().enumerate() {
        let Some(square) = ply.square() else { continue };
        let empties = 60 - moves.len() as u32;
        let line = Line { square, discs: 0.0, after: Vec::new() };
        let mut review =
            MoveReview::new(moves.len() + 1, game.mover(at), empties, line.clone(), line);
        review.exact = empties <= 16;
        moves.push(review);
    }
    moves
}

/// Move 57 of [`THROWN_AWAY`].
pub fn blunder() -> MoveReview {
    let mut review = faultless_review(&game(THROWN_AWAY)).remove(56);
    review.played = line(&["b2", "f2"], -12.0);
    review.best = line(&["f2"], 22.0);
    review.cause = Some(Cause::GaveUpCorner(square("a1")));
    review
}
