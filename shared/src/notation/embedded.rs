//! Finds the formats that may start anywhere in a line and have readers of their own: GGF and SGF,
//! the site's links, and JSON.

use std::ops::Range;

use super::json::{self, Outcome};
use super::{Format, PackedReading, ReadError, ReadOptions, link, properties};

pub enum Found {
    /// Games, and where their text lies.
    Games(Range<usize>, PackedReading),
    /// JSON that cannot be parsed. The next search passes over it.
    BrokenJson(ReadError),
}

#[derive(Default)]
pub struct Finder {
    /// JSON is looked for only in this many bytes at the end of the text, so that nothing is parsed
    /// twice, and no part of a value is taken for a whole one.
    json_within: usize,
}

impl Finder {
    pub fn with_json() -> Self {
        Self { json_within: usize::MAX }
    }

    /// The first that starts in the text's first line, which has this length and number.
    pub fn find(
        &mut self,
        text: &str,
        length: usize,
        line: usize,
        options: &ReadOptions,
    ) -> Option<Found> {
        let one_game = |place, format, game: Result<_, super::Problem>| {
            Found::Games(place, PackedReading::of(format, game.map_err(|problem| problem.at(line))))
        };
        let mut in_comment = false;
        for (at, mark) in text[..length].match_indices(['(', '#', '{', '[', '}']) {
            let rest = &text[at..];
            match mark {
                "(" if properties::starts(rest) => {
                    let format = properties::format(rest);
                    let (game, length) = properties::read(rest, format, options);
                    return Some(one_game(at..at + length, format, game));
                }
                "#" if !in_comment && let Some(place) = link::around(text, at) => {
                    return Some(one_game(place.clone(), Format::Link, link::read(&text[place])));
                }
                "{" | "[" if json::starts(rest) => {
                    if let Some(found) = self.json(rest, at, line, options) {
                        return Some(found);
                    }
                }
                "{" | "}" => in_comment = mark == "{",
                _ => {}
            }
        }
        None
    }

    fn json(&mut self, text: &str, at: usize, line: usize, options: &ReadOptions) -> Option<Found> {
        if text.len() > self.json_within {
            return None;
        }
        match json::read(text, line, options) {
            Outcome::Games(reading, length) => Some(Found::Games(at..at + length, reading)),
            Outcome::NoGames(length) => {
                self.json_within = text.len() - length;
                None
            }
            Outcome::Broken(error, length) => {
                // Where each line is a value, the next may be whole.
                let next_line = text.split_once('\n').filter(|_| error.line == Some(line));
                let after_line = next_line.map_or(0, |(_, after)| after.len());
                self.json_within = after_line.min(text.len() - length);
                Some(Found::BrokenJson(error))
            }
        }
    }
}
