//! Whether a name would offend. It errs towards real names: moderators can rename what slips by.
//!
//! `rustrict` finds its words inside others and in any script, as suits chat. That would refuse
//! Yamashita, Semenov and Phương, so here a whole word must be one of them.

use rustrict::{Censor, Type};

use super::{look, words};

/// Names that are on its list as they stand.
const REAL_NAMES: &str = "adolf adólf adólfs aðólf aðólfs ādolfs anais anaís anaïs annus bonner cumming cummings \
    dick dijck dijk dikshit dong fuchs ho hoes kiaan kilian kilían kilíans kok kokk kumer kummer köck köker nigg phuc phúc tiit tiits";

/// What may stand beside one of its words, in one word.
const PADDING: &str =
    "s er ers ed ing head face hole lord bag big my you your master king lover sucker";

/// No real name has one of these in it.
const ANYWHERE: &str = "fuck nigger nigga faggot whore bitch asshole hitler";

pub fn is_offensive(name: &str) -> bool {
    let words = words(name);
    let letters = words.iter().filter(|word| word.chars().count() == 1);
    let spelled_out: String = letters.map(String::as_str).collect();
    words.iter().chain([&spelled_out]).any(|word| is_offensive_word(&word.to_lowercase()))
}

fn is_offensive_word(word: &str) -> bool {
    let is_among = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let word_look = look(word);
    if ANYWHERE.split(' ').any(|part| word_look.contains(&look(part))) {
        return true;
    }
    let word = word.trim_end_matches(char::is_numeric);
    if is_among(REAL_NAMES, word) || !word.contains(|c: char| c.is_ascii_alphabetic()) {
        return false;
    }
    let level = (Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER;
    let (censored, found) = Censor::from_str(word)
        .with_ignore_self_censoring(true)
        .with_censor_threshold(level)
        .with_censor_first_character_threshold(level)
        .censor_and_analyze();
    let rest = censored.replace('*', "");
    found.is(level) && (rest.is_empty() || is_among(PADDING, &rest))
}
