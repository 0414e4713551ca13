//! Finding a game among many.

use outflank_language::in_english;
use outflank_shared::notation::{PackedRecord, link};
use outflank_shared::opening::Opening;
use outflank_shared::{Color, Game, Position, Symmetry, Variant};
use unicode_normalization::UnicodeNormalization;

use crate::text;

/// A search, with its words as `plain` gives them.
pub struct Search {
    /// The words that start with a square. They may be the first moves, with spaces between them.
    moves: Vec<String>,
    /// The standard image of the position that those moves lead to.
    reached: Option<Position>,
    /// The same, if some words are an opening's name or a whole board.
    named: Option<Position>,
    others: Vec<String>,
}

impl Search {
    /// Many openings are named after people. Such a name means the person, if one is among `games`
    /// and "opening" does not follow.
    pub fn new<I: Iterator<Item = PackedRecord>>(words: &str, games: impl Fn() -> I) -> Self {
        let words = plain(words);
        let (moves, mut others): (Vec<_>, Vec<_>) = words
            .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '、'))
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .partition(|word| matches!(word.as_bytes(), [b'a'..=b'j', b'1'..=b'9', ..]));
        let mut game = Game::new(Variant::default());
        let reached = link::play_all(&mut game, &moves.concat())
            .ok()
            .map(|()| Symmetry::standard(game.position()));
        let is_in_a_game = |name: &str| {
            let is_word_of = |text: &String| {
                plain(text).split(|c: char| !c.is_alphanumeric()).any(|word| word == name)
            };
            games().any(|game| texts(&game).any(is_word_of))
        };
        let named = take_opening(&mut others, is_in_a_game).or_else(|| take_board(&mut others));
        Self { moves, reached, named: named.as_ref().map(Symmetry::standard), others }
    }

    pub fn matches(&self, game: &PackedRecord) -> bool {
        let is_in_text = |word: &String| texts(game).any(|text| plain(text).contains(word));
        let reaches =
            |position: Option<Position>| position.is_some_and(|it| passes_through(game, &it));
        (self.begins(game) || reaches(self.reached) || self.moves.iter().all(is_in_text))
            && self.others.iter().all(is_in_text)
            && (self.named.is_none() || reaches(self.named))
    }

    fn begins(&self, game: &PackedRecord) -> bool {
        let wanted = self.moves.concat();
        let first_moves = game.squares().take(wanted.len().div_ceil(2));
        String::from_iter(first_moves.map(|square| square.to_string())).starts_with(&wanted)
    }
}

/// Takes the longest name of an opening out of the words. Its English name counts in any language.
fn take_opening(words: &mut Vec<String>, is_in_a_game: impl Fn(&str) -> bool) -> Option<Position> {
    let place_of = |(opening, name): (Opening, String)| {
        let parts = Vec::from_iter(name.split(' '));
        let at = words.windows(parts.len()).position(|run| run == parts)?;
        (!is_in_a_game(&name)).then_some((at..at + parts.len(), opening))
    };
    let spellings = |opening: Opening| {
        let names = || [opening.name().to_owned(), text::search::opening(opening.name())];
        let names = [names(), in_english(names)].concat().into_iter();
        let names = names.map(|name| plain(&name).replace(',', ""));
        names.flat_map(move |name| [(opening, name.replace('-', " ")), (opening, name)])
    };
    let found = Opening::all().flat_map(spellings).filter_map(place_of);
    let (place, opening) = found.max_by_key(|it| it.0.len())?;
    words.drain(place);
    Some(*opening.game().position())
}

/// Takes all the words, if they are a board, with or without the side to move.
fn take_board(words: &mut Vec<String>) -> Option<Position> {
    let board = words.concat().to_uppercase();
    let squares = board.get(..64).filter(|_| board.len() <= 65)?;
    let position = Position::from_board(squares, Color::Black).ok()?;
    words.clear();
    Some(position)
}

/// Whether a game from the usual start has these discs at some point, in any orientation.
fn passes_through(game: &PackedRecord, standard: &Position) -> bool {
    let moves = 60_usize.saturating_sub(standard.empties().len() as usize);
    let Ok(start) = Game::replay(Variant::default(), game.squares().take(moves)) else {
        return false;
    };
    let reached = Symmetry::standard(start.position());
    Color::ALL.into_iter().all(|color| reached.discs(color) == standard.discs(color))
}

/// The players' names, and the values of the tags.
fn texts(game: &PackedRecord) -> impl Iterator<Item = &String> {
    let players = game.players();
    players.black.iter().chain(&players.white).chain(game.tags().iter().map(|(_, value)| value))
}

/// In lower case and without accents, which WTHOR's names lack. Hiragana becomes katakana.
fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let is_accent = |c: &char| matches!(c, '\u{300}'..='\u{36F}');
    let as_katakana = |c: char| match c {
        'ぁ'..='ゖ' => char::from_u32(u32::from(c) + 0x60).unwrap_or(c),
        _ => c,
    };
    text.nfkd()
        .filter(|c| !is_accent(c))
        .nfc()
        .map(as_katakana)
        .flat_map(char::to_lowercase)
        .collect()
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
            (0..2)
                .filter(|&at| Search::new(words, || reading.records()).matches(&games[at]))
                .collect::<Vec<_>>()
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

    #[test]
    fn a_position_is_found_by_any_moves_that_reach_it_by_its_name_or_by_its_board() {
        let file = "f5d6c3d3c4f4\nc4e3f5e6f6\nf5d6c3d3\nf5f6e6f4e3";
        let reading = notation::read_packed(file.as_bytes(), &Default::default()).unwrap();
        let games: Vec<_> = reading.records().collect();
        let board = games[1].clone().unpack().game.position().board();
        for words in ["f5d6c3d3c4", "d3 c5 e6 f5 f6", "Tiger", &board, &format!("{board} O;")] {
            let found =
                games.iter().map(|game| Search::new(words, || reading.records()).matches(game));
            assert_eq!(Vec::from_iter(found), [true, true, false, false], "{words}");
        }
    }

    #[test]
    fn what_a_japanese_keyboard_types_is_plain_too() {
        assert_eq!(plain("Ｆ５ろーず ﾛｰｽﾞ"), "f5ローズ ローズ");
    }

    #[test]
    fn a_player_comes_before_the_opening_of_that_name() {
        let file = "[Black \"Tiger, Ann\"]\n\nf5f6\n\n[Black \"Bo\"]\n\nf5d6c3d3c4\n\n\
            [Black \"Cy\"]\n\nf5d6c3d3c4";
        let reading = notation::read_packed(file.as_bytes(), &Default::default()).unwrap();
        let found = |words: &str| {
            let search = Search::new(words, || reading.records());
            Vec::from_iter(reading.records().map(|game| search.matches(&game)))
        };
        assert_eq!(found("tiger"), [true, false, false]);
        assert_eq!(found("Tiger opening"), [false, true, true]);
        assert_eq!(found("tiger diagonal"), [true, false, false]);
        assert_eq!(found("cy perpendicular"), [false, false, true]);
    }
}
