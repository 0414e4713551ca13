use std::io::{self, Write};
use std::time::Duration;

use anyhow::Context;
use outflank_shared::Ply;
use serde_json::json;

use crate::Output;
use crate::engine_match::Opponent;
use crate::input::GameFile;

const TIMEOUT: Duration = Duration::from_secs(3600);

#[derive(clap::Args)]
pub struct Arguments {
    /// The command that starts the engine, such as "outflank-engine nboard"
    engine: String,
    #[command(flatten)]
    input: GameFile,
    /// The depth that the engine is set to
    #[arg(long, default_value_t = 15)]
    depth: u32,
}

pub fn run(arguments: &Arguments, output: Output) -> anyhow::Result<()> {
    let reading = arguments.input.read()?;
    let mut engine = Opponent::start(&arguments.engine, arguments.depth, TIMEOUT)?;
    let mut error = 0.0;
    let mut best_moves = 0;
    for (number, record) in (1..).zip(reading.records()) {
        let mut record = record.unpack();
        let best = record.move_scores.iter().map(|&(_, score)| score).max();
        let best =
            best.with_context(|| format!("position {number} has no scores, as an OBF file gives"))?;
        engine.set_game(&record.game)?;
        let value = engine.move_in(&mut record.game)?;
        let value = value
            .with_context(|| format!("{} gave no value for position {number}", engine.name()))?;
        let played = record.game.squares().next_back().map_or(Ply::Pass, Ply::Place);
        error += f64::from((value - best as f32).abs());
        best_moves += u32::from(record.move_scores.contains(&(played, best)));
    }
    let positions = reading.record_count();
    let error = error / positions as f64;
    let share = f64::from(best_moves) / positions as f64;
    let cpu_ms = engine.cpu_ms_per_move();
    let mut out = io::stdout().lock();
    if output == Output::Json {
        let row = json!({"positions": positions, "error": error, "best_moves": share, "cpu_ms_per_move": cpu_ms});
        return Ok(writeln!(out, "{row}")?);
    }
    write!(
        out,
        "{positions} positions: mean error {error:.2} discs, best moves {:.1}%",
        100.0 * share
    )?;
    Ok(writeln!(
        out,
        "{}",
        cpu_ms.map(|ms| format!(", {ms:.1} ms of CPU each")).unwrap_or_default()
    )?)
}
