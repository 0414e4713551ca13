//! Why a request failed, in words for a person.

use outflank_shared::protocol::{ErrorCode, Refusal};
use serde::Deserialize;

use crate::{json, text};

/// Refusals whose own sentences are for a programmer, under what a person is told in their place.
/// Those with a sentence each are in `failure.ftl`.
const REWORDED: [(Sentence, &str); 4] = [
    (text::app::signed_out_sign_in, "token_needed token_ended watching_only list_needs_player"),
    (
        text::app::server_is_down,
        "body_too_slow body_broke_off request_failed storage_unreachable database_unreachable \
         password_not_hashed",
    ),
    (
        text::app::game_damaged,
        "upload_key_invalid upload_replaces_invalid upload_played_out upload_not_over \
         upload_ending_invalid",
    ),
    (
        text::app::not_understood,
        "no_such_route wrong_method malformed_request body_not_an_object body_invalid \
         not_an_upgrade not_a_websocket websocket_version websocket_key_missing \
         message_not_an_object message_invalid message_unknown offer_unknown wait_out_of_range \
         format_unknown opponent_filter_invalid cursor_invalid days_and_clock challenge_opponent \
         report_room_or_game option_not_for_act explorer_moves_invalid explorer_source_unknown \
         explorer_option_unknown progress_invalid language_unknown",
    ),
];

type Sentence = fn() -> &'static str;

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

    /// What was typed cannot be sent.
    pub fn of_input(message: impl Into<String>) -> Self {
        Self { code: ErrorCode::BadRequest, message: message.into() }
    }

    pub fn signed_out() -> Self {
        Self { code: ErrorCode::Unauthorized, message: text::app::signed_out_sign_in().to_owned() }
    }

    pub fn is_temporary(&self) -> bool {
        self.code == ErrorCode::Unavailable
    }

    /// What an HTTP reply with this body means. A proxy's own error page is not JSON.
    pub(super) fn of_reply(body: &str) -> Self {
        match json::parse(body) {
            Some(Reply { error }) => error.into(),
            None => Self::temporary(text::app::server_is_down()),
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self { code: refusal.code, message: in_plain_words(&refusal) }
    }
}

/// The server's own `message` is never shown: another version's may be for programmers too.
fn in_plain_words(refusal: &Refusal) -> String {
    let key = refusal.key.as_str();
    let as_sent = |name: &str| refusal.values.get(name).cloned();
    // One refusal quotes another, which the server has in English.
    let value_of = |name: &str| match as_sent("why_key").filter(|_| name == "why") {
        Some(key) => text::refusal::find(&key, &as_sent),
        None => as_sent(name),
    };
    let shared = REWORDED.iter().find(|(_, keys)| keys.split(' ').any(|listed| listed == key));
    let known = shared
        .map(|(sentence, _)| sentence().to_owned())
        .or_else(|| text::failure::find(key, &value_of))
        .or_else(|| text::refusal::find(key, &value_of));
    known.unwrap_or_else(|| match refusal.code {
        ErrorCode::Unavailable | ErrorCode::Internal => text::app::server_is_down().to_owned(),
        _ => text::app::not_understood().to_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const REFUSALS: &str = include_str!("../../../catalogue/en/refusal.ftl");
    const FAILURES: &str = include_str!("../../../catalogue/en/failure.ftl");

    const JARGON: &str = "token post api json body header socket sockets websocket route method \
        request's database storage proxy hashed bytes frame id key";

    fn keys(file: &str, area: &str) -> Vec<String> {
        let ids = file.lines().filter_map(|line| line.strip_prefix(area)?.split(' ').next());
        ids.map(|id| id.replace('-', "_")).collect()
    }

    /// What a page shows for a refusal. A `detail` is a parser's English, and must not get through.
    fn shown(key: &str) -> String {
        let mut refusal = Refusal::new(ErrorCode::BadRequest, key, "`for_programs`");
        for value in REFUSALS.split('$').skip(1).filter_map(|rest| rest.split(' ').next()) {
            let text = match value {
                "detail" => "`for_programs`",
                "why" => "Another refusal's sentence.",
                "name" => "Ada",
                _ => "7",
            };
            refusal.values.insert(value.replace('-', "_"), text.to_owned());
        }
        Failure::from(refusal).message
    }

    #[test]
    fn no_refusal_reaches_a_person_in_a_programmers_words() {
        let keys = keys(REFUSALS, "refusal-");
        assert!(keys.len() > 100);
        for key in keys {
            let sentence = shown(&key);
            let lower = sentence.to_lowercase();
            let mut words = lower.split([' ', '.', ',', ':']);
            let has_jargon = words.any(|word| JARGON.split(' ').any(|jargon| jargon == word));
            let has_code = sentence.contains(['`', '_', '/', '"']) || sentence.contains("--");
            let is_whole = sentence.starts_with(char::is_uppercase) && sentence.ends_with('.');
            assert!(is_whole && !has_jargon && !has_code, "{key}: {sentence}");
        }
        assert_eq!(shown("watching_only"), "You were signed out. Sign in again to go on.");
        assert_eq!(shown("name_too_long"), "A name has at most 7 characters, and that has 7.");
    }

    #[test]
    fn a_refusal_inside_another_is_worded_here_too() {
        let values = r#"{"position":"2","name":"","why":"`x`","why_key":"name_empty"}"#;
        let refusal = format!(
            r#""code":"bad_request","message":"","key":"listed_name_refused","values":{values}"#
        );
        let failure = Failure::of_reply(&format!(r#"{{"error":{{{refusal}}}}}"#));
        assert_eq!(
            failure.message,
            "Name 2 in the list, “”, cannot be used. A name cannot be empty."
        );
    }

    #[test]
    fn only_refusals_that_exist_are_reworded() {
        let refusals = keys(REFUSALS, "refusal-");
        let shared = REWORDED.iter().flat_map(|(_, keys)| keys.split(' ').map(str::to_owned));
        for key in shared.chain(keys(FAILURES, "failure-")) {
            assert!(refusals.contains(&key), "{key}");
        }
    }

    #[test]
    fn another_versions_refusal_is_not_shown_in_its_own_words() {
        for key in ["", r#","key":"from_the_future""#] {
            let body = format!(r#"{{"error":{{"code":"conflict","message":"POST it"{key}}}}}"#);
            let failure = Failure::of_reply(&body);
            assert_eq!(failure.code, ErrorCode::Conflict);
            assert_eq!(failure.message, text::app::not_understood());
        }
    }

    #[test]
    fn a_proxys_error_page_is_worth_another_try() {
        let failure = Failure::of_reply("<h1>502 Bad Gateway</h1>");
        assert_eq!(failure.message, "The server is not working just now. Try again in a moment.");
        assert!(failure.is_temporary());
    }
}
