//! What the panel under the board says, and which buttons it has.

use outflank_shared::review::{MoveReview, deciding_moves};

use super::{Attempt, Detour, ReviewModel, Status};
use crate::pages::study::describe::is_position;
use crate::pages::study::numbering::move_number;
use crate::text::review as text;

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    /// How the game ended. There is no review yet.
    Result,
    Progress,
    Failure(&'static str),
    /// The review as a whole.
    Findings,
    Move(MoveReview),
    Retry(Attempt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Start,
    StartAgain,
    /// Does nothing: it holds the button's place, and the focus, while the review runs.
    Wait,
    FirstMoment,
    /// Goes to the deciding move with this number.
    NextMoment(usize),
    FirstMove,
    Findings,
    TryAgain,
    ShowBest,
    Back,
}

/// The panel has two places for buttons, which never move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Buttons {
    pub left: Option<Action>,
    pub right: Option<Action>,
    pub primary: Option<Action>,
}

impl Action {
    pub fn label(self) -> &'static str {
        match self {
            Self::Start => text::start(),
            Self::StartAgain => text::start_again(),
            Self::Wait => text::wait(),
            Self::FirstMoment => text::first_moment(),
            Self::NextMoment(_) => text::next_moment(),
            Self::FirstMove => text::first_move(),
            Self::Findings => text::to_findings(),
            Self::TryAgain => text::try_again(),
            Self::ShowBest => text::show_best(),
            Self::Back => text::back(),
        }
    }
}

/// `shown` is how many plies of the game the viewer has stepped through.
impl ReviewModel {
    pub fn topic(&self, shown: usize) -> Topic {
        if let Some(attempt) = self.attempt(shown) {
            return Topic::Retry(attempt.clone());
        }
        let wants_findings = self.detour(shown) == Some(Detour::Findings);
        match (self.result(move_number(&self.game, shown)), self.status) {
            (Some(result), _) if !wants_findings => Topic::Move(result.clone()),
            (_, Status::Off) => Topic::Result,
            (_, Status::Running) => Topic::Progress,
            (_, Status::Failed(why)) => Topic::Failure(why),
            (_, Status::Done) => Topic::Findings,
        }
    }

    pub fn buttons(&self, shown: usize) -> Buttons {
        let topic = self.topic(shown);
        let onward = self.onward(&topic, move_number(&self.game, shown));
        let (left, right) = match &topic {
            Topic::Retry(attempt) if !attempt.is_solved() => {
                (Some(Action::Back), Some(Action::ShowBest))
            }
            Topic::Retry(_) => (Some(Action::Back), onward),
            Topic::Move(_) if self.detour(shown).is_some() => (Some(Action::Back), onward),
            Topic::Move(result) if result.is_mistake() => (Some(Action::TryAgain), onward),
            _ => (None, onward),
        };
        let primary = match (left, right) {
            (Some(Action::TryAgain), _) => left,
            (_, Some(Action::ShowBest | Action::Wait | Action::Findings)) => None,
            _ => right,
        };
        Buttons { left, right, primary }
    }

    /// The way on: through the deciding moves, and then back to the findings.
    fn onward(&self, topic: &Topic, number: usize) -> Option<Action> {
        Some(match self.status {
            Status::Off if is_position(&self.game) => return None,
            Status::Off => Action::Start,
            Status::Running => Action::Wait,
            Status::Failed(_) => Action::StartAgain,
            Status::Done if *topic == Topic::Findings => {
                self.deciding_move_after(0).map_or(Action::FirstMove, |_| Action::FirstMoment)
            }
            Status::Done => {
                self.deciding_move_after(number).map_or(Action::Findings, Action::NextMoment)
            }
        })
    }

    /// A player is led through their own, if they made any.
    pub fn deciding_move_after(&self, number: usize) -> Option<usize> {
        let mut moves = deciding_moves(self.settled());
        if moves.iter().any(|it| Some(it.color) == self.viewer) {
            moves.retain(|it| Some(it.color) == self.viewer);
        }
        moves.iter().map(|it| it.number).find(|&next| next > number)
    }
}
