use serde::{Deserialize, Serialize};

use super::{Opponent, Player};
use crate::{ByColor, Color, Game, Level, Ply, ReplayError, Square, TimeControl, Variant};

/// Everything about a room that is the same for all who look at it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoomState {
    /// The room's id.
    pub room: String,
    /// New for each rematch; the id under `/api/games`.
    pub game: String,
    /// Rises with every change. A slow reader may see it skip.
    pub seq: u64,
    /// Rises whenever the position changes, and never repeats.
    pub turn_id: u64,
    /// Whether the game is yet to begin, in play or over.
    pub status: Status,
    /// The rules of the game.
    pub variant: Variant,
    /// Who has each side; `None` for a free seat.
    pub seats: ByColor<Option<Seat>>,
    /// As [`Position::board`](crate::Position::board) writes it.
    pub board: String,
    /// `None` once the game is over.
    pub turn: Option<Color>,
    /// The squares that the side to move may play.
    pub legal: Vec<Square>,
    /// The game so far, passes included.
    pub moves: Vec<Ply>,
    /// The time left; `None` in an untimed game.
    pub clock: Option<ClockState>,
    /// An offer that waits for an answer.
    pub offer: Option<Offer>,
    /// `None` until the game is over.
    pub result: Option<GameResult>,
    /// `None` for an untimed game.
    pub time_control: Option<TimeControl>,
    /// Who may take the free seat. `either` turns to `person` when the host keeps waiting.
    pub opponent: Opponent,
    /// The level at which the computer would sit down.
    pub level: Level,
    /// Whether the game is listed while in play, and afterwards.
    pub public: bool,
    /// Whether the game counts for the players' ratings.
    pub rated: bool,
    /// The running score of this room's games.
    pub series: Series,
    /// A spectator who asks for the computer's seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat_request: Option<Player>,
    /// Until a timed game is aborted for want of a first move. True when sent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub abort_in_ms: Option<u64>,
}

impl RoomState {
    /// The seat that a player holds.
    pub fn seat_of(&self, player_id: &str) -> Option<Color> {
        self.seats.find(|seat| seat.as_ref().and_then(|seat| seat.id.as_deref()) == Some(player_id))
    }

    /// The seat that a player holds, or that the computer has taken over from them.
    pub fn side_of(&self, player_id: &str) -> Option<Color> {
        let taken_over = |seat: &Seat| seat.stands_in_for.as_deref() == Some(player_id);
        self.seat_of(player_id).or(self.seats.find(|seat| seat.as_ref().is_some_and(taken_over)))
    }

    /// The game so far, for stepping through it.
    pub fn replay(&self) -> Result<Game, ReplayError> {
        Game::replay(self.variant, self.moves.iter().filter_map(|ply| ply.square()))
    }
}

/// How far a room's game has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// A seat is still free.
    #[default]
    Waiting,
    /// Both seats are taken, and moves are accepted.
    Playing,
    /// The game has a result.
    Over,
}

/// A person (with an `id`) or the computer (with a level).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    /// The person's id; `None` for the computer.
    pub id: Option<String>,
    /// The name to show.
    pub name: String,
    /// The computer's level; `None` for a person.
    pub computer: Option<Level>,
    /// The id of the absent person for whom the computer finishes the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stands_in_for: Option<String>,
}

impl Seat {
    /// A seat held by the player with this id and name.
    pub fn person(id: String, name: String) -> Self {
        Self { id: Some(id), name, computer: None, stands_in_for: None }
    }

    /// A seat held by the computer.
    pub fn computer(level: Level) -> Self {
        Self { id: None, name: "Computer".to_owned(), computer: Some(level), stands_in_for: None }
    }
}

/// Each side's time, true when sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockState {
    /// Black's time left, in milliseconds.
    pub black_ms: u64,
    /// White's time left, in milliseconds.
    pub white_ms: u64,
    /// The side whose time is running down, if either's is.
    pub running: Option<Color>,
}

/// A proposal that waits for the opponent's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// What is proposed.
    pub what: OfferKind,
    /// The side that proposed it.
    pub by: Color,
}

/// What one player may propose to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OfferKind {
    /// Remove the asker's last move and everything after it.
    Undo,
    /// End the game now, with no winner.
    Draw,
    /// Another game in the same room, with colours swapped.
    Rematch,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameResult {
    /// `None` for a draw or an aborted game.
    pub winner: Option<Color>,
    /// What ended the game.
    pub reason: Reason,
    /// The discs on the board at the end.
    pub discs: ByColor<u32>,
    /// Only a finished game has a score.
    pub score: Option<ByColor<u32>>,
}

impl GameResult {
    /// The result of a game in which neither side can move.
    pub fn finished(game: &Game) -> Option<Self> {
        let outcome = game.outcome()?;
        let unscored = Self::cut_short(game, outcome.winner, Reason::Finished);
        Some(Self { score: Some(outcome.score), ..unscored })
    }

    /// The result of a game that ended before its last move.
    pub fn cut_short(game: &Game, winner: Option<Color>, reason: Reason) -> Self {
        Self { winner, reason, discs: game.position().counts(), score: None }
    }
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// Neither side could move.
    Finished,
    /// The loser gave up.
    Resigned,
    /// The loser's time ran out.
    Timeout,
    /// The loser left, and the winner claimed the game.
    Abandoned,
    /// The players agreed to a draw.
    Agreed,
    /// The game was called off, and counts for nobody.
    Aborted,
}

/// Games won by the players now sitting at Black and at White, and games drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// Games won by the player now at Black.
    pub black: u32,
    /// Games won by the player now at White.
    pub white: u32,
    /// Games drawn.
    pub draws: u32,
}
