//! Signing up and in, and a player's own settings. Whatever holds a password has no `Debug`.

use serde::{Deserialize, Serialize};

use super::{Challengers, Player};

/// The shortest password, in characters.
pub const PASSWORD_MIN_CHARS: usize = 8;
/// The longest password, in characters.
pub const PASSWORD_MAX_CHARS: usize = 256;

/// The body of `POST /api/accounts`.
#[derive(Clone, Serialize, Deserialize)]
pub struct SignUp {
    /// The address to sign in with. One account has it.
    pub email: String,
    /// From [`PASSWORD_MIN_CHARS`] to [`PASSWORD_MAX_CHARS`] characters.
    pub password: String,
    /// Without one, a guest keeps the name that they have.
    pub name: Option<String>,
}

/// The body of `POST /api/sign-in`.
#[derive(Clone, Serialize, Deserialize)]
pub struct SignIn {
    /// The account's address.
    pub email: String,
    /// The account's password.
    pub password: String,
}

/// The body of `POST /api/sign-out`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SignOut {
    /// End the player's tokens on every device.
    pub everywhere: bool,
}

/// The reply to `GET /api/me/account` and `PATCH /api/me/account`, for guests too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Account {
    /// The caller, as everyone sees them.
    pub player: Player,
    /// `None` for a guest.
    pub email: Option<String>,
    /// The masked email or IP address under which recent activity shows the player.
    pub shown_as: String,
    /// Whether the player is in recent activity and on the leaderboard, and has a public profile.
    pub listed: bool,
    /// Whether a link that was mailed to `email` has been opened.
    #[serde(default)]
    pub email_verified: bool,
    /// Who may challenge the player.
    #[serde(default)]
    pub challengers: Challengers,
    /// Whether the player is a moderator.
    #[serde(default)]
    pub moderator: bool,
    /// Until when a moderator has silenced the player, in Unix milliseconds.
    #[serde(default)]
    pub silenced_until: Option<u64>,
    /// The tag of the language that the player has chosen, such as `ja`.
    #[serde(default)]
    pub language: Option<String>,
    /// The language of the browser that they used last. Mail and notices are in it until they choose.
    #[serde(default)]
    pub device_language: Option<String>,
}

impl Account {
    /// The reply for an ordinary player with these details: set the rest.
    pub fn new(player: Player, email: Option<String>, shown_as: String, listed: bool) -> Self {
        Self {
            player,
            email,
            shown_as,
            listed,
            email_verified: false,
            challengers: Challengers::default(),
            moderator: false,
            silenced_until: None,
            language: None,
            device_language: None,
        }
    }
}

/// The body of `PATCH /api/me/account`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visibility {
    /// The new value of [`Account::listed`].
    pub listed: bool,
}

/// The body of `PATCH /api/me/preferences`. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Preferences {
    /// The new value of [`Account::challengers`].
    pub challengers: Option<Challengers>,
    /// The new value of [`Account::language`].
    pub language: Option<String>,
    /// The new value of [`Account::device_language`].
    pub device_language: Option<String>,
}

/// The body of `POST /api/me/email`.
#[derive(Clone, Serialize, Deserialize)]
pub struct EmailChange {
    /// A new address, or the present one, to verify it.
    pub email: String,
    /// The account's password. Verifying the present address needs none.
    #[serde(default)]
    pub password: String,
}

/// The body of `POST /api/me/password`.
#[derive(Clone, Serialize, Deserialize)]
pub struct PasswordChange {
    /// The present password.
    pub password: String,
    /// The password that replaces it.
    pub new_password: String,
}

/// The body of `DELETE /api/me` and `POST /api/me/bot`. A guest has no password to give.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Deletion {
    /// The account's password, as confirmation.
    pub password: String,
}

/// The reply to `GET /api/password-resets`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResetMethod {
    /// If not, whoever runs the site makes the link.
    pub by_mail: bool,
}

/// The body of `POST /api/password-resets`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResetRequest {
    /// The address of the account whose password is forgotten.
    pub email: String,
}

/// The body of a request that uses a link, such as `POST /api/password-resets/check`.
#[derive(Clone, Serialize, Deserialize)]
pub struct LinkCode {
    /// What follows the `=` in the link's fragment.
    pub code: String,
}

/// The body of `POST /api/password-resets/finish`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Reset {
    /// What follows `#code=` in the link.
    pub code: String,
    /// The password to set.
    pub new_password: String,
}
