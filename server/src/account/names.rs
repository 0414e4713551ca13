//! What players may be called.

use outflank_shared::protocol::{ErrorCode, NAME_MAX_CHARS};

use super::email;
use crate::refusal::Refusal;
use crate::{plain_text, text};

/// A guest's first name, such as "Nimble Otter".
pub fn generate() -> String {
    let one_of = |words: &'static str| {
        fastrand::choice(words.split_whitespace().collect::<Vec<_>>()).unwrap_or_default()
    };
    let quality = one_of(text::player_name::guest_qualities());
    let animal = one_of(text::player_name::guest_animals());
    text::player_name::guest(quality, animal)
}

/// The name as it will be shown, if it can be one.
pub fn check(typed: &str) -> Result<String, Refusal> {
    let name = plain_text::tidy(typed);
    let objection = match name.chars().count() {
        0 => text::refusal::name_empty(),
        length if length > NAME_MAX_CHARS => text::refusal::name_too_long(NAME_MAX_CHARS, length),
        _ if name.eq_ignore_ascii_case(text::player_name::computer()) => {
            text::refusal::name_is_computers()
        }
        _ if name.eq_ignore_ascii_case(text::player_name::deleted()) => {
            text::refusal::name_reserved()
        }
        _ if email::appears_in(&name) => text::refusal::name_is_email(),
        _ => return Ok(name),
    };
    Err(Refusal::new(ErrorCode::BadRequest, objection))
}
