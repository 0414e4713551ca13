use std::collections::HashMap;

use serde::{Deserialize, Serialize};

/// The body of every HTTP failure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ErrorReply {
    /// What went wrong.
    pub error: ErrorBody,
}

/// A code for programs, and a sentence for people that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct ErrorBody {
    /// The kind of failure.
    pub code: ErrorCode,
    /// The cause, in English.
    pub message: String,
}

impl ErrorBody {
    /// A failure of this kind, with this sentence.
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}

/// All that the server says when it refuses: an [`ErrorBody`], and a key for saying it in other
/// words. It is read from the same JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    /// The kind of failure.
    pub code: ErrorCode,
    /// The cause, in English.
    pub message: String,
    /// Names the sentence, and never changes. Empty from a server that has no keys.
    #[serde(default)]
    pub key: String,
    /// The figures and names in the sentence.
    #[serde(default, skip_serializing_if = "HashMap::is_empty")]
    pub values: HashMap<String, String>,
}

impl Refusal {
    /// A refusal without values.
    pub fn new(code: ErrorCode, key: impl Into<String>, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), key: key.into(), values: HashMap::new() }
    }
}

/// The kinds of failure, over HTTP and over a socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The frame is not a message of the protocol.
    BadMessage,
    /// The sender has no seat, or no token.
    NotAPlayer,
    /// The `turn_id` is not the current one.
    Stale,
    /// The game has not begun, or is over.
    NotPlaying,
    /// The other side is to move.
    NotYourTurn,
    /// The rules forbid a disc on that square.
    IllegalMove,
    /// No seat is free.
    SeatTaken,
    /// There is no such offer or request to answer.
    NoOffer,
    /// The room's rules or its present state forbid it.
    NotAllowed,
    /// Too many requests or messages in a short time: wait before the next.
    RateLimited,
    /// Storage is out of reach, or the server is full: send it again.
    Unavailable,
    /// The HTTP request is malformed.
    BadRequest,
    /// It needs a token, or an account.
    Unauthorized,
    /// The caller is known, and may not do this.
    Forbidden,
    /// There is no such route, room, game or player.
    NotFound,
    /// The route does not take this HTTP method.
    MethodNotAllowed,
    /// The request clashes with what is stored, such as an email that has an account already.
    Conflict,
    /// The request's body is over the limit.
    TooLarge,
    /// A fault in the server.
    Internal,
    /// A code from a later version.
    #[serde(other)]
    Unknown,
}
