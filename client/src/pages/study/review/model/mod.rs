//! How far a review has got, and what it says and shows. It touches no browser.

mod attempt;
mod lead;
mod panel;
mod plot;
mod scene;
mod story;
#[cfg(test)]
mod tests;

pub use attempt::Attempt;
use outflank_shared::review::{MoveReview, accuracy, deciding_moves, discs_lost};
use outflank_shared::{Color, Game, Position};
pub use panel::{Action, Buttons, Topic};
pub use plot::{Dot, Plot};
pub use scene::{Branch, Detour, Scene, Taps};
pub use story::Story;

use crate::engine::Update;
use crate::engine::jobs::Reviewed;
use crate::pages::study::describe::is_position;
use crate::pages::study::numbering::{move_number, plies_through};
use crate::text::review as text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Off,
    Running,
    Done,
    /// With a sentence to show.
    Failed(&'static str),
}

pub struct ReviewModel {
    game: Game,
    /// The side that the viewer played.
    viewer: Option<Color>,
    status: Status,
    /// Sketches, which final results replace from the end.
    moves: Vec<MoveReview>,
    /// How many of the last moves have their final result.
    settled: usize,
    /// What is on the board in place of the game, and the number of plies at which it was left.
    detour: Option<(usize, Detour)>,
    attempt: Option<Attempt>,
    /// The numbers of the moves whose best alternative the viewer has found or asked for.
    revealed: Vec<usize>,
}

impl ReviewModel {
    /// `kept` is a finished review of this game.
    pub fn new(game: Game, kept: Option<Vec<MoveReview>>) -> Self {
        let moves = kept.unwrap_or_default();
        let status = if moves.is_empty() { Status::Off } else { Status::Done };
        let settled = moves.len();
        Self {
            game,
            viewer: None,
            status,
            settled,
            moves,
            detour: None,
            attempt: None,
            revealed: Vec::new(),
        }
    }

    pub const fn set_viewer(&mut self, side: Option<Color>) {
        self.viewer = side;
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Starts from nothing, unless the review is running or done, or the game has no moves.
    pub fn start(&mut self) {
        if matches!(self.status, Status::Off | Status::Failed(_)) && !is_position(&self.game) {
            self.status = Status::Running;
            self.moves.clear();
            self.settled = 0;
            self.detour = None;
        }
    }

    /// Drops a finished review, and starts another.
    pub fn start_afresh(&mut self) {
        self.status = Status::Off;
        self.start();
    }

    pub fn receive(&mut self, update: Update<Reviewed>) {
        match update {
            Update::Reply(Reviewed::Sketch(sketch)) => self.moves.push(sketch),
            Update::Reply(Reviewed::Final(result)) => {
                let sketch = self.moves.iter_mut().find(|sketch| sketch.number == result.number);
                if let Some(sketch) = sketch {
                    *sketch = result;
                    self.settled += 1;
                }
            }
            Update::Done => self.status = Status::Done,
            Update::Failed(why) => self.status = Status::Failed(why),
        }
    }

    /// The final results so far, which are those of the last moves.
    pub fn settled(&self) -> &[MoveReview] {
        &self.moves[self.moves.len().saturating_sub(self.settled)..]
    }

    /// A numbered move's final result, if it has one yet.
    pub fn result(&self, number: usize) -> Option<&MoveReview> {
        self.settled().iter().find(|result| result.number == number)
    }

    pub fn position_before(&self, number: usize) -> Position {
        self.game.position_after(plies_through(&self.game, number).saturating_sub(1))
    }

    pub fn deciding_moves_of(&self, color: Color) -> Vec<&MoveReview> {
        let mut deciding = deciding_moves(self.settled());
        deciding.retain(|result| result.color == color);
        deciding
    }

    /// Whether a move's best alternative is held back, so that there is something to try for.
    pub fn hides_best(&self, number: usize) -> bool {
        !self.revealed.contains(&number)
            && deciding_moves(self.settled()).iter().any(|it| it.number == number)
    }

    /// Why a move was a mistake. It does not name a best move that is held back.
    pub fn reason(&self, result: &MoveReview) -> Option<String> {
        let best = (!self.hides_best(result.number)).then_some(result.best.square);
        Some(result.cause.as_ref()?.sentence(result.color, result.played.square, best))
    }

    /// The reason, or failing that, where the move leads.
    pub fn explanation(&self, result: &MoveReview) -> String {
        self.reason(result).unwrap_or_else(|| result.after().standing())
    }

    /// What the move list has after the ply at an index: `? 12` for a mistake, `2` for a small loss.
    pub fn note(&self, at: usize) -> String {
        let is_move = self.game.plies().get(at).is_some_and(|ply| ply.square().is_some());
        match self.result(move_number(&self.game, at + 1)).filter(|_| is_move) {
            Some(result) if result.is_mistake() => text::mistake_note(result.loss()),
            Some(result) if result.loss().discs >= 1.0 => result.loss().to_string(),
            _ => String::new(),
        }
    }

    /// The verdict on a move, with `name` standing for it: `57. b2 loses 34 discs`.
    pub fn judgement(&self, result: &MoveReview, name: char) -> String {
        if self.position_before(result.number).legal_moves().len() == 1 {
            text::only_move(name)
        } else if !result.chosen {
            text::balanced_start(name)
        } else if result.played.square == result.best.square {
            text::best_move(name)
        } else {
            text::loses(result.loss(), name)
        }
    }

    /// `78%`, or a dash for a side that never had a choice.
    pub fn accuracy(&self, color: Color) -> String {
        match accuracy(self.settled(), color) {
            Some(percent) => text::percent(percent.round() as u32),
            None => text::no_accuracy().to_owned(),
        }
    }

    /// The discs that a side lost in all, and in the last quarter of the board.
    pub fn discs_lost(&self, color: Color) -> String {
        let moves = self.settled();
        let ending = moves.partition_point(|it| it.empties * 4 > self.game.variant().size.area());
        text::discs_lost(discs_lost(moves, color), discs_lost(&moves[ending..], color))
    }

    pub fn story(&self) -> Story {
        Story::of(self.settled(), self.game.outcome().is_some())
    }

    /// The answer to "why did I lose after leading all game?", where that is what happened.
    pub fn lesson(&self) -> Option<String> {
        lead::lesson(&self.game, &self.moves)
    }

    pub fn plot(&self) -> Plot {
        Plot::new(&self.game, &self.moves, self.settled())
    }
}
