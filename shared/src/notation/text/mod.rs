//! Every text format goes through one pipeline, because people paste them mixed and with prose
//! round them. `scan` turns lines into items; `assemble` plays the items into games.
//!
//! "Folded" text has been through [`fold`](super::fold::fold): it is in lower case, and in ASCII
//! where it can be.

mod asides;
mod assemble;
mod boundary;
mod draft;
mod grid;
mod heading;
mod line;
mod markup;
mod scan;
mod table;
mod word;

use super::claim::ClaimedResult;
use super::{Problem, ReadOptions, Reading, Record};
use crate::{Ply, Position, Square};
use assemble::assemble;

#[derive(Clone, Debug)]
enum Item {
    /// A PGN tag.
    Tag(String, String),
    /// A line such as `Black: Ann`, as the tag that it stands for.
    Heading(&'static str, String),
    /// The start of a row in a table of games.
    Row,
    Ggf(Box<Result<Record, Problem>>),
    /// A position, with the scores of its moves if it has any.
    Board(Box<(Position, Vec<(Ply, i32)>)>),
    /// A diagram that does not say who is to move.
    Picture,
    Run(Run),
    Result(ClaimedResult),
    Prose,
    Comment,
    Blank,
    /// Something that spoils the game in which it stands.
    Fault(Problem),
    /// Something that was meant as a game of its own and cannot be read.
    BadGame(Problem),
}

/// An item and its line, which counts from 1.
type Located = (usize, Item);

/// Moves that follow each other on a line, with no prose between them.
#[derive(Clone, Debug, Default)]
struct Run {
    steps: Vec<Step>,
    /// Whether some are written with nothing between them, as in `f5d6`.
    glued: bool,
    weight: Weight,
}

#[derive(Clone, Debug)]
struct Step {
    /// The number written just before it.
    number: Option<u16>,
    play: Play,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Play {
    Place(Square),
    Pass,
    /// `--`: a pass between moves, and punctuation elsewhere.
    Dashes,
    /// Something that was surely meant as a move.
    Garbled(Box<str>),
}

/// How surely a run belongs to a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Weight {
    #[default]
    Moves,
    /// A few squares in a sentence: "was g7 the mistake?"
    Mention,
    /// Squares in a comment or variation.
    Aside,
}

impl Run {
    fn places(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step.play, Play::Place(_))).count()
    }
}

/// Reads the surest squares first, and less sure ones only if that gives no legal game.
pub fn read(text: &str, options: &ReadOptions) -> Reading {
    let mut items = scan::scan(text, options);
    grid::sort_by_number(&mut items);
    let squares = |weight| -> usize {
        let runs = items.iter().filter_map(|(_, item)| match item {
            Item::Run(run) if run.weight == weight => Some(run.places()),
            _ => None,
        });
        runs.sum()
    };
    let (mut reading, moves) = assemble(&items, Weight::Moves, options);
    // "My game (f5d6c3d3c4) went wrong at c4": with no moves elsewhere, the aside is the game.
    if reading.games() == 0 && squares(Weight::Aside) > squares(Weight::Mention) {
        let (asides, moves) = assemble(&items, Weight::Aside, options);
        if moves > 0 {
            return asides;
        }
    }
    if (moves == 0 || !reading.errors.is_empty()) && squares(Weight::Mention) > 0 {
        let (wider, more_moves) = assemble(&items, Weight::Mention, options);
        if more_moves > moves
            && (wider.errors.len() <= reading.errors.len() || reading.games() == 0)
        {
            reading = wider;
        }
    }
    reading
}
