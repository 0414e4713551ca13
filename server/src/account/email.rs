//! Email addresses, as they are typed and as they are stored.

use outflank_shared::protocol::ErrorCode;
use unicode_normalization::UnicodeNormalization;

use crate::refusal::Refusal;
use crate::text::Keyed;
use crate::{plain_text, text};

/// The most that SMTP carries.
const MAX_BYTES: usize = 254;

const NOT_IN_A_MAILBOX: &str = "\"(),:;<>[\\]";

/// The one spelling under which an email is stored: lower case, without spaces or hidden
/// characters.
pub fn normalise(typed: &str) -> String {
    plain_text::tidy(&typed.nfkc().collect::<String>()).replace(' ', "").to_lowercase()
}

/// The stored spelling, if it can be an email address.
pub fn check(typed: &str) -> Result<String, Refusal> {
    let email = normalise(typed);
    let (mailbox, domain) = email.split_once('@').unwrap_or_default();
    let dotted = |text: &str, allowed: fn(char) -> bool| {
        text.split('.').all(|part| !part.is_empty() && part.chars().all(allowed))
    };
    let objection = if email.len() > MAX_BYTES {
        text::refusal::email_too_long(MAX_BYTES)
    } else if dotted(mailbox, |c| !NOT_IN_A_MAILBOX.contains(c))
        && domain.contains('.')
        && dotted(domain, |c| c.is_ascii_alphanumeric() || c == '-' || !c.is_ascii())
    {
        return Ok(email);
    } else {
        text::refusal::email_invalid()
    };
    Err(Refusal::new(ErrorCode::BadRequest, objection))
}

/// The refusal for a write that failed, perhaps because another account has the address.
pub fn refusal_if_taken(error: sqlx::Error, why: fn() -> Keyed) -> Refusal {
    match error.as_database_error() {
        Some(refusal) if refusal.is_unique_violation() => Refusal::new(ErrorCode::Conflict, why()),
        _ => error.into(),
    }
}

/// Whether some text gives an email address away, whatever stands round it.
pub fn appears_in(text: &str) -> bool {
    let mut words = text.split(|c| c == ' ' || NOT_IN_A_MAILBOX.contains(c));
    words.any(|word| check(word.trim_matches(|c: char| !c.is_alphanumeric())).is_ok())
}

#[cfg(test)]
mod tests {
    use super::check;

    #[test]
    fn case_width_and_stray_spaces_do_not_matter() {
        for typed in
            [" Quinn@Example.ORG\n", "quinn @example.org\u{a0}", "\u{200b}ｑuinn＠example.org"]
        {
            assert_eq!(check(typed).unwrap(), "quinn@example.org");
        }
        assert_eq!(check("O'Neil+x@Bücher.de").unwrap(), "o'neil+x@bücher.de");
    }

    #[test]
    fn other_text_is_refused() {
        let long = format!("{}@example.org", "a".repeat(250));
        for typed in [
            "",
            "a",
            "a@",
            "@b.c",
            "a@b",
            "a@b..c",
            "a@b@c.d",
            "<a>@b.c",
            "a@b.c\r\nBcc: d@e.f",
            &long,
        ] {
            assert!(check(typed).is_err(), "{typed}");
        }
    }
}
