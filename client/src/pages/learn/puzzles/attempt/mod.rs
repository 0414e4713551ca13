//! One go at a puzzle. The engine's values judge each move, and choose the defence.

#[cfg(test)]
mod tests;

use outflank_course::themed::ThemedPuzzle;
use outflank_shared::protocol::GameResult;
use outflank_shared::review::{MoveReview, Theme};
use outflank_shared::{Color, Game, Square};

use crate::engine::jobs::{Appraisal, Appraise, ReviewMove, Spot};
use crate::game::{link, tried::NextTap, words};
use crate::mistakes::Mistake;
use crate::text::puzzles as text;

pub enum Task {
    /// Play to the end, and keep the win with every move.
    Win,
    /// Find a move that the review's "Try again" would take.
    Improve(Mistake),
    /// Find the one best move.
    Find(&'static ThemedPuzzle),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    YourMove,
    /// For the engine's verdict, or for its reply.
    Waiting,
    /// With the reason.
    Wrong(String),
    Solved,
    /// The engine failed, for this reason.
    Trouble(&'static str),
}

/// What the status panel says.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub tone: Tone,
    pub headline: &'static str,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Neutral,
    Right,
    Wrong,
}

pub struct Attempt {
    task: Task,
    you: Color,
    accepted: Game,
    /// A move that is on the board, but has not been accepted.
    tried: Option<Square>,
    /// What the engine has said of the accepted game's position.
    answer: Option<Result<Appraisal, &'static str>>,
    /// What it has said of the move that is being tried.
    review: Option<Result<MoveReview, &'static str>>,
    /// Whether the player has asked to see the move in this position.
    is_peeking: bool,
    has_peeked: bool,
    has_erred: bool,
}

impl Attempt {
    pub fn new(start: Game, task: Task) -> Self {
        Self {
            task,
            you: start.position().turn(),
            accepted: start,
            tried: None,
            answer: None,
            review: None,
            is_peeking: false,
            has_peeked: false,
            has_erred: false,
        }
    }

    /// A go that carries on from one in which a move was refused or shown.
    pub fn after_a_miss(self) -> Self {
        Self { has_erred: true, ..self }
    }

    pub const fn has_missed(&self) -> bool {
        self.has_erred || self.has_peeked
    }

    pub const fn you(&self) -> Color {
        self.you
    }

    pub const fn tried(&self) -> Option<Square> {
        self.tried
    }

    /// The accepted moves. The one being tried is not among them.
    pub fn game(&self) -> Game {
        self.accepted.clone()
    }

    /// The side that is being waited for. Nobody is while a move is being tried.
    pub fn turn(&self) -> Option<Color> {
        self.accepted.turn().filter(|_| self.tried.is_none())
    }

    /// The analysis board, at the puzzle's first position.
    pub fn analysis_link(&self) -> String {
        let mut start = self.accepted.clone();
        start.truncate(0);
        link::to_game("/analysis", &start)
    }

    pub fn stage(&self) -> Stage {
        match (self.verdict(), &self.answer) {
            _ if self.is_solved() => Stage::Solved,
            (Some(Err(why)), _) => Stage::Wrong(why),
            (_, Some(Err(why))) => Stage::Trouble(why),
            _ if let Some(Err(why)) = self.review => Stage::Trouble(why),
            _ if self.tried.is_none() && self.accepted.turn() == Some(self.you) => Stage::YourMove,
            _ => Stage::Waiting,
        }
    }

    /// Whether it counts as solved. One's own mistake allows no wrong try.
    pub fn counts(&self) -> bool {
        let allows_errors = !matches!(self.task, Task::Improve(_));
        self.is_solved() && !self.has_peeked && (allows_errors || !self.has_erred)
    }

    /// The right move, if the player has asked for it in this position.
    pub fn shown_move(&self) -> Option<Square> {
        match &self.task {
            _ if !self.is_peeking || self.tried.is_some() => None,
            Task::Improve(mistake) => mistake.good.first().copied(),
            Task::Find(puzzle) => Some(puzzle.solution),
            Task::Win => self.best_move(),
        }
    }

    /// `task` is the line that says what to do, which stands until a move is accepted.
    pub fn status(&self, task: &str) -> Status {
        let status =
            |tone, headline, detail: &str| Status { tone, headline, detail: detail.to_owned() };
        let reason = self.reason().filter(|_| self.states_reason()).map(|(sentence, _)| sentence);
        match (self.stage(), self.shown_move()) {
            (Stage::Trouble(why), _) => status(Tone::Wrong, text::no_answer(), why),
            (Stage::Wrong(why), _) => status(Tone::Wrong, text::wrong(), &reason.unwrap_or(why)),
            (Stage::Solved, _) if self.has_peeked => {
                status(Tone::Neutral, text::solved_with_help(), text::counts_unaided())
            }
            (Stage::Solved, _) => {
                status(Tone::Right, text::solved(), &reason.unwrap_or_else(|| self.outcome()))
            }
            _ if let Some(square) = self.tried => {
                status(Tone::Neutral, text::checking(), &text::checking_move(square))
            }
            (_, Some(square)) => status(Tone::Neutral, text::your_move(), &text::play(square)),
            _ if self.accepted.plies().is_empty() => status(Tone::Neutral, text::your_move(), task),
            _ => status(Tone::Right, text::right_so_far(), text::keep_winning()),
        }
    }

