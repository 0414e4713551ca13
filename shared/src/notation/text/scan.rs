//! Turns a text into items, line by line.

use super::asides::Asides;
use super::table::Table;
use super::{Item, Located, Weight, grid, heading, line, markup};
use crate::notation::fold::fold;
use crate::notation::{MAX_GAMES, Problem, ReadOptions, board, ggf, messages, pgn};

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    options: &'a ReadOptions,
    asides: Asides,
    /// The line on which the open comment or variation began.
    aside_line: usize,
    /// The letter of a square that a line break cut in two.
    carried: Option<char>,
    table: Option<Table>,
    items: Vec<Located>,
    games: usize,
}

pub fn scan(text: &str, options: &ReadOptions) -> Vec<Located> {
    let without_markup = markup::strip(text);
    let mut scanner = Scanner {
        rest: without_markup.as_deref().unwrap_or(text),
        line: 1,
        options,
        asides: Asides::default(),
        aside_line: 0,
        carried: None,
        table: None,
        items: Vec::new(),
        games: 0,
    };
    while !scanner.rest.is_empty() && scanner.games <= MAX_GAMES {
        scanner.step();
    }
    scanner.close_asides();
    scanner.items
}

impl<'a> Scanner<'a> {
    fn push(&mut self, item: Item) {
        self.games += usize::from(matches!(item, Item::Ggf(_) | Item::Board(_) | Item::BadGame(_)));
        let repeats = |last: &Located| matches!((&last.1, &item), (Item::Blank, Item::Blank));
        if !self.items.last().is_some_and(repeats) {
            self.items.push((self.line, item));
        }
    }

    fn push_all(&mut self, items: impl IntoIterator<Item = Item>) {
        for item in items {
            self.push(item);
        }
    }

    fn advance(&mut self, bytes: usize) {
        let (taken, rest) = self.rest.split_at(bytes.min(self.rest.len()));
        self.line += taken.matches('\n').count();
        self.rest = rest;
    }

    fn skip_lines(&mut self, lines: usize) {
        self.advance(self.rest.split_inclusive('\n').take(lines).map(str::len).sum());
    }

    fn step(&mut self) {
        let mut line: &'a str = self.rest.split('\n').next().unwrap_or_default();
        let whole = line.len();
        while let Some((name, value, rest)) = pgn::leading_tag(line) {
            self.close_asides();
            self.asides.pgn = true;
            self.push(Item::Tag(name.to_owned(), value));
            line = rest;
        }
        self.advance(whole - line.len());
        let in_pgn_comment = self.asides.pgn && self.asides.is_open();
        let mut line_end = self.rest.len() - line.len();
        // The line's end is found once, since one line may hold thousands of GGF games.
        while let Some(start) = ggf::find_start(self.rest, self.rest.len().saturating_sub(line_end))
            && !in_pgn_comment
            && self.games <= MAX_GAMES
        {
            self.words(&fold(&self.rest[..start]));
            self.advance(start);
            let (record, length) = ggf::read(self.rest, self.options);
            self.push(Item::Ggf(Box::new(record)));
            self.advance(length);
            if self.rest.len() < line_end {
                line_end = self.rest.find('\n').map_or(0, |end| self.rest.len() - end);
            }
            line = &self.rest[..self.rest.len() - line_end];
        }
        if line.len() == whole || !line.trim().is_empty() {
            self.plain_line(line);
        } else {
            self.skip_lines(1);
        }
    }

    fn plain_line(&mut self, line: &str) {
        let folded = fold(line);
        if self.asides.is_open() {
            self.words(&folded);
        } else if folded.trim().is_empty() {
            self.push(Item::Blank);
        } else if let Some((tags, moves)) = self.table.as_mut().and_then(|table| table.row(line)) {
            self.push(Item::Row);
            self.push_all(tags);
            self.words(&moves);
        } else if self.table.is_none()
            && let Some(table) = Table::headed_by(line, &folded)
        {
            self.table = Some(table);
        } else if let Some(position) = board::leading(&folded) {
            self.position(position);
        } else if let Some(lines) = self.diagram(&folded).or_else(|| self.score_sheet(&folded)) {
            self.skip_lines(lines - 1);
        } else if let Some(heading) = heading::labelled(line) {
            self.push(heading);
        } else if self.asides.pgn && is_broken_tag(&folded) {
            let why = messages::pgn_bad_tag();
            self.push(Item::Fault(Problem::Malformed(why.to_owned())));
        } else {
            let joined = self.join_cut_square(folded);
            self.words(&joined);
        }
        self.skip_lines(1);
    }

