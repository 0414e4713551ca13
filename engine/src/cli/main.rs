//! The `outflank-engine` command: one file for each subcommand.

mod convert;
mod engine_match;
mod input;
mod nboard;
mod perft;
mod puzzles;
mod review;
mod solve;
mod train;
mod values;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Outflank's Reversi engine.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Print one JSON object a line in place of a table
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the leaves of the game tree, to check and time move generation
    Perft(perft::Arguments),
    /// Find the best move and the final score under perfect play
    Solve(solve::Arguments),
    /// Speak the NBoard protocol on standard input and output, for Reversi GUIs
    Nboard(nboard::Arguments),
    /// Play two NBoard engines against each other from paired openings
    Match(engine_match::Arguments),
    /// Make the evaluation's weights and the balanced openings
    Train(train::Arguments),
    /// Write the games of a file as transcripts, GGF or PGN
    Convert(convert::Arguments),
    /// Show what each move of a game lost, and which moves decided it
    Review(review::Arguments),
    /// Make endgame puzzles from the engine's own games, as OBF
    Puzzles(puzzles::Arguments),
}

/// The form in which a command prints its results.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Output {
    Table,
    Json,
}

fn main() -> ExitCode {
    let Arguments { json, command } = Arguments::parse();
    let output = if json { Output::Json } else { Output::Table };
    let outcome = match command {
        Command::Perft(arguments) => perft::run(&arguments, output),
        Command::Solve(arguments) => solve::run(&arguments, output),
        Command::Nboard(arguments) => nboard::run(&arguments),
        Command::Match(arguments) => engine_match::run(&arguments, output),
        Command::Train(arguments) => train::run(&arguments),
        Command::Puzzles(arguments) => puzzles::run(&arguments, output),
        Command::Convert(arguments) => convert::run(&arguments, output),
        Command::Review(arguments) => review::run(&arguments, output),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Output piped into `head` ends early, and that is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
