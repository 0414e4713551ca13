//! Finds the runs of moves in one line of folded text, and how surely each belongs to a game.

use std::mem::take;

use super::word::{Word, classify};
use super::{Play, Run, Step, Weight};
use crate::Square;
use crate::notation::claim::ClaimedResult;
use crate::notation::fold::fold;
use crate::notation::{Problem, messages};

/// A word of this many moves, such as `f5d6c3d3c4`, may be a whole game even beside another.
const LONG_WORD: usize = 5;

#[derive(Default)]
pub struct Line {
    pub runs: Vec<Run>,
    pub has_prose: bool,
    pub result: Option<ClaimedResult>,
    /// The words of prose since the last run.
    words: usize,
    number: Option<u16>,
    /// Whether the last word was long, so that another long one starts a new run.
    after_long_word: bool,
}

pub fn read(text: &str) -> Result<Line, Problem> {
    let mut words = words(text);
    let broken_end = take_broken_end(&mut words);
    let has = |test: fn(&Word) -> bool| words.iter().any(|(word, _)| test(word));
    let has_prose = has(Word::is_prose);
    let has_long_word = has(|word| word.steps() >= LONG_WORD);
    let is_chess = has(|word| matches!(word, Word::Chess)) && has(|word| word.steps() > 0);
    if is_chess && text.trim_start().starts_with("1.") {
        return Err(Problem::Unsupported(messages::is_chess().to_owned()));
    }
    let mut line = Line::default();
    for (index, (word, spelling)) in words.into_iter().enumerate() {
        // A bad square among moves alone, or after its move's number.
        let is_numbered = index == 1 && line.number.is_some();
        let is_garbled = matches!(word, Word::NearMiss | Word::Chess)
            && !has_long_word
            && (is_numbered || !has_prose);
        match word {
            _ if is_garbled => line.push(vec![Play::Garbled(spelling.into()).into()]),
            Word::Result(claim) => line.result = Some(claim),
            Word::Number(number) => line.number = Some(number),
            Word::Filler => {}
            Word::Moves(steps, next) => {
                line.push(steps);
                line.number = next;
            }
            Word::StartsWithSquare(square) if line.words == 0 && !line.runs.is_empty() => {
                line.prose();
                line.push(vec![Play::Place(square).into()]);
                line.prose();
            }
            Word::Prose | Word::NearMiss | Word::Chess | Word::StartsWithSquare(_) => line.prose(),
        }
    }
    if let Some(spelling) = broken_end {
        // As a run of its own, it is passed over after a finished game.
        line.prose();
        line.push(vec![Play::Garbled(spelling.into()).into()]);
    }
    line.weigh(if text.trim_end().ends_with('?') { Weight::Question } else { Weight::Mention });
    Ok(line)
}

/// Takes off a last square that was cut or mistyped, such as `d`, `d 3`, `dl` or `d33`, if the line
/// is several moves and no prose up to there.
fn take_broken_end(words: &mut Vec<(Word, &str)>) -> Option<String> {
    let last_move = words.iter().rposition(|(word, _)| word.steps() > 0)?;
    let is_number = |(word, _): &&(Word, &str)| matches!(word, Word::Number(_));
    let end = last_move + 1 + words[last_move + 1..].iter().take_while(is_number).count();
    let (before, after) = words.split_at(end);
    let spelling = Vec::from_iter(after.iter().map(|&(_, spelling)| spelling)).join(" ");
    // Other alphabets have letters that look like the columns'.
    let is_column =
        |c: char| matches!(c, 'a'..='j') || !c.is_ascii() && (c.is_lowercase() || c.is_uppercase());
    let is_broken = matches!(
        spelling.strip_prefix(is_column)?.as_bytes(),
        [] | [b'0'..=b'9' | b'l'] | [b' ' | b'0'..=b'9', b'0'..=b'9']
    );
    let moves: usize = before.iter().map(|(word, _)| word.steps()).sum();
    if !is_broken || moves < 3 || before.iter().any(|(word, _)| word.is_prose()) {
        return None;
    }
    words.truncate(end);
    Some(spelling)
}

/// The start of a field's text, read as one line.
fn read_start(text: &str) -> Option<Line> {
    const ENOUGH: usize = 4 << 10;
    read(&fold(&text[..text.floor_char_boundary(ENOUGH)])).ok()
}

pub fn first_square(text: &str) -> Option<Square> {
    read_start(text)?.runs.iter().flat_map(Run::squares).next()
}

