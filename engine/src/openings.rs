//! Balanced starts: eight-move openings that this engine judges to be within two discs of level.

use outflank_shared::{Size, Square, Symmetry};

/// After `OFOP` and the version, eight square indices for each opening. All start with f5.
const FILE: &[u8] = include_bytes!("../weights/openings.bin");
pub(crate) const HEADER: &[u8] = b"OFOP\x01";
pub(crate) const MOVES: usize = 8;

/// Eight moves from the standard 8×8 start that leave the game level, with no pass among them.
///
/// ```
/// use outflank_shared::{Game, Start, Variant};
///
/// let variant = Variant { start: Start::Balanced, ..Variant::default() };
/// let game = Game::replay(variant, outflank_engine::balanced_opening(7))?;
/// assert_eq!(game.plies().len(), 8);
/// # Ok::<(), outflank_shared::ReplayError>(())
/// ```
pub fn balanced_opening(seed: u64) -> Vec<Square> {
    let mut random = fastrand::Rng::with_seed(seed);
    let opening = all()[random.u32(..all().len() as u32) as usize];
    let transposed = random.bool();
    let turned = random.bool();
    let symmetry = Symmetry::OF_THE_START[usize::from(transposed) + 2 * usize::from(turned)];
    let squares = opening.into_iter().filter_map(|at| Square::from_index(Size::Eight, at.into()));
    squares.map(|square| symmetry.square(Size::Eight, square)).collect()
}

fn all() -> &'static [[u8; MOVES]] {
    FILE[HEADER.len()..].as_chunks().0
}
