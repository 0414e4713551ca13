//! Fits the two curves of `outflank_shared::review` to results, by maximum likelihood.

use std::io::{self, Write};

use anyhow::ensure;
use outflank_engine::Engine;
use outflank_shared::Color;
use outflank_shared::review::discs_lost;
use serde_json::json;

use crate::Output;
use crate::input::GameFile;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: GameFile,
    /// How many of the file's games to review, evenly spread
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
}

pub fn run(arguments: &Arguments, output: Output) -> anyhow::Result<()> {
    let reading = arguments.input.read()?;
    let stride = reading.record_count().div_ceil(arguments.games as usize);
    let mut engine = Engine::new();
    // A margin, its empty squares and the points that followed; a side's lost discs and its points.
    let mut margins = Vec::new();
    let mut sides = Vec::new();
    for record in reading.records().step_by(stride) {
        let game = record.unpack().game;
        let Some(outcome) = game.outcome() else { continue };
        let points =
            |side| outcome.winner.map_or(0.5, |winner| f64::from(u8::from(winner == side)));
        let moves = engine.review(&game, &mut |_, _| {});
        margins.extend(
            moves
                .iter()
                .map(|it| (f64::from(it.best.discs), f64::from(it.empties), points(it.color))),
        );
        sides.extend(
            Color::ALL.map(|side| (f64::from(discs_lost(&moves, side).discs), points(side))),
        );
    }
    ensure!(!margins.is_empty(), "none of the games was played to its end");

    let (base, per_square) = likeliest([0.1, 0.01], |base, per_square| {
        let chances =
            |discs: f64, empties: f64| 1.0 / (1.0 + (-discs / (base + per_square * empties)).exp());
        margins
            .iter()
            .map(|&(discs, empties, points)| likelihood(chances(discs, empties), points))
            .sum()
    });
    let (halfway, power) = likeliest([2.0, 0.05], |halfway, power| {
        let accuracy = |lost: f64| 1.0 / (1.0 + (lost / halfway).powf(power));
        sides.iter().map(|&(lost, points)| likelihood(accuracy(lost), points)).sum()
    });
    let games = sides.len() / 2;
    let mut out = io::stdout().lock();
    if output == Output::Json {
        let row = json!({
            "games": games, "chances": [base, per_square], "accuracy": [halfway, power], "sides": sides,
        });
        return Ok(writeln!(out, "{row}")?);
    }
    writeln!(out, "From {games} games:")?;
    writeln!(
        out,
        "chances = 1 / (1 + exp(−margin / ({base:.1} + {per_square:.2} × empty squares)))"
    )?;
    Ok(writeln!(out, "accuracy = 1 / (1 + (discs lost / {halfway:.0}) ^ {power:.2})")?)
}

fn likelihood(expected: f64, points: f64) -> f64 {
    let expected = expected.clamp(1e-6, 1.0 - 1e-6);
    points * expected.ln() + (1.0 - points) * (1.0 - expected).ln()
}

/// The pair on a grid of these steps for which `likelihood` is greatest.
fn likeliest(steps: [f64; 2], likelihood: impl Fn(f64, f64) -> f64) -> (f64, f64) {
    let along = |step: f64| (1..=80).map(move |count| f64::from(count) * step);
    let grid = along(steps[0]).flat_map(|first| along(steps[1]).map(move |second| (first, second)));
    let scored = grid.map(|(first, second)| (likelihood(first, second), (first, second)));
    scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|best| best.1).unwrap_or_default()
}
