//! The review of a game, on the replay page.

mod comment;
mod detour;
mod graph;
mod kept;
mod retry;
mod summary;

use leptos::prelude::*;
use crate::engine::jobs::{ReviewGame, Reviewed};
use crate::engine::{self, Update};
use crate::game::Stepper;
use crate::mistakes;
use crate::ui::announce;
use outflank_shared::review::{MoveReview, deciding_moves};
use outflank_shared::{Color, Goal, Position};

pub use self::comment::Comment;
use self::detour::Detour;
pub use self::graph::Graph;
pub use self::summary::Summary;
use crate::pages::study::numbering::{move_number, plies_through};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Off,
    Running,
    Done,
    Failed(&'static str),
}

#[derive(Clone, Copy)]
pub struct Review {
    stepper: Stepper,
    pub status: RwSignal<Status>,
    /// Sketches, which final results replace from the end.
    moves: RwSignal<Vec<MoveReview>>,
    /// How many of the last moves have their final result.
    settled: RwSignal<usize>,
    /// What is on the board in place of the game, and the number of plies at which it was left.
    detour: RwSignal<Option<(usize, Detour)>>,
}

impl Review {
    /// A kept review is there from the start. Mistakes of `you` become puzzles.
    pub fn new(stepper: Stepper, you: Option<Color>) -> Self {
        let kept = stepper.game.with_untracked(kept::load).filter(|moves| !moves.is_empty());
        let review = Self {
            stepper,
            status: RwSignal::new(if kept.is_some() { Status::Done } else { Status::Off }),
            settled: RwSignal::new(kept.as_ref().map_or(0, Vec::len)),
            moves: RwSignal::new(kept.unwrap_or_default()),
            detour: RwSignal::new(None),
        };
        Effect::new(move || match (review.status.get(), you) {
            (Status::Running, _) => {
                let job = stepper.game.with_untracked(ReviewGame::new);
                engine::stream(&job, move |update| untrack(|| review.receive(update)))
                    .until_cleanup();
            }
            (Status::Done, Some(you)) => untrack(|| review.keep_as_puzzles(you)),
            _ => {}
        });
        review.end_detours_on_steps();
        review
    }

    pub fn start(self) {
        if matches!(self.status.get_untracked(), Status::Off | Status::Failed(_))
            && untrack(|| self.length()) > 0
        {
            self.moves.set(Vec::new());
            self.settled.set(0);
            self.status.set(Status::Running);
        }
    }

    fn receive(self, update: Update<Reviewed>) {
        match update {
            Update::Reply(Reviewed::Sketch(sketch)) => self.moves.write().push(sketch),
            Update::Reply(Reviewed::Final(result)) => {
                if let Some(sketch) = self.moves.write().get_mut(result.number - 1) {
                    *sketch = result;
                }
                *self.settled.write() += 1;
            }
            Update::Done => {
                kept::save(&self.stepper.game.read(), &self.moves.read());
                announce("The review is ready.");
                self.status.set(Status::Done);
            }
            Update::Failed(why) => self.status.set(Status::Failed(why)),
        }
    }

    fn keep_as_puzzles(self, color: Color) {
        for it in deciding_moves(&self.moves.read()).into_iter().filter(|it| it.color == color) {
            let before = self.position_before(it.number);
            mistakes::remember(&before, self.goal(), it.played.square, vec![it.best.square]);
        }
    }

    /// The game's moves, without passes.
    fn length(self) -> usize {
        move_number(&self.stepper.game.read(), usize::MAX)
    }

    fn goal(self) -> Goal {
        self.stepper.game.read_untracked().variant().goal
    }

    fn position_before(self, number: usize) -> Position {
        self.stepper.game.with_untracked(|game| {
            game.position_after(plies_through(game, number).saturating_sub(1))
        })
    }

    fn number_shown(self) -> usize {
        move_number(&self.stepper.game.read(), self.stepper.shown())
    }

    fn show(self, number: usize) {
        self.detour.set(None);
        self.stepper.go_to(self.stepper.game.with_untracked(|game| plies_through(game, number)));
    }

    /// Looks at a move's final result, if it has one yet.
    fn with_result<T>(self, number: usize, look: impl FnOnce(&MoveReview) -> T) -> Option<T> {
        let moves = self.moves.read();
        moves
            .get(number.checked_sub(1)?)
            .filter(|_| number + self.settled.get() > moves.len())
            .map(look)
    }

    /// The loss of the ply at an index, for the move list.
    pub fn note(self, at: usize) -> String {
        let number = self
            .stepper
            .game
            .with(|game| game.plies()[at].square().map(|_| move_number(game, at + 1)));
        let note = |it: &MoveReview| match it.loss() {
            loss if it.is_mistake() => format!("? {loss}"),
            loss if loss.discs >= 1.0 => loss.to_string(),
            _ => String::new(),
        };
        number.and_then(|number| self.with_result(number, note)).unwrap_or_default()
    }
}
