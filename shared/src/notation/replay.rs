//! Plays a file's moves on every board that they might be meant for, until one is left.

use super::{Problem, Record, messages};
use crate::{Color, Game, Goal, Ply, Position, Size, Square, Start, Variant};

/// The kinds of game that a bare move list may be, likeliest first. The number is how many moves
/// must be legal on that board before an error on it is worth reporting.
const GUESSES: [(Size, Start, usize); 6] = [
    (Size::Eight, Start::Standard, 0),
    (Size::Six, Start::Standard, 2),
    (Size::Ten, Start::Standard, 2),
    (Size::Eight, Start::Open, 4),
    (Size::Six, Start::Open, 5),
    (Size::Ten, Start::Open, 5),
];
/// With fewer moves than this, a list that fits only a mirrored board is more likely a typing
/// error.
const MIRRORED_MOVES: usize = 6;

/// What is known of a game's variant before its moves are read.
#[derive(Clone, Copy, Debug, Default)]
pub struct KnownStart {
    pub size: Option<Size>,
    pub start: Option<Start>,
    pub goal: Goal,
    pub position: Option<Position>,
}

#[derive(Clone, Debug)]
struct Candidate {
    game: Game,
    credible_after: usize,
    mirrored: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Replay {
    known: KnownStart,
    candidates: Vec<Candidate>,
    moves: usize,
    pass_was_written: bool,
    /// Why the credible candidate that got furthest failed, and after how many moves.
    failure: Option<(usize, Problem)>,
}

impl Replay {
    pub fn new(known: KnownStart) -> Self {
        let mut candidates = candidates(known);
        if let Some(likeliest) = candidates.first_mut() {
            likeliest.credible_after = 0;
        }
        Self { known, candidates, moves: 0, pass_was_written: false, failure: None }
    }

    /// The moves played so far, without passes.
    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn is_over(&self) -> bool {
        self.candidates.first().is_some_and(|candidate| candidate.game.turn().is_none())
    }

    /// Whether the moves so far are enough to trust the likeliest reading.
    pub fn is_credible(&self) -> bool {
        self.candidates.first().is_some_and(|candidate| self.moves >= candidate.credible_after)
    }

    /// Whether the likeliest game may go on with these squares.
    pub fn allows(&self, squares: &[Square]) -> bool {
        self.candidates.first().is_some_and(|likeliest| can_play(&likeliest.game, squares))
    }

    /// Whether the last move forced a pass that the file has not written yet.
    pub fn pass_is_due(&self) -> bool {
        let last = self.candidates.first().and_then(|candidate| candidate.game.plies().last());
        last == Some(&Ply::Pass) && !self.pass_was_written
    }

    /// Plays a move, by the given side if the file names one.
    pub fn place(&mut self, square: Square, by: Option<Color>) -> Result<(), Problem> {
        let number = self.moves + 1;
        self.keep(|game| match game.turn() {
            Some(turn) if by == Some(!turn) => Err(Problem::WrongSide { number, square, turn }),
            _ => game.play(square).map(drop).map_err(|reason| Problem::Illegal {
                number,
                square,
                size: game.variant().size,
                reason,
            }),
        })?;
        self.moves = number;
        self.pass_was_written = false;
        Ok(())
    }

    /// Checks a written pass. Some programs end every game with passes.
    pub fn pass(&mut self) -> Result<(), Problem> {
        let number = self.moves + 1;
        let again = self.pass_was_written;
        self.pass_was_written = true;
        self.keep(|game| match game.turn() {
            Some(color) if again || game.plies().last() != Some(&Ply::Pass) => {
                Err(Problem::NeedlessPass { number, color })
            }
            _ => Ok(()),
        })
    }

    /// Changes what wins, which a text may say after its moves.
    pub fn set_goal(&mut self, goal: Goal) {
        for Candidate { game, .. } in &mut self.candidates {
            let first = game.position_after(0);
            let variant = Variant { goal, ..game.variant() };
            let is_usual = first == Position::start(variant.size, variant.start);
            let mut again =
                if is_usual { Game::new(variant) } else { Game::from_position(first, goal) };
            // The goal has no say in what is legal.
            _ = game.squares().try_for_each(|square| again.play(square).map(drop));
            *game = again;
        }
    }

