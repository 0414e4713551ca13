//! Says what each line of a text is, and hands it to the assembler.

use super::asides::Asides;
use super::assemble::{Assembler, Attempt};
use super::draft::Gap;
use super::{Play, Run, Step, Weight, heading, line};
use crate::Position;
use crate::notation::diagram::{self, TurnLines};
use crate::notation::embedded::{Finder, Found};
use crate::notation::fold::fold;
use crate::notation::lines::lines;
use crate::notation::skipped::Skipped;
use crate::notation::table::Table;
use crate::notation::{Format, PackedReading, Problem, ReadOptions, board, messages, pgn};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    File,
    /// A cell or a JSON value. It counts as one line, and holds no further table or JSON.
    Field,
}

struct Scanner<'a> {
    rest: &'a str,
    /// The length of the whole text.
    length: usize,
    scope: Scope,
    options: &'a ReadOptions,
    games: Assembler,
    at_line_start: bool,
    asides: Asides,
    /// The letter of a square that a line break cut in two.
    carried: Option<char>,
    table: Option<Table>,
    finder: Finder,
    turn_lines: TurnLines,
}

pub fn scan(text: &str, scope: Scope, options: &ReadOptions, games: Assembler) -> Attempt {
    let mut scanner = Scanner {
        rest: text,
        length: text.len(),
        scope,
        options,
        games,
        at_line_start: true,
        asides: Asides::default(),
        carried: None,
        table: None,
        finder: if scope == Scope::File { Finder::with_json() } else { Finder::default() },
        turn_lines: TurnLines::default(),
    };
    while let Some(line) = lines(scanner.rest).next()
        && !scanner.games.attempt.reading.is_full()
    {
        let read = scanner.tags(line).or_else(|| scanner.row()).or_else(|| scanner.embedded(line));
        let length = read.unwrap_or_else(|| scanner.plain_lines(line));
        scanner.advance(length);
    }
    scanner.close_asides();
    scanner.games.finish()
}