    /// Whether the status gives the [reason](Self::reason). It is all that a themed puzzle has to say.
    pub fn states_reason(&self) -> bool {
        matches!(self.task, Task::Find(_)) && !(self.is_solved() && self.has_peeked)
    }

    /// It takes the place of a wrong move that is still on the board.
    pub fn try_move(&mut self, square: Square) {
        if matches!(self.stage(), Stage::YourMove | Stage::Wrong(_)) {
            self.tried = Some(square);
            self.review = None;
            self.judge();
        }
    }

    /// What a tap would mean, while a wrong move is on the board.
    pub fn next_tap(&self, tapped: Square) -> Option<NextTap> {
        let refused = self.tried.filter(|_| matches!(self.stage(), Stage::Wrong(_)))?;
        Some(NextTap::of(self.accepted.position(), refused, tapped))
    }

    /// Takes a wrong move back, or else asks the engine again after a failure.
    pub fn try_again(&mut self) {
        match self.stage() {
            Stage::Wrong(_) => self.tried = None,
            Stage::Trouble(_) => self.answer = None,
            _ => return,
        }
        self.review = None;
    }

    pub fn show_the_move(&mut self) {
        if self.stage() == Stage::YourMove {
            self.is_peeking = true;
            self.has_peeked = true;
        }
    }

    /// The search that is waited for. It starts as each turn does.
    pub fn wanted_appraisal(&self) -> Option<Appraise> {
        let is_needed =
            matches!(self.task, Task::Win) && self.answer.is_none() && !self.is_solved();
        is_needed.then(|| Appraise(self.spot()))
    }

    /// The review that judges the move being tried, or that says why it was wrong.
    pub fn wanted_review(&self) -> Option<ReviewMove> {
        let square = self.tried.filter(|_| self.review.is_none())?;
        let is_needed = matches!(self.task, Task::Improve(_)) || self.verdict().is_some();
        is_needed.then(|| ReviewMove { spot: self.spot(), square })
    }

    /// An answer about any move but the one being tried comes too late.
    pub fn reviewed(&mut self, square: Square, answer: Result<MoveReview, &'static str>) {
        if self.tried == Some(square) {
            self.review = Some(answer);
            self.judge();
        }
    }

    /// Why the move on the board is wrong or, once a themed puzzle is solved, the tempting one.
    pub fn reason(&self) -> Option<(String, Theme)> {
        if let Task::Find(puzzle) = self.task
            && (self.is_solved() || self.tried == Some(puzzle.tempting))
        {
            let reason =
                if self.is_solved() { puzzle.reason_with_solution() } else { puzzle.reason() };
            return Some((reason, puzzle.cause.theme()));
        }
        let review = self.review.as_ref()?.as_ref().ok()?;
        let cause = review.cause.as_ref()?;
        Some((cause.sentence(self.you, review.played.square, None), cause.theme()))
    }

    fn spot(&self) -> Spot {
        Spot::new(self.accepted.position(), self.accepted.variant().goal)
    }

    pub fn appraised(&mut self, answer: Result<Appraisal, &'static str>) {
        self.answer = Some(answer);
        self.judge();
    }

    /// The best defence, once it is the opponent's turn and the engine has answered.
    pub fn reply(&self) -> Option<Square> {
        self.best_move().filter(|_| self.accepted.turn() == Some(!self.you))
    }

    pub fn make_reply(&mut self) {
        if let Some(square) = self.reply() {
            self.accept(square);
        }
    }

    fn is_solved(&self) -> bool {
        match self.task {
            Task::Win => self.accepted.turn().is_none(),
            Task::Improve(_) | Task::Find(_) => !self.accepted.plies().is_empty(),
        }
    }

    fn outcome(&self) -> String {
        match GameResult::finished(&self.accepted) {
            Some(result) => text::ends(words::ending(&result, Some(self.you))),
            None => text::good_move().to_owned(),
        }
    }

    fn appraisal(&self) -> Option<&Appraisal> {
        self.answer.as_ref()?.as_ref().ok()
    }

    fn best_move(&self) -> Option<Square> {
        self.appraisal()?.best().map(|(square, _)| square)
    }

    /// Whether the move being tried will do, or why not. `None` while the engine is waited for.
    fn verdict(&self) -> Option<Result<(), String>> {
        let square = self.tried?;
        Some(match &self.task {
            Task::Find(puzzle) if puzzle.solution == square => Ok(()),
            Task::Find(_) => Err(text::has_better(square)),
            Task::Improve(mistake) if mistake.played == square => Err(text::as_played(square)),
            Task::Improve(mistake) if mistake.good.contains(&square) => Ok(()),
            Task::Improve(mistake) => match self.review.as_ref()?.as_ref().ok()? {
                review if review.mends(mistake.loss.unwrap_or(f32::MAX)) => Ok(()),
                review => Err(text::costs(review.loss(), square)),
            },
            Task::Win => match self.appraisal()?.margin(square)? {
                1.. => Ok(()),
                0 => Err(text::only_draws(square)),
                margin => Err(text::loses_by(square, -margin)),
            },
        })
    }

    fn judge(&mut self) {
        match (self.tried, self.verdict()) {
            (Some(square), Some(Ok(()))) => self.accept(square),
            (_, Some(Err(_))) => self.has_erred = true,
            _ => {}
        }
    }

    fn accept(&mut self, square: Square) {
        _ = self.accepted.play(square);
        self.tried = None;
        self.answer = None;
        self.review = None;
        self.is_peeking = false;
    }
}