    /// Takes the step in each candidate, and drops those in which it fails.
    fn keep(&mut self, step: impl Fn(&mut Game) -> Result<(), Problem>) -> Result<(), Problem> {
        let moves = self.moves;
        let failure = &mut self.failure;
        self.candidates.retain_mut(|candidate| {
            let Err(problem) = step(&mut candidate.game) else { return true };
            let furthest = failure.as_ref().is_none_or(|&(reached, _)| moves > reached);
            if furthest && moves >= candidate.credible_after {
                *failure = Some((moves, problem));
            }
            false
        });
        if self.candidates.is_empty() { Err(self.problem()) } else { Ok(()) }
    }

    fn problem(&self) -> Problem {
        self.failure.as_ref().map_or(Problem::NoGames, |(_, problem)| problem.clone())
    }

    /// The likeliest game that fits, with a note on what was guessed.
    pub fn finish(mut self) -> Result<Record, Problem> {
        let moves = self.moves;
        self.candidates.retain(|candidate| !candidate.mirrored || moves >= MIRRORED_MOVES);
        if self.candidates.is_empty() {
            return Err(self.problem());
        }
        let boards_that_fit = self.candidates.len();
        let Candidate { game, mirrored, .. } = self.candidates.swap_remove(0);
        let Variant { size, start, .. } = game.variant();
        let guessed = self.known.position.is_none()
            && (self.known.size.is_none() && size != Size::Eight
                || self.known.start.is_none() && start == Start::Open);
        let mut record = Record::new(game);
        if mirrored {
            record.notes.push(messages::mirrored_start().to_owned());
        } else if guessed && start == Start::Open {
            record.notes.push(messages::guessed_empty_board(boards_that_fit, size.side()));
        } else if guessed {
            record.notes.push(messages::guessed_board(boards_that_fit, size.side()));
        }
        Ok(record)
    }
}

/// Whether the game may go on with these squares.
pub fn can_play(game: &Game, squares: &[Square]) -> bool {
    // The first square rules out most, before the game has to be copied.
    if squares.first().is_some_and(|&first| !game.position().legal_moves().contains(first)) {
        return false;
    }
    let mut game = game.clone();
    squares.iter().all(|&square| game.play(square).is_ok())
}

fn candidates(known: KnownStart) -> Vec<Candidate> {
    let KnownStart { size, start, goal, position } = known;
    let sure = |game| Candidate { game, credible_after: 0, mirrored: false };
    if let Some(position) = position {
        let size = position.size();
        let mut starts = start.into_iter().chain([Start::Standard, Start::Open]);
        return vec![sure(match starts.find(|&start| Position::start(size, start) == position) {
            Some(start) => Game::new(Variant { size, goal, start }),
            None => Game::from_position(position, goal),
        })];
    }
    let fits = |&(guess, opening, _): &(Size, Start, usize)| {
        size.is_none_or(|size| size == guess)
            && start.is_none_or(|start| (start == Start::Open) == (opening == Start::Open))
    };
    let guesses = GUESSES.into_iter().filter(fits).map(|(size, opening, credible_after)| {
        let game = Game::new(Variant { size, goal, start: start.unwrap_or(opening) });
        Candidate { game, credible_after, mirrored: false }
    });
    let mirrored = mirrored_start().filter(|_| fits(&GUESSES[0])).map(|position| Candidate {
        game: Game::from_position(position, goal),
        credible_after: MIRRORED_MOVES,
        mirrored: true,
    });
    guesses.chain(mirrored).collect()
}

/// The start as it looks to a site that numbers its rows from the bottom.
fn mirrored_start() -> Option<Position> {
    const BOARD: &str = "---------------------------XO------OX---------------------------";
    Position::from_board(BOARD, Color::Black).ok()
}
