//! What one word of folded text is.

use super::{Play, Step};
use crate::Square;
use crate::notation::error::excerpt;

#[derive(Debug)]
pub enum Word {
    /// Moves, and the number of the next move if it is stuck to their end, as in `1.f52.d6`.
    Moves(Vec<Step>, Option<u16>),
    Number(u16),
    /// A word that move lists use between their moves, such as `black` or `手目`.
    Filler,
    /// Shaped like a square but not one: `k9`, `f55`, `5f`.
    NearMiss,
    Chess,
    Prose,
}

const PASSES: [&str; 8] = ["passes", "passed", "passe", "pass", "pa", "ps", "パス", "ﾊﾟｽ"];
const FILLERS: [&str; 18] = [
    "black", "white", "b", "w", "x", "o", "p", "move", "plays", "s", "ms", "黒", "白", "手",
    "手目", "黒番", "白番", "第",
];

/// What directly follows a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    /// The `.`, `)` or `:` that ends a move's number.
    NumberMark,
    Other,
}

/// What a word is, given what follows it.
pub fn classify(word: &str, next: Next) -> Word {
    if word.chars().all(char::is_numeric) {
        return word.parse().map_or(Word::Filler, Word::Number);
    }
    let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if FILLERS.contains(&word) || matches!(unit, "s" | "ms") {
        return Word::Filler;
    }
    if matches!(word, "黒パス" | "白パス") {
        return Word::Moves(vec![Step { number: None, play: Play::Pass }], None);
    }
    let (mut steps, rest) = leading_steps(word);
    let next_number = rest.parse().ok().filter(|_| next == Next::NumberMark);
    if rest.is_empty() || next_number.is_some() {
        return Word::Moves(steps, next_number);
    }
    // Mostly squares: a damaged transcript, not a word that happens to hold one.
    let squares = word.as_bytes().windows(2).filter(|pair| is_square(pair)).count();
    if squares >= 2 && squares * 3 >= word.len() || steps.len() >= 4 {
        steps.push(Step { number: None, play: Play::Garbled(first_fault(rest).into()) });
        return Word::Moves(steps, None);
    }
    match word.as_bytes() {
        [b'k' | b'q' | b'r' | b'n', rest @ ..] | [b'a'..=b'h', rest @ ..]
            if is_square(rest.strip_prefix(b"x").unwrap_or(rest))
                && (rest.len() == 3 || word.as_bytes()[0] > b'j') =>
        {
            Word::Chess
        }
        [b'a'..=b'z', b'0'..=b'9']
        | [b'a'..=b'z', b'0'..=b'9', b'0'..=b'9']
        | [b'1'..=b'9', b'a'..=b'j'] => Word::NearMiss,
        _ => Word::Prose,
    }
}

fn is_square(text: &[u8]) -> bool {
    matches!(text, [b'a'..=b'j', b'1'..=b'9'])
}

/// The text up to where squares resume.
fn first_fault(rest: &str) -> String {
    let resumes = rest.as_bytes().windows(2).skip(1).position(is_square);
    excerpt(&rest[..resumes.map_or(rest.len(), |at| at + 1)])
}

fn leading_steps(word: &str) -> (Vec<Step>, &str) {
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    let mut number = word[..digits].parse().ok();
    let mut rest = &word[digits..];
    let mut steps = Vec::new();
    while let Some((play, after)) = leading_play(rest) {
        steps.push(Step { number: number.take(), play });
        rest = after;
    }
    if steps.is_empty() { (steps, word) } else { (steps, rest) }
}

fn leading_play(text: &str) -> Option<(Play, &str)> {
    // A digit cannot follow a pass, so `passe3` is a pass and e3.
    let after_pass = PASSES.iter().filter_map(|pass| text.strip_prefix(pass));
    let mut after_pass = after_pass.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    if let Some(rest) = after_pass.next() {
        return Some((Play::Pass, rest));
    }
    // A side's initial may stand before its square: `Bf5Wd6`.
    let named = text.strip_prefix(['b', 'w']).and_then(leading_square);
    named.or_else(|| leading_square(text)).map(|(square, rest)| (Play::Place(square), rest))
}

fn leading_square(text: &str) -> Option<(Square, &str)> {
    [3, 2].into_iter().find_map(|length| {
        let (square, rest) = text.split_at_checked(length)?;
        Some((square.parse().ok()?, rest))
    })
}
