//! The usual names of openings. A name belongs to a position, so it is found in any orientation and
//! by any order of moves.
//!
//! ```
//! use outflank_shared::opening::Opening;
//! use outflank_shared::{Game, Variant};
//!
//! let squares = ["c4", "e3", "f6", "e6", "f5", "c5"].map(|name| name.parse().unwrap());
//! let game = Game::replay(Variant::default(), squares)?;
//! assert_eq!(Opening::reached(&game, 6).map(Opening::name), Some("Tiger"));
//! # Ok::<(), outflank_shared::ReplayError>(())
//! ```

mod named;

use std::sync::LazyLock;

use self::named::NAMED;
use crate::notation::link::play_all;
use crate::{Game, Goal, Position, Size, Start, Symmetry, Variant};

/// No named line is longer.
const LONGEST: usize = 21;

/// A named opening of the usual game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening(usize);

impl Opening {
    /// Every opening. One follows those that it branches from.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMED.len()).map(Self)
    }

    /// The opening that ends in this position.
    fn at(position: &Position) -> Option<Self> {
        static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| {
            Opening::all().map(|opening| Symmetry::standard(opening.game().position())).collect()
        });
        let standard = Symmetry::standard(position);
        POSITIONS.iter().position(|named| *named == standard).map(Self)
    }

    /// The last opening that a game passed through, within so many plies.
    pub fn reached(game: &Game, plies: usize) -> Option<Self> {
        let variant = game.variant();
        if variant.size != Size::Eight || variant.goal != Goal::Most || variant.start == Start::Open
        {
            return None;
        }
        let last = plies.min(game.plies().len()).min(LONGEST);
        (0..=last).rev().find_map(|ply| Self::at(&game.position_after(ply)))
    }

    /// What players call it.
    pub fn name(self) -> &'static str {
        NAMED[self.0].1()
    }

    /// Its usual order of moves, from f5, such as `f5d6c3d3c4`.
    pub fn moves(self) -> &'static str {
        NAMED[self.0].0
    }

    /// A game of those moves.
    pub fn game(self) -> Game {
        let mut game = Game::new(Variant::default());
        play_all(&mut game, self.moves()).expect("the tests play every opening");
        game
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name_after(moves: &str) -> Option<&'static str> {
        let mut game = Game::new(Variant::default());
        play_all(&mut game, moves).unwrap();
        Opening::reached(&game, usize::MAX).map(Opening::name)
    }

    #[test]
    fn each_opening_is_its_own_position_in_every_orientation() {
        assert!(Opening::all().count() >= 64);
        assert_eq!(Opening::all().map(|it| it.moves().len() / 2).max(), Some(LONGEST));
        for opening in Opening::all() {
            assert_eq!(opening.game().plies().len(), opening.moves().len() / 2);
            for symmetry in Symmetry::ALL {
                assert_eq!(
                    Opening::at(&symmetry.position(opening.game().position())),
                    Some(opening)
                );
            }
        }
    }

    #[test]
    fn a_name_holds_by_another_order_of_moves_and_until_the_next_name() {
        assert_eq!(name_after("f5"), None);
        assert_eq!(name_after("f5d6c3d3c4"), Some("Tiger"));
        assert_eq!(name_after("f5d6c4d3c3"), Some("Tiger"));
        assert_eq!(name_after("f5d6c3d3c4f4"), Some("Tiger"));
        assert_eq!(name_after("f5d6c3d3c4f4f6"), Some("Stephenson"));
        assert_eq!(name_after("f5f6e6d6c5"), Some("Cow"));
    }

    #[test]
    fn other_games_have_no_names() {
        let fewest = Variant { goal: Goal::Fewest, ..Variant::default() };
        let game = Game::replay(fewest, Opening(0).game().squares()).unwrap();
        assert_eq!(Opening::reached(&game, 9), None);
    }
}
