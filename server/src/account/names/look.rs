//! What a name looks like, whatever characters spell it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

/// No standard folds these, and they pass for ordinary letters.
const SMALL_CAPITALS: &str = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ";

/// The same for names that differ only in case, in any script. [`look`] cannot be that too: a
/// Cyrillic capital may resemble a Latin one, and its small letter not.
pub fn caseless_look(name: &str) -> String {
    look(&name.to_uppercase())
}

/// The same for names that can be taken for each other: accents, spaces and punctuation are
/// dropped, and a letter of one script is the Latin letter that it resembles, in either case.
///
/// It is stored in `name_claims`, so a change here needs a migration that empties that table.
pub fn look(name: &str) -> String {
    let ordinary = |character: char| {
        let mut letters = SMALL_CAPITALS.chars().zip('a'..='z');
        letters.find(|&(small, _)| small == character).map_or(character, |(_, letter)| letter)
    };
    let upper: String = skeleton(&name.nfkc().map(ordinary).collect::<String>()).collect();
    let plain: String = skeleton(&upper.to_lowercase())
        .filter(|&character| !is_accent(character))
        // A capital I looks like a small L, and case must not matter.
        .map(|character| if character == 'i' { 'l' } else { character })
        .collect();
    let letters: String = plain.chars().filter(|character| character.is_alphanumeric()).collect();
    if letters.is_empty() { plain.split_whitespace().collect() } else { letters }
}

/// Vowel signs, as in Hindi and Thai, are combining marks too, and count as letters.
fn is_accent(character: char) -> bool {
    is_combining_mark(character) && !character.is_alphabetic()
}

#[cfg(test)]
mod tests {
    use super::{caseless_look, look};

    #[test]
    fn names_that_can_be_taken_for_each_other_have_one_look() {
        for (name, lookalikes) in [
            (
                "Ada Lin",
                &["ada lin", "ADA LIN", "Аdа Lin", "Ada_Lin.", "Ａｄａ Ｌｉｎ", "Áda L1n"][..],
            ),
            ("Bill Moon", &["BiII Moon", "Bill M00n", "Bill rnoon", "ʙɪʟʟ ᴍoon", "Вill Мoon"]),
        ] {
            for other in lookalikes {
                assert_eq!(look(other), look(name), "{other}");
            }
        }
    }

    #[test]
    fn case_does_not_matter_in_any_script() {
        for (one, other) in
            [("Нина", "нина"), ("Тимур", "ТИМУР"), ("Σοφία", "σοφια"), ("Ada", "aDA")]
        {
            assert_eq!(caseless_look(one), caseless_look(other));
        }
    }

    #[test]
    fn other_names_have_their_own() {
        for (one, other) in
            [("Ada", "Ava"), ("山田", "田中"), ("राम", "रमा"), ("🙂", "🐱"), ("Ann", "Anna")]
        {
            assert_ne!(look(one), look(other));
        }
    }
}
