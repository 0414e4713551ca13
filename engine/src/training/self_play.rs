use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use fastrand::Rng;
use outflank_shared::{Goal, Position, Size, Start};

use super::samples::{self, Sample};
use crate::board::Board;
use crate::eval::{DISC, Model};
use crate::search::{Iteration, Root, Search, Task, Workspace};

/// Games between writes to the file.
const BATCH: u32 = 2000;

/// Plays games, and labels their positions.
#[derive(clap::Args)]
pub struct SelfPlay {
    /// The weights that play; without them only the solved endings know anything
    #[arg(long)]
    weights: Option<PathBuf>,
    #[arg(long)]
    games: u32,
    /// Moves that each search looks ahead
    #[arg(long, default_value_t = 4)]
    depth: u32,
    /// Empty squares from which positions are solved
    #[arg(long, default_value_t = 12)]
    exact_from: u32,
    /// The percentage of a label that comes from the next position's label, not its own search
    #[arg(long, default_value_t = 80, value_parser = clap::value_parser!(u32).range(..=100))]
    lambda: u32,
    /// The leader plays one move in this many at random: a search mostly meets bad moves
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..))]
    error_odds: u32,
    /// The samples file to write
    #[arg(long)]
    out: PathBuf,
}

struct Game {
    position: Position,
    /// Moves are random until there are this many discs.
    random_until: u32,
    stays_close: bool,
    steps: Vec<Step>,
}

impl Game {
    fn new(size: Size, random: &mut Rng) -> Self {
        let start = if random.u32(..16) == 0 { Start::Open } else { Start::Standard };
        // Most games leave the random opening early, and a few stay in it for half the game.
        let longest = if random.u32(..8) == 0 { size.area() / 2 } else { size.area() / 6 };
        let random_until = 6 + random.u32(..longest);
        let stays_close = random.u32(..6) != 0;
        Self {
            position: Position::start(size, start),
            random_until,
            stays_close,
            steps: Vec::new(),
        }
    }
}

struct Step {
    position: Position,
    value: i32,
    /// Whether this label should draw on the next position's: the best move was played, and the
    /// value is not exact.
    looks_ahead: bool,
}

impl SelfPlay {
    /// Plays the games, and writes their samples.
    pub fn run(&self, size: Size, goal: Goal, seed: u64) -> anyhow::Result<()> {
        let read = |path: &PathBuf| super::read_weights(size, path);
        let model = Model::new(self.weights.as_ref().map_or(Ok(super::untrained(size)), read)?);
        let unwritable = || format!("cannot write {}", self.out.display());
        let mut file = File::create(&self.out).with_context(unwritable)?;
        let task = Task { size, goal, model: &model, stop: &|_| false };
        let mut workspace = Workspace::new(1, 1);
        let mut random = Rng::with_seed(seed);
        let mut pending = samples::header(size);
        let mut nodes = 0;
        for first in (0..self.games).step_by(BATCH as usize) {
            let count = BATCH.min(self.games - first);
            for _ in 0..count {
                let mut game = Game::new(size, &mut random);
                workspace.search(task, &mut |search| {
                    while !game.position.is_over() {
                        self.advance(&mut game, search, &mut random);
                    }
                    nodes += search.nodes();
                });
                self.label(&game.steps, &mut pending);
            }
            file.write_all(&std::mem::take(&mut pending)).with_context(unwritable)?;
            eprint!("\r{} of {} games, {} M nodes", first + count, self.games, nodes / 1_000_000);
        }
        eprintln!();
        Ok(())
    }

    fn advance(&self, game: &mut Game, search: &mut dyn Search, random: &mut Rng) {
        if game.position.legal_moves().is_empty() {
            game.position = game.position.passed();
        }
        let mut root = Root::new(&game.position, 1);
        let discs = game.position.size().area() - root.empties;
        let solved = root.empties <= self.exact_from;
        // The first few positions recur in every game, and a share of them is plenty.
        let searched = discs >= 10 || (discs >= 4 && random.u32(..1 << (10 - discs)) == 0);
        if searched {
            let depth = if solved { root.empties } else { self.depth };
            for iteration in Iteration::schedule(root.empties, depth) {
                root.search(search, iteration);
            }
        }
        // In most games only the leader plays random moves, because close positions are the ones
        // worth learning.
        let may_err = !game.stays_close || root.moves[0].value > -2 * DISC;
        let errs = discs < game.random_until || random.u32(..self.error_odds) == 0;
        let count = root.moves.len() as u32;
        let choice = if !searched || errs && may_err { random.u32(..count) as usize } else { 0 };
        if searched {
            let looks_ahead = choice == 0 && !solved && discs >= 9;
            let position = game.position;
            let value = root.moves[0].value;
            game.steps.push(Step { position, value, looks_ahead });
        }
        game.position = root.moves[choice].after;
    }

    /// Labels a game from its end backwards, so that what the solver knows reaches the opening.
    fn label(&self, steps: &[Step], out: &mut Vec<u8>) {
        let mut next: Option<(&Position, f32)> = None;
        for Step { position, value, looks_ahead } in steps.iter().rev() {
            let mut label = *value as f32;
            if *looks_ahead && let Some((later, theirs)) = next {
                let later = if later.turn() == position.turn() { theirs } else { -theirs };
                label += self.lambda as f32 / 100.0 * (later - label);
            }
            next = Some((position, label));
            let sample = Sample { board: Board::of(position), label: label.round() as i16 };
            samples::encode(position.size(), sample, out);
        }
    }
}
