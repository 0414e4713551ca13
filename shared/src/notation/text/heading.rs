//! What the lines round a transcript say about its game.

use super::Item;
use super::word::{Next, Word, classify};
use crate::Color;
use crate::notation::board;
use crate::notation::claim::ClaimedResult;
use crate::notation::fold::fold;

/// The PGN tag that a folded label stands for.
pub fn tag_for(label: &str) -> Option<&'static str> {
    Some(match label.trim_matches(|c: char| !c.is_alphanumeric()) {
        "black" | "黒" | "黒番" | "先手" | "noir" | "schwarz" => "Black",
        "white" | "白" | "白番" | "後手" | "blanc" | "weiß" => "White",
        "event" | "tournament" | "大会" => "Event",
        "date" | "日付" | "対局日" => "Date",
        "result" | "score" | "結果" => "Result",
        _ => return None,
    })
}

/// A line such as `Black: Ann` or `Result: 34-30`. The value keeps its spelling.
pub fn labelled(line: &str) -> Option<Item> {
    let (label, value) = line.split_once([':', '：', '='])?;
    let tag = tag_for(&fold(label))?;
    let folded = fold(value);
    let words =
        || folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let is_move = |word| matches!(classify(word, Next::Other), Word::Moves(..));
    let is_name = || {
        !matches!(classify(folded.trim(), Next::Other), Word::NearMiss)
            && folded.contains(char::is_alphabetic)
            && !folded.contains(':')
    };
    let fits = match tag {
        "Result" => ClaimedResult::parse(&folded).is_some(),
        "Black" | "White" => is_name(),
        _ => true,
    };
    (fits && !words().any(is_move)).then(|| Item::Heading(tag, value.trim().to_owned()))
}

/// Whether a folded line of prose says that the fewest discs win.
pub fn goal(line: &str) -> Option<Item> {
    let fewest =
        ["anti-reversi", "anti reversi", "antireversi", "anti-othello", "fewest discs win"];
    fewest
        .iter()
        .any(|words| line.contains(words))
        .then(|| Item::Heading("Variant", "fewest".to_owned()))
}

/// Who resigned, if a folded line of prose says so.
pub fn resignation(line: &str) -> Option<Item> {
    let (before, _) = line.split_once("resign").or_else(|| line.split_once("投了"))?;
    let mut words = before.rsplit(|c: char| !c.is_alphabetic());
    let loser = board::side(words.find(|word| !word.is_empty())?)?;
    let players_tag = if loser == Color::Black { "Black" } else { "White" };
    Some(Item::Heading("Resigned", players_tag.to_owned()))
}
