use std::path::PathBuf;

use anyhow::ensure;
use fastrand::Rng;
use outflank_shared::{Color, Goal, Position, Size};

use super::samples;
use crate::board::{Board, Word};
use crate::eval::{DISC, Margins, Model};
use crate::search::{INFINITY, Iteration, Search, Task, Workspace};

/// Lopsided positions are far less predictable, and decide no games.
const CLOSE_GAME: i16 = 20 * DISC as i16;

/// Measures how well shallow searches predict deep ones, and stores the fit in the weights.
#[derive(clap::Args)]
pub struct FitMargins {
    /// A samples file to draw positions from
    samples: PathBuf,
    /// The weights file to update
    #[arg(long)]
    weights: PathBuf,
    #[arg(long, default_value_t = 1500, value_parser = clap::value_parser!(u32).range(50..))]
    positions: u32,
    /// The deepest search short of the end
    #[arg(long, default_value_t = 10)]
    depth: u32,
    /// Empty squares from which positions are solved
    #[arg(long, default_value_t = 20)]
    exact_from: u32,
}

impl FitMargins {
    /// Fits the margins, and rewrites the weights file with them.
    pub fn run(&self, size: Size, goal: Goal, seed: u64) -> anyhow::Result<()> {
        let mut weights = super::read_weights(size, &self.weights)?;
        let mut samples = samples::read::<u128>(size, &self.samples)?;
        let empties = |board: Board<u128>| size.area() - (board.own | board.other).count_ones();
        samples.retain(|sample| sample.label.abs() <= CLOSE_GAME && empties(sample.board) >= 10);
        ensure!(!samples.is_empty(), "{} has no close positions", self.samples.display());

        let model = Model::new(weights.clone());
        let mut random = Rng::with_seed(seed);
        let task = Task { size, goal, model: &model, stop: &|_| false };
        let mut workspace = Workspace::new(8, 1);
        let mut midgame = Regression::default();
        let mut ending = Regression::default();
        for done in 1..=self.positions {
            let board = samples[random.usize(..samples.len())].board;
            let position = position(size, board)?;
            let empties = empties(board);
            workspace.forget();
            workspace.search(task, &mut |search| {
                let values = self.values(search, &position, empties);
                for &(deep, value) in &values {
                    let fit = if deep == empties { &mut ending } else { &mut midgame };
                    let predicts = |&&(shallow, _): &&(u32, i32)| {
                        shallow < deep && (shallow == 0 || (deep - shallow) % 2 == 0)
                    };
                    for &(shallow, guess) in values.iter().filter(predicts) {
                        let terms = Margins::terms(size, empties, shallow, deep);
                        fit.add(terms, f64::from((value - guess).abs()) / f64::from(DISC));
                    }
                }
            });
            if done % 50 == 0 {
                eprint!("\r{done} of {} positions", self.positions);
            }
        }
        weights.margins = Margins { midgame: midgame.solve(), ending: ending.solve() };
        eprintln!("\n{:.2?}", weights.margins);
        super::replace(&self.weights, &weights.encode(&vec![0.0; weights.vectors.len()]))
    }

    /// The position's value at each depth.
    fn values(
        &self,
        search: &mut dyn Search,
        position: &Position,
        empties: u32,
    ) -> Vec<(u32, i32)> {
        // A little pruning makes deep searches affordable and hardly moves their values.
        let midgame =
            (0..=self.depth.min(empties - 5)).map(|depth| Iteration { depth, certainty: 2 });
        let exact = Iteration { depth: empties, certainty: Iteration::CERTAIN };
        let iterations = midgame.chain((empties <= self.exact_from).then_some(exact));
        let value = |iteration: Iteration| {
            Some((iteration.depth, search.value(position, iteration, -INFINITY, INFINITY)?))
        };
        iterations.filter_map(value).collect()
    }
}

fn position(size: Size, board: Board<u128>) -> anyhow::Result<Position> {
    let disc = |at| match (board.own.has(at), board.other.has(at)) {
        (true, _) => 'X',
        (_, true) => 'O',
        _ => '-',
    };
    Ok(Position::from_board(&(0..size.area()).map(disc).collect::<String>(), Color::Black)?)
}

const TERMS: usize = 7;

/// The normal equations of a least-squares fit, with the right-hand side as the last column.
#[derive(Default)]
struct Regression([[f64; TERMS + 1]; TERMS]);

impl Regression {
    fn add(&mut self, terms: [f32; TERMS], absolute_error: f64) {
        // For a normal distribution, this turns the mean absolute error into the deviation.
        let deviation = absolute_error * std::f64::consts::FRAC_PI_2.sqrt();
        for (row, term) in self.0.iter_mut().zip(terms) {
            for (sum, other) in
                row.iter_mut().zip(terms.map(f64::from).into_iter().chain([deviation]))
            {
                *sum += f64::from(term) * other;
            }
        }
    }

    fn solve(self) -> [f32; TERMS] {
        let mut rows = self.0;
        for at in 0..TERMS {
            // A small ridge penalty keeps the coefficients of unused terms at zero.
            rows[at][at] += 0.01;
            let pivot = rows[at].map(|entry| entry / rows[at][at]);
            for row in &mut rows {
                *row = std::array::from_fn(|column| row[column] - row[at] * pivot[column]);
            }
            rows[at] = pivot;
        }
        rows.map(|row| row[TERMS] as f32)
    }
}
