use std::collections::BTreeMap;
use std::io::{self, Write};

use outflank_engine::Engine;
use outflank_shared::review::{Cause, deciding_moves};
use outflank_shared::{Goal, Size, Variant};
use serde_json::json;

use crate::values::{parse_goal, parse_size};
use crate::{Output, beginners};

#[derive(clap::Args)]
pub struct Arguments {
    /// Games that a greedy player and Easy play against Normal and Hard. Their losses are reviewed
    #[arg(long, default_value_t = 80, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The first game's seed
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Squares along one side: 6, 8 or 10
    #[arg(long, default_value = "8", value_parser = parse_size)]
    size: Size,
    /// most or fewest
    #[arg(long, default_value = "most", value_parser = parse_goal)]
    goal: Goal,
}

pub fn run(
    &Arguments { games, seed, size, goal }: &Arguments,
    output: Output,
) -> anyhow::Result<()> {
    let mut engine = Engine::new();
    let mut counts = BTreeMap::<&str, u32>::new();
    let mut out = io::stdout().lock();
    for seed in (u64::from(seed)..).take(games as usize) {
        let (game, beginner) =
            beginners::play(&mut engine, Variant { size, goal, ..Variant::default() }, seed)?;
        if game.outcome().is_none_or(|outcome| outcome.winner != Some(!beginner)) {
            continue;
        }
        let moves = engine.review(&game, &mut |_, _| {});
        for mistake in deciding_moves(&moves).into_iter().filter(|it| it.color == beginner) {
            *counts.entry(mistake.cause.as_ref().map_or("none", Cause::key)).or_default() += 1;
            if output == Output::Json {
                let before: String =
                    game.squares().take(mistake.number - 1).map(|it| it.to_string()).collect();
                let row = json!({"seed": seed, "before": before, "reason": mistake.reason(), "review": mistake});
                writeln!(out, "{row}")?;
            }
        }
    }
    if output == Output::Table {
        let all: u32 = counts.values().sum();
        let mut rows = Vec::from_iter(counts);
        rows.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        for (cause, count) in rows {
            writeln!(
                out,
                "{cause:<20} {count:>5} {:>6.1}%",
                100.0 * f64::from(count) / f64::from(all)
            )?;
        }
        writeln!(out, "{:<20} {all:>5}", "deciding moves")?;
    }
    Ok(())
}
