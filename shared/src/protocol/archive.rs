//! Finished games. Moments are Unix milliseconds.

use serde::{Deserialize, Serialize};

use super::{GameResult, Player, Rating, Reason};
use crate::{ByColor, Color, Game, Level, Ply, ReplayError, TimeControl, Variant};

/// The reply to `GET /api/games/{id}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ArchivedGame {
    /// The game's id, as [`RoomState::game`](super::RoomState::game) gave it during play.
    pub id: String,
    /// The rules that it was played under.
    pub variant: Variant,
    /// Passes included.
    pub moves: Vec<Ply>,
    /// Who won, and how.
    pub result: GameResult,
    /// Who had each side.
    pub players: ByColor<Participant>,
    /// `None` for an untimed game.
    pub time_control: Option<TimeControl>,
    /// Whether it counted for the players' ratings.
    pub rated: bool,
    /// A private game is found only by its link, and in its players' own histories.
    pub public: bool,
    /// Played in a browser and sent afterwards.
    pub on_device: bool,
    /// A hint or an undo was used on the device, or a seat changed hands in mid-game.
    pub assisted: bool,
    /// When play began.
    pub started_at: u64,
    /// When the result was settled.
    pub ended_at: u64,
    /// The days for each move, in a slow game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub days_per_move: Option<u32>,
    /// How long each of `moves` took: 0 for a pass or a dealt move. Empty if that is not known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub move_times_ms: Vec<u64>,
}

impl ArchivedGame {
    /// An unrated, untimed, private game between nobody: set the rest.
    pub fn new(id: String, game: &Game, result: GameResult) -> Self {
        Self {
            id,
            variant: game.variant(),
            moves: game.plies().to_vec(),
            result,
            players: ByColor::default(),
            time_control: None,
            rated: false,
            public: false,
            on_device: false,
            assisted: false,
            started_at: 0,
            ended_at: 0,
            days_per_move: None,
            move_times_ms: Vec::new(),
        }
    }

    /// The game, for stepping through it.
    pub fn replay(&self) -> Result<Game, ReplayError> {
        Game::replay(self.variant, self.moves.iter().filter_map(|ply| ply.square()))
    }

    /// The side that a player had.
    pub fn color_of(&self, player_id: &str) -> Option<Color> {
        self.players.find(|player| player.id.as_deref() == Some(player_id))
    }

    /// The side whose result is a player's own. They have none in a game between two people at
    /// one device, in one against themselves, and in one that the computer finished for them.
    pub fn result_side_of(&self, player_id: &str) -> Option<Color> {
        let own = self.color_of(player_id)?;
        let other = &self.players[!own];
        let had_both_sides =
            other.computer.is_none() && (self.on_device || other.id.as_deref() == Some(player_id));
        (!had_both_sides).then_some(own)
    }
}

/// One side of a finished game, under the name that they have today.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Participant {
    /// `None` for the computer, a deleted player, and the second person at one device.
    pub id: Option<String>,
    /// The name to show.
    pub name: String,
    /// The computer's level; `None` for a person.
    pub computer: Option<Level>,
    /// Whether the player has an account.
    pub account: bool,
    /// Only in a rated game.
    pub rating: Option<RatingChange>,
    /// The id of the absent person for whom the computer finished the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stands_in_for: Option<String>,
    /// Four characters that tell this account from an older one whose name looks the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// Whether a program plays for this account.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    /// Why a rated game left their rating as it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unearned: Option<Unearned>,
}

impl Participant {
    /// The person who had this side, if they are still on the site.
    pub fn player(&self) -> Option<Player> {
        let id = self.id.clone()?;
        let name = self.name.clone();
        Some(Player { id, name, account: self.account, tag: self.tag.clone(), bot: self.bot })
    }
}

/// Why a result did not count for a player's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unearned {
    /// The game was broken off within its first few moves.
    TooShort,
    /// They have lately beaten this opponent too often.
    SameOpponent,
    /// They have lately beaten too many whose ratings are provisional.
    UnprovenOpponents,
    /// Their opponent has reached one of those two limits.
    OpponentAtLimit,
    /// A reason from a later version.
    #[serde(other)]
    Unknown,
}

/// What one game did to a player's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    /// The rating that they brought to the game.
    pub before: Rating,
    /// The rating that the game left them with.
    pub after: Rating,
}

/// The reply to `GET /api/me/games` and `GET /api/activity`, newest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameList<Entry = ArchivedGame> {
    /// One page of games.
    pub games: Vec<Entry>,
    /// The `before` of the next page, if there is one.
    pub next: Option<String>,
}

/// An entry of `GET /api/activity`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RecentGame {
    /// The id under `/api/games`.
    pub id: String,
    /// The rules that it was played under.
    pub variant: Variant,
    /// Who won, and how.
    pub result: GameResult,
    /// A masked email, a masked IP address, or words such as "Computer (hard)".
    pub players: ByColor<String>,
    /// Whether it counted for the players' ratings.
    pub rated: bool,
    /// When the result was settled.
    pub ended_at: u64,
}

impl RecentGame {
    /// The entry for `game`, with `players` as the public may see them.
    pub fn new(game: ArchivedGame, players: ByColor<String>) -> Self {
        let ArchivedGame { id, variant, result, rated, ended_at, .. } = game;
        Self { id, variant, result, players, rated, ended_at }
    }
}

/// The body of `POST /api/me/games`: a game that ended on the device. The reply is its
/// [`ArchivedGame`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct DeviceGame {
    /// Chosen by the device: 1 to 64 letters, digits, `-` or `_`. A player's key is kept once.
    pub key: String,
    /// The rules that it was played under.
    pub variant: Variant,
    /// From the variant's first position. Passes may be left out.
    pub moves: Vec<Ply>,
    /// `None` for two people at one device.
    pub computer: Option<ComputerSide>,
    /// `None` if the game was played to its last move.
    pub cut_short: Option<CutShort>,
    /// A hint or an undo was used.
    pub assisted: bool,
    /// `None` for an untimed game.
    pub time_control: Option<TimeControl>,
    /// When play began, by the device's clock.
    pub started_at: Option<u64>,
    /// The time of arrival is used if this is missing or in the future.
    pub ended_at: Option<u64>,
    /// The key of this game's earlier ending, which was undone. That one leaves the history.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaces: Option<String>,
    /// The id of whoever played it. If it is given, the game is refused from anyone else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
}

/// The computer's part in a game on the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ComputerSide {
    /// The side that it played.
    pub color: Color,
    /// How well it played.
    pub level: Level,
}

/// `resigned` or `timeout` with a winner, or `agreed` without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CutShort {
    /// `None` for an agreed draw.
    pub winner: Option<Color>,
    /// Why the game ended early.
    pub reason: Reason,
}
