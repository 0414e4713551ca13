//! Finding a game among many.

use outflank_shared::Color;
use outflank_shared::notation::Record;

const LISTED_AT_FIRST: usize = 20;
const LISTED_BY_SHOW_MORE: usize = 100;

#[derive(Default)]
pub struct Search {
    words: String,
    /// Indices into the records.
    matching: Vec<usize>,
    most_listed: usize,
}

impl Search {
    pub fn new(records: &[Record], words: String) -> Self {
        let lower_case = words.to_lowercase();
        let is_match =
            |&at: &usize| lower_case.split_whitespace().all(|word| has(&records[at], word));
        let matching = (0..records.len()).filter(is_match).collect();
        Self { words, matching, most_listed: LISTED_AT_FIRST }
    }

    pub fn words(&self) -> &str {
        &self.words
    }

    /// How many games match, listed or not.
    pub fn count(&self) -> usize {
        self.matching.len()
    }

    /// The indices of the games to list.
    pub fn listed(&self) -> &[usize] {
        &self.matching[..self.most_listed.min(self.count())]
    }

    pub fn has_more(&self) -> bool {
        self.count() > self.most_listed
    }

    pub fn show_more(&mut self) {
        self.most_listed += LISTED_BY_SHOW_MORE;
    }
}

/// Whether a word is in a name or a tag, or is how the game begins.
fn has(record: &Record, word: &str) -> bool {
    let names = Color::ALL.into_iter().filter_map(|color| record.players[color].as_ref());
    let mut texts = names.chain(record.tags.iter().map(|(_, value)| value));
    texts.any(|text| text.to_lowercase().contains(word)) || begins_with(record, word)
}

/// One letter is more likely the start of a name than of a move.
fn begins_with(record: &Record, word: &str) -> bool {
    let opening = record.game.squares().take(word.len()).map(|square| square.to_string());
    word.len() > 1 && opening.collect::<String>().starts_with(word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::study::samples::record;

    #[test]
    fn every_word_must_be_in_a_name_a_tag_or_the_first_moves() {
        let records = [
            record("[Black \"Ann\"]\n[White \"Bo\"]\n[Date \"1977.??.??\"]\n\nf5 d6 c3"),
            record("[Black \"Émile\"]\n[White \"Ann\"]\n[Event \"Club night\"]\n\nf5 f6"),
        ];
        let found = |words: &str| Search::new(&records, words.to_owned()).listed().to_vec();
        assert_eq!(found(" "), [0, 1]);
        assert_eq!(found("ANN f5"), [0, 1]);
        assert_eq!(found("ann 1977"), [0]);
        assert_eq!(found("éMILE night"), [1]);
        assert_eq!(found("F5F"), [1]);
        for words in ["d6", "f", "bo night"] {
            assert!(found(words).is_empty(), "{words}");
        }
    }

    #[test]
    fn twenty_games_are_listed_and_then_a_hundred_more_at_a_time() {
        let mut search = Search::new(&vec![record("f5"); 130], String::new());
        assert_eq!(search.listed().len(), 20);
        search.show_more();
        assert_eq!(search.listed().len(), 120);
        assert!(search.has_more());
        search.show_more();
        assert_eq!(search.listed().len(), 130);
        assert!(!search.has_more());
    }
}
