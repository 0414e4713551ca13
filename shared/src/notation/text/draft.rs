//! One game while its text is being read.

use super::heading::{FEWEST, RESIGNED};
use super::word::may_mean_pass;
use super::{Play, Run, Step, Weight};
use crate::notation::claim::ClaimedResult;
use crate::notation::pgn::Header;
use crate::notation::replay::{KnownStart, Replay};
use crate::notation::{Problem, ReadError, Record, board, messages};
use crate::{Color, Goal, Ply, Square};

#[derive(Default)]
pub struct Draft {
    pub header: Header,
    /// Whether the header is PGN's, which marks the game's start beyond doubt.
    pub tagged: bool,
    pub result: Option<ClaimedResult>,
    pub move_scores: Vec<(Ply, i32)>,
    pub notes: Vec<String>,
    /// What has come since its last move.
    pub gap: Gap,
    /// Whether blank lines or prose stand between its moves, and so do not end it.
    pub has_gaps: bool,
    /// Whether its moves take more than one run.
    pub is_wrapped: bool,
    /// A square in a sentence that would be legal as the next move, and its line.
    pub doubt: Option<(Square, usize)>,
    pub progress: Progress,
    line: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Prose,
    /// A blank line, or a heading for the next game.
    Paragraph,
}

/// How far the moves have got. It is cheap to copy, for trying a run out.
#[derive(Clone, Default)]
pub struct Progress {
    pub replay: Replay,
    pub error: Option<ReadError>,
    /// The line of a `--` that is a pass if another move follows.
    dashes: Option<usize>,
    last_number: Option<u16>,
    /// How many move numbers were one more than the number before.
    pub steady_numbers: usize,
    /// The first two numbers in a row that were not.
    jump: Option<(u16, u16)>,
}

impl Draft {
    pub fn new(header: Header, line: usize, start: Result<KnownStart, Problem>) -> Self {
        let replay = Replay::new(start.clone().unwrap_or_default());
        let error = start.err().map(|problem| problem.at(line));
        let progress = Progress { replay, error, ..Progress::default() };
        Self { header, progress, line, ..Self::default() }
    }

    /// Squares that would go on with the game are not dropped, unless later moves go on without them.
    pub fn doubt_if_continued_by(&mut self, run: &Run, line: usize) {
        // A question or a comment often names one move that could be played.
        let needed = if run.weight == Weight::Mention { 1 } else { 2 };
        let squares = Vec::from_iter(run.squares().take(needed));
        let replay = &self.progress.replay;
        let is_open = replay.moves() > 0 && self.result.is_none();
        if is_open && squares.len() == needed && replay.allows(&squares) {
            self.doubt.get_or_insert((squares[0], line));
        }
    }

    pub fn finish(mut self) -> Result<Record, ReadError> {
        let Progress { mut replay, error, steady_numbers, jump, .. } = self.progress;
        let doubt = self.doubt.map(|(square, line)| {
            Problem::Malformed(messages::doubtful_square(square, replay.moves() + 1)).at(line)
        });
        if let Some(error) = error.or(doubt) {
            return Err(error);
        }
        if self.header.remove(FEWEST).is_some() {
            replay.set_goal(Goal::Fewest);
            self.notes.push(messages::text_says_fewest().to_owned());
        }
        let mut record = replay.finish().map_err(|problem| problem.at(self.line))?;
        record.move_scores = self.move_scores;
        record.notes.extend(self.notes);
        // Leaving passes out makes numbers jump too, but then the game reaches its end.
        if let Some((from, to)) = jump.filter(|_| steady_numbers >= 2 && record.ending.is_none()) {
            record.notes.push(messages::numbers_jump(from, to));
        }
        // Prose never overrules a finished board.
        let loser = self.header.remove(RESIGNED).and_then(|side| board::side(&side));
        if let Some(loser) = loser.filter(|_| record.ending.is_none()) {
            self.header.set("Result", if loser == Color::Black { "0-1" } else { "1-0" });
            self.header.set("Termination", "resignation");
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

impl Progress {
    pub fn is_legal(&self) -> bool {
        self.error.is_none()
    }

    pub fn play(&mut self, run: &Run, line: usize) {
        if self.is_legal() {
            self.error = run.steps.iter().try_for_each(|step| self.step(step, line)).err();
        }
    }

    fn step(&mut self, step: &Step, line: usize) -> Result<(), ReadError> {
        if let Some(number) = step.number {
            self.count(number);
        }
        match &step.play {
            Play::Place(square) => {
                if let Some(line) = self.dashes.take() {
                    self.replay.pass().map_err(|problem| problem.at(line))?;
                }
                self.replay.place(*square, None)
            }
            Play::Pass => self.replay.pass(),
            Play::Dashes => {
                self.dashes = (self.replay.moves() > 0).then_some(line);
                Ok(())
            }
            Play::Garbled(text) if self.replay.pass_is_due() && may_mean_pass(text) => {
                self.replay.pass()
            }
            Play::Garbled(text) => {
                Err(Problem::NotAMove { number: self.replay.moves() + 1, text: text.to_string() })
            }
        }
        .map_err(|problem| problem.at(line))
    }

    fn count(&mut self, number: u16) {
        let Some(last) = self.last_number.replace(number) else { return };
        match number.checked_sub(last) {
            Some(0) => {}
            Some(1) => self.steady_numbers += 1,
            _ => self.jump = self.jump.or(Some((last, number))),
        }
    }
}
