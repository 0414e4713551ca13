//! A tournament as everyone sees it. Moments are Unix milliseconds.

use serde::{Deserialize, Serialize};

use super::{Player, Refusal, RoomState};
use crate::{ByColor, Color, Square, TimeControl, Variant};

/// The close code of a tournament's socket when there is no such tournament.
pub const CLOSE_UNKNOWN_TOURNAMENT: u16 = 4404;

/// The reply to `GET /api/tournaments/{id}`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tournament {
    /// Its id. Its page is `/t/{id}`.
    pub id: String,
    /// Rises with every change.
    pub version: u64,
    /// What the organiser calls it.
    pub name: String,
    /// How far it has come.
    pub status: TournamentStatus,
    /// Whether it was ended or called off, which an official can undo.
    pub ended: bool,
    /// How players are paired.
    pub system: System,
    /// Whether a round robin has two games for each pair.
    pub double: bool,
    /// Where its games are played.
    pub play: Venue,
    /// The rules of its games.
    pub variant: Variant,
    /// `None` for untimed games.
    pub clock: Option<TimeControl>,
    /// Whether its games count for ratings. All who play then have accounts.
    pub rated: bool,
    /// Whether it is listed, and shown on profiles.
    pub public: bool,
    /// Whether its rooms have a chat.
    pub chat: bool,
    /// Whether people may join by themselves.
    pub entry_open: bool,
    /// The pause after which each round follows by itself. `None` if the organiser starts them.
    pub pause_ms: Option<u64>,
    /// The time until the next round starts by itself. True when sent.
    pub next_round_in_ms: Option<u64>,
    /// The rounds that it will have. In a round robin this follows the entrants.
    pub planned_rounds: u32,
    /// The Brightwell coefficient.
    pub brightwell: f64,
    /// When it was made.
    pub created_at: u64,
    /// Who made it.
    pub organiser: Option<Player>,
    /// Who shares the controls.
    pub assistants: Vec<Player>,
    /// In the order in which they came, with those who have withdrawn after playing.
    pub entrants: Vec<Entrant>,
    /// The rounds so far, the one in play included.
    pub rounds: Vec<Round>,
    /// Best first.
    pub standings: Vec<Standing>,
    /// What has been changed by hand or has gone wrong, oldest first: the last 200.
    pub changes: Vec<Change>,
    /// Whether it can no longer be changed.
    pub archived: bool,
}

impl Tournament {
    /// The entrant with this id.
    pub fn entrant(&self, id: &str) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.id == id)
    }

    /// The entrant as whom a player takes part.
    pub fn entrant_of(&self, player_id: &str) -> Option<&Entrant> {
        self.entrants.iter().find(|it| it.player.as_ref().is_some_and(|it| it.id == player_id))
    }

    /// Whether a player is the organiser or an assistant.
    pub fn is_run_by(&self, player_id: &str) -> bool {
        self.organiser.iter().chain(&self.assistants).any(|official| official.id == player_id)
    }
}

/// How far a tournament has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TournamentStatus {
    /// No round has been paired.
    #[default]
    Waiting,
    /// A round is in play, or another is to come.
    Playing,
    /// Its standings are final.
    Finished,
    /// It was given up before its first round.
    CalledOff,
}

/// How players are paired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum System {
    /// Players with close scores meet, for a set number of rounds.
    #[default]
    Swiss,
    /// Everyone meets everyone.
    RoundRobin,
}

/// Where a tournament's games are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Venue {
    /// In rooms. A pair of whom one has no device plays on a real board.
    #[default]
    Online,
    /// On real boards, with the organiser typing the discs.
    Board,
}

/// Someone who takes part.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entrant {
    /// Names them in this tournament alone.
    pub id: String,
    /// No two are the same: a second Sam is `Sam (2)`.
    pub name: String,
    /// `None` for someone without a device, or who has deleted their account.
    pub player: Option<Player>,
    /// Their number in a federation's rating list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    /// Set while they are left out of new rounds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub withdrawn: Option<Withdrawal>,
}

/// Why an entrant is left out of new rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Withdrawal {
    /// They chose to leave, and may return.
    Left,
    /// They made no first move, and may return.
    NoShow,
    /// The organiser took them out, and alone can bring them back.
    Removed,
    /// Their account was deleted or banned, or turned out to have entered twice. They cannot return.
    Gone,
}

/// One round. It is the reply to `POST /api/tournaments/{id}/rounds`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Round {
    /// From 1.
    pub number: u32,
    /// The best players first, and byes last. Whoever is in none does not play this round.
    pub pairings: Vec<Pairing>,
    /// The moves of a balanced start, which are the same on every board.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opening: Vec<Square>,
    /// When it was paired.
    pub paired_at: u64,
}

impl Round {
    /// Whether every game has its result.
    pub fn is_complete(&self) -> bool {
        self.pairings.iter().all(|pairing| pairing.white.is_none() || pairing.result.is_some())
    }

    /// The game or the bye that an entrant has.
    pub fn pairing_of(&self, entrant: &str) -> Option<&Pairing> {
        self.pairings.iter().find(|it| it.black == entrant || it.white.as_deref() == Some(entrant))
    }
}

