//! The socket that is not a room's: `/ws/me` for a player, and `/ws/lobby` for anyone.

use serde::{Deserialize, Serialize};

use super::{GameList, Player, RecentGame, Refusal, RoomList};

/// The close code of `/ws/me` once its token has ended.
pub const CLOSE_SIGNED_OUT: u16 = 4401;

/// A list that the server pushes to those who follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum List {
    /// Public games in play.
    LiveRooms,
    /// The player's own rooms. Only on `/ws/me`.
    MyRooms,
    /// Public games that have ended.
    Activity,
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
    /// The first 24 rooms of `GET /api/rooms`.
    LiveRooms(RoomList),
    /// What `GET /api/me/rooms` gives.
    MyRooms(RoomList),
    /// The first 10 games of `GET /api/activity`.
    Activity(GameList<RecentGame>),
    /// The last message was refused, and changed nothing.
    Error(Refusal),
    /// The answer to `ping`.
    Pong,
    /// A message from a later version.
    #[serde(other)]
    Unknown,
}
