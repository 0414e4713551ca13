use serde::{Deserialize, Serialize};

/// The longest name, in characters.
pub const NAME_MAX_CHARS: usize = 30;

/// A guest, or the holder of an account, as everyone may see them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// Never changes, and is no secret.
    pub id: String,
    /// The name to show. Two players may have the same one.
    pub name: String,
    /// `false` for a guest.
    #[serde(default)]
    pub account: bool,
    /// Four characters that tell this account from an older one whose name looks the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// Whether a program plays for this account.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

impl Player {
    /// A person whose name needs no tag.
    pub fn new(id: String, name: String, account: bool) -> Self {
        Self { id, name, account, tag: None, bot: false }
    }
}

/// The reply to `POST /api/guests`, and to signing up or in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignedIn {
    /// The secret that stands for the player in later requests.
    pub token: String,
    /// The player whom the token stands for.
    pub player: Player,
}

/// The reply to `GET /api/me` and `PATCH /api/me`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WhoAmI {
    /// `None` without a valid token.
    pub player: Option<Player>,
}

/// The body of `PATCH /api/me`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewName {
    /// At most [`NAME_MAX_CHARS`] characters.
    pub name: String,
}
