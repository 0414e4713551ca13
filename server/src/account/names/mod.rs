//! What players may be called.

mod look;
mod offence;

pub use look::{caseless_look, look};
use outflank_shared::protocol::{ErrorCode, NAME_MAX_CHARS};
use unicode_normalization::char::is_combining_mark;

use super::email;
use crate::refusal::Refusal;
use crate::{language, plain_text, text};

/// No script needs more marks than this on one letter. More would spill over the lines nearby.
const MAX_MARKS_ON_A_LETTER: usize = 4;

/// The name that a guest starts with, such as "Nimble Otter", in the current language.
pub fn generate() -> String {
    let one_of = |words: &'static str| {
        fastrand::choice(words.split_whitespace().collect::<Vec<_>>()).unwrap_or_default()
    };
    let quality = one_of(text::player_name::guest_qualities());
    let animal = one_of(text::player_name::guest_animals());
    text::player_name::guest(quality, animal)
}

/// The name as it will be shown, if it can be one on the site of this name.
pub fn check(typed: &str, site_name: &str) -> Result<String, Refusal> {
    let name = plain_text::tidy(typed);
    let objection = match name.chars().count() {
        0 => text::refusal::name_empty(),
        length if length > NAME_MAX_CHARS => text::refusal::name_too_long(NAME_MAX_CHARS, length),
        _ if !is_legible(&name) => text::refusal::name_illegible(),
        _ if in_every_language(text::player_name::computer).any(|it| has_word(&name, it)) => {
            text::refusal::name_is_computers()
        }
        _ if in_every_language(text::player_name::deleted).any(|it| look(&name) == look(it)) => {
            text::refusal::name_reserved()
        }
        _ if email::appears_in(&name) => text::refusal::name_is_email(),
        _ if poses_as_staff(&name, site_name) => text::refusal::name_is_staffs(),
        _ if ends_like_a_tag(&name) => text::refusal::name_has_tag(),
        _ if offence::is_offensive(&name) => text::refusal::name_offensive(),
        _ => return Ok(name),
    };
    Err(Refusal::new(ErrorCode::BadRequest, objection))
}

/// The name of something that a player has made, as it will be shown.
pub fn check_title(typed: &str, max_chars: usize) -> Result<String, Refusal> {
    let title = check_label(typed, max_chars)?;
    if offence::is_offensive(&title) {
        return Err(Refusal::new(ErrorCode::BadRequest, text::refusal::title_offensive()));
    }
    Ok(title)
}

/// A name that is given to somebody else, who has no way to choose another. It need only be readable.
pub fn check_label(typed: &str, max_chars: usize) -> Result<String, Refusal> {
    let name = plain_text::tidy(typed);
    let objection = match name.chars().count() {
        0 => text::refusal::name_empty(),
        length if length > max_chars => text::refusal::name_too_long(max_chars, length),
        _ if !is_legible(&name) => text::refusal::name_illegible(),
        _ if email::appears_in(&name) => text::refusal::label_is_email(),
        _ => return Ok(name),
    };
    Err(Refusal::new(ErrorCode::BadRequest, objection))
}

fn is_legible(name: &str) -> bool {
    // Characters that only ever change how their neighbours are drawn.
    let is_modifier = |c: char| {
        is_combining_mark(c)
            || matches!(c, '\u{200c}' | '\u{200d}' | '\u{fff9}'..='\u{fffc}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
    };
    let mut piles = name.split(|c| !is_combining_mark(c));
    name.contains(|c: char| !is_modifier(c) && c != ' ')
        && piles.all(|pile| pile.chars().count() <= MAX_MARKS_ON_A_LETTER)
}

/// A name's words: as they stand between spaces, and also as signs and capitals divide them.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in name.chars() {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    let is_between_words = |c: char| !c.is_alphanumeric() && !is_combining_mark(c);
    let mut words: Vec<_> =
        spaced.split(is_between_words).filter(|word| !word.is_empty()).collect();
    let undivided: Vec<_> = name.split(' ').filter(|word| !words.contains(word)).collect();
    words.extend(undivided);
    words.into_iter().map(str::to_owned).collect()
}

