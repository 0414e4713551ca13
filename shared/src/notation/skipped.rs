//! The notes on a text's lines that were not read.

use super::messages;

/// How many lines a note lists.
const SHOWN: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Skipped {
    Prose,
    Squares,
    Comments,
    /// Diagrams that do not say who is to move.
    Pictures,
    /// JSON with a syntax error, which is read as plain text.
    BrokenJson,
}

#[derive(Default)]
pub struct SkippedLines([Lines; Skipped::ALL.len()]);

#[derive(Default)]
struct Lines {
    first_few: Vec<usize>,
    last: usize,
    count: usize,
}

impl Skipped {
    const ALL: [Self; 5] =
        [Self::BrokenJson, Self::Prose, Self::Squares, Self::Comments, Self::Pictures];
}

impl SkippedLines {
    pub fn add(&mut self, what: Skipped, line: usize) {
        let lines = &mut self.0[what as usize];
        if lines.last != line {
            lines.first_few.extend((lines.count < SHOWN).then_some(line));
            lines.last = line;
            lines.count += 1;
        }
    }

    pub fn first(&self, what: Skipped) -> Option<usize> {
        self.0[what as usize].first_few.first().copied()
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        Skipped::ALL.into_iter().filter_map(|what| {
            let first = self.first(what)?;
            let Lines { first_few, count, .. } = &self.0[what as usize];
            let shown = outflank_language::list(first_few);
            let more = count - first_few.len();
            Some(match what {
                Skipped::Prose => messages::skipped_prose(*count, shown, more),
                Skipped::Squares => messages::skipped_squares(*count, shown, more),
                Skipped::Comments => messages::skipped_comments(*count, shown, more),
                Skipped::Pictures => messages::skipped_diagrams(*count, shown, more),
                Skipped::BrokenJson => messages::json_read_as_text(first),
            })
        })
    }
}
