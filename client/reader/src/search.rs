//! Finding a game among many.

use outflank_shared::notation::PackedRecord;
use unicode_normalization::UnicodeNormalization;

/// All of its words are plain.
pub struct Search {
    /// The words that start with a square. They may be the first moves, with spaces between them.
    moves: Vec<String>,
    others: Vec<String>,
}

impl Search {
    pub fn new(words: &str) -> Self {
        let words = plain(words);
        let (moves, others) = words
            .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .partition(|word| matches!(word.as_bytes(), [b'a'..=b'j', b'1'..=b'9', ..]));
        Self { moves, others }
    }

    pub fn matches(&self, game: &PackedRecord) -> bool {
        let is_in_text = |word: &String| texts(game).any(|text| plain(text).contains(word));
        (self.begins(game) || self.moves.iter().all(is_in_text))
            && self.others.iter().all(is_in_text)
    }

    fn begins(&self, game: &PackedRecord) -> bool {
        let wanted = self.moves.concat();
        let first_moves = game.squares().take(wanted.len().div_ceil(2));
        String::from_iter(first_moves.map(|square| square.to_string())).starts_with(&wanted)
    }
}

/// The players' names, and the values of the tags.
fn texts(game: &PackedRecord) -> impl Iterator<Item = &String> {
    let players = game.players();
    players.black.iter().chain(&players.white).chain(game.tags().iter().map(|(_, value)| value))
}

/// In lower case and without accents, which WTHOR's names lack.
fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let is_accent = |c: &char| matches!(c, '\u{300}'..='\u{36F}');
    text.nfkd().filter(|c| !is_accent(c)).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use outflank_shared::notation;

    use super::*;

    #[test]
    fn every_word_must_be_in_a_name_a_tag_or_the_first_moves() {
        let file = "[Black \"Ann\"]\n[White \"Bo\"]\n[Date \"1977.??.??\"]\n\nf5 d6 c3\n\n\
            [Black \"Émile\"]\n[White \"Ann\"]\n[Event \"Club night\"]\n\nf5 f6";
        let reading = notation::read_packed(file.as_bytes(), &Default::default()).unwrap();
        let games: Vec<_> = reading.records().collect();
        let found = |words: &str| {
            (0..2).filter(|&at| Search::new(words).matches(&games[at])).collect::<Vec<_>>()
        };
        assert_eq!(found(" "), [0, 1]);
        assert_eq!(found("ANN f5"), [0, 1]);
        assert_eq!(found("ann 1977"), [0]);
        assert_eq!(found("éMILE night"), [1]);
        assert_eq!(found("F5F"), [1]);
        assert_eq!(found("f5 d6, c3"), [0]);
        assert_eq!(found("emile, ánn"), [1]);
        for words in ["d6", "f", "bo night", "f5f6e6", "date"] {
            assert!(found(words).is_empty(), "{words}");
        }
    }
}
