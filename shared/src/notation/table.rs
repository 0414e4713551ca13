//! A spreadsheet with a game in each row, whose first row names the columns. The rows are read one
//! at a time, since titles, totals and other formats may stand between them.

use std::io::{Cursor, SeekFrom};

use super::entry::{self, Entry, Field};
use super::lines::lines;
use super::text;

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
const MOST_COLUMNS: usize = 256;
const LONGEST_ROW: usize = 64 << 10;

pub struct Table {
    separator: char,
    reader: csv::Reader<Cursor<String>>,
    columns: Vec<Column>,
}

#[derive(Clone, Copy)]
enum Column {
    Known(Field),
    /// With one move a cell, the columns after the first have no heading.
    MoreMoves,
    Unknown,
    Ignored,
}

impl Column {
    fn headed(heading: &str, previous: Option<Self>) -> Self {
        match (Field::labelled(heading), previous) {
            (Some(field), _) => Self::Known(field),
            (_, Some(Self::Known(Field::Moves) | Self::MoreMoves)) if heading.trim().is_empty() => {
                Self::MoreMoves
            }
            _ if entry::never_holds_moves(&entry::plain_label(heading)) => Self::Ignored,
            _ => Self::Unknown,
        }
    }
}

impl Table {
    /// The table whose heading starts the text, and the heading's length. It has a column of moves,
    /// and at least one of a tag.
    pub fn headed_by(text: &str) -> Option<(Self, usize)> {
        let line = lines(text).next()?;
        // Setting up a CSV reader costs far more than reading a line, so most lines are spared it.
        let separator = SEPARATORS.into_iter().find(|&separator| {
            let fields = || line.split(separator).take(MOST_COLUMNS).filter_map(Field::labelled);
            line.contains(separator)
                && fields().any(|field| field == Field::Moves)
                && fields().any(|field| matches!(field, Field::Tag(_)))
        })?;
        let reader = csv::ReaderBuilder::new()
            .delimiter(separator as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(Cursor::default());
        let mut table = Self { separator, reader, columns: Vec::new() };
        for heading in &table.cells(line)? {
            table.columns.push(Column::headed(heading, table.columns.last().copied()));
        }
        Some((table, line.len()))
    }

    /// The row that starts the text, and its length.
    pub fn row(&mut self, text: &str) -> Option<(Entry, usize)> {
        let row = self.first_row(text)?;
        let cells = self.cells(row)?;
        let mut entry = Entry::default();
        for (column, cell) in self.columns.iter().zip(&cells) {
            match *column {
                Column::Known(field) => entry.set(field, cell),
                Column::MoreMoves => entry.moves.extend([" ", cell]),
                Column::Unknown => entry.add_other(cell),
                Column::Ignored => {}
            }
        }
        // Cells beyond the last column mean that a separator inside a cell has shifted the others.
        let is_aligned = cells.iter().skip(self.columns.len()).all(|cell| cell.trim().is_empty());
        // A line of prose has a first cell too.
        let is_row =
            cells.len() >= self.columns.len() || text::only_squares(&entry.moves).is_some();
        (is_aligned && is_row).then_some((entry, row.len()))
    }

    /// The first line, and the next ones too if a quoted cell runs on. A quote that is never closed
    /// at the end of a cell spoils only its own line.
    fn first_row<'a>(&self, text: &'a str) -> Option<&'a str> {
        let mut lines = text.split_inclusive('\n');
        let first = lines.next().filter(|line| line.len() <= LONGEST_ROW)?;
        let has_odd_quotes = |line: &str| line.matches('"').count() % 2 == 1;
        let mut cells = first.split(self.separator);
        if !has_odd_quotes(first) || !cells.any(|cell| cell.trim_start().starts_with('"')) {
            return Some(first);
        }
        let mut length = first.len();
        let last = lines.find(|line| {
            length += line.len();
            has_odd_quotes(line)
        });
        let closes_cell = |line: &str| {
            let line = line.replace("\"\"", "");
            let after = line.split_once('"').map_or("", |(_, after)| after.trim_start_matches(' '));
            after.is_empty() || after.starts_with([self.separator, '\n'])
        };
        Some(if length <= LONGEST_ROW && last.is_some_and(closes_cell) {
            &text[..length]
        } else {
            first
        })
    }

    fn cells(&mut self, row: &str) -> Option<csv::StringRecord> {
        // People put spaces before a quoted cell, and CSV would then keep its quotes as text.
        let pieces = row.split(self.separator).map(|piece| match piece.trim_start_matches(' ') {
            quoted if quoted.trim_end() == "\"\"" => quoted,
            quoted if quoted.starts_with('"') && !quoted.starts_with("\"\"") => quoted,
            _ => piece,
        });
        let row = Vec::from_iter(pieces).join(&self.separator.to_string());
        *self.reader.get_mut() = Cursor::new(row);
        self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        self.reader.records().next()?.ok()
    }
}
