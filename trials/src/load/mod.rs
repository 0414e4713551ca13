//! The load benchmark. Every measure gets a fresh server, and any error ends the run.

mod clients;
mod echo;
mod explorer;
mod home;
mod lobby;
mod measures;
mod memory;
mod peer;
mod play;
mod slow_games;
mod table;
mod tournament;

use std::path::PathBuf;

use clap::{Args, ValueEnum};

pub use echo::serve_echo;
use measures::Bench;

/// What a load run measures, and for how long.
#[derive(Args)]
pub struct Load {
    /// What to measure [default: everything]
    pub measures: Vec<Measure>,

    /// A folder whose `node bench.js colyseus SCENARIO` is run in turn with each measure
    #[arg(long, value_name = "DIR")]
    pub peer: Option<PathBuf>,

    /// How long each measure of CPU and latency lasts
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u64).range(1..=120))]
    pub seconds: u64,

    /// Divides every count of rooms, sockets and games, for a quick look
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=200))]
    pub shrink: u8,
}

/// One or two rows of the table.
#[derive(Clone, Copy, ValueEnum)]
pub enum Measure {
    /// CPU a move, with 200 rooms flat out
    Cpu,
    /// From a move to the opponent, at 1,000 moves a second
    Latency,
    /// The same two with Redis
    Redis,
    /// The same two on a cluster: one node and one shard, then four nodes and three shards
    Cluster,
    /// The same two on a bare echo server
    Echo,
    /// Memory an idle socket
    Idle,
    /// 1,000 idle home pages, beside 1,000 idle sockets in rooms
    Home,
    /// Games beside a lobby of 5,000 and 100,000 slow games, beside a tenth of that, and alone
    Lobby,
    /// A Swiss tournament of 256 bots and nine rounds, with a wall
    Tournament,
    /// Importing 2,000 and 137,000 games, and the explorer's queries on each
    Explorer,
    /// 1,000 and 10,000 sockets in play
    Sockets,
    /// 500 and 5,000 spectators in one room
    Spectators,
    /// Memory after an hour's worth of games
    Hour,
}

/// What one measure found on one server.
struct Row {
    measure: String,
    figures: String,
}

/// Runs each measure on each server in turn, so that a busy machine slows them alike. `print` gets
/// the lines of a Markdown table as they come.
pub async fn run(
    servers: &[PathBuf],
    load: Load,
    mut print: impl FnMut(String),
) -> anyhow::Result<()> {
    print("| Measure | Server | Figures | Load average |\n|---|---|---|---|".to_owned());
    let mut print_row = |server: &str, Row { measure, figures }| {
        print(format!("| {measure} | {server} | {figures} | {} |", load_average()));
    };
    let measures =
        if load.measures.is_empty() { Measure::value_variants() } else { &load.measures };
    for &measure in measures {
        for server in servers {
            for row in (Bench { server, load: &load }).run(measure).await? {
                let is_echo = matches!(measure, Measure::Echo);
                print_row(&if is_echo { "Echo".into() } else { server.to_string_lossy() }, row);
            }
        }
        if let Some(folder) = &load.peer
            && let Some(row) = peer::measure(folder, measure)?
        {
            print_row("Colyseus", row);
        }
    }
    Ok(())
}

fn load_average() -> String {
    let averages = std::fs::read_to_string("/proc/loadavg").unwrap_or_default();
    averages.split(' ').next().unwrap_or_default().to_owned()
}
