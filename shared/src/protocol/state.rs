use serde::{Deserialize, Serialize};

use super::{Opponent, Player, Rating, TournamentBoard};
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
    /// Until a timed game is aborted for want of a first move. True when sent. It stands still
    /// while the game is [waiting for](super::Presence::waiting_for) a player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub abort_in_ms: Option<u64>,
    /// Whether the room was opened for a stranger, and not for a friend.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub quick_match: bool,
    /// The room in which the host of this quick match has been paired instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moved_to: Option<String>,
    /// The days for each move, in a slow game. Such a game has no `clock`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub days_per_move: Option<u32>,
    /// The time left for this move, while a slow game is in play. True when sent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub move_in_ms: Option<u64>,
    /// Set if this is a game of a tournament.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentBoard>,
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

    /// The side whose result is a player's own. They have none if the computer played to the end
    /// for them, or if they got its seat only afterwards.
    pub fn result_side_of(&self, player_id: &str) -> Option<Color> {
        let played = |&color: &Color| self.seats[color].as_ref().is_some_and(|seat| !seat.late);
        self.seat_of(player_id).filter(played)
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
    /// The person got this seat after the game had ended. The computer played it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// The person has deleted their account.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
    /// Whether the person has an account.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub account: bool,
    /// Four characters that tell this account from an older one whose name looks the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// Whether a program plays for this account.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    /// Their rating in this kind of game. Only the `live_rooms` list has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
}

impl Seat {
    /// A seat held by the player with this id and name.
    pub fn person(id: String, name: String) -> Self {
        Self::new(Some(id), name, None)
    }

    /// A seat held by the computer.
    pub fn computer(level: Level) -> Self {
        Self::new(None, "Computer".to_owned(), Some(level))
    }

    /// The person in it, unless they have deleted their account.
    pub fn player(&self) -> Option<Player> {
        let id = self.id.clone().filter(|_| !self.deleted)?;
        let name = self.name.clone();
        Some(Player { id, name, account: self.account, tag: self.tag.clone(), bot: self.bot })
    }

    fn new(id: Option<String>, name: String, computer: Option<Level>) -> Self {
        Self {
            id,
            name,
            computer,
            stands_in_for: None,
            late: false,
            deleted: false,
            account: false,
            tag: None,
            bot: false,
            rating: None,
        }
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
    /// Why the game was aborted, where that is known. It is also set if a tournament's organiser
    /// decided the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub abort: Option<Abort>,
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
        Self { winner, reason, discs: game.position().counts(), score: None, abort: None }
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

/// Why a game was aborted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Abort {
    /// What happened.
    pub cause: AbortCause,
    /// The side that it is said of.
    pub side: Color,
}

/// What one side did, or did not do, for a game to be aborted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AbortCause {
    /// Nobody took its seat in time.
    NobodyJoined,
    /// Its first move did not come in time.
    NoFirstMove,
    /// It was away, and the other side stopped waiting.
    Away,
    /// It called the game off.
    CalledOff,
    /// A tournament's organiser took the round back, or entered a result. The side means nothing.
    Organiser,
    /// A cause from a later version.
    #[serde(other)]
    Unknown,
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
