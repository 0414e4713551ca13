use std::io::{self, Write};
use std::time::Instant;

use outflank_shared::{Position, Size, Start};
use serde_json::json;

use crate::Output;
use crate::values::{parse_size, parse_start};

#[derive(clap::Args)]
pub struct Arguments {
    /// Plies to look ahead; a pass is a ply
    #[arg(long, value_parser = clap::value_parser!(u32).range(0..=200))]
    depth: u32,
    /// Squares along one side: 6, 8 or 10
    #[arg(long, default_value = "8", value_parser = parse_size)]
    size: Size,
    /// standard, or open for an empty board
    #[arg(long, default_value = "standard", value_parser = parse_start)]
    start: Start,
}

pub fn run(arguments: &Arguments, output: Output) -> anyhow::Result<()> {
    let position = Position::start(arguments.size, arguments.start);
    let mut out = io::stdout().lock();
    if output == Output::Table {
        writeln!(out, "{:>5} {:>16} {:>9} {:>11}", "depth", "leaves", "seconds", "M leaves/s")?;
    }
    for depth in arguments.depth.min(1)..=arguments.depth {
        let started = Instant::now();
        let leaves = outflank_engine::perft(&position, depth);
        let seconds = started.elapsed().as_secs_f64();
        if output == Output::Json {
            writeln!(out, "{}", json!({"depth": depth, "leaves": leaves, "seconds": seconds}))?;
        } else {
            let speed = leaves as f64 / seconds.max(1e-9) / 1e6;
            writeln!(out, "{depth:>5} {leaves:>16} {seconds:>9.3} {speed:>11.1}")?;
        }
    }
    Ok(())
}