/// The first squares of a text that holds moves, passes and their numbers, and nothing else.
pub fn only_squares(text: &str) -> Option<Vec<Square>> {
    let line = read_start(text)?;
    let mut steps = line.runs.iter().flat_map(|run| &run.steps).peekable();
    let is_clean =
        steps.peek().is_some() && steps.all(|step| !matches!(step.play, Play::Garbled(_)));
    (is_clean && !line.has_prose).then(|| line.runs.iter().flat_map(Run::squares).collect())
}

impl Line {
    fn prose(&mut self) {
        self.has_prose = true;
        self.words += 1;
        self.number = None;
    }

    fn push(&mut self, mut steps: Vec<Step>) {
        if let Some(first) = steps.first_mut() {
            first.number = first.number.or(self.number.take());
        }
        let long = steps.len() >= LONG_WORD;
        if self.runs.is_empty() || self.words > 0 || long && self.after_long_word {
            self.runs.push(Run { words_before: take(&mut self.words), ..Run::default() });
        }
        if let Some(run) = self.runs.last_mut() {
            run.glued |= steps.len() > 1;
            run.steps.append(&mut steps);
        }
        self.after_long_word = long;
        self.result = None;
    }

    /// Gives the weight `unsure` to the runs that may be part of a sentence.
    fn weigh(&mut self, unsure: Weight) {
        let mut follows_moves = false;
        // Whether every run so far is one move, as in `f5 good d6 best`.
        let mut one_by_one = true;
        let mut runs = take(&mut self.runs).into_iter().enumerate().peekable();
        while let Some((index, mut run)) = runs.next() {
            let words_after = runs.peek().map_or(self.words, |(_, next)| next.words_before);
            let places = run.places();
            // "I had to pass" is no move, and nor are the dashes under a table's heading.
            let is_ruler = run.steps.iter().all(|step| step.play == Play::Dashes);
            let is_garbled = matches!(run.steps[0].play, Play::Garbled(_));
            if places == 0 && !is_garbled && (self.has_prose || is_ruler) {
                continue;
            }
            let numbered = run.steps[0].number.is_some();
            let opens_line = index == 0 && run.words_before == 0;
            let is_close = run.words_before <= 1 && words_after <= usize::from(one_by_one);
            let is_list = run.glued || places > 5;
            let starts_list = opens_line && (numbered || places > 2 || words_after <= 2);
            let goes_on = follows_moves && (numbered || is_close);
            follows_moves = is_list || starts_list || goes_on;
            one_by_one &= places == 1;
            run.weight = if follows_moves { Weight::Moves } else { unsure };
            self.runs.push(run);
        }
        // A score in a line of prose may belong to the next game as well as to the last.
        self.result.take_if(|_| self.has_prose && self.runs.is_empty());
    }
}

/// Each word, with its spelling.
fn words(text: &str) -> Vec<(Word, &str)> {
    let mut words = Vec::new();
    for chunk in text.split([' ', '\t', ',', ';', '|', '"']) {
        if let Some(claim) = ClaimedResult::parse(chunk).filter(|_| !chunk.contains(':')) {
            words.push((Word::Result(claim), chunk));
        } else if chunk.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.') == "--" {
            let number = chunk.trim_end_matches(['.', '-']).parse().ok();
            words.push((Word::Moves(vec![Step { number, play: Play::Dashes }], None), chunk));
        } else {
            push_words(chunk, &mut words);
        }
    }
    words
}

fn push_words<'a>(chunk: &'a str, words: &mut Vec<(Word, &'a str)>) {
    let is_link = chunk.contains("://") || chunk.starts_with("www.");
    let mut rest = chunk;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        // Japanese has no spaces, so a word also ends where ASCII starts or stops.
        let ascii = rest.as_bytes()[start].is_ascii();
        let word = &rest[start..];
        let end = word.find(|c: char| !c.is_alphanumeric() || c.is_ascii() != ascii);
        let (text, after) = word.split_at(end.unwrap_or(word.len()));
        let dashes = &rest[..start] == "--" && rest.len() < chunk.len();
        if dashes && matches!(words.last(), Some((Word::Moves(..), _))) {
            words.push((Word::Moves(vec![Play::Dashes.into()], None), "--"));
        }
        let word = match classify(text, after) {
            Word::Filler => Word::Filler,
            // A link's ids look like moves now and then; a game in a link is longer.
            word if is_link && word.steps() < LONG_WORD => Word::Prose,
            // `G1:` labels a game.
            word if word.steps() == 1 && after == ":" && words.is_empty() => Word::Prose,
            word => word,
        };
        words.push((word, text));
        rest = after;
    }
}
