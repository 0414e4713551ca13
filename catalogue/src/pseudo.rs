//! A made-up language. Text that is still in ASCII letters has not come from the catalogue, and a
//! page that fits it has room for most real languages.

use crate::english::English;
use crate::message::Part;
use crate::{Translation, article};

/// Unicode keeps this tag for the purpose.
const TAG: &str = "en-XA";
const LETTERS: &str = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

pub fn translate(english: &[English]) -> Result<Translation, String> {
    Translation::new(TAG, english, |original| {
        if original.is_article() {
            return Ok(article::reworded(&original.compile(&[])?, lengthened));
        }
        // Greek dates have no ASCII letters either.
        if original.id == "game-date-locale" {
            return Ok("el".to_owned());
        }
        let mut message = original.clone();
        for part in message.cases.iter_mut().flat_map(|case| &mut case.parts) {
            if let Part::Words(words) = part {
                *words = lengthened(words);
            }
        }
        message.compile(&original.values)
    })
}

/// Each letter gets an accent, and each small vowel comes twice.
fn lengthened(words: &str) -> String {
    let spelt = |letter: char| {
        let place = ('a'..='z').chain('A'..='Z').position(|plain| plain == letter);
        let accented = place.and_then(|place| LETTERS.chars().nth(place)).unwrap_or(letter);
        std::iter::repeat_n(accented, if "aeiou".contains(letter) { 2 } else { 1 })
    };
    words.chars().flat_map(spelt).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_letter_is_changed_and_the_text_is_longer() {
        assert_eq!(super::lengthened("Zebra: 8×8"), "Žééƀŕáá: 8×8");
        assert_eq!(super::LETTERS.chars().filter(|letter| !letter.is_ascii()).count(), 52);
    }
}
