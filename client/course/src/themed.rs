//! The puzzles of each theme. `docs/puzzles.md` says how they are made.

use std::sync::LazyLock;

use outflank_shared::review::{Cause, Theme};
use outflank_shared::{Color, Game, Goal, Position, Square};
use serde::Deserialize;

/// A position in which one move is clearly best, and another fails for one of the review's reasons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThemedPuzzle {
    /// The solver is the side to move.
    pub position: Position,
    /// What wins.
    pub goal: Goal,
    /// The best move.
    pub solution: Square,
    /// A move that looks as good.
    pub tempting: Square,
    /// What is wrong with that one.
    pub cause: Cause,
}

/// A line of `themes.jsonl`.
#[derive(Deserialize)]
struct Line {
    board: String,
    turn: Color,
    goal: Goal,
    solution: Square,
    tempting: Square,
    cause: Cause,
}

/// Every puzzle, by theme. The clearest come first, and those that are lessons' exercises last.
pub fn all() -> &'static [ThemedPuzzle] {
    static ALL: LazyLock<Vec<ThemedPuzzle>> = LazyLock::new(|| {
        include_str!("../themes.jsonl").lines().filter_map(ThemedPuzzle::read).collect()
    });
    &ALL
}

/// The puzzles of one theme.
pub fn of(theme: Theme) -> &'static [ThemedPuzzle] {
    let from = all().partition_point(|puzzle| puzzle.cause.theme() < theme);
    &all()[from..all().partition_point(|puzzle| puzzle.cause.theme() <= theme)]
}

impl ThemedPuzzle {
    fn read(line: &str) -> Option<Self> {
        let Line { board, turn, goal, solution, tempting, cause } =
            serde_json::from_str(line).ok()?;
        Some(Self {
            position: Position::from_board(&board, turn).ok()?,
            goal,
            solution,
            tempting,
            cause,
        })
    }

    /// Its place among those of its theme, from 1.
    pub fn number(&self) -> usize {
        of(self.cause.theme()).iter().take_while(|other| *other != self).count() + 1
    }

    /// The puzzle's key in stored progress.
    pub fn id(&self) -> u32 {
        crate::puzzles::id_of(&self.position)
    }

    /// A new game from its position.
    pub fn game(&self) -> Game {
        Game::from_position(self.position, self.goal)
    }

    /// Why the tempting move fails. It does not give the solution away.
    pub fn reason(&self) -> String {
        self.cause.sentence(self.position.turn(), self.tempting, None)
    }

    /// The same, naming the solution's square.
    pub fn reason_with_solution(&self) -> String {
        self.cause.sentence(self.position.turn(), self.tempting, Some(self.solution))
    }
}
