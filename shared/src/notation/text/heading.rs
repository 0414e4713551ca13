//! What the lines round a transcript say about its game.

use super::word::{Word, classify};
use crate::Color;
use crate::notation::board;
use crate::notation::claim::ClaimedResult;
use crate::notation::entry::Field;
use crate::notation::fold::fold;

// Two remarks travel in a header like headings. No PGN tag has a space in its name.
pub const FEWEST: &str = "fewest discs";
pub const RESIGNED: &str = "resigned side";

/// The PGN tag and the value of a line such as `Black: Ann` or `Result: 34-30`.
pub fn labelled(line: &str) -> Option<(&'static str, &str)> {
    let (label, value) = line.split_once([':', '：', '='])?;
    let Some(Field::Tag(tag)) = Field::labelled(label) else { return None };
    let folded = fold(value);
    let mut words = folded.split(|c: char| !c.is_ascii_alphanumeric());
    let is_move = |word| matches!(classify(word, ""), Word::Moves(..));
    let fits = match tag {
        "Result" => ClaimedResult::parse(&folded).is_some(),
        "Black" | "White" => {
            !matches!(classify(folded.trim(), ""), Word::NearMiss)
                && folded.contains(char::is_alphabetic)
                && !folded.contains(':')
        }
        _ => true,
    };
    (fits && !words.any(is_move)).then_some((tag, value.trim()))
}

/// Whether a folded line of prose says that the fewest discs win.
pub fn says_fewest(line: &str) -> bool {
    let fewest =
        ["anti-reversi", "anti reversi", "antireversi", "anti-othello", "fewest discs win"];
    fewest.iter().any(|words| line.contains(words))
}

/// Who resigned, if a folded line of prose says so.
pub fn resignation(line: &str) -> Option<Color> {
    let (before, _) = line.split_once("resign").or_else(|| line.split_once("投了"))?;
    board::side(before.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())?)
}