/// The methods that read from the start of `rest` return how many bytes they have read.
impl Scanner<'_> {
    fn advance(&mut self, bytes: usize) {
        let (taken, rest) = self.rest.split_at(bytes);
        if self.scope == Scope::File {
            self.games.line += taken.matches('\n').count();
            let read = self.length - rest.len();
            self.options.advance(read - bytes, read, self.length);
        }
        self.at_line_start = taken.ends_with('\n');
        self.rest = rest;
    }

    fn tags(&mut self, line: &str) -> Option<usize> {
        let mut rest = line;
        while let Some((name, value, after)) = pgn::leading_tag(rest) {
            self.close_asides();
            self.asides.pgn = true;
            self.games.tag(name, &value);
            rest = after;
        }
        (rest.len() < line.len()).then_some(line.len() - rest.len())
    }

    fn row(&mut self) -> Option<usize> {
        if self.scope == Scope::Field || !self.at_line_start || self.asides.is_open() {
            return None;
        }
        let row = self.table.as_mut().and_then(|table| table.row(self.rest));
        if let Some((entry, length)) = row {
            let reading = entry.read(self.games.line, self.options);
            if reading.game_count() > 0 {
                self.games.games(reading);
                return Some(length);
            }
        }
        let (table, length) = Table::headed_by(self.rest)?;
        self.table = Some(table);
        Some(length)
    }

    fn embedded(&mut self, line: &str) -> Option<usize> {
        if self.asides.is_open() && self.asides.pgn {
            return None;
        }
        loop {
            match self.finder.find(self.rest, line.len(), self.games.line, self.options)? {
                Found::Games(place, reading) => {
                    self.words(&fold(&self.rest[..place.start]));
                    self.games.games(reading);
                    return Some(place.end);
                }
                Found::BrokenJson(error) => {
                    self.games.broken_json = Some(error);
                    self.games.skip(Skipped::BrokenJson);
                }
            }
        }
    }

    fn plain_lines(&mut self, line: &str) -> usize {
        let folded = fold(line.trim_end_matches('\n'));
        let rest = self.rest;
        let length_of = |count| lines(rest).take(count).map(str::len).sum();
        if self.asides.is_open() {
            self.words(&folded);
        } else if let Some((cells, rows)) = diagram::cells(&folded, rest) {
            match self.turn_lines.for_board(rest, rows).map(|turn| board::position(&cells, turn)) {
                Some(Ok(position)) => self.games.position(position, Vec::new()),
                _ => self.games.skip(Skipped::Pictures),
            }
            return length_of(rows);
        } else if let Some((squares, rows)) = diagram::score_sheet(&folded, rest) {
            let step = |(number, square)| Step { number: Some(number), play: Play::Place(square) };
            let steps = (1..).zip(squares).map(step).collect();
            self.games.run(&Run { steps, glued: true, ..Run::default() });
            return length_of(rows);
        } else if folded.trim().is_empty() {
            if self.at_line_start {
                self.games.gap(Gap::Paragraph);
            }
        } else if let Some(read) = board::leading(&folded, || self.turn_lines.for_board(rest, 1)) {
            self.position(read);
        } else if let Some(read) = pgn::fen::leading(line, &folded) {
            self.position(read);
        } else if self.games.broken_json.is_none()
            && let Some((name, value)) = heading::labelled(line)
        {
            self.games.heading(name, value);
        } else if self.asides.pgn && pgn::is_broken_tag(&folded) {
            let problem = Problem::Malformed(messages::pgn_bad_tag().to_owned());
            self.games.fail(problem.at(self.games.line));
        } else if !self.turn_lines.is_used(&folded) {
            let joined = self.join_cut_square(&folded, &rest[line.len()..]);
            self.words(&joined);
        }
        line.len()
    }

    fn position(&mut self, read: Result<(Position, &str), Problem>) {
        let line = self.games.line;
        match read.and_then(|(board, rest)| Ok((board, board::move_scores(rest, &board)?))) {
            Ok((position, (scores, rest))) => {
                self.games.position(position, scores);
                self.words(rest.trim_start_matches([';', ' ']));
            }
            Err(why) => self.games.games(PackedReading::of(Format::Obf, Err(why.at(line)))),
        }
    }

    /// Mail and terminals wrap a long transcript even inside a square. This moves such a square's
    /// letter to the next line.
    fn join_cut_square(&mut self, line: &str, next: &str) -> String {
        let mut line = match self.carried.take() {
            Some(letter) => format!("{letter}{}", line.trim()),
            None => line.trim_end().to_owned(),
        };
        if matches!(line.as_bytes(), [.., b'a'..=b'j', b'1'..=b'9', b'a'..=b'j'])
            && next.trim_start_matches([' ', '\t']).starts_with(|c: char| c.is_ascii_digit())
        {
            self.carried = line.pop();
        }
        line
    }

    fn words(&mut self, folded: &str) {
        let (main, aside) = self.asides.split(folded, self.games.line);
        let may_be_remark = !self.asides.pgn;
        if may_be_remark && heading::says_fewest(folded) {
            self.games.heading(heading::FEWEST, "");
        }
        match line::read(&main) {
            Ok(line) => {
                if line.has_prose {
                    self.games.gap(Gap::Prose);
                    self.games.skip(Skipped::Prose);
                }
                line.runs.iter().for_each(|run| self.games.run(run));
                line.result.into_iter().for_each(|claim| self.games.result(claim));
            }
            Err(problem) => self.games.fail(problem.at(self.games.line)),
        }
        if !aside.trim().is_empty() {
            for run in line::read(&aside).into_iter().flat_map(|line| line.runs) {
                let run = Run { weight: Weight::Aside, ..run };
                // Outside PGN, a semicolon may be mere punctuation.
                if may_be_remark && aside.starts_with(';') {
                    self.games.doubt(&run);
                }
                self.games.run(&run);
            }
            self.games.skip(Skipped::Comments);
        }
        if may_be_remark && let Some(loser) = heading::resignation(folded) {
            self.games.heading(heading::RESIGNED, loser.as_str());
        }
    }

    fn close_asides(&mut self) {
        if let Some(line) = self.asides.close() {
            self.games.fail(Problem::Malformed(messages::unclosed_comment().to_owned()).at(line));
        }
    }
}
