//! What the page decides about its game, with no browser in it.

mod coach;
mod scores;
mod session;
mod setup;
#[cfg(test)]
mod tests;
mod wording;

use outflank_shared::protocol::{DeviceGame, GameResult};
use outflank_shared::{Color, Game, Square};
pub use scores::{Scores, Tally};
pub use session::{Session, Stamp};
pub use setup::Setup;
pub use wording::Viewing;

use self::coach::Coach;
use crate::engine::jobs::{BalancedOpening, Choose, Spot};

pub struct DeviceModel {
    session: Session,
    /// The session's game, without the move that the coach holds.
    made: Game,
    coach: Coach,
    /// Whether the coach checks each move before it is made.
    warns: bool,
}

/// A game that has just ended.
pub struct Finished {
    pub upload: DeviceGame,
    pub result: GameResult,
}

impl DeviceModel {
    pub fn new(session: Session) -> Self {
        Self { made: game_of(&session), session, coach: Coach::default(), warns: false }
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    /// The moves that have been made. One that the coach holds is not among them.
    pub fn game(&self) -> Game {
        self.made.clone()
    }

    pub fn result(&self) -> Option<GameResult> {
        self.session.result(&self.made)
    }

    /// The person's side, against the computer.
    pub fn you(&self) -> Option<Color> {
        self.session.you()
    }

    /// The side that is being waited for. Nobody is while the coach holds a move.
    pub fn turn(&self) -> Option<Color> {
        self.side_to_move().filter(|_| self.held().is_none())
    }

    fn side_to_move(&self) -> Option<Color> {
        let is_on = self.session.resigned.is_none() && !self.session.lacks_opening();
        self.made.turn().filter(|_| is_on)
    }

    fn spot(&self) -> Spot {
        Spot::new(self.made.position(), self.made.variant().goal)
    }

    pub fn is_a_persons_turn(&self) -> bool {
        self.turn().is_some_and(|turn| self.you().is_none_or(|you| you == turn))
    }

    /// Whether starting another game would throw somebody's moves away.
    pub fn is_under_way(&self) -> bool {
        self.result().is_none() && self.session.last_decision(&self.made).is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.session.resigned.is_some() || self.session.last_decision(&self.made).is_some()
    }

    /// Takes back the held move, or a resignation, or a person's last move and all after it.
    pub fn undo(&mut self) {
        if self.held().is_some() {
            self.take_back();
        } else if self.can_undo() {
            self.session.undo(&self.made);
            self.position_changed();
        }
    }

    /// The person gives up, or between two people the side to move. The computer may have ended the
    /// game while they were being asked.
    pub fn resign(&mut self) {
        if self.is_under_way() {
            self.session.resigned = self.you().or(self.turn());
            self.position_changed();
        }
    }

    /// The present game is set aside, if a person has moved in it. Otherwise the one before stays so.
    pub fn start(&mut self, mut session: Session) {
        let older = self.session.set_aside.take();
        session.set_aside =
            if self.can_undo() { Some(Box::new(self.session.clone())) } else { older };
        self.session = session;
        self.position_changed();
    }

    fn set_aside(&self) -> Option<&Session> {
        self.session.set_aside.as_deref().filter(|session| session.is_sound())
    }

    pub fn can_bring_back(&self) -> bool {
        self.set_aside().is_some()
    }

    /// Whether this game has only just replaced one that was under way, perhaps by mistake.
    pub fn has_just_interrupted(&self) -> bool {
        let is_unfinished = |session: &Session| session.result(&game_of(session)).is_none();
        !self.can_undo() && self.held().is_none() && self.set_aside().is_some_and(is_unfinished)
    }

    /// Changes places with the game that was set aside.
    pub fn bring_back(&mut self) {
        if let Some(session) = self.set_aside().cloned() {
            self.session.set_aside = None;
            self.start(session);
        }
    }

    /// Takes over the stored game, which another tab may have changed. Returns whether it had
    /// moved on from the position shown here.
    pub fn catch_up(&mut self, stored: Session) -> bool {
        let has_moved = !stored.is_level_with(&self.session);
        self.session = stored;
        if has_moved {
            self.position_changed();
        }
        has_moved
    }

    /// The search for the computer's move, on its turn.
    pub fn wanted_move(&self) -> Option<Choose> {
        let computer = self.session.computer.filter(|side| self.turn() == Some(side.color))?;
        let seed = self.session.seed.wrapping_add(self.made.plies().len() as u32);
        Some(Choose { spot: self.spot(), level: computer.level, seed })
    }

    /// Makes the computer's move, unless the game has changed since it was asked for.
    pub fn move_chosen(&mut self, job: &Choose, square: Square) {
        if self.wanted_move().as_ref() == Some(job) {
            self.make_move(square);
        }
    }

    /// The draw of a balanced opening, while the game waits for one.
    pub fn wanted_opening(&self) -> Option<BalancedOpening> {
        self.session.lacks_opening().then_some(BalancedOpening { seed: self.session.seed })
    }

    pub fn opening_drawn(&mut self, job: &BalancedOpening, opening: Vec<Square>) {
        if self.wanted_opening().as_ref() == Some(job) {
            self.session.give(opening);
            self.position_changed();
        }
    }

    /// Gives each ending up once, for the scores and the history, where it replaces the last.
    /// Call it after every change, so that it sees an ending undone.
    pub fn take_finished(&mut self, now: u64) -> Option<Finished> {
        let result = self.result().filter(|_| !self.session.practice);
        let was_counted = std::mem::replace(&mut self.session.counted, result.is_some());
        if was_counted && result.is_none() {
            self.session.undone_endings = self.session.undone_endings.saturating_add(1);
        }
        let result = result.filter(|_| !was_counted)?;
        Some(Finished { upload: self.session.upload(&self.made, now), result })
    }

    pub fn set_owner(&mut self, stamp: String) {
        self.session.owner = Some(stamp);
    }

    fn make_move(&mut self, square: Square) {
        self.session.play(square);
        self.position_changed();
    }

    fn position_changed(&mut self) {
        self.made = game_of(&self.session);
        self.coach = Coach::default();
    }
}

fn game_of(session: &Session) -> Game {
    session.game().unwrap_or_else(|| Game::new(session.variant))
}
