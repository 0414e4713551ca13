//! Plays items into games. Where the text does not mark the end of a game, the rules find it.

use std::mem::take;

use super::boundary::{self, Spacing};
use super::draft::Draft;
use super::{Item, Located, Run, Weight};
use crate::notation::pgn::Header;
use crate::notation::replay::KnownStart;
use crate::notation::{Format, MAX_GAMES, ReadOptions, Reading, board, messages};

struct Assembler<'a> {
    options: &'a ReadOptions,
    reading: Reading,
    draft: Option<Draft>,
    /// The tags or headings of the game to come.
    header: Header,
    /// The line of the header's first PGN tag.
    first_tag: Option<usize>,
    /// Whether a blank line has come since the last move.
    blank: bool,
    /// Whether prose has come since the last move.
    prose: bool,
    /// The legal moves in the games so far.
    moves: usize,
    /// The lines on which each kind of [`Skipped`] text stood.
    skipped: [Vec<usize>; 4],
}

#[derive(Clone, Copy)]
enum Skipped {
    Prose,
    Squares,
    Comments,
    Pictures,
}

/// The games, and the number of legal moves in them. Runs that are surely moves are always played,
/// and those of `weight` too.
pub fn assemble(items: &[Located], weight: Weight, options: &ReadOptions) -> (Reading, usize) {
    let mut assembler = Assembler {
        options,
        reading: Reading::default(),
        draft: None,
        header: Header::default(),
        first_tag: None,
        blank: false,
        prose: false,
        moves: 0,
        skipped: Default::default(),
    };
    for (line, item) in items {
        match item {
            _ if assembler.reading.games() > MAX_GAMES => break,
            Item::Run(run) if run.weight == Weight::Moves || run.weight == weight => {
                assembler.run(run, *line)
            }
            Item::Run(run) if run.weight == Weight::Aside => {}
            Item::Comment if weight == Weight::Aside => {}
            _ => assembler.item(item, *line),
        }
    }
    assembler.finish()
}

