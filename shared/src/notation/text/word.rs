//! What one word of folded text is.

use super::{Play, Step};
use crate::Square;
use crate::notation::claim::ClaimedResult;
use crate::notation::error::excerpt;

#[derive(Debug)]
pub enum Word {
    /// Moves, and the number of the next move if it is stuck to their end, as in `1.f52.d6`.
    Moves(Vec<Step>, Option<u16>),
    Number(u16),
    Result(ClaimedResult),
    /// A word that move lists use between their moves, such as `black` or `手目`.
    Filler,
    /// Shaped like a square but not one: `k9`, `f55`, `5f`.
    NearMiss,
    /// A square with letters stuck to it: `c3ok`, but also `h2o`.
    StartsWithSquare(Square),
    Chess,
    Prose,
}

impl Word {
    pub fn steps(&self) -> usize {
        if let Self::Moves(steps, _) = self { steps.len() } else { 0 }
    }

    pub fn is_prose(&self) -> bool {
        matches!(self, Self::Prose | Self::StartsWithSquare(_))
    }
}

const PASSES: [&str; 9] = ["passes", "passed", "passe", "pass", "pa", "ps", "pp", "パス", "ﾊﾟｽ"];
const FILLERS: [&str; 18] = [
    "black", "white", "b", "w", "x", "o", "p", "move", "plays", "s", "ms", "黒", "白", "手",
    "手目", "黒番", "白番", "第",
];

/// What a word is, given the text after it.
pub fn classify(word: &str, after: &str) -> Word {
    if word.chars().all(char::is_numeric) {
        return word.parse().map_or(Word::Filler, Word::Number);
    }
    let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if FILLERS.contains(&word) || matches!(unit, "s" | "ms") {
        return Word::Filler;
    }
    if matches!(word, "黒パス" | "白パス") {
        return Word::Moves(vec![Play::Pass.into()], None);
    }
    let (mut steps, rest) = leading_steps(word);
    let next_number = rest.parse().ok().filter(|_| after.starts_with(['.', ')', ':']));
    if rest.is_empty() || next_number.is_some() {
        return Word::Moves(steps, next_number);
    }
    // Mostly squares: a damaged transcript, not a word that happens to hold one.
    let squares = word.as_bytes().windows(2).filter(|pair| is_square(pair)).count();
    if squares >= 2 && squares * 3 >= word.len() || steps.len() >= 4 {
        push_damaged(rest, &mut steps);
        return Word::Moves(steps, None);
    }
    if let [Step { play: Play::Place(square), number: None }] = steps[..]
        && rest.chars().all(char::is_alphabetic)
    {
        return Word::StartsWithSquare(square);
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

/// Adds the text up to where squares resume. If that may be a word for a pass, the rest follows.
fn push_damaged(mut rest: &str, steps: &mut Vec<Step>) {
    while !rest.is_empty() {
        let resumes = rest.as_bytes().windows(2).skip(1).position(is_square);
        let (fault, after) = rest.split_at(resumes.map_or(rest.len(), |at| at + 1));
        let may_go_on = !steps.is_empty() && may_mean_pass(fault);
        steps.push(Play::Garbled(excerpt(fault).into()).into());
        rest = if may_go_on { push_plays(after, steps) } else { "" };
    }
}

/// Whether unknown text between moves is a word. A column's letter alone is half a square.
pub fn may_mean_pass(text: &str) -> bool {
    text.chars().all(char::is_alphabetic) && !matches!(text.as_bytes(), [b'a'..=b'j'])
}

fn leading_steps(word: &str) -> (Vec<Step>, &str) {
    let (digits, after) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let mut steps = Vec::new();
    let rest = push_plays(after, &mut steps);
    let Some(first) = steps.first_mut() else { return (steps, word) };
    first.number = digits.parse().ok();
    (steps, rest)
}

/// Adds the moves and passes that the text starts with, and returns the rest.
fn push_plays<'a>(mut text: &'a str, steps: &mut Vec<Step>) -> &'a str {
    while let Some((play, rest)) = leading_play(text) {
        steps.push(play.into());
        text = rest;
    }
    text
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
