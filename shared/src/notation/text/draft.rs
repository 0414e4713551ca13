//! One game while its text is being read.

use super::{Play, Run};
use crate::notation::claim::ClaimedResult;
use crate::notation::pgn::Header;
use crate::notation::replay::{KnownStart, Replay};
use crate::notation::{Problem, ReadError, ReadOptions, Record, messages};
use crate::{Color, Game, Goal, Ply, Position, Variant};

#[derive(Clone, Debug)]
pub struct Draft {
    pub header: Header,
    /// Whether the header is PGN's, which marks the game's start beyond doubt.
    pub tagged: bool,
    pub result: Option<ClaimedResult>,
    pub move_scores: Vec<(Ply, i32)>,
    pub notes: Vec<String>,
    /// Whether blank lines or prose stand between its moves, and so do not end it.
    pub has_gaps: bool,
    /// Whether its moves take more than one run.
    pub is_wrapped: bool,
    pub progress: Progress,
    line: usize,
}

/// How far the moves have got. It is cheap to copy, for trying a run out.
#[derive(Clone, Debug)]
pub struct Progress {
    replay: Replay,
    error: Option<ReadError>,
    /// The line of a `--` that is a pass if another move follows.
    dashes: Option<usize>,
    last_number: Option<u16>,
    /// How many move numbers were one more than the number before.
    steady_numbers: usize,
    /// The first two numbers in a row that were not.
    jump: Option<(u16, u16)>,
}

impl Draft {
    pub fn new(header: Header, line: usize, start: Result<KnownStart, Problem>) -> Self {
        let progress = Progress {
            replay: Replay::new(start.clone().unwrap_or_default()),
            error: start.err().map(|problem| problem.at(line)),
            dashes: None,
            last_number: None,
            steady_numbers: 0,
            jump: None,
        };

        Self {
            header,
            tagged: false,
            result: None,
            move_scores: Vec::new(),
            notes: Vec::new(),
            has_gaps: false,
            is_wrapped: false,
            progress,
            line,
        }
    }

    pub fn under(header: Header, line: usize, options: &ReadOptions) -> Self {
        let start = header.start(options);
        Self::new(header, line, start)
    }

    pub fn finish(mut self) -> Result<Record, ReadError> {
        let Progress { replay, error, steady_numbers, jump, .. } = self.progress;
        let mut record =
            error.map_or_else(|| replay.finish().map_err(|why| why.at(self.line)), Err)?;
        record.move_scores = self.move_scores;
        record.notes.extend(self.notes);
        // Leaving passes out makes numbers jump too, but then the game reaches its end.
        if let Some((from, to)) = jump.filter(|_| steady_numbers >= 2 && record.ending.is_none()) {
            record.notes.push(messages::numbers_jump(from, to));
        }
        if !self.tagged && self.header.get("Variant").is_some() {
            record = Record {
                notes: record.notes,
                move_scores: record.move_scores,
                ..Record::new(fewest(&record.game))
            };
            record.notes.push(messages::text_says_fewest().to_owned());
        }
        // Prose never overrules a finished board.
        if let Some(loser) = self.header.remove("Resigned").filter(|_| record.ending.is_none()) {
            let loser = if loser == "Black" { Color::Black } else { Color::White };
            self.header.push("Result", if loser == Color::Black { "0-1" } else { "1-0" });
            self.header.push("Termination", "resignation");
            record.notes.push(messages::text_says_resigned(loser));
        }
        // Outside PGN, a small score after the moves may be a match's score or a count in mid-game.
        let area = record.game.variant().size.area();
        let is_final = |claim: &ClaimedResult| match claim {
            ClaimedResult::Score(score) => self.tagged || score.black + score.white > area * 3 / 4,
            _ => true,
        };
        self.header.describe(&mut record, self.result.filter(is_final));
        Ok(record)
    }
}

/// The same moves under the fewest-discs goal, which the text may name after them.
fn fewest(game: &Game) -> Game {
    let first = game.position_after(0);
    let variant = Variant { goal: Goal::Fewest, ..game.variant() };
    let usual = first == Position::start(variant.size, variant.start);
    let mut again =
        if usual { Game::new(variant) } else { Game::from_position(first, variant.goal) };
    _ = game.squares().try_for_each(|square| again.play(square).map(drop));
    again
}

impl Progress {
    pub fn moves(&self) -> usize {
        self.replay.moves()
    }

    pub fn is_over(&self) -> bool {
        self.replay.is_over()
    }

    pub fn is_legal(&self) -> bool {
        self.error.is_none()
    }

    pub fn is_credible(&self) -> bool {
        self.is_legal() && self.replay.is_credible()
    }

    pub fn is_numbered(&self) -> bool {
        self.steady_numbers > 0
    }

    pub fn fail(&mut self, error: ReadError) {
        self.error.get_or_insert(error);
    }

    pub fn play(&mut self, run: &Run, line: usize) {
        for step in &run.steps {
            if self.error.is_some() {
                return;
            }
            self.count(step.number);
            self.error = self.step(&step.play, line).err();
        }
    }

    fn step(&mut self, play: &Play, line: usize) -> Result<(), ReadError> {
        match play {
            Play::Place(square) => {
                if let Some(line) = self.dashes.take() {
                    self.replay.pass().map_err(|problem| problem.at(line))?;
                }
                self.replay.place(*square, None)
            }
            Play::Pass => self.replay.pass(),
            Play::Dashes => {
                self.dashes = (self.moves() > 0).then_some(line);
                Ok(())
            }
            Play::Garbled(text) => {
                Err(Problem::NotAMove { number: self.moves() + 1, text: text.to_string() })
            }
        }
        .map_err(|problem| problem.at(line))
    }

    fn count(&mut self, number: Option<u16>) {
        match (self.last_number, number) {
            (Some(last), Some(next)) if next.checked_sub(last) == Some(1) => {
                self.steady_numbers += 1
            }
            (Some(last), Some(next)) if next != last => {
                self.jump = self.jump.or(Some((last, next)))
            }
            _ => {}
        }
        self.last_number = number.or(self.last_number);
    }
}
