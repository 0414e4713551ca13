//! A game as the positions that it passed through, each the same in every orientation.

use outflank_shared::{Color, Game, Goal, Position, Size, Square, Start, Symmetry};
use sha2::{Digest, Sha256};

/// Positions are counted ahead of time until so many moves have been made. By then few games share
/// one, and those few are read when they are asked about.
pub const COUNTED_MOVES: usize = 24;

/// A position, and the move that was made in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub position: i64,
    /// The square's index on the standard board, or [`ENDED`].
    pub square: i8,
    /// Whether the position is the last that is counted.
    pub is_deepest: bool,
}

pub const ENDED: i8 = -1;

/// The explorer knows the usual game only, from the usual start or its mirror image.
pub fn is_usual(game: &Game) -> bool {
    let start = Symmetry::standard(&Position::start(Size::Eight, Start::Standard));
    game.variant().goal == Goal::Most && Symmetry::standard(&game.position_after(0)) == start
}

/// Each position in which somebody was to move, with that move, and then the last position.
pub fn turns(game: &Game) -> impl Iterator<Item = (Position, Option<Square>)> {
    let mut next = game.position_after(0);
    let made = game.squares().map(move |square| {
        let before = if next.legal_moves().is_empty() { next.passed() } else { next };
        next = before;
        next.play(square).expect("a game's moves are legal");
        (before, Some(square))
    });
    made.chain([(*game.position(), None)])
}

/// The steps that are counted for a game.
pub fn counted(game: &Game) -> impl Iterator<Item = Step> {
    let steps = turns(game).take(if is_usual(game) { COUNTED_MOVES + 1 } else { 0 }).enumerate();
    steps.map(|(made, (position, square))| Step {
        position: key(&position),
        square: index(&position, square),
        is_deepest: made == COUNTED_MOVES,
    })
}

/// The index of the move that a game made in a position, if it got there.
pub fn move_in(game: &Game, standard: &Position) -> Option<i8> {
    let made = 60usize.checked_sub(standard.empties().len() as usize)?;
    let (position, square) = turns(game).nth(made).filter(|_| is_usual(game))?;
    (Symmetry::standard(&position) == *standard).then(|| index(&position, square))
}

/// It is stored, so it never changes.
pub fn key(position: &Position) -> i64 {
    let standard = Symmetry::standard(position);
    let mut hash = Sha256::new();
    for color in Color::ALL {
        hash.update((standard.discs(color).bits() as u64).to_le_bytes());
    }
    hash.update([u8::from(standard.turn() == Color::White)]);
    i64::from_le_bytes(hash.finalize().as_chunks().0[0])
}

pub fn index(position: &Position, square: Option<Square>) -> i8 {
    let standard = square.map(|square| Symmetry::standard_move(position, square));
    standard.and_then(|square| square.index(Size::Eight)).map_or(ENDED, |index| index as i8)
}

#[cfg(test)]
mod tests {
    use outflank_shared::notation::link;

    use super::*;

    fn game(moves: &str) -> Game {
        link::parse(&format!("moves={moves}")).unwrap().game
    }

    #[test]
    fn stored_keys_never_change() {
        let last = counted(&game("f5d6c3")).nth(2).unwrap();
        assert_eq!((last.position, last.square), (-8_528_986_700_879_925_874, 45));
    }

    #[test]
    fn a_game_is_found_in_any_orientation_and_after_a_pass() {
        let with_pass = game("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
        for symmetry in Symmetry::ALL {
            assert!(counted(&symmetry.game(&with_pass)).eq(counted(&with_pass)));
        }
        let after_pass = Symmetry::standard(with_pass.position());
        let mut longer = with_pass.clone();
        longer.play(longer.position().legal_moves().iter().next().unwrap()).unwrap();
        assert_eq!(move_in(&with_pass, &after_pass), Some(ENDED));
        assert!(move_in(&longer, &after_pass).is_some_and(|index| index != ENDED));
        assert_eq!(move_in(&game("f5"), &after_pass), None);
    }
}
