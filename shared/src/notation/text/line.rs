//! Finds the runs of moves in one line of folded text, and how surely each belongs to a game.

use super::word::{Next, Word, classify};
use super::{Item, Play, Run, Step, Weight};
use crate::notation::claim::ClaimedResult;
use crate::notation::{Problem, messages};

/// A word of this many moves, such as `f5d6c3d3c4`, may be a whole game even beside another.
const LONG_WORD: usize = 5;

enum Token<'a> {
    Word(Word, &'a str),
    Result(ClaimedResult),
}

#[derive(Default)]
struct Line {
    /// Each run, and the number of prose words between it and the one before.
    runs: Vec<(Run, usize)>,
    /// Prose words since the last run.
    prose: usize,
    number: Option<u16>,
    result: Option<ClaimedResult>,
    /// Whether the last word was long, so that another long one starts a new run.
    after_long_word: bool,
}

pub fn items(text: &str) -> Vec<Item> {
    let tokens = tokens(text);
    let is = |test: fn(&Word) -> bool| {
        tokens.iter().any(|token| matches!(token, Token::Word(word, _) if test(word)))
    };
    let has_prose = is(|w| matches!(w, Word::Prose));
    let has_moves = is(|w| matches!(w, Word::Moves(..)));
    if has_moves && is(|word| matches!(word, Word::Chess)) && text.trim_start().starts_with("1.") {
        return vec![Item::Fault(Problem::Unsupported(messages::is_chess().to_owned()))];
    }
    let has_long_word =
        is(|word| matches!(word, Word::Moves(steps, _) if steps.len() >= LONG_WORD));
    let mut line = Line::default();
    let count = tokens.len();
    for (index, token) in tokens.into_iter().enumerate() {
        // A paste that was cut or mistyped at its end, or a bad square after its move's number.
        let ends_moves = index + 1 == count
            && !has_prose
            && line.runs.last().is_some_and(|(run, _)| run.places() > 2);
        let is_numbered = index == 1 && line.number.is_some() && !has_long_word;
        let is_garbled = |word: &Word, text: &str| match (word, text.as_bytes()) {
            (Word::NearMiss, [b'a'..=b'j', ..]) | (Word::Filler, [b'b']) if ends_moves => true,
            (Word::NearMiss | Word::Chess, _) => is_numbered || !has_prose && !has_long_word,
            _ => false,
        };
        match token {
            Token::Word(word, text) if is_garbled(&word, text) => {
                line.push(vec![Step { number: None, play: Play::Garbled(text.into()) }]);
            }
            Token::Result(claim) => line.result = Some(claim),
            Token::Word(Word::Number(number), _) => line.number = Some(number),
            Token::Word(Word::Filler, _) => {}
            Token::Word(Word::Moves(steps, next), _) => {
                line.push(steps);
                line.number = next;
            }

            Token::Word(..) => {
                line.prose += 1;
                line.number = None;
            }
        }
    }
    line.finish()
}

pub fn starts_with_a_move(text: &str) -> bool {
    let mut tokens = tokens(text).into_iter();
    let first = tokens.find(|token| !matches!(token, Token::Word(Word::Number(_), _)));
    matches!(first, Some(Token::Word(Word::Moves(..), _)))
}

impl Line {
    fn push(&mut self, mut steps: Vec<Step>) {
        if let Some(first) = steps.first_mut() {
            first.number = first.number.or(self.number.take());
        }
        let long = steps.len() >= LONG_WORD;
        if self.runs.is_empty() || self.prose > 0 || long && self.after_long_word {
            self.runs.push((Run::default(), std::mem::take(&mut self.prose)));
        }
        if let Some((run, _)) = self.runs.last_mut() {
            run.glued |= steps.len() > 1;
            run.steps.append(&mut steps);
        }
        self.after_long_word = long;
        self.result = None;
    }

    fn finish(self) -> Vec<Item> {
        let has_prose = self.prose > 0 || self.runs.iter().any(|&(_, before)| before > 0);
        let after: Vec<usize> =
            self.runs.iter().skip(1).map(|run| run.1).chain([self.prose]).collect();
        let mut items = Vec::from_iter(has_prose.then_some(Item::Prose));
        let mut follows_moves = false;
        // Whether every run so far is one move, as in `f5 good d6 best`.
        let mut one_by_one = true;
        for (index, ((mut run, before), after)) in self.runs.into_iter().zip(after).enumerate() {
            let places = run.places();
            let numbered = run.steps[0].number.is_some();
            // "I had to pass" is no move, and nor are the dashes under a table's heading.
            let is_garbled = matches!(run.steps[0].play, Play::Garbled(_));
            if places == 0
                && !is_garbled
                && (has_prose || run.steps.iter().all(|step| step.play == Play::Dashes))
            {
                continue;
            }
            let opens_line = index == 0 && before == 0;
            let sure = run.glued
                || places > 5
                || opens_line && (numbered || places > 2 || after <= 2)
                || follows_moves && (numbered || before <= 1 && after <= usize::from(one_by_one));
            run.weight = if sure { Weight::Moves } else { Weight::Mention };
            follows_moves = sure;
            one_by_one &= places == 1;
            items.push(Item::Run(run));
        }
        // A score in a line of prose may belong to the next game as well as to the last.
        let has_run = matches!(items.last(), Some(Item::Run(_)));
        items.extend(self.result.filter(|_| has_run || !has_prose).map(Item::Result));
        items
    }
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for chunk in text.split([' ', '\t', ',', ';', '|', '"']) {
        if let Some(claim) = ClaimedResult::parse(chunk).filter(|_| !chunk.contains(':')) {
            tokens.push(Token::Result(claim));
        } else if chunk.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.') == "--" {
            let step = Step {
                number: chunk.trim_end_matches(['.', '-']).parse().ok(),
                play: Play::Dashes,
            };
            tokens.push(Token::Word(Word::Moves(vec![step], None), chunk));
        } else {
            push_words(chunk, &mut tokens);
        }
    }
    tokens
}

fn push_words<'a>(chunk: &'a str, tokens: &mut Vec<Token<'a>>) {
    let is_link = chunk.contains("://") || chunk.starts_with("www.");
    let mut rest = chunk;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        // Japanese has no spaces, so a word also ends where ASCII starts or stops.
        let ascii = rest.as_bytes()[start].is_ascii();
        let word = &rest[start..];
        let end = word.find(|c: char| !c.is_alphanumeric() || c.is_ascii() != ascii);
        let (text, after) = word.split_at(end.unwrap_or(word.len()));
        let dashes = &rest[..start] == "--" && rest.len() < chunk.len();
        if dashes && matches!(tokens.last(), Some(Token::Word(Word::Moves(..), _))) {
            let step = Step { number: None, play: Play::Dashes };
            tokens.push(Token::Word(Word::Moves(vec![step], None), "--"));
        }
        let next = if after.starts_with(['.', ')', ':']) { Next::NumberMark } else { Next::Other };
        let word = match classify(text, next) {
            // A link's ids look like moves now and then; a game in a link is longer.
            Word::Moves(steps, _) if is_link && steps.len() < LONG_WORD => Word::Prose,
            Word::Number(_) | Word::NearMiss | Word::Chess if is_link => Word::Prose,
            // `G1:` labels a game.
            Word::Moves(steps, _) if steps.len() == 1 && after == ":" && tokens.is_empty() => {
                Word::Prose
            }
            word => word,
        };
        tokens.push(Token::Word(word, text));
        rest = after;
    }
}
