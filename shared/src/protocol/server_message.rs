use serde::{Deserialize, Serialize};

use super::{ErrorBody, Player, RoomState};
use crate::Color;

/// The close code of a socket to a room that does not exist.
pub const CLOSE_UNKNOWN_ROOM: u16 = 4404;

/// One text frame from a room to a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// The whole room: first on connecting, then after every change.
    State(Box<RoomState>),
    /// Who is connected: second on connecting, then at most once a second.
    Presence(Presence),
    /// Third on connecting, if the socket's address has `?hello`.
    Hello(Hello),
    /// The last message was refused, and changed nothing.
    Error(ErrorBody),
    /// The answer to `ping`.
    Pong,
    /// Somebody said something.
    Chat(ChatLine),
    /// Somebody who spoke has deleted their account, and their lines must lose their name.
    SpeakerDeleted {
        /// The speaker's id.
        player: String,
        /// The name to show in place of theirs.
        name: String,
    },
    /// A message from a later version.
    #[serde(other)]
    Unknown,
}

/// Who is connected, and the countdowns that depend on it. Times are true when sent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Presence {
    /// Whether Black is connected.
    pub black: bool,
    /// Whether White is connected.
    pub white: bool,
    /// How many are watching.
    pub spectators: u32,
    /// Until the computer takes the free seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer_in_ms: Option<u64>,
    /// Until the connected player may `claim` the game from the absent one; 0 once they may.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim_in_ms: Option<u64>,
    /// A side that the game waits for: it is away, and has not moved yet. The other may `cancel`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waiting_for: Option<Color>,
    /// Whether a timed game stands still, because the server cannot store a move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub clocks_stopped: bool,
}

/// What a page needs to know once per connection.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hello {
    /// Whom the server takes this socket for: `None` without a valid token.
    pub player: Option<Player>,
    /// The recent chat that this socket may see, oldest first.
    pub chat: Vec<ChatLine>,
    /// This device is `player` by a link, and in this room alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub linked: bool,
}

/// One thing said in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ChatLine {
    /// The speaker's name.
    pub from: String,
    /// What was said, as plain text.
    pub text: String,
    /// The speaker's id.
    pub player: String,
    /// The speaker's seat when they spoke; `None` for a spectator.
    pub seat: Option<Color>,
    /// Tells this line from every other, for a report and after a reconnect.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// Whether the speaker has an account.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub account: bool,
    /// Four characters that tell this account from an older one whose name looks the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// Whether a program plays for this account.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

impl ChatLine {
    /// Who said it.
    pub fn speaker(&self) -> Player {
        Player {
            id: self.player.clone(),
            name: self.from.clone(),
            account: self.account,
            tag: self.tag.clone(),
            bot: self.bot,
        }
    }
}
