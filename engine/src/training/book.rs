use std::collections::{HashMap, hash_map};
use std::path::PathBuf;

use anyhow::{bail, ensure};
use outflank_shared::opening::Opening;
use outflank_shared::{Color, Goal, Position, Size, Square, Start, Symmetry};

use crate::book::{self, Entry, HEADER, SIX_SOLVED_FROM};
use crate::{Budget, Engine, Limit, Scope};

/// The moves that are valued in each position of the 8×8 book.
const MOVES_KEPT: usize = 3;
/// A line is extended in the order of what its moves lose, plus this many discs for each of them.
const COST_OF_A_MOVE: f32 = 0.3;

/// Makes an opening book with the built-in weights: by search on 8×8, and by proof on 6×6.
#[derive(clap::Args)]
pub struct Book {
    /// Positions in the 8×8 book
    #[arg(long, default_value_t = 1200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    positions: u32,
    /// Moves that each of their searches looks ahead
    #[arg(long, default_value_t = 15)]
    depth: u32,
    /// The book file to write
    #[arg(long)]
    out: PathBuf,
}

/// By standard position, the moves on that board with their values, best first.
type Pages = HashMap<Position, Vec<(Square, f32)>>;

impl Book {
    /// Makes the book, and writes it.
    pub fn run(&self, size: Size, goal: Goal) -> anyhow::Result<()> {
        let mut engine = Engine::with_resources(256, 1);
        let start = Symmetry::standard(&Position::start(size, Start::Standard));
        let mut pages = Pages::new();
        match (size, goal) {
            (Size::Six, Goal::Most) => {
                Color::ALL.into_iter().for_each(|side| prove(&mut engine, &mut pages, start, side));
            }
            (Size::Eight, Goal::Most) => self.grow(&mut engine, &mut pages, start),
            _ => bail!("there are books for 6×6 and 8×8 only, where the most discs win"),
        }
        eprintln!();
        super::replace(&self.out, &encode(&pages)?)
    }

    /// Values the named openings, and then always the cheapest position that the book leads to.
    fn grow(&self, engine: &mut Engine, pages: &mut Pages, start: Position) {
        let games = Vec::from_iter(Opening::all().map(Opening::game));
        let named = games
            .iter()
            .flat_map(|game| (0..=game.plies().len()).map(|ply| game.position_after(ply)));
        let mut named = named.map(|position| Symmetry::standard(&position));
        while pages.len() < self.positions as usize {
            let next = named.find(|position| !pages.contains_key(position));
            let Some(position) = next.or_else(|| cheapest_leaf(pages, start)) else { break };
            let limit = Limit::depth(self.depth);
            let found = engine.analyse(
                &position,
                Goal::Most,
                Scope::Top(MOVES_KEPT),
                limit,
                &Budget::default(),
            );
            pages.insert(position, found.moves.iter().map(|it| (it.square, it.discs)).collect());
            back_up(pages);
            eprint!("\r{} of {} positions", pages.len(), self.positions);
        }
    }
}

/// The standard position after a move. Passes are left in it, and no line of the book has one.
fn after(mut position: Position, square: Square) -> Position {
    position.play(square).expect("a book's moves are legal");
    Symmetry::standard(&position)
}

/// Gives each move that leads to a page the value of that page's best move.
fn back_up(pages: &mut Pages) {
    let mut positions = Vec::from_iter(pages.keys().copied());
    positions.sort_by_key(|position| position.empties().len());
    for position in positions {
        let mut moves = pages[&position].clone();
        for (square, discs) in &mut moves {
            let reply = pages.get(&after(position, *square)).and_then(|replies| replies.first());
            *discs = reply.map_or(*discs, |(_, theirs)| -theirs);
        }
        moves.sort_by(|one, other| other.1.total_cmp(&one.1));
        pages.insert(position, moves);
    }
}

fn cheapest_leaf(pages: &Pages, start: Position) -> Option<Position> {
    let mut cheapest: Option<(f32, Position)> = None;
    let mut costs = HashMap::new();
    let mut waiting = vec![(0.0, start)];
    while let Some((cost, position)) = waiting.pop() {
        let is_dearer = |other: f32| other <= cost;
        if cheapest.is_some_and(|it| is_dearer(it.0))
            || costs.get(&position).copied().is_some_and(is_dearer)
        {
            continue;
        }
        costs.insert(position, cost);
        let Some(moves) = pages.get(&position) else {
            cheapest = Some((cost, position));
            continue;
        };
        for &(square, discs) in moves.iter().rev() {
            waiting.push((cost + moves[0].1 - discs + COST_OF_A_MOVE, after(position, square)));
        }
    }
    cheapest.map(|(_, position)| position)
}

/// Solves a perfect move for `side`, and goes on after every reply, until the expert can solve the
/// rest while it plays.
fn prove(engine: &mut Engine, pages: &mut Pages, position: Position, side: Color) {
    if position.is_over() || position.empties().len() <= SIX_SOLVED_FROM {
        return;
    }
    if position.legal_moves().is_empty() {
        prove(engine, pages, position.passed(), side);
    } else if position.turn() != side {
        position
            .legal_moves()
            .iter()
            .for_each(|square| prove(engine, pages, after(position, square), side));
    } else if let hash_map::Entry::Vacant(page) = pages.entry(position) {
        let solved =
            engine.analyse(&position, Goal::Most, Scope::Best, Limit::EXACT, &Budget::default());
        let best = &solved.moves[0];
        page.insert(vec![(best.square, best.discs)]);
        eprint!("\r{} positions", pages.len());
        prove(engine, pages, after(position, best.square), side);
    }
}

fn encode(pages: &Pages) -> anyhow::Result<Vec<u8>> {
    let mut sorted = Vec::from_iter(
        pages.iter().map(|(position, moves)| (book::key(position), position, moves)),
    );
    sorted.sort_by_key(|page| page.0);
    ensure!(sorted.windows(2).all(|pair| pair[0].0 != pair[1].0), "two positions have one key");
    let mut file = HEADER.to_vec();
    for (key, position, moves) in sorted {
        let mut seen = Vec::new();
        for &(square, discs) in moves {
            let [a, b, c, d] = key.to_le_bytes();
            let index = book::standard_index(position, square);
            let entry: Entry = [a, b, c, d, index, ((2.0 * discs).round() as i8).cast_unsigned()];
            if !seen.contains(&index) {
                file.extend(entry);
                seen.push(index);
            }
        }
    }
    Ok(file)
}
