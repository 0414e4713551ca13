//! Seeded games between a beginner and a stronger level.

use fastrand::Rng;
use outflank_engine::{Budget, Engine};
use outflank_shared::{Color, Game, Goal, Level, Position, Square, Variant};

/// By the seed, the beginner is greedy or Easy, has either colour, and meets Normal or Hard.
/// Returns the game, and the beginner's colour.
pub fn play(engine: &mut Engine, variant: Variant, seed: u64) -> anyhow::Result<(Game, Color)> {
    let beginner = Color::ALL[(seed & 1) as usize];
    let is_greedy = seed & 2 == 0;
    let stronger = if seed & 4 == 0 { Level::Normal } else { Level::Hard };
    let mut random = Rng::with_seed(seed);
    let mut game = Game::new(variant);
    while let Some(turn) = game.turn() {
        let level = if turn == beginner { Level::Easy } else { stronger };
        let square = if turn == beginner && is_greedy {
            greedy_move(game.position(), variant.goal, &mut random)
        } else {
            engine.choose(game.position(), variant.goal, level, seed, &Budget::default())
        };
        game.play(square.expect("the side to move has a move"))?;
    }
    Ok((game, beginner))
}

/// The move that looks best by the count of discs.
fn greedy_move(position: &Position, goal: Goal, random: &mut Rng) -> Option<Square> {
    let gain = |square| {
        let flips = i64::from(flip_count(position, square));
        if goal == Goal::Most { flips } else { -flips }
    };
    position.legal_moves().iter().max_by_key(|&square| (gain(square), random.u32(..)))
}

/// How many discs a move turns over, which is what tempts a beginner.
pub fn flip_count(position: &Position, square: Square) -> u32 {
    position.clone().play(square).map_or(0, |flipped| flipped.len())
}
