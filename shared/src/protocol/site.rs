//! The socket that is not a room's: `/ws/me` for a player, and `/ws/lobby` for anyone.

use serde::{Deserialize, Serialize};

use super::{Challenge, GameList, Inbox, Player, RecentGame, Refusal, RoomList, SeekList};

/// The close code of `/ws/me` once its token has ended.
pub const CLOSE_SIGNED_OUT: u16 = 4401;

/// The reply to `GET /api/site`: what the operator has chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SiteInfo {
    /// What the site is called.
    pub name: String,
    /// How to reach whoever runs it: an email address, a link or a few words.
    pub contact: Option<String>,
    /// Its rules, as plain text.
    pub rules: Option<String>,
    /// Whether rooms have a chat.
    pub chat: bool,
    /// Whether new accounts can be made.
    pub sign_up: bool,
    /// Whether it sends mail.
    pub mail: bool,
    /// The `applicationServerKey` for a push subscription, in base64url.
    pub push_key: String,
}

/// A list that the server pushes to those who follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum List {
    /// Public games in play that somebody is still playing.
    LiveRooms,
    /// The player's own rooms. Only on `/ws/me`.
    MyRooms,
    /// Public games that have ended.
    Activity,
    /// Who waits for a game, and how many are here.
    Seeks,
    /// The player's own seeks, challenges and turns. Only on `/ws/me`.
    Inbox,
}

/// One text frame from a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum SiteRequest {
    /// Send this list now, and whenever it changes.
    Follow {
        /// The list that is wanted.
        list: List,
    },
    /// Stop sending this list.
    Unfollow {
        /// The list that is no longer wanted.
        list: List,
    },
    /// Answered by `pong`.
    Ping,
}

/// One text frame from the server. A list comes whole each time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum SiteMessage {
    /// Whose socket this is: first on `/ws/me`, then whenever the player changes.
    Me {
        /// The player, as `GET /api/me` gives them.
        player: Player,
    },
    /// The first 24 rooms of `GET /api/rooms` that are not deserted or idle.
    LiveRooms(RoomList),
    /// What `GET /api/me/rooms` gives.
    MyRooms(RoomList),
    /// The first 10 games of `GET /api/activity`.
    Activity(GameList<RecentGame>),
    /// The first 20 seeks of `GET /api/seeks`.
    Seeks(SeekList),
    /// What `GET /api/me/inbox` gives.
    Inbox(Inbox),
    /// Somebody has challenged the player. It is sent again to each new socket, until it is answered.
    Challenge(Box<Challenge>),
    /// A seek or a challenge of the player's has become a game, or their tournament has a new round.
    GameStart {
        /// The room's id.
        room: String,
        /// Whether it has days for each move, so that there is no hurry.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        slow: bool,
    },
    /// The player is to move in a slow game. It is sent again to each new socket, until they have.
    YourTurn {
        /// The room's id.
        room: String,
    },
    /// The last message was refused, and changed nothing.
    Error(Refusal),
    /// The answer to `ping`.
    Pong,
    /// A message from a later version.
    #[serde(other)]
    Unknown,
}