    fn position(&mut self, read: Result<(crate::Position, &str), Problem>) {
        let scored = read.and_then(|(position, rest)| match board::move_scores(rest, &position) {
            Some(scores) => Ok((position, scores?, "")),
            None => Ok((position, Vec::new(), rest)),
        });
        match scored {
            Ok((position, scores, rest)) => {
                self.push(Item::Board(Box::new((position, scores))));
                self.words(rest.trim_start_matches([';', ' ']));
            }
            Err(problem) => self.push(Item::BadGame(problem)),
        }
    }

    fn upcoming(&self, lines: usize) -> Vec<String> {
        self.rest.split('\n').take(lines).map(fold).collect()
    }

    /// Reads a diagram that starts on this line, and returns how many lines it takes.
    fn diagram(&mut self, first: &str) -> Option<usize> {
        let side = board::diagram_row(first)?.len();
        let lines = self.upcoming(side + 3);
        let rows = lines.get(..side)?.iter().map(|row| board::diagram_row(row));
        let cells = rows.collect::<Option<String>>().filter(|cells| cells.len() == side * side)?;
        let turn = lines[side..].iter().find_map(|line| board::side_to_move(line));
        self.push(match turn.map(|turn| board::position(&cells, turn)) {
            Some(Ok(position)) => Item::Board(Box::new((position, Vec::new()))),
            _ => Item::Picture,
        });
        Some(side)
    }

    fn score_sheet(&mut self, first: &str) -> Option<usize> {
        let (run, lines) =
            grid::may_be_row(first).then(|| grid::score_sheet(&self.upcoming(10)))??;
        self.push(Item::Run(run));
        Some(lines)
    }

    /// Mail and terminals wrap a long transcript even inside a square. This moves such a square's
    /// letter to the next line.
    fn join_cut_square(&mut self, line: String) -> String {
        let mut line = match self.carried.take() {
            Some(letter) => format!("{letter}{}", line.trim()),
            None => line.trim_end().to_owned(),
        };
        let next = self.rest.split('\n').nth(1).unwrap_or_default().trim_start();
        if matches!(line.as_bytes(), [.., b'a'..=b'j', b'1'..=b'9', b'a'..=b'j'])
            && next.starts_with(|c: char| c.is_ascii_digit())
        {
            self.carried = line.pop();
        }
        line
    }

    fn words(&mut self, folded: &str) {
        if !self.asides.is_open() {
            self.aside_line = self.line;
        }
        let (main, aside) = self.asides.split(folded);
        let is_prose = !self.asides.pgn;
        // The goal must be known before the moves; a resignation follows them.
        if is_prose {
            self.push_all(heading::goal(folded));
        }
        self.push_all(line::items(&main));
        if !aside.trim().is_empty() {
            let runs = line::items(&aside).into_iter().filter_map(|item| match item {
                Item::Run(run) => Some(Item::Run(super::Run { weight: Weight::Aside, ..run })),
                _ => None,
            });
            self.push_all(runs);
            self.push(Item::Comment);
        }
        if is_prose {
            self.push_all(heading::resignation(folded));
        }
    }

    fn close_asides(&mut self) {
        if self.asides.is_open() {
            let why = messages::unclosed_comment().to_owned();
            self.items.push((self.aside_line, Item::Fault(Problem::Malformed(why))));
            self.asides.close();
        }
    }
}

fn is_broken_tag(line: &str) -> bool {
    let name = line.trim_start().strip_prefix('[').and_then(|tag| tag.split([' ', '"']).next());
    name.is_some_and(|name| name.len() > 2 && name.chars().all(|c| c.is_ascii_alphabetic()))
}
