use outflank_engine::training::{Book, Fit, FitMargins, Openings, SelfPlay};
use outflank_shared::{Goal, Size};

use crate::values::{parse_goal, parse_size};

#[derive(clap::Args)]
pub struct Arguments {
    /// Squares along one side: 6, 8 or 10
    #[arg(long, global = true, default_value = "8", value_parser = parse_size)]
    size: Size,
    /// most or fewest
    #[arg(long, global = true, default_value = "most", value_parser = parse_goal)]
    goal: Goal,
    /// The same seed and inputs give the same output
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    #[command(subcommand)]
    step: Step,
}

#[derive(clap::Subcommand)]
enum Step {
    Play(SelfPlay),
    Fit(Fit),
    Margins(FitMargins),
    Openings(Openings),
    Book(Book),
}

pub fn run(&Arguments { size, goal, seed, ref step }: &Arguments) -> anyhow::Result<()> {
    match step {
        Step::Play(step) => step.run(size, goal, seed),
        Step::Fit(step) => step.run(size, seed),
        Step::Margins(step) => step.run(size, goal, seed),
        Step::Book(step) => step.run(size, goal),
        Step::Openings(step) => step.run(seed),
    }
}
