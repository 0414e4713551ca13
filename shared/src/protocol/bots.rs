//! The tokens with which a bot's program plays.

use serde::{Deserialize, Serialize};

/// The body of `POST /api/me/tokens`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NewApiToken {
    /// Tells it from the bot's others: at most [`NAME_MAX_CHARS`](super::NAME_MAX_CHARS) characters.
    pub label: String,
}

/// One of a bot's tokens. It has no `Debug`, since it may hold the secret.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ApiToken {
    /// The id under `/api/me/tokens`, which is no secret.
    pub id: String,
    /// What its owner called it.
    pub label: String,
    /// When it was made, in Unix milliseconds.
    pub created_at: u64,
    /// The secret. Only the reply that makes it has this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
}

/// The reply to `GET /api/me/tokens` and `DELETE /api/me/tokens/{id}`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ApiTokenList {
    /// Oldest first.
    pub tokens: Vec<ApiToken>,
}
