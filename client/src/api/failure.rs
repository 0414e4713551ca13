//! Why a request failed, in words for a person.

use outflank_shared::protocol::{ErrorCode, Refusal};
use serde::Deserialize;

use crate::{text, ui::sentence};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub code: ErrorCode,
    /// A whole sentence, which can be shown as it is.
    pub message: String,
}

#[derive(Deserialize)]
struct Reply {
    error: Refusal,
}

impl Failure {
    /// A failure that may be over by the next try.
    pub fn temporary(message: impl Into<String>) -> Self {
        Self { code: ErrorCode::Unavailable, message: message.into() }
    }

    pub fn is_temporary(&self) -> bool {
        self.code == ErrorCode::Unavailable
    }

    /// What an HTTP reply with this status and body means. A proxy's own error page is not JSON.
    pub(super) fn of_reply(status: u16, body: &str) -> Self {
        match serde_json::from_str(body) {
            Ok(Reply { error }) => error.into(),
            Err(_) => Self::temporary(text::app::server_answered(status)),
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let value_of = |name: &str| refusal.values.get(name).map(String::as_str);
        // A newer server may have a key that this catalogue lacks.
        let known = text::refusal::find(&refusal.key, value_of);
        Self { code: refusal.code, message: sentence(known.as_ref().unwrap_or(&refusal.message)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_with_an_unknown_key_is_shown_in_the_servers_words() {
        let body =
            r#"{"error":{"code":"conflict","message":"it is taken","key":"from_the_future"}}"#;
        let failure = Failure::of_reply(409, body);
        assert_eq!(failure.code, ErrorCode::Conflict);
        assert_eq!(failure.message, "It is taken.");
        assert!(!failure.is_temporary());
    }

    #[test]
    fn a_proxys_error_page_is_worth_another_try() {
        let failure = Failure::of_reply(502, "<h1>Bad Gateway</h1>");
        assert_eq!(failure.message, "The server answered 502.");
        assert!(failure.is_temporary());
    }
}