/// One game of a round, or a bye.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pairing {
    /// From 1.
    pub board: u32,
    /// An entrant's id.
    pub black: String,
    /// An entrant's id; `None` for a bye.
    pub white: Option<String>,
    /// `None` for a bye, on a real board, and for the moment that the room takes to open.
    pub room: Option<String>,
    /// The id under `/api/games`, once a game has been played in that room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// `None` until it is known, and for a bye.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<BoardResult>,
}

/// How one game of a tournament ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BoardResult {
    /// What decided it.
    pub decided: Decided,
    /// `None` for a draw, and if neither player came.
    pub winner: Option<Color>,
    /// The score as it is written down. Where the fewest discs win, the winner's is the lower.
    pub discs: ByColor<u32>,
}

impl BoardResult {
    /// A result, as the server has worked it out.
    pub const fn new(decided: Decided, winner: Option<Color>, discs: ByColor<u32>) -> Self {
        Self { decided, winner, discs }
    }
}

/// What decided a game of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Decided {
    /// The discs at its end.
    Discs,
    /// The loser gave up, or left the site for good.
    Resignation,
    /// The loser's time ran out.
    Time,
    /// The players agreed to a draw.
    Agreement,
    /// It was not played, since one player or both did not come.
    NoShow,
}

/// One line of the standings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Those whom nothing separates share one.
    pub place: u32,
    /// An entrant's id.
    pub player: String,
    /// The entrant's name.
    pub name: String,
    /// 1 for a win or a bye, and ½ for a draw.
    pub points: f64,
    /// The discs that their games are worth. More is better, whatever the goal.
    pub discs: u32,
    /// The Brightwell quotient, which breaks a tie in points.
    pub brightwell: u32,
}

/// An entry of a tournament's list of changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Change {
    /// When it happened.
    pub at: u64,
    /// The name of the organiser or assistant who did it, if one did.
    pub by: Option<String>,
    /// What happened.
    #[serde(flatten)]
    pub what: Changed,
}

impl Change {
    /// One entry.
    pub const fn new(at: u64, by: Option<String>, what: Changed) -> Self {
        Self { at, by, what }
    }
}

/// What has changed in a tournament. An `entrant` is an id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "what", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Changed {
    /// A board's result was corrected or cleared, or was set in place of its room's.
    Result { round: u32, board: u32, before: Option<BoardResult>, after: Option<BoardResult> },
    /// A round was paired by hand.
    PairedByHand { round: u32 },
    /// A round was taken back.
    TakenBack { round: u32 },
    /// A round could not start by itself, and waits for the organiser.
    NoPairing { round: u32 },
    /// Someone entered after the first round was paired.
    Entered { entrant: String },
    /// An entrant is left out from now on.
    Withdrew { entrant: String, why: Withdrawal },
    /// They are back.
    Returned { entrant: String },
    /// An entrant's seat moved to another device.
    NewDevice { entrant: String },
    /// An entrant got another name.
    Renamed { entrant: String },
    /// Somebody became an assistant.
    AssistantAdded { name: String },
    /// They are one no longer.
    AssistantRemoved { name: String },
    /// The number of rounds was changed.
    Rounds { rounds: u32 },
    /// It was ended before its last round.
    Ended,
    /// That was undone.
    Reopened,
    /// A change from a later version.
    #[serde(other)]
    Unknown,
}

/// What a list shows of a tournament.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TournamentCard {
    /// Its id.
    pub id: String,
    /// What the organiser calls it.
    pub name: String,
    /// How far it has come.
    pub status: TournamentStatus,
    /// How players are paired.
    pub system: System,
    /// Where its games are played.
    pub play: Venue,
    /// The rules of its games.
    pub variant: Variant,
    /// `None` for untimed games.
    pub clock: Option<TimeControl>,
    /// Whether its games count for ratings.
    pub rated: bool,
    /// Whether it is listed.
    pub public: bool,
    /// When it was made.
    pub created_at: u64,
    /// How many are in its standings.
    pub entrants: u32,
    /// The rounds so far.
    pub round: u32,
    /// The rounds that it will have.
    pub planned_rounds: u32,
    /// In a player's list: their place, if they take part.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<u32>,
    /// In a player's list: their points, if they take part.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
    /// In a player's list: whether they run it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub runs: bool,
}

/// The reply to `GET /api/tournaments`, `/api/me/tournaments` and `/api/players/{id}/tournaments`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TournamentList {
    /// One page, newest first. The public list has those under way before the others.
    pub tournaments: Vec<TournamentCard>,
    /// The `offset` of the next page, if there is one.
    pub next: Option<u32>,
}

/// One text frame from `/ws/tournaments/{id}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum TournamentMessage {
    /// The whole tournament: first, and whenever it changes.
    Tournament(Box<Tournament>),
    /// With `?boards`: a room of the latest round, after that round and whenever the room changes.
    State(Box<RoomState>),
    /// The last message was refused.
    Error(Refusal),
    /// The answer to `ping`.
    Pong,
    /// A message from a later version.
    #[serde(other)]
    Unknown,
}

/// A room's place in a tournament.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TournamentBoard {
    /// The tournament's id.
    pub id: String,
    /// Its name when the round was paired.
    pub name: String,
    /// From 1.
    pub round: u32,
    /// From 1.
    pub board: u32,
    /// Whether the room has a chat.
    pub chat: bool,
}
