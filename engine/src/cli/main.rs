//! The `outflank-engine` command: one file for each subcommand.

mod beginners;
mod calibrate;
mod convert;
mod engine_match;
mod exam;
mod input;
mod nboard;
mod perft;
mod puzzles;
mod reasons;
mod review;
mod solve;
mod themes;
mod train;
mod values;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// It asks for huge pages. With small ones, a search waits on the page tables much of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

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
    /// Make the evaluation's weights, the balanced openings and the books
    Train(train::Arguments),
    /// Write the games of a file as transcripts, GGF or PGN
    Convert(convert::Arguments),
    /// Show what each move of a game lost, and which moves decided it
    Review(review::Arguments),
    /// Make endgame puzzles from the engine's own games, as OBF
    Puzzles(puzzles::Arguments),
    /// Make a puzzle set for each of the review's reasons, as JSON lines
    Themes(themes::Arguments),
    /// Measure an NBoard engine's values and moves on solved positions
    Exam(exam::Arguments),
    /// Count the reasons that reviews give for the deciding moves of beginners' games
    Reasons(reasons::Arguments),
    /// Fit the review's chances and accuracy to the results of a file's games
    Calibrate(calibrate::Arguments),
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
        Command::Themes(arguments) => themes::run(&arguments),
        Command::Exam(arguments) => exam::run(&arguments, output),
        Command::Reasons(arguments) => reasons::run(&arguments, output),
        Command::Calibrate(arguments) => calibrate::run(&arguments, output),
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
