//! A spreadsheet with a game in each row, whose first row names the columns.

use std::io::{Cursor, SeekFrom};

use super::{Item, heading, line};
use crate::notation::fold::fold;

const MOVES_HEADINGS: [&str; 5] = ["moves", "game moves", "transcript", "kifu", "棋譜"];

pub struct Table {
    splitter: Splitter,
    columns: Vec<Column>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Moves,
    Tag(&'static str),
    Other,
}

impl Table {
    /// The table that this line heads: it has a column of moves, and at least one of a tag.
    pub fn headed_by(line: &str, folded: &str) -> Option<Self> {
        // Setting up a CSV reader costs far more than reading a line, so most lines are spared it.
        MOVES_HEADINGS.iter().find(|heading| folded.contains(*heading))?;
        let separator = ['\t', ';', ',', '|'].into_iter().find(|&c| line.contains(c))?;
        let column = |cell: &str| match fold(cell).replace('_', " ").trim() {
            label if MOVES_HEADINGS.contains(&label) => Column::Moves,
            label => heading::tag_for(label).map_or(Column::Other, Column::Tag),
        };
        let mut splitter = Splitter::new(separator);
        let columns: Vec<Column> = splitter.cells(line)?.iter().map(column).collect();
        let has_tags = columns.iter().any(|column| matches!(column, Column::Tag(_)));
        (has_tags && columns.contains(&Column::Moves)).then_some(Self { splitter, columns })
    }

    /// A row's tags, and its moves, folded. `None` if the line is not such a row.
    pub fn row(&mut self, line: &str) -> Option<(Vec<Item>, String)> {
        let cells = self.splitter.cells(line)?;
        let mut tags = Vec::new();
        let mut moves = None;
        for (column, cell) in self.columns.iter().zip(&cells) {
            match column {
                Column::Moves => moves = Some(fold(cell)),
                Column::Tag(name) => tags.push(Item::Heading(name, cell.trim().to_owned())),
                Column::Other => {}
            }
        }
        // Cells beyond the last column mean that a separator inside a cell has shifted the others.
        let aligned = cells.iter().skip(self.columns.len()).all(|cell| cell.trim().is_empty());
        Some((tags, moves.filter(|moves| aligned && line::starts_with_a_move(moves))?))
    }
}

/// Splits single lines into cells, since prose and other formats may stand between the rows.
struct Splitter {
    separator: char,
    reader: csv::Reader<Cursor<String>>,
}

impl Splitter {
    fn new(separator: char) -> Self {
        let reader = csv::ReaderBuilder::new()
            .delimiter(separator as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(Cursor::default());
        Self { separator, reader }
    }

    fn cells(&mut self, line: &str) -> Option<csv::StringRecord> {
        // People put spaces before a quoted cell, and CSV would then keep its quotes as text.
        let pieces = line.split(self.separator).map(|piece| match piece.trim_start() {
            "\"\"" => "\"\"",
            quoted if quoted.starts_with('"') && !quoted.starts_with("\"\"") => quoted,
            _ => piece,
        });
        let line = Vec::from_iter(pieces).join(&self.separator.to_string());
        *self.reader.get_mut() = Cursor::new(line);
        self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        self.reader.records().next()?.ok()
    }
}
