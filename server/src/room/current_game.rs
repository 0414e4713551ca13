//! The game that a room is playing, and a game that it has finished.

use outflank_shared::protocol::GameResult;
use outflank_shared::{ByColor, Color, Game, Square, TimeControl};

use super::{Deal, Occupant, Settings};
use crate::id::{GameId, PlayerId};
use crate::machine::CorruptLog;
use crate::time::{Moment, Span};

/// One game in a room. A rematch begins another.
#[derive(Clone, Debug)]
pub(super) struct CurrentGame {
    pub id: GameId,
    pub game: Game,
    /// `None` while a seat is free.
    pub started_at: Option<Moment>,
    pub turn_started_at: Moment,
    /// Each side's time when this turn began. Zero in an untimed game.
    pub left: ByColor<Span>,
    /// One for each move that a player chose.
    pub move_times: Vec<MoveTime>,
    /// Whether a seat has passed between the computer and a person in mid-game.
    pub substituted: bool,
    /// The person whose seat the computer has taken over.
    pub displaced: Option<PlayerId>,
    /// The side that asked for this game and had to wait for it, until it has moved.
    pub host: Option<Color>,
    /// The seat that the computer gave up to a person after the end.
    pub late: Option<Color>,
    pub result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct MoveTime {
    /// The move's index among the plies.
    pub ply: usize,
    /// What an undo puts the clocks back to.
    pub left_before: ByColor<Span>,
    pub took: Span,
}

impl CurrentGame {
    pub fn new(settings: &Settings, deal: &Deal, at: Moment) -> Result<Self, CorruptLog> {
        let game = Game::replay(settings.variant, deal.opening.iter().copied())
            .map_err(|error| illegal_move(error.square))?;
        let initial = Span::millis(settings.time_control.map_or(0, TimeControl::initial_ms));
        Ok(Self {
            id: deal.game,
            game,
            started_at: None,
            turn_started_at: at,
            left: ByColor::from_fn(|_| initial),
            move_times: Vec::new(),
            substituted: false,
            displaced: None,
            host: None,
            late: None,
            result: None,
        })
    }
}

pub(super) fn illegal_move(square: Square) -> CorruptLog {
    CorruptLog::Impossible(format!("the log holds the illegal move {square}"))
}

/// A game for the archive. Aborted games never become one.
#[derive(Clone, Debug)]
pub struct FinishedGame {
    pub id: GameId,
    pub game: Game,
    /// How long each move took that a player chose.
    pub move_times: Vec<Span>,
    pub result: GameResult,
    /// Who sat where at the end.
    pub seats: ByColor<Occupant>,
    /// Whether a seat passed between the computer and a person in mid-game.
    pub substituted: bool,
    /// The person for whom the computer finished it.
    pub displaced: Option<PlayerId>,
    pub settings: Settings,
    pub started_at: Moment,
    pub ended_at: Moment,
}
