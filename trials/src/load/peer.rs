//! The same game on Colyseus, measured by a benchmark of its own.

use std::path::Path;
use std::process::Command;

use anyhow::Context;
use outflank_testkit::output;
use serde::Deserialize;

use super::play::Cost;
use super::{Measure, Row};

/// The line that the peer's benchmark prints. Each scenario fills in some of it.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Figures {
    moves_per_second: f64,
    cpu_us_per_move: f64,
    p50_ms: f64,
    p99_ms: f64,
    kib_per_connection: f64,
}

/// `None` for a measure that the peer's benchmark does not have.
pub fn measure(folder: &Path, measure: Measure) -> anyhow::Result<Option<Row>> {
    let (measure, figures) = match measure {
        Measure::Cpu => ("Rooms flat out", in_play(run(folder, "saturated")?)),
        Measure::Latency => ("Rooms paced", in_play(run(folder, "paced")?)),
        Measure::Idle => {
            ("Idle sockets", format!("{:.1} KiB a socket", run(folder, "idle")?.kib_per_connection))
        }
        _ => return Ok(None),
    };
    Ok(Some(Row { measure: measure.to_owned(), figures }))
}

fn run(folder: &Path, scenario: &str) -> anyhow::Result<Figures> {
    let mut command = Command::new("node");
    let printed = output(command.current_dir(folder).args(["bench.js", "colyseus", scenario]))?;
    let line = printed.lines().last().unwrap_or_default();
    serde_json::from_str(line).with_context(|| format!("the peer's benchmark printed {line:?}"))
}

fn in_play(figures: Figures) -> String {
    let cost = Cost {
        moves_a_second: figures.moves_per_second,
        node_us: figures.cpu_us_per_move,
        p50_ms: figures.p50_ms,
        p99_ms: figures.p99_ms,
        ..Cost::default()
    };
    cost.summary()
}
