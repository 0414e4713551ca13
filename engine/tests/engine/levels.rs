//! Seeded matches. `--nocapture` prints the scores that docs/engine.md gives.

use std::collections::HashSet;

use fastrand::Rng;
use outflank_engine::{Budget, Engine};
use outflank_shared::{Color, Game, Level, Position, Square, Variant};

use crate::positions::{random_move, variants, with_empties};

#[derive(Clone, Copy, Debug)]
enum Player {
    Random,
    /// Takes a corner, avoids the squares beside an empty one, and otherwise plays at random.
    Corners,
    /// A level, and the percentage of its nodes that it may use.
    Computer(Level, u32),
}
use Player::{Computer, Corners, Random};

const EASY: Player = Computer(Level::Easy, 100);
const NORMAL: Player = Computer(Level::Normal, 100);
const HARD: Player = Computer(Level::Hard, 100);
/// The full expert is too slow for a test, and stronger than this.
const HURRIED_EXPERT: Player = Computer(Level::Expert, 1);

fn corner_move(position: &Position, random: &mut Rng) -> Square {
    let last = position.size().side() - 1;
    let rank = |square: Square| {
        let nearest = |at: u8| if at <= last / 2 { 0 } else { last };
        let corner = Square::new(nearest(square.column()), nearest(square.row())).unwrap();
        match square.column().abs_diff(corner.column()).max(square.row().abs_diff(corner.row())) {
            0 => 0,
            1 if position.disc_at(corner).is_none() => 2,
            _ => 1,
        }
    };
    position.legal_moves().iter().min_by_key(|&square| (rank(square), random.u32(..))).unwrap()
}

fn play(engine: &mut Engine, variant: Variant, players: [Player; 2], seed: u64) -> Game {
    let mut game = Game::new(variant);
    let mut random = Rng::with_seed(seed);
    while let Some(color) = game.turn() {
        let square = match players[usize::from(color == Color::White)] {
            Random => random_move(game.position(), &mut random),
            Corners => corner_move(game.position(), &mut random),
            Computer(level, effort) => {
                let budget = Budget::default().effort(effort);
                engine.choose(game.position(), variant.goal, level, seed, &budget).unwrap()
            }
        };
        game.play(square).unwrap();
    }
    game
}

/// The first player's percentage of the points, with colours alternating.
fn score(variant: Variant, first: Player, second: Player, games: u64) -> f64 {
    let mut engine = Engine::new();
    let points = |seed: u64| {
        let color = Color::ALL[seed as usize % 2];
        let players = if color == Color::Black { [first, second] } else { [second, first] };
        let winner = play(&mut engine, variant, players, seed).outcome().unwrap().winner;
        winner.map_or(50.0, |winner| if winner == color { 100.0 } else { 0.0 })
    };
    let score = (0..games).map(points).sum::<f64>() / games as f64;
    println!("{variant:?}: {first:?} takes {score:.1}% from {second:?} in {games} games");
    score
}

#[test]
fn easy_beats_random_play_and_loses_to_a_corner_taker() {
    assert!(score(Variant::default(), EASY, Random, 200) >= 58.0);
    assert!(score(Variant::default(), EASY, Corners, 200) <= 42.0);
}

#[test]
fn each_level_takes_three_quarters_from_the_one_below() {
    assert!(score(Variant::default(), NORMAL, EASY, 200) >= 75.0);
    assert!(score(Variant::default(), HARD, NORMAL, 200) >= 75.0);
    assert!(score(Variant::default(), HURRIED_EXPERT, HARD, 200) >= 75.0);
}

#[test]
fn the_order_holds_on_every_variant() {
    for variant in variants() {
        assert!(score(variant, EASY, Random, 100) > 50.0);
        assert!(score(variant, NORMAL, EASY, 20) > 60.0);
        assert!(score(variant, HARD, NORMAL, 10) > 60.0);
        assert!(score(variant, HURRIED_EXPERT, HARD, 6) > 50.0);
    }
}

#[test]
fn games_vary_with_the_seed() {
    let mut engine = Engine::new();
    for player in [EASY, NORMAL, HARD, HURRIED_EXPERT] {
        let game = |seed| *play(&mut engine, Variant::default(), [player; 2], seed).position();
        assert!((0..8).map(game).collect::<HashSet<_>>().len() >= 7, "{player:?}");
    }
}

#[test]
fn a_move_depends_on_its_inputs_alone() {
    let mut used = Engine::new();
    let mut random = Rng::with_seed(9);
    let budget = Budget::default().effort(1);
    for variant in variants() {
        for &level in Level::ALL {
            let position = with_empties(variant, 24, &mut random);
            let choose =
                |engine: &mut Engine| engine.choose(&position, variant.goal, level, 1, &budget);
            let first = choose(&mut Engine::new());
            assert_eq!([choose(&mut used), choose(&mut used)], [first; 2]);
        }
    }
}

#[test]
fn there_is_a_move_whenever_one_is_legal() {
    let mut engine = Engine::new();
    let cancelled = Budget::default().stop_when(|| true);
    for variant in variants() {
        let mut game = Game::new(variant);
        while let Some(square) =
            engine.choose(game.position(), variant.goal, Level::Expert, 1, &cancelled)
        {
            game.play(square).unwrap();
        }
        assert!(game.outcome().is_some());
    }
}
