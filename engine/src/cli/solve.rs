use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use outflank_engine::{Analysis, Budget, Engine, Limit, Scope};
use outflank_shared::notation::Record;
use outflank_shared::{Ply, Position};
use serde_json::json;

use crate::Output;
use crate::input::GameFile;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: GameFile,
    /// Threads that search each position
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// The size of the transposition table
    #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..=16_384))]
    table_mb: u16,
}

/// Beyond this many empty squares, a solution takes hours or far more.
const LONG_WAIT: u32 = 34;

pub fn run(arguments: &Arguments, output: Output) -> anyhow::Result<()> {
    let reading = arguments.input.read()?;
    let count = reading.record_count();
    let mut engine = Engine::with_resources(arguments.table_mb.into(), arguments.threads.into());
    let mut out = io::stdout().lock();
    if output == Output::Table {
        let columns = format!("{:>14} {:>9} {:>9}", "nodes", "seconds", "M nodes/s");
        writeln!(out, "   # empty move score {columns}  line")?;
    }
    let mut all_nodes = 0;
    let mut all_seconds = 0.0;
    for (number, record) in (1..).zip(reading.records()) {
        let record = record.unpack();
        let position = position_of(&record);
        let started = Instant::now();
        let empties = position.empties().len();
        if empties > LONG_WAIT && !position.is_over() {
            eprintln!("note: position {number} has {empties} empty squares, and may never finish");
        }
        let goal = record.game.variant().goal;
        let budget = Budget::default();
        let report = &mut |iteration: &Analysis| show_progress(number, count, iteration);
        engine.forget();
        let solved =
            engine.analyse_live(&position, goal, Scope::Best, Limit::EXACT, &budget, report);
        let nodes = solved.nodes;
        let seconds = started.elapsed().as_secs_f64();
        all_nodes += nodes;
        all_seconds += seconds;
        let pass = (!position.is_over()).then_some(Ply::Pass);
        let line = solved.moves.first().map_or(pass.as_slice(), |best| &best.line);
        let best = line.first();
        let score = solved.discs as i32;
        if output == Output::Json {
            let row = json!({
                "move": best, "score": score, "nodes": nodes, "seconds": seconds, "line": line,
            });
            writeln!(out, "{row}")?;
        } else {
            let best = best.map_or("-".into(), Ply::to_string);
            let line = line.iter().map(Ply::to_string).collect::<Vec<_>>().join(" ");
            let work = work(nodes, seconds);
            writeln!(out, "{number:>4} {empties:>5} {best:>4} {score:>+5} {work}  {line}")?;
        }
    }
    if output == Output::Table && count > 1 {
        writeln!(out, "{:<21} {}", " all", work(all_nodes, all_seconds))?;
    }
    Ok(())
}

/// The position after a record's moves. One that is given without moves is solved for the side
/// that it names, even if that side must pass.
fn position_of(Record { game, .. }: &Record) -> Position {
    if game.squares().next().is_none() { game.position_after(0) } else { *game.position() }
}

fn work(nodes: u64, seconds: f64) -> String {
    format!("{nodes:>14} {seconds:>9.3} {:>9.1}", nodes as f64 / seconds.max(1e-9) / 1e6)
}

/// One line on a terminal, rewritten after each iteration and cleared by the last.
fn show_progress(number: usize, count: usize, iteration: &Analysis) {
    if !io::stderr().is_terminal() {
        return;
    }
    eprint!("\r\x1b[K");
    if !iteration.exact {
        let best = iteration.moves.first().map_or("pass".into(), |best| best.square.to_string());
        let depth = iteration.depth;
        let discs = iteration.discs;
        let millions = iteration.nodes / 1_000_000;
        eprint!("{number} of {count}: depth {depth}, {best} about {discs:+.1}, {millions} M nodes");
    }
}
