use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use outflank_trials::{faults, load};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::signal::unix::{SignalKind, signal};
use tokio::task::spawn_blocking;

/// Load and fault runs against Outflank servers that it starts itself, on loopback.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// The server to try. Repeat it to compare several [default: the `outflank` beside this program]
    #[arg(long, value_name = "FILE", global = true)]
    server: Vec<PathBuf>,

    #[command(subcommand)]
    trial: Trial,
}

#[derive(Subcommand)]
enum Trial {
    /// Measure CPU, latency and memory, and print a table
    Load(load::Load),
    /// Play across two nodes while they, Redis and PostgreSQL are killed, paused and cut off
    Faults(faults::Faults),
    /// The bare server that `load echo` starts
    #[command(hide = true)]
    Echo { port: u16 },
}

#[tokio::main(flavor = "multi_thread", worker_threads = 1)]
async fn main() -> ExitCode {
    match run(Cli::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("outflank-trials: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(cli: Cli) -> anyhow::Result<()> {
    let maximum = getrlimit(Resource::Nofile).maximum;
    // Where the limit cannot be raised, small runs still work and large ones say what they lack.
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    let mut servers = cli.server;
    if servers.is_empty() {
        servers.push(std::env::current_exe()?.with_file_name("outflank"));
    }
    let trial = async {
        match cli.trial {
            Trial::Load(load) => load::run(&servers, load, |line| println!("{line}")).await,
            Trial::Echo { port } => spawn_blocking(move || load::serve_echo(port)).await?,
            Trial::Faults(plan) => {
                for server in &servers {
                    let report = faults::run(server, &plan, |note| eprintln!("{note}")).await?;
                    println!("{report}");
                    anyhow::ensure!(report.violations.is_empty(), "the checker found violations");
                }
                Ok(())
            }
        }
    };
    // Dropping a trial stops every program that it started, even a paused one.
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        outcome = trial => outcome,
        _ = tokio::signal::ctrl_c() => anyhow::bail!("interrupted"),
        _ = terminate.recv() => anyhow::bail!("terminated"),
    }
}
