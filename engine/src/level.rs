//! What makes each level: how far it looks, and what mistakes it makes.
//!
//! A weak level never plays at random. It adds a bonus to the moves that beginners like, and
//! misjudges each move by a little, so its mistakes are moves that look good and are not.

use outflank_shared::{Goal, Level, Position, Size, Square};

use crate::Limit;
use crate::book::{SIX_SOLVED_FROM, sound_book_moves};
use crate::eval::DISC;
use crate::search::Root;

pub(crate) struct Style {
    pub limit: Limit,
    /// Whether the bonuses and the misjudgement stop once the search reaches the end of the game.
    pub drops_bonuses_in_ending: bool,
    uses_book: bool,
    /// How many discs of value it gives up to flip one disc more (or fewer, if that is the goal).
    flip_bonus: f32,
    /// How many it gives up to play on an edge, the squares beside the corners included.
    edge_bonus: f32,
    /// The standard deviation of its misjudgement, in discs.
    error: f32,
}

impl Style {
    pub fn of(level: Level, size: Size, goal: Goal) -> Self {
        let unbiased = |limit, error| Self {
            limit,
            drops_bonuses_in_ending: true,
            uses_book: false,
            flip_bonus: 0.0,
            edge_bonus: 0.0,
            error,
        };
        match level {
            Level::Easy => Self {
                limit: Limit::depth(1),
                drops_bonuses_in_ending: false,
                uses_book: false,
                flip_bonus: 7.0,
                edge_bonus: 8.0,
                error: 16.0,
            },
            Level::Normal => Self {
                flip_bonus: 2.0,
                edge_bonus: 2.0,
                ..unbiased(Limit::depth(3).and_nodes(2_000).exact_from(6), 8.0)
            },
            Level::Hard => unbiased(Limit::depth(5).and_nodes(30_000).exact_from(14), 1.0),
            _ => {
                let limit = match (size, goal) {
                    (Size::Six, Goal::Most) => Limit::nodes(4_000_000).exact_from(SIX_SOLVED_FROM),
                    // A node costs three times as much on the largest board.
                    (Size::Ten, _) => Limit::nodes(1_500_000),
                    _ => Limit::nodes(4_000_000),
                };
                Self { uses_book: true, ..unbiased(limit, 0.2) }
            }
        }
    }

    pub fn book_move(&self, position: &Position, goal: Goal, seed: u64) -> Option<Square> {
        let moves = if self.uses_book { sound_book_moves(position, goal) } else { return None };
        // A `u32`, so that wasm draws the same number.
        let count = u32::try_from(moves.len()).ok().filter(|&count| count > 0)?;
        Some(moves[random_for_turn(position, seed).u32(..count) as usize])
    }

    /// Gives each move its bonus.
    pub fn set_bonuses(&self, root: &mut Root, position: &Position, goal: Goal, seed: u64) {
        let mut random = random_for_turn(position, seed);
        let mover = position.turn();
        let last = position.size().side() - 1;
        let on_edge =
            |square: Square| [square.row(), square.column()].iter().any(|at| at % last == 0);
        for found in &mut root.moves {
            let flipped = found.after.counts()[mover] - position.counts()[mover] - 1;
            let preference = self.flip_bonus * flipped.min(6) as f32
                + if on_edge(found.square) { self.edge_bonus } else { 0.0 };
            let preference = if goal == Goal::Most { preference } else { -preference };
            // The sum of three uniform numbers is nearly normal, and is never extreme.
            let noise: f32 = (0..3).map(|_| f32::from(random.i16(..)) / 32768.0).sum();
            found.bonus = ((preference + self.error * noise) * DISC as f32) as i32;
        }
    }
}

/// A caller may use one seed for a whole game, so each turn needs random numbers of its own.
fn random_for_turn(position: &Position, seed: u64) -> fastrand::Rng {
    let turn = u64::from(position.empties().len()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    fastrand::Rng::with_seed(seed ^ turn)
}