/// Whether the whole name, or a word of it, looks like this word. "Stafford" has no "staff".
fn has_word(name: &str, word: &str) -> bool {
    let wanted = look(word);
    // A script without capitals, such as Japanese, may have no spaces between its words either.
    if word.to_uppercase() == word.to_lowercase() {
        return look(name).contains(&wanted);
    }
    let is_it =
        |word: &str| look(word) == wanted || look(word.trim_matches(char::is_numeric)) == wanted;
    is_it(name) || words(name).iter().any(|word| is_it(word))
}

fn poses_as_staff(name: &str, site_name: &str) -> bool {
    let mut staff_words =
        in_every_language(text::player_name::staff_words).flat_map(str::split_whitespace);
    look(name) == look(site_name) || staff_words.any(|word| has_word(name, word))
}

fn in_every_language(message: fn() -> &'static str) -> impl Iterator<Item = &'static str> {
    language::all().iter().map(move |language| language.say(message))
}

fn ends_like_a_tag(name: &str) -> bool {
    let ending = name.rsplit_once(['#', '＃', '♯']).map(|(_, ending)| ending.trim());
    ending.is_some_and(|ending| ending.chars().count() == 4)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn objection(name: &str) -> Option<String> {
        check(name, "Riverside Club").err().map(|refusal| refusal.into_wire().key)
    }

    #[test]
    fn real_names_in_any_script_pass() {
        for name in [
            "Zoë O'Brien-Núñez",
            "Stafford",
            "スタッフォード",
            "Badminton Fan",
            "Dick van Dijk",
            "Fanny",
            "Cummings",
            "Hancock",
            "Scunthorpe",
            "Dikshit",
            "Wang Dong",
            "Nguyễn Phúc",
            "Kinoshita",
            "Phương Vũ",
            "Semenov",
            "Anaïs",
            "Anna-Lena",
            "ეკატერინე",
            "ศศิรินทร์",
            "Nazir",
            "Sexton",
            "Assunta",
            "山田 太郎",
            "김민준",
            "Мария Иванова",
            "محمد علي",
            "דוד כהן",
            "प्रिया शर्मा",
            "สมชาย ใจดี",
            "Γιώργος",
            "ნინო",
            "ሰላም",
            "J",
            "🐙",
            "Player #1",
            "Riverside Rita",
        ] {
            assert_eq!(objection(name), None, "{name}");
        }
    }

    #[test]
    fn every_name_that_is_made_up_passes() {
        for language in language::all() {
            for quality in language.say(text::player_name::guest_qualities).split_whitespace() {
                for animal in language.say(text::player_name::guest_animals).split_whitespace() {
                    let name = language.say(|| text::player_name::guest(quality, animal));
                    assert!(!offence::is_offensive(&name), "{name}");
                    assert!(name.chars().count() <= NAME_MAX_CHARS, "{name}");
                }
            }
        }
    }

    #[test]
    fn the_sites_own_names_are_kept_in_every_language() {
        let refused = ["コンピューター", "運営チーム", "退会したプレイヤー"].map(objection);
        let expected = ["name_is_computers", "name_is_staffs", "name_reserved"];
        assert_eq!(refused, expected.map(|key| Some(key.to_owned())));
    }

    #[test]
    fn each_kind_of_bad_name_is_refused_for_its_own_reason() {
        for (key, names) in [
            ("name_empty", &["\u{200b}", "\u{3164}\u{2800}"][..]),
            (
                "name_illegible",
                &["\u{fe0f}", "\u{34f} \u{e0020}", "A\u{301}\u{302}\u{303}\u{304}\u{305}"],
            ),
            (
                "name_is_computers",
                &["computer", "Соmрutеr", "Computer (hard)", "C0mputer", "Cornputer"],
            ),
            ("name_reserved", &["Deleted player", "DeIeted  Player"]),
            (
                "name_is_staffs",
                &[
                    "Admin",
                    "ADMIN",
                    "Аdmin 2",
                    "admin01",
                    "SiteAdmin",
                    "a d m i n",
                    "[Moderator] Jo",
                    "Outflank Team",
                    "riverside club",
                ],
            ),
            ("name_has_tag", &["Ada #k3x9", "Ada#k3x9"]),
            (
                "name_offensive",
                &[
                    "fuck you",
                    "sh1thead",
                    "F u c k",
                    "Hitler",
                    "Dickhead",
                    "xX_cunt_Xx",
                    "BigCock69",
                    "ihatebitches",
                ],
            ),
        ] {
            for name in names {
                assert_eq!(objection(name).as_deref(), Some(key), "{name}");
            }
        }
    }
}