impl Assembler<'_> {
    fn item(&mut self, item: &Item, line: usize) {
        match item {
            Item::Tag(name, value) => self.tag(name, value, line),
            Item::Heading(name, value) => self.heading(name, value),
            Item::Row => self.end_game(Format::Transcript),
            Item::Ggf(record) => {
                self.end_game(Format::Ggf);
                self.reading.add(record.as_ref().clone().map_err(|problem| problem.at(line)));
            }
            Item::BadGame(problem) => {
                self.end_game(Format::Obf);
                self.reading.add(Err(problem.clone().at(line)));
            }
            Item::Board(board) => {
                let start = self.header.start(self.options);
                let start = start.map(|known| KnownStart { position: Some(board.0), ..known });
                let draft = Draft::new(self.header.clone(), line, start);
                self.begin(draft).move_scores.clone_from(&board.1);
                self.found(Format::Obf);
            }
            Item::Fault(problem) => self.current(line).progress.fail(problem.clone().at(line)),
            Item::Result(claim) if self.draft.is_some() || self.first_tag.is_some() => {
                self.current(line).result = Some(*claim);
            }
            Item::Result(_) => {}
            Item::Blank => self.blank = true,
            Item::Prose => {
                self.prose = true;
                self.skip(Skipped::Prose, line);
            }
            Item::Run(_) => self.skip(Skipped::Squares, line),
            Item::Comment => self.skip(Skipped::Comments, line),
            Item::Picture => self.skip(Skipped::Pictures, line),
        }
    }

    fn skip(&mut self, what: Skipped, line: usize) {
        let lines = &mut self.skipped[what as usize];
        lines.extend((lines.last() != Some(&line)).then_some(line));
    }

    fn found(&mut self, format: Format) {
        if self.reading.format == Format::Transcript {
            self.reading.format = format;
        }
    }

    fn tag(&mut self, name: &str, value: &str, line: usize) {
        let once = ["Event", "Black", "White"].iter().any(|once| once.eq_ignore_ascii_case(name));
        if self.first_tag.is_none() || once && self.header.get(name).is_some() {
            self.end_game(Format::Pgn);
            self.header = Header::default();
            self.first_tag = Some(line);
        }
        self.header.push(name, value);
    }

    /// A heading belongs to the game above it if no blank line parts them and that game lacks it.
    /// Otherwise it waits for the next game.
    fn heading(&mut self, name: &str, value: &str) {
        let touches = !self.blank && self.header.is_empty();
        let is_about = |draft: &Draft| match name {
            "Variant" => false,
            "Resigned" => touches && !draft.progress.is_over(),
            "Result" => touches,
            _ => touches && !self.prose,
        };
        match &mut self.draft {
            Some(draft) if draft.header.get(name).is_none() && is_about(draft) => {
                draft.header.push(name, value);
            }
            _ => self.header.push(name, value),
        }
    }

    /// Makes this the current game. It has taken over the waiting header.
    fn begin(&mut self, mut draft: Draft) -> &mut Draft {
        self.close_draft();
        self.header = Header::default();
        draft.tagged = self.first_tag.take().is_some();
        self.blank = false;
        self.prose = false;
        self.draft.insert(draft)
    }

    fn current(&mut self, line: usize) -> &mut Draft {
        match self.draft.take() {
            Some(draft) => self.draft.insert(draft),
            None => self.begin(self.fresh(line)),
        }
    }

    fn fresh(&self, line: usize) -> Draft {
        Draft::under(self.header.clone(), self.first_tag.unwrap_or(line), self.options)
    }

    fn close_draft(&mut self) {
        if let Some(draft) = self.draft.take() {
            self.moves += draft.progress.moves();
            self.reading.add(draft.finish());
        }
    }

    /// Ends the current game, even one that has tags and no moves, because `next` starts.
    fn end_game(&mut self, next: Format) {
        if let Some(line) = self.first_tag {
            self.current(line);
        }
        self.close_draft();
        self.found(next);
    }

    fn run(&mut self, run: &Run, line: usize) {
        let Some(mut draft) = self.draft.take() else {
            // Before any game, a lone word such as `R1` is a heading and not a mistyped move.
            if run.places() > 0 || run.glued || self.first_tag.is_some() {
                self.current(line).progress.play(run, line);
            } else {
                self.skip(Skipped::Prose, line);
            }
            return;
        };
        let gap = self.blank || self.prose || !self.header.is_empty();
        self.blank = false;
        self.prose = false;
        let spacing = if gap { Spacing::AfterGap } else { Spacing::Adjacent };
        match boundary::decide(&mut draft, run, line, spacing, || self.fresh(line)) {
            Some(next) => {
                self.draft = Some(draft);
                self.begin(next);
            }
            None => {
                draft.header.fill_from(take(&mut self.header));
                self.draft = Some(draft);
            }
        }
    }

    fn finish(mut self) -> (Reading, usize) {
        if let Some(draft) = self.draft.as_mut().filter(|draft| !draft.tagged) {
            draft.header.fill_from(take(&mut self.header));
        }
        self.end_game(Format::Transcript);
        if let (0, Some(&line)) =
            (self.reading.games(), self.skipped[Skipped::Pictures as usize].first())
        {
            self.reading.add(Err(board::no_side_to_move().at(line)));
        }
        for what in [Skipped::Prose, Skipped::Squares, Skipped::Comments, Skipped::Pictures] {
            let lines = &self.skipped[what as usize];
            if !lines.is_empty() {
                self.reading.notes.push(what.note(lines));
            }
        }
        (self.reading, self.moves)
    }
}

impl Skipped {
    fn note(self, lines: &[usize]) -> String {
        const SHOWN: usize = 5;
        let count = lines.len();
        let shown = Vec::from_iter(lines.iter().take(SHOWN).map(usize::to_string)).join(", ");
        let more = count.saturating_sub(SHOWN);
        match self {
            Self::Prose => messages::skipped_prose(count, shown, more),
            Self::Squares => messages::skipped_squares(count, shown, more),
            Self::Comments => messages::skipped_comments(count, shown, more),
            Self::Pictures => messages::skipped_diagrams(count, shown, more),
        }
    }
}
