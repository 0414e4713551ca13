//! Text as people paste it: moves in any layout, mixed with prose and with other formats. `scan`
//! says what each line is, and `assemble` plays that into games. Neither keeps the lines.
//!
//! "Folded" text has been through [`fold`](super::fold::fold): it is in lower case, and in ASCII
//! where it can be.

mod asides;
mod assemble;
mod boundary;
mod draft;
mod heading;
mod line;
mod markup;
mod scan;
mod word;

pub use line::{first_square, only_squares};

use super::pgn::Header;
use super::{PackedReading, ReadOptions};
use crate::Square;
use assemble::{Assembler, Attempt, Squares};
use scan::Scope;

/// More steps than any game has, with its passes.
const LONGEST_LIST: usize = 200;

/// Moves that follow each other on a line, with no prose between them.
#[derive(Clone, Debug, Default)]
struct Run {
    steps: Vec<Step>,
    /// Whether some are written with nothing between them, as in `f5d6`.
    glued: bool,
    /// The words of prose since the last run on its line.
    words_before: usize,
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
    /// A few squares in a sentence: "and then came g7".
    Mention,
    /// The same in a question: "was g7 the mistake?"
    Question,
    /// Squares in a comment or variation.
    Aside,
}

impl From<Play> for Step {
    fn from(play: Play) -> Self {
        Self { number: None, play }
    }
}

impl Run {
    fn squares(&self) -> impl Iterator<Item = Square> {
        self.steps.iter().filter_map(|step| match step.play {
            Play::Place(square) => Some(square),
            _ => None,
        })
    }

    fn places(&self) -> usize {
        self.squares().count()
    }
}

/// The games in a whole file.
pub fn read(text: &str, options: &ReadOptions) -> PackedReading {
    let without_markup = markup::strip(text);
    let text = without_markup.as_deref().unwrap_or(text);
    let assembler = |squares| Assembler::new(squares, Header::default(), 1, options);
    best(|squares| scan::scan(text, Scope::File, options, assembler(squares)))
}

/// The games in a table's cell or a JSON value that stands on `line`.
pub fn read_field(
    text: &str,
    header: &Header,
    line: usize,
    options: &ReadOptions,
) -> PackedReading {
    let assembler = |squares| Assembler::new(squares, header.clone(), line, options);
    best(|squares| scan::scan(text, Scope::Field, options, assembler(squares)))
}

/// Reads the surest squares first, and less sure ones only if that gives no legal game.
fn best(attempt: impl Fn(Squares) -> Attempt) -> PackedReading {
    let sure = attempt(Squares::Sure);
    if let Some(steps) = sorted_by_number(sure.first_steps) {
        return attempt(Squares::Sorted(steps)).reading;
    }
    // "My game (f5d6c3d3c4) went wrong at c4": with no moves elsewhere, the aside is the game.
    if sure.reading.game_count() == 0 && sure.set_aside > sure.mentioned {
        let asides = attempt(Squares::AndAsides);
        if asides.moves > 0 {
            return asides.reading;
        }
    }
    // A doubt is not settled by playing the doubtful squares: that would be a guess.
    let errors = sure.reading.error_count();
    if sure.mentioned > 0 && (sure.moves == 0 || errors > sure.doubts) {
        let wider = attempt(Squares::AndMentions);
        let is_no_worse = wider.reading.error_count() <= errors || sure.reading.game_count() == 0;
        if wider.moves > sure.moves && is_no_worse {
            return wider.reading;
        }
    }
    sure.reading
}

/// A text's moves in order, if every one has a number of its own and they are out of order, as in a
/// list with moves 1 to 30 on the left and 31 to 60 on the right.
fn sorted_by_number(mut steps: Vec<Step>) -> Option<Vec<Step>> {
    let in_order = |steps: &[Step]| steps.iter().zip(1..).all(|(it, due)| it.number == Some(due));
    if steps.len() == LONGEST_LIST || in_order(&steps) {
        return None;
    }
    steps.sort_by_key(|step| step.number);
    in_order(&steps).then_some(steps)
}
