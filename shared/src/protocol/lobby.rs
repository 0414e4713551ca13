//! Finding an opponent: seeks, challenges and other players.

use serde::{Deserialize, Serialize};

use super::{ColorChoice, Opponent, Player, Rating};
use crate::{TimeControl, Variant};

/// The body of `POST /api/seeks`. Every field is optional, and any other is refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SeekOptions {
    /// The rules to play under.
    pub variant: Variant,
    /// `None` for an untimed or a slow game.
    pub clock: Option<TimeControl>,
    /// In place of a clock: within [`DAYS_PER_MOVE`](super::DAYS_PER_MOVE).
    pub days_per_move: Option<u32>,
    /// Only an account may ask for a rated game.
    pub rated: bool,
}

/// Somebody's wish for a game with anyone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seek {
    /// The id under `/api/seeks`.
    pub id: String,
    /// Who waits.
    pub player: Player,
    /// Their rating in this kind of game; `None` for a guest.
    pub rating: Option<Rating>,
    /// The rules to play under.
    pub variant: Variant,
    /// `None` for an untimed or a slow game.
    pub clock: Option<TimeControl>,
    /// Set for a slow game.
    pub days_per_move: Option<u32>,
    /// Whether the game will be rated.
    pub rated: bool,
}

impl Seek {
    /// The seek of a player who has no rating.
    pub fn new(id: String, player: Player, options: SeekOptions) -> Self {
        let SeekOptions { variant, clock, days_per_move, rated } = options;
        Self { id, player, rating: None, variant, clock, days_per_move, rated }
    }
}

/// The reply to `GET /api/seeks`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeekList {
    /// Those for live games first, and the newest first among each.
    pub seeks: Vec<Seek>,
    /// How many people are on the site now.
    pub online: u32,
}

/// The reply to `POST /api/seeks`, `POST /api/challenges` and `POST /api/reports`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Created {
    /// The id of what was made.
    pub id: String,
}

/// The body of `POST /api/challenges`. Only `to` is needed, and any other field is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ChallengeOptions {
    /// The id of the player who is challenged.
    pub to: String,
    /// The rules to play under.
    #[serde(default)]
    pub variant: Variant,
    /// The challenger's colour.
    #[serde(default)]
    pub color: ColorChoice,
    /// `None` for an untimed or a slow game.
    pub clock: Option<TimeControl>,
    /// In place of a clock: within [`DAYS_PER_MOVE`](super::DAYS_PER_MOVE).
    pub days_per_move: Option<u32>,
    /// Whether the game is listed while in play, and afterwards.
    #[serde(default = "yes")]
    pub public: bool,
    /// Both players must have accounts.
    #[serde(default)]
    pub rated: bool,
    /// A room option that can only be `person` here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opponent: Option<Opponent>,
}

const fn yes() -> bool {
    true
}

impl ChallengeOptions {
    /// A challenge to a public, casual, untimed game.
    pub fn new(to: String) -> Self {
        Self {
            to,
            variant: Variant::default(),
            color: ColorChoice::default(),
            clock: None,
            days_per_move: None,
            public: true,
            rated: false,
            opponent: None,
        }
    }
}

/// One player's offer of a game to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Challenge {
    /// The id under `/api/challenges`.
    pub id: String,
    /// The challenger.
    pub from: Player,
    /// The player who may accept.
    pub to: Player,
    /// The challenger's rating in this kind of game; `None` for a guest.
    pub rating: Option<Rating>,
    /// The rules to play under.
    pub variant: Variant,
    /// The challenger's colour.
    pub color: ColorChoice,
    /// `None` for an untimed or a slow game.
    pub clock: Option<TimeControl>,
    /// Set for a slow game.
    pub days_per_move: Option<u32>,
    /// Whether the game will be listed.
    pub public: bool,
    /// Whether the game will be rated.
    pub rated: bool,
    /// It was declined. The challenger is shown it until they delete it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub declined: bool,
}

impl Challenge {
    /// An open challenge from a player who has no rating.
    pub fn new(id: String, from: Player, to: Player, options: &ChallengeOptions) -> Self {
        Self {
            id,
            from,
            to,
            rating: None,
            variant: options.variant,
            color: options.color,
            clock: options.clock,
            days_per_move: options.days_per_move,
            public: options.public,
            rated: options.rated,
            declined: false,
        }
    }
}

/// What waits for one player. It is the reply to `GET /api/me/inbox`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Inbox {
    /// Their own seeks.
    pub seeks: Vec<Seek>,
    /// Challenges to them and from them, oldest first.
    pub challenges: Vec<Challenge>,
    /// The rooms of the slow games in which they are to move, the longest waiting first.
    pub turns: Vec<String>,
}

/// Who may challenge a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Challengers {
    /// Guests too.
    #[default]
    Anyone,
    /// Those who are signed in.
    Accounts,
    /// Those with whom they have finished a game.
    Opponents,
    /// No challenge reaches them.
    Nobody,
}

/// A player as a list shows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayerCard {
    /// Who it is.
    pub player: Player,
    /// Their standard rating; `None` before their first rated game.
    pub rating: Option<Rating>,
    /// Whether they are on the site now. Always `false` for one who has opted out.
    pub online: bool,
    /// Whether anyone may see their profile.
    pub has_profile: bool,
}

impl PlayerCard {
    /// The card of someone about whom nothing more is told.
    pub fn new(player: Player) -> Self {
        Self { player, rating: None, online: false, has_profile: false }
    }
}

/// The reply to `GET /api/players` and `GET /api/me/opponents`, and with plain players to
/// `GET /api/me/blocks`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerList<Entry = PlayerCard> {
    /// One entry for each player.
    pub players: Vec<Entry>,
}
