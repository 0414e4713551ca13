use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use outflank_engine::{Analysis, Budget, Engine, Limit, Scope};
use outflank_shared::{Color, Ply};

use super::Arguments;
use super::game::{GuiGame, ply_name};

const DEFAULT_DEPTH: u32 = 16;
/// Solving this many more squares than the depth takes about as long as a search of that depth.
const SOLVES_BEYOND_DEPTH: u32 = 6;

pub struct Session<'a> {
    arguments: &'a Arguments,
    engine: Engine,
    budget: Budget,
    /// `None` after a game that could not be read: an answer would be for another position.
    game: Option<GuiGame>,
    depth: u32,
    random: fastrand::Rng,
}

fn say(line: std::fmt::Arguments) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

impl<'a> Session<'a> {
    pub fn new(arguments: &'a Arguments, budget: Budget) -> Self {
        let engine = Engine::with_resources(arguments.table_mb.into(), arguments.threads.into());
        let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let game = Some(GuiGame::new());
        let random = fastrand::Rng::with_seed(seed);
        Self { arguments, engine, budget, game, depth: DEFAULT_DEPTH, random }
    }

    /// Carries out one command. If it fails, the cause goes to the GUI's status line.
    pub fn handle(&mut self, line: &str) -> anyhow::Result<()> {
        match self.try_command(line) {
            Err(error) if !error.is::<io::Error>() => {
                say(format_args!("status Error: {}", format!("{error:#}").replace('\n', " ")))
            }
            outcome => outcome,
        }
    }

    fn try_command(&mut self, line: &str) -> anyhow::Result<()> {
        let (command, rest) = first_word(line);
        match (command, first_word(rest)) {
            ("nboard", _) => match self.arguments.level {
                Some(level) => say(format_args!("set myname Outflank-{level}")),
                None => say(format_args!("set myname Outflank")),
            },
            ("set", ("depth", depth)) => {
                self.depth = depth.parse().ok().context("the depth must be a whole number")?;
                Ok(())
            }
            ("set", ("game", ggf)) => {
                self.game = None;
                self.game = Some(GuiGame::from_ggf(ggf)?);
                Ok(())
            }
            ("move", _) => self.game.as_mut().context(NO_GAME)?.play(rest),
            ("go", _) => self.go(),
            ("hint", (count, _)) => self.hint(count.parse().unwrap_or(1)),
            ("analyze", _) => self.analyse_game(),
            ("ping", _) => say(format_args!("pong {rest}")),
            ("learn", _) => say(format_args!("learned")),
            // The protocol says to ignore unknown commands. `set contempt` is ignored too, since it
            // would change the book's values, which are fixed.
            _ => Ok(()),
        }
    }

    fn limit(&self) -> Limit {
        Limit::depth(self.depth).exact_from(self.depth.saturating_add(SOLVES_BEYOND_DEPTH))
    }

    fn go(&mut self) -> anyhow::Result<()> {
        let game = self.game.as_ref().context(NO_GAME)?;
        let started = Instant::now();
        let position = game.position;
        let goal = game.goal;
        let mut budget = self.budget.clone();
        if let Some(clock) = game.clock() {
            budget = budget.clock(clock.remaining, clock.increment);
        }
        let (square, discs) = if position.legal_moves().len() <= 1 {
            (position.legal_moves().iter().next(), None)
        } else if let Some(level) = self.arguments.level {
            (self.engine.choose(&position, goal, level, self.random.u64(..), &budget), None)
        } else {
            let (limit, budget) = match (self.arguments.move_ms, self.arguments.nodes) {
                (Some(time), _) => (Limit::EXACT, budget.move_time(Duration::from_millis(time))),
                (_, Some(nodes)) => (Limit::nodes(nodes), budget),
                _ => (self.limit(), budget),
            };
            let analysis = self.think(Scope::Best, limit, &budget)?;
            (analysis.moves.first().map(|best| best.square), Some(analysis.discs))
        };
        let name = ply_name(square.map_or(Ply::Pass, Ply::Place));
        let discs = discs.map(|discs| format!("{discs:.2}")).unwrap_or_default();
        say(format_args!("=== {name}/{discs}/{:.3}", started.elapsed().as_secs_f64()))
    }

    fn hint(&mut self, count: usize) -> anyhow::Result<()> {
        ensure!(!self.game.as_ref().context(NO_GAME)?.position.is_over(), "the game is over");
        say(format_args!("status Thinking"))?;
        self.think(Scope::Top(count), self.limit(), &self.budget.clone())?;
        say(format_args!("status"))
    }

    /// Analyses the position, and shows each iteration as it ends.
    fn think(&mut self, scope: Scope, limit: Limit, budget: &Budget) -> anyhow::Result<Analysis> {
        let GuiGame { position, goal, .. } = self.game.as_ref().context(NO_GAME)?;
        let started = Instant::now();
        let mut shown = Ok(());
        let report = &mut |iteration: &Analysis| shown = show(iteration);
        let analysis = self.engine.analyse_live(position, *goal, scope, limit, budget, report);
        shown?;
        say(format_args!("nodestats {} {:.3}", analysis.nodes, started.elapsed().as_secs_f64()))?;
        Ok(analysis)
    }

    /// Values every position of the game, from the last to the first. NBoard plots these values as
    /// they come, on a graph in which up is good for Black.
    fn analyse_game(&mut self) -> anyhow::Result<()> {
        let game = self.game.as_ref().context(NO_GAME)?;
        let limit = self.limit();
        let positions = [game.history.as_slice(), &[game.position]].concat();
        for (plies, position) in positions.iter().enumerate().rev() {
            let found = self.engine.analyse(position, game.goal, Scope::Best, limit, &self.budget);
            if self.budget.is_cancelled() {
                break;
            }
            // A subtraction, since a negated zero would be printed as -0.00.
            let for_black =
                if position.turn() == Color::Black { found.discs } else { 0.0 - found.discs };
            say(format_args!("analysis {plies} {for_black:.2}"))?;
        }
        Ok(())
    }
}

const NO_GAME: &str = "the last game could not be read; set another";

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim_start())
}

fn show(iteration: &Analysis) -> anyhow::Result<()> {
    let depth = if iteration.exact { "100%".into() } else { iteration.depth.to_string() };
    if iteration.moves.is_empty() {
        say(format_args!("search PA {:.2} 0 {depth}", iteration.discs))?;
    }
    for found in &iteration.moves {
        let line: Vec<String> = found.line.iter().copied().map(ply_name).collect();
        say(format_args!("search {} {:.2} 0 {depth}", line.join("-"), found.discs))?;
    }
    Ok(())
}
