use crate::{Color, Game, Position, Size, Square, SquareSet};

/// One of the eight ways to turn or mirror a board. The default leaves it as it is.
///
/// ```
/// use outflank_shared::{Game, Symmetry, Variant};
///
/// let game = Game::replay(Variant::default(), ["f5".parse()?, "d6".parse()?])?;
/// let other = Game::replay(Variant::default(), ["c4".parse()?, "e3".parse()?])?;
/// assert_eq!(Symmetry::standard(game.position()), Symmetry::standard(other.position()));
/// assert_eq!(Symmetry::OF_THE_START[2].game(&game), other);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(u8);

const MIRRORS_COLUMNS: u8 = 1;
const MIRRORS_ROWS: u8 = 2;
const TRANSPOSES: u8 = 4;

impl Symmetry {
    /// All eight, beginning with the default.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The four that leave the usual start as it is. They take f5 to f5, e6, c4 and d3.
    pub const OF_THE_START: [Self; 4] = [Self(0), Self(4), Self(3), Self(7)];

    /// A quarter turn, which takes a1 to the top right.
    pub const CLOCKWISE: Self = Self(MIRRORS_ROWS | TRANSPOSES);

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Self {
        // Only the two quarter turns do not undo themselves.
        match self.0 {
            5 => Self(6),
            6 => Self(5),
            _ => self,
        }
    }

    /// Where a square of the board goes.
    pub fn square(self, size: Size, square: Square) -> Square {
        let mirrored = |line: u8, flag: u8| match self.0 & flag {
            0 => line,
            _ => (size.side() - 1).saturating_sub(line),
        };
        let column = mirrored(square.column(), MIRRORS_COLUMNS);
        let row = mirrored(square.row(), MIRRORS_ROWS);
        let is_transposed = self.0 & TRANSPOSES != 0;
        let image = if is_transposed { Square::new(row, column) } else { Square::new(column, row) };
        image.unwrap_or(square)
    }

    /// The position's image, with the same side to move.
    pub fn position(self, position: &Position) -> Position {
        let size = position.size();
        position.map_discs(|discs| match size {
            Size::Eight => self.on_eight(discs as u64).into(),
            _ => SquareSet::from_bits(size, discs).iter().fold(0, |image, square| {
                image | SquareSet::of(size, self.square(size, square)).bits()
            }),
        })
    }

    /// The game's image. It keeps its variant if the first position looks the same.
    pub fn game(self, game: &Game) -> Game {
        let first = game.position_after(0);
        let mut image = game.clone();
        image.truncate(0);
        if self.position(&first) != first {
            image = Game::from_position(self.position(&first), game.variant().goal);
        }
        for square in game.squares() {
            image.play(self.square(first.size(), square)).expect("the rules have every symmetry");
        }
        image
    }

    /// The one image that a position shares with all of its images. Stored keys depend on which it
    /// is, so that never changes.
    pub fn standard(position: &Position) -> Position {
        let order = |image: &Position| Color::ALL.map(|color| image.discs(color).bits());
        let images = Self::ALL.into_iter().map(|symmetry| symmetry.position(position));
        images.min_by_key(order).unwrap_or(*position)
    }

    /// Where a move lies on the position's [standard](Self::standard) image. Moves that the
    /// position's own symmetry makes alike, such as the four first moves, get the same square.
    pub fn standard_move(position: &Position, square: Square) -> Square {
        let standard = Self::standard(position);
        let fitting = Self::ALL.into_iter().filter(|it| it.position(position) == standard);
        fitting.map(|symmetry| symmetry.square(position.size(), square)).min().unwrap_or(square)
    }

    /// An index of millions of positions wants more speed than a loop over squares has.
    fn on_eight(self, mut discs: u64) -> u64 {
        if self.0 & MIRRORS_COLUMNS != 0 {
            discs = discs.reverse_bits().swap_bytes();
        }
        if self.0 & MIRRORS_ROWS != 0 {
            discs = discs.swap_bytes();
        }
        if self.0 & TRANSPOSES != 0 {
            // Blocks of four, two and one squares change places across the diagonal.
            for (blocks, shift) in [
                (0x0f0f_0f0f_0000_0000, 28),
                (0x3333_0000_3333_0000, 14),
                (0x5500_5500_5500_5500, 7),
            ] {
                let differing = blocks & (discs ^ discs << shift);
                discs ^= differing ^ differing >> shift;
            }
        }
        discs
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Start, Variant};

    #[test]
    fn a_game_and_its_image_stay_images_of_each_other_on_every_board() {
        let mut random = fastrand::Rng::with_seed(3);
        for size in Size::ALL {
            let mut game = Game::new(Variant { size, ..Variant::default() });
            while let Some(square) =
                random.choice(Vec::from_iter(game.position().legal_moves().iter()))
            {
                game.play(square).unwrap();
                for symmetry in Symmetry::ALL {
                    let image = symmetry.position(game.position());
                    assert_eq!(symmetry.inverse().position(&image), *game.position());
                    assert_eq!(*symmetry.game(&game).position(), image);
                    assert_eq!(Symmetry::standard(&image), Symmetry::standard(game.position()));
                }
            }
        }
    }

    #[test]
    fn four_symmetries_keep_the_start() {
        let start = Position::start(Size::Eight, Start::Standard);
        assert_eq!(Symmetry::OF_THE_START.map(|it| it.position(&start)), [start; 4]);
        let f5 = "f5".parse().unwrap();
        let standard = |square| Symmetry::standard_move(&start, square);
        assert!(start.legal_moves().iter().all(|square| standard(square) == standard(f5)));
        let firsts = Symmetry::OF_THE_START.map(|it| it.square(Size::Eight, f5).to_string());
        assert_eq!(firsts, ["f5", "e6", "c4", "d3"]);
    }
}
