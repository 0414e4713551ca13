//! Plays what `scan` finds into games. Where the text does not mark a game's end, the rules find it.

use std::mem::take;

use super::draft::{Draft, Gap};
use super::heading::{FEWEST, RESIGNED};
use super::{LONGEST_LIST, Run, Step, Weight, boundary};
use crate::notation::claim::ClaimedResult;
use crate::notation::pgn::Header;
use crate::notation::replay::KnownStart;
use crate::notation::skipped::{Skipped, SkippedLines};
use crate::notation::{Format, PackedReading, ReadError, ReadOptions, board};
use crate::{Ply, Position};

/// Which of the text's squares are played.
#[derive(Default)]
pub enum Squares {
    #[default]
    Sure,
    AndMentions,
    AndAsides,
    /// These, in place of all the sure ones.
    Sorted(Vec<Step>),
}

/// One reading of the text, and what to judge it by.
#[derive(Default)]
pub struct Attempt {
    pub reading: PackedReading,
    /// The legal moves in its games.
    pub moves: usize,
    /// How many of its errors are for a square that may or may not be a move.
    pub doubts: usize,
    /// The squares that were skipped in sentences.
    pub mentioned: usize,
    /// The squares that were skipped in comments and variations.
    pub set_aside: usize,
    pub first_steps: Vec<Step>,
}

#[derive(Default)]
pub struct Assembler {
    /// The line that is being read, from 1.
    pub line: usize,
    /// The tags or headings of the game to come.
    pub header: Header,
    /// Where JSON is read as plain text, this is the cause of any fault, and skipping a square is one.
    pub broken_json: Option<ReadError>,
    pub attempt: Attempt,
    squares: Squares,
    /// What the user says of the variant.
    known: KnownStart,
    draft: Option<Draft>,
    /// The line of the header's first PGN tag.
    first_tag: Option<usize>,
    skipped: SkippedLines,
}

impl Assembler {
    pub fn new(squares: Squares, header: Header, line: usize, options: &ReadOptions) -> Self {
        let known = KnownStart { size: options.size, goal: options.goal, ..KnownStart::default() };
        Self { line, header, squares, known, ..Self::default() }
    }

    pub fn tag(&mut self, name: &str, value: &str) {
        let once = ["Event", "Black", "White"].iter().any(|once| once.eq_ignore_ascii_case(name));
        if self.first_tag.is_none() || once && self.header.get(name).is_some() {
            self.end_game(Format::Pgn);
            self.header = Header::default();
            self.first_tag = Some(self.line);
        }
        self.header.set(name, value);
    }

    /// A heading belongs to the game above it if no blank line parts them and that game lacks it.
    /// Otherwise it waits for the next game.
    pub fn heading(&mut self, name: &str, value: &str) {
        let is_about = |draft: &Draft| match name {
            FEWEST => false,
            RESIGNED => draft.gap <= Gap::Prose && !draft.progress.replay.is_over(),
            "Result" => draft.gap <= Gap::Prose,
            _ => draft.gap == Gap::None,
        };
        match &mut self.draft {
            Some(draft) if draft.header.get(name).is_none() && is_about(draft) => {
                draft.header.set(name, value);
            }
            _ => {
                self.header.set(name, value);
                self.gap(Gap::Paragraph);
            }
        }
    }

    /// Takes in the games that another reader found on this line.
    pub fn games(&mut self, mut reading: PackedReading) {
        // A link stands for a move list, and the tags or headings above it are its own.
        if let (Format::Link, Some(record)) = (reading.format, reading.last_record()) {
            self.first_tag = None;
            self.header.remove(FEWEST);
            self.header.remove(RESIGNED);
            take(&mut self.header).describe(record, None);
        }
        self.end_game(reading.format);
        self.attempt.moves += reading.record_count();
        self.attempt.reading.append(reading);
    }

    /// Starts a game at a position, which may have scores for its moves.
    pub fn position(&mut self, position: Position, move_scores: Vec<(Ply, i32)>) {
        let position = Some(position);
        let start = self.header.start(self.known).map(|known| KnownStart { position, ..known });
        self.begin(Draft::new(self.header.clone(), self.line, start)).move_scores = move_scores;
        self.attempt.reading.found(Format::Obf);
    }

    /// Spoils the current game.
    pub fn fail(&mut self, error: ReadError) {
        self.current().progress.error.get_or_insert(error);
    }

    pub fn result(&mut self, claim: ClaimedResult) {
        if self.draft.is_some() || self.first_tag.is_some() {
            self.current().result = Some(claim);
        }
    }

