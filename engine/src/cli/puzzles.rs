//! Endgame puzzles from the engine's own games. `docs/puzzles.md` describes the method.

use std::collections::HashSet;
use std::io::{self, Write};

use anyhow::Result;
use outflank_engine::{Budget, Engine, Limit, Scope, balanced_opening};
use outflank_shared::{Color, Game, Goal, Level, Position, Square, Variant};

use crate::Output;
use crate::beginners::flip_count;

/// The empty squares of each grade's puzzles, easiest first.
const GRADES: [[u32; 2]; 5] = [[4, 5], [6, 7], [8, 9], [10, 11], [12, 13]];
/// With fewer moves to choose from, a guess would do.
const LEAST_CHOICE: u32 = 3;

#[derive(clap::Args)]
pub struct Arguments {
    /// The same seed and weights give the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Puzzles in each of the five grades
    #[arg(long, default_value_t = 240, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    per_grade: u16,
}

struct Puzzle {
    position: Position,
    solution: Square,
    margin: i32,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(arguments.seed);
    let mut engine = Engine::new();
    let mut seen = HashSet::new();
    let mut grades: [Vec<Puzzle>; GRADES.len()] = Default::default();
    let wanted = usize::from(arguments.per_grade);
    let mut games = 0;
    // One puzzle a game, so that none gives another away.
    while let Some(grade) =
        (0..GRADES.len()).filter(|&at| grades[at].len() < wanted).min_by_key(|&at| grades[at].len())
    {
        let positions = play(&mut engine, &mut random)?;
        let mut fitting = positions.iter().filter(|it| GRADES[grade].contains(&it.empties().len()));
        let found = fitting.find_map(|position| puzzle(&mut engine, position, grade));
        grades[grade].extend(found.filter(|puzzle| seen.insert(puzzle.position)));
        games += 1;
        if games % 1000 == 0 {
            eprintln!("{games} games, {} of {} puzzles", seen.len(), wanted * GRADES.len());
        }
    }
    let mut out = io::stdout().lock();
    for (grade, mut puzzles) in (1..).zip(grades) {
        puzzles.sort_by_key(|it| (it.position.empties().len(), it.position.legal_moves().len()));
        for Puzzle { position, solution, margin } in puzzles {
            let board = position.board();
            let turn = position.turn();
            if output == Output::Json {
                let line = serde_json::json!({
                    "board": board, "turn": turn, "move": solution, "score": margin, "grade": grade,
                });
                writeln!(out, "{line}")?;
            } else {
                let turn = if turn == Color::Black { 'X' } else { 'O' };
                writeln!(out, "{board} {turn}; {solution}:{margin:+};")?;
            }
        }
    }
    Ok(())
}

/// The positions of one game. A side that is well ahead plays at a weaker level, which keeps the
/// ending close.
fn play(engine: &mut Engine, random: &mut fastrand::Rng) -> Result<Vec<Position>> {
    let mut game = Game::replay(Variant::default(), balanced_opening(random.u64(..)))?;
    let mut positions = Vec::new();
    let budget = Budget::default();
    while game.turn().is_some() {
        let position = *game.position();
        engine.forget();
        let analysis = engine.analyse(&position, Goal::Most, Scope::Best, Limit::depth(4), &budget);
        let slip = (analysis.discs > 4.0)
            .then(|| engine.choose(&position, Goal::Most, Level::Normal, random.u64(..), &budget));
        game.play(slip.flatten().unwrap_or(analysis.moves[0].square))?;
        positions.push(position);
    }
    Ok(positions)
}

fn puzzle(engine: &mut Engine, position: &Position, grade: usize) -> Option<Puzzle> {
    if position.legal_moves().len() < LEAST_CHOICE {
        return None;
    }
    let mut analyse = |scope, limit| {
        engine.forget();
        engine.analyse(position, Goal::Most, scope, limit, &Budget::default()).moves
    };
    let top = analyse(Scope::Top(2), Limit::EXACT);
    let [best, second] = &top[..] else { return None };
    if best.discs <= 0.0 || second.discs > 0.0 {
        return None;
    }
    let flips = |square| flip_count(position, square);
    let mut others = position.legal_moves().iter().filter(|&square| square != best.square);
    let is_greedy = others.all(|square| flips(square) < flips(best.square));
    // From the third grade on, the move that looks best at a glance must be wrong.
    let is_obvious = grade >= 2 && analyse(Scope::Best, Limit::depth(1))[0].square == best.square;
    let solution = best.square;
    let margin = best.discs as i32;
    (!is_greedy && !is_obvious).then_some(Puzzle { position: *position, solution, margin })
}
