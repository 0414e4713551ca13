//! Puzzles for each of the review's reasons. `docs/puzzles.md` describes the method.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use fastrand::Rng;
use outflank_engine::{Budget, Engine, Limit, Scope};
use outflank_shared::review::{Cause, MoveReview};
use outflank_shared::{Game, Goal, Level, Position, Square, Symmetry, Variant};
use serde_json::json;

use crate::beginners::flip_count;

/// Every other move loses at least this much, so each is a mistake by any review.
const CLEAR_LEAD: f32 = 6.0;
/// A game that is further from level than this is decided, and teaches little.
const OPEN_GAME: f32 = 16.0;
const LEAST_CHOICE: u32 = 3;
/// One game in this many is of Anti-Reversi.
const ANTI_ONE_IN: u32 = 8;
/// The other moves that are reviewed, the most greedy first.
const TEMPTATIONS: usize = 4;

#[derive(clap::Args)]
pub struct Arguments {
    /// The same seed and weights give the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The games to look in
    #[arg(long, default_value_t = 250)]
    games: u32,
    /// The most puzzles for one reason
    #[arg(long, default_value_t = 20)]
    per_reason: usize,
}

struct Puzzle {
    position: Position,
    goal: Goal,
    /// A wrong move, set against the solution.
    mistake: MoveReview,
    cause: Cause,
    /// The percentage of the wrong moves looked at that fail by the same theme.
    clarity: usize,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut engine = Engine::new();
    let mut random = Rng::with_seed(arguments.seed);
    let mut seen = HashSet::new();
    let mut found = BTreeMap::<&str, Vec<Puzzle>>::new();
    for number in 1..=arguments.games {
        let goal = if number % ANTI_ONE_IN == 0 { Goal::Fewest } else { Goal::Most };
        // One puzzle a game for each reason, so that none gives another away.
        let mut used = HashSet::new();
        for position in play(&mut engine, goal, &mut random)? {
            let count = |key: &str| found.get(key).map_or(0, Vec::len);
            let is_wanted = |it: &Puzzle| {
                count(it.cause.key()) < arguments.per_reason && !used.contains(it.cause.key())
            };
            let puzzles = puzzles_in(&mut engine, position, goal).into_iter();
            let rarest = puzzles.filter(is_wanted).min_by_key(|it| count(it.cause.key()));
            if let Some(puzzle) = rarest.filter(|_| seen.insert(Symmetry::standard(&position))) {
                used.insert(puzzle.cause.key());
                found.entry(puzzle.cause.key()).or_default().push(puzzle);
            }
        }
        eprint!("\r{number} of {} games, {} puzzles", arguments.games, seen.len());
    }
    eprintln!();
    let mut puzzles = Vec::from_iter(found.into_values().flatten());
    puzzles.sort_by_key(|it| (Reverse(it.clarity), it.position.legal_moves().len()));
    // The clearest of each reason is a lesson's exercise, and so is the last to be set again.
    let mut reasons = HashSet::new();
    let mut puzzles =
        Vec::from_iter(puzzles.into_iter().map(|it| (reasons.insert(it.cause.key()), it)));
    puzzles.sort_by_key(|(is_exercise, it)| (it.cause.theme(), *is_exercise));
    let mut out = io::stdout().lock();
    for (_, Puzzle { position, goal, mistake, cause, .. }) in puzzles {
        let row = json!({
            "board": position.board(), "turn": position.turn(), "goal": goal,
            "solution": mistake.best.square, "tempting": mistake.played.square, "cause": cause,
        });
        writeln!(out, "{row}")?;
    }
    Ok(())
}

/// The positions of a game between two Normal players, of whom the one behind plays as Hard.
fn play(engine: &mut Engine, goal: Goal, random: &mut Rng) -> anyhow::Result<Vec<Position>> {
    let mut game = Game::new(Variant { goal, ..Variant::default() });
    let mut positions = Vec::new();
    while game.turn().is_some() {
        let position = *game.position();
        let is_behind = best_two(engine, &position, goal, Limit::depth(2))[0].1 < -4.0;
        let level = if is_behind { Level::Hard } else { Level::Normal };
        let square = engine.choose(&position, goal, level, random.u64(..), &Budget::default());
        game.play(square.expect("the side to move has a move"))?;
        positions.push(position);
    }
    Ok(positions)
}

fn best_two(
    engine: &mut Engine,
    position: &Position,
    goal: Goal,
    limit: Limit,
) -> Vec<(Square, f32)> {
    engine.forget();
    let found = engine.analyse(position, goal, Scope::Top(2), limit, &Budget::default());
    found.moves.iter().map(|it| (it.square, it.discs)).collect()
}

/// If one move stands out, a puzzle for each tempting other move that a review has a reason against.
fn puzzles_in(engine: &mut Engine, position: Position, goal: Goal) -> Vec<Puzzle> {
    if position.legal_moves().len() < LEAST_CHOICE {
        return Vec::new();
    }
    let mut solution = None;
    // The quick search weeds out most positions.
    for (depth, lead) in [(4, CLEAR_LEAD - 1.5), (12, CLEAR_LEAD)] {
        let limit = Limit::depth(depth).exact_from(depth + 4);
        match best_two(engine, &position, goal, limit)[..] {
            [(best, first), (_, second)] if first - second >= lead && first.abs() <= OPEN_GAME => {
                solution = Some(best)
            }
            _ => return Vec::new(),
        }
    }
    let mut others =
        Vec::from_iter(position.legal_moves().iter().filter(|&it| Some(it) != solution));
    others.sort_by_key(|&square| Reverse(flip_count(&position, square)));
    let puzzle = |square| {
        let mistake = engine.review_move(&position, goal, square)?;
        let cause = mistake.cause.clone().filter(|_| Some(mistake.best.square) == solution)?;
        Some(Puzzle { position, goal, mistake, cause, clarity: 0 })
    };
    others.truncate(TEMPTATIONS);
    let mut puzzles = Vec::from_iter(others.iter().copied().filter_map(puzzle));
    let themes = Vec::from_iter(puzzles.iter().map(|it| it.cause.theme()));
    for puzzle in &mut puzzles {
        puzzle.clarity =
            100 * themes.iter().filter(|&&it| it == puzzle.cause.theme()).count() / others.len();
    }
    puzzles
}
