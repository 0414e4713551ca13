//! The `match` command.

mod opponent;
mod score;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, ensure};
use outflank_engine::balanced_opening;
use outflank_shared::{Color, Game, Goal, Size, Start, Variant};
use serde_json::json;

use crate::Output;
use crate::values::{parse_goal, parse_size, parse_start};
pub use opponent::Opponent;
use score::Score;

#[derive(clap::Args)]
pub struct Arguments {
    /// The command that starts the first engine, such as "outflank-engine nboard --level hard"
    first: String,
    /// The command that starts the second engine
    second: String,
    /// An even number: each opening is played with both colours
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// The depth that both engines are set to, or one for each, as in 12,14
    #[arg(long, default_value = "12", value_delimiter = ',')]
    depth: Vec<u32>,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Seconds to wait for an engine's answer
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// Squares along one side: 6, 8 or 10
    #[arg(long, default_value = "8", value_parser = parse_size)]
    size: Size,
    /// most or fewest
    #[arg(long, default_value = "most", value_parser = parse_goal)]
    goal: Goal,
    /// standard, or open for an empty board
    #[arg(long, default_value = "standard", value_parser = parse_start)]
    start: Start,
}

pub fn run(arguments: &Arguments, output: Output) -> anyhow::Result<()> {
    let &Arguments { games, size, goal, start, ref depth, .. } = arguments;
    ensure!(games % 2 == 0, "--games must be even, as each opening is played with both colours");
    ensure!(depth.len() <= 2, "--depth takes one depth, or one for each engine");
    let timeout = Duration::from_secs(arguments.timeout.into());
    let mut engines = [
        Opponent::start(&arguments.first, depth[0], timeout)?,
        Opponent::start(&arguments.second, depth[depth.len() - 1], timeout)?,
    ];
    let mut random = fastrand::Rng::with_seed(arguments.seed);
    let mut score = Score::default();
    let mut out = io::stdout().lock();
    if output == Output::Table {
        writeln!(out, " game  first is  margin  running score")?;
    }
    for pair in 0..games / 2 {
        let opening = opening(Variant { size, goal, start }, &mut random)?;
        for (number, color) in (2 * pair + 1..).zip(Color::ALL) {
            let game = play(&mut engines, color, opening.clone())
                .with_context(|| format!("in game {number}"))?;
            let counts = game.outcome().context("the game is unfinished")?.score;
            let lead = counts[color] as i32 - counts[!color] as i32;
            let margin = if goal == Goal::Most { lead } else { -lead };
            score.add(margin);
            if output == Output::Json {
                let moves: String = game.squares().map(|square| square.to_string()).collect();
                let row = json!({"game": number, "first": color, "margin": margin, "moves": moves});
                writeln!(out, "{row}")?;
            } else {
                let color = color.as_str();
                let percent = 100.0 * score.share();
                writeln!(out, "{number:>5}  {color:<8}  {margin:>+6}  {percent:>12.1}%")?;
            }
        }
    }
    summarise(&mut out, &engines, &score, output)
}

/// A balanced opening where the variant has them, and random moves where it does not.
fn opening(variant: Variant, random: &mut fastrand::Rng) -> anyhow::Result<Game> {
    if variant == Variant::default() {
        return Ok(Game::replay(variant, balanced_opening(random.u64(..)))?);
    }
    let mut game = Game::new(variant);
    let discs = u32::from(variant.size.side()) + 2;
    while variant.size.area() - game.position().empties().len() < discs
        && let Some(square) = random.choice(Vec::from_iter(game.position().legal_moves().iter()))
    {
        game.play(square)?;
    }
    Ok(game)
}

fn play(engines: &mut [Opponent; 2], first_is: Color, mut game: Game) -> anyhow::Result<Game> {
    engines.iter_mut().try_for_each(|engine| engine.set_game(&game))?;
    while let Some(mover) = game.turn() {
        let made = game.plies().len();
        engines[usize::from(mover != first_is)].move_in(&mut game)?;
        for &ply in &game.plies()[made..] {
            engines.iter_mut().try_for_each(|engine| engine.tell(ply))?;
        }
    }
    Ok(game)
}

fn summarise(
    out: &mut impl Write,
    engines: &[Opponent; 2],
    score: &Score,
    output: Output,
) -> anyhow::Result<()> {
    let [wins, draws, losses] = score.results();
    let [low, high] = score.interval();
    let share = score.share();
    let margin = score.mean_margin();
    let [first, second] = engines.each_ref().map(Opponent::name);
    let cpu_ms = engines.each_ref().map(Opponent::cpu_ms_per_move);
    if output == Output::Json {
        let summary = json!({
            "engines": [first, second], "wins": wins, "draws": draws, "losses": losses,
            "score": share, "interval": [low, high], "margin": margin, "cpu_ms_per_move": cpu_ms,
        });
        return Ok(writeln!(out, "{summary}")?);
    }
    let [share, low, high] = [share, low, high].map(|share| 100.0 * share);
    writeln!(out, "\n{first} against {second}: {wins} won, {draws} drawn, {losses} lost")?;
    writeln!(out, "Score {share:.1}% (95% confidence: {low:.1}% to {high:.1}%)")?;
    writeln!(out, "Mean margin {margin:+.2} discs")?;
    if let [Some(ours), Some(theirs)] = cpu_ms {
        writeln!(out, "CPU time a move: {ours:.1} ms against {theirs:.1} ms")?;
    }
    Ok(())
}
