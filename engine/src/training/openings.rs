use std::collections::HashSet;
use std::path::PathBuf;

use fastrand::Rng;
use outflank_shared::{Game, Goal, Square, Symmetry, Variant};

use crate::openings::{HEADER, MOVES};
use crate::{Budget, Engine, Limit, Scope};

/// Quick searches weed out most candidates: each is a depth, and the discs allowed at it.
const QUICK_CHECKS: [(u32, f32); 3] = [(4, 3.5), (10, 2.0), (12, 2.0)];
/// Openings are promised to be within two discs of level. This leaves room for a deeper search to
/// disagree.
const BALANCED: f32 = 1.5;

/// Finds distinct eight-move openings that the built-in weights judge to be level.
#[derive(clap::Args)]
pub struct Openings {
    #[arg(long, default_value_t = 2200, value_parser = clap::value_parser!(u32).range(1..=3000))]
    count: u32,
    /// Moves that the final judgement looks ahead
    #[arg(long, default_value_t = 14)]
    depth: u32,
    /// The openings file to write
    #[arg(long)]
    out: PathBuf,
}

impl Openings {
    /// Finds the openings, and writes them.
    pub fn run(&self, seed: u64) -> anyhow::Result<()> {
        let mut engine = Engine::new();
        let mut random = Rng::with_seed(seed);
        let mut seen = HashSet::new();
        let mut file = HEADER.to_vec();
        let mut found = 0;
        while found < self.count {
            let game = random_opening(&mut random)?;
            let position = game.position();
            // An opening and its images count as one.
            let least = Symmetry::OF_THE_START.map(|image| image.position(position).board());
            let is_level = |(depth, allowed): (u32, f32)| {
                let limit = Limit::depth(depth);
                let budget = Budget::default();
                engine.analyse(position, Goal::Most, Scope::Best, limit, &budget).discs.abs()
                    <= allowed
            };
            if game.squares().count() == MOVES
                && game.plies().len() == MOVES
                && seen.insert(least.into_iter().min())
                && QUICK_CHECKS.into_iter().chain([(self.depth, BALANCED)]).all(is_level)
            {
                file.extend(game.squares().map(|square| square.row() * 8 + square.column()));
                found += 1;
                eprint!("\r{found} of {} openings, from {} tried", self.count, seen.len());
            }
        }
        eprintln!();
        super::replace(&self.out, &file)
    }
}

fn random_opening(random: &mut Rng) -> anyhow::Result<Game> {
    let mut game = Game::replay(Variant::default(), ["f5".parse()?])?;
    for _ in 1..MOVES {
        let moves: Vec<Square> = game.position().legal_moves().iter().collect();
        if let Some(square) = random.choice(moves) {
            game.play(square)?;
        }
    }
    Ok(game)
}