    pub fn gap(&mut self, gap: Gap) {
        if let Some(draft) = &mut self.draft {
            draft.gap = draft.gap.max(gap);
        }
    }

    pub fn skip(&mut self, what: Skipped) {
        if what != Skipped::Comments || !matches!(self.squares, Squares::AndAsides) {
            self.skipped.add(what, self.line);
        }
    }

    pub fn run(&mut self, run: &Run) {
        match (&mut self.squares, run.weight) {
            (Squares::Sorted(steps), Weight::Moves) if steps.is_empty() => {}
            (Squares::Sorted(steps), Weight::Moves) => {
                let steps = take(steps);
                self.play(&Run { steps, ..Run::default() });
            }
            (_, Weight::Moves)
            | (Squares::AndMentions, Weight::Mention | Weight::Question)
            | (Squares::AndAsides, Weight::Aside) => self.play(run),
            (_, Weight::Mention | Weight::Question) => self.mention(run),
            (_, Weight::Aside) => self.attempt.set_aside += run.places(),
        }
    }

    /// Refuses the game if these skipped squares would go on with it, and nothing else does.
    pub fn doubt(&mut self, run: &Run) {
        if let Some(draft) = &mut self.draft {
            draft.doubt_if_continued_by(run, self.line);
        }
    }

    fn mention(&mut self, run: &Run) {
        // One word where a pass is forced is a word for a pass, in whatever language.
        let pass_is_due = self.draft.as_ref().is_some_and(|it| it.progress.replay.pass_is_due());
        if pass_is_due && run.weight == Weight::Mention && run.words_before == 1 {
            return self.play(run);
        }
        self.doubt(run);
        if let Some(error) = self.broken_json.clone() {
            self.fail(error);
        }
        self.attempt.mentioned += run.places();
        self.skip(Skipped::Squares);
    }

    fn play(&mut self, run: &Run) {
        let line = self.line;
        let room = LONGEST_LIST - self.attempt.first_steps.len();
        self.attempt.first_steps.extend(run.steps.iter().take(room).cloned());
        let Some(mut draft) = self.draft.take() else {
            // Before any game, a lone word such as `R1` is a heading and not a mistyped move.
            if run.places() > 0 || run.glued || self.first_tag.is_some() {
                return self.current().progress.play(run, line);
            }
            return self.skip(Skipped::Prose);
        };
        let next = boundary::decide(&mut draft, run, line, || self.fresh());
        let draft = self.draft.insert(draft);
        match next {
            Some(next) => _ = self.begin(next),
            None => draft.header.fill_from(take(&mut self.header)),
        }
    }

    /// Makes this the current game. It has taken over the waiting header.
    fn begin(&mut self, mut draft: Draft) -> &mut Draft {
        self.close_draft();
        self.header = Header::default();
        draft.tagged = self.first_tag.take().is_some();
        self.draft.insert(draft)
    }

    fn current(&mut self) -> &mut Draft {
        match self.draft.take() {
            Some(draft) => self.draft.insert(draft),
            None => self.begin(self.fresh()),
        }
    }

    fn fresh(&self) -> Draft {
        let line = self.first_tag.unwrap_or(self.line);
        Draft::new(self.header.clone(), line, self.header.start(self.known))
    }

    fn close_draft(&mut self) {
        let Some(draft) = self.draft.take() else { return };
        self.attempt.moves += draft.progress.replay.moves();
        self.attempt.doubts += usize::from(draft.doubt.is_some() && draft.progress.is_legal());
        let game = draft.finish().map_err(|error| self.broken_json.clone().unwrap_or(error));
        self.attempt.reading.add(game);
    }

    /// Ends the current game, even one that has tags and no moves, because `next` starts.
    fn end_game(&mut self, next: Format) {
        if self.first_tag.is_some() {
            self.current();
        }
        self.close_draft();
        self.attempt.reading.found(next);
    }

    pub fn finish(mut self) -> Attempt {
        if let Some(draft) = self.draft.as_mut().filter(|draft| !draft.tagged) {
            draft.header.fill_from(take(&mut self.header));
        }
        self.end_game(Format::Transcript);
        let reading = &mut self.attempt.reading;
        if let (0, Some(line)) = (reading.game_count(), self.skipped.first(Skipped::Pictures)) {
            reading.add(Err(board::no_side_to_move().at(line)));
        }
        reading.notes.extend(self.skipped.notes());
        self.attempt
    }
}
