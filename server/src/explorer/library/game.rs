//! A game from a file, as it is stored.

use outflank_shared::notation::{Ending, Record, link};
use outflank_shared::protocol::{ExampleGame, Reason};
use outflank_shared::{ByColor, Color, Game, Symmetry, Variant};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::database::Versioned;
use crate::explorer::steps;
use crate::plain_text;

/// A name or an event is cut to this length.
const MOST_CHARS: usize = 80;

#[derive(Clone, Serialize, Deserialize)]
pub struct LibraryGame {
    /// Turned to begin with f5, so that the same game has the same text.
    pub moves: String,
    pub winner: Option<Color>,
    players: ByColor<String>,
    event: String,
    pub year: Option<i16>,
}

impl Versioned for LibraryGame {
    const FORMAT: u32 = 1;
}

/// Why a game of a file is of no use to the explorer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    OtherVariant,
    NoResult,
}

impl LibraryGame {
    pub fn of(record: &Record) -> Result<Self, Unfit> {
        if !steps::is_usual(&record.game) {
            return Err(Unfit::OtherVariant);
        }
        let by_score =
            |score: ByColor<u32>| Color::ALL.into_iter().find(|&side| score[side] > score[!side]);
        let ending = record.ending.filter(|it| it.reason != Some(Reason::Aborted));
        let winner = ending.map(|ending| ending.winner).or(record.recorded_score.map(by_score));
        let text = |text: Option<&str>| {
            plain_text::tidy(text.unwrap_or_default()).chars().take(MOST_CHARS).collect()
        };
        Ok(Self {
            moves: from_f5(&record.game).ok_or(Unfit::NoResult)?,
            winner: winner.ok_or(Unfit::NoResult)?,
            players: ByColor::from_fn(|color| text(record.players[color].as_deref())),
            event: text(record.tag("Event")),
            year: record.tag("Date").and_then(|date| date.get(..4)?.parse().ok()),
        })
    }

    pub fn game(&self) -> Option<Game> {
        let squares =
            self.moves.as_bytes().chunks(2).map(|name| str::from_utf8(name).ok()?.parse().ok());
        Game::replay(Variant::default(), squares.collect::<Option<Vec<_>>>()?).ok()
    }

    /// Strong players repeat whole games, so the same moves are another game if the players or the
    /// year are known to differ.
    pub fn is_same(&self, other: &Self) -> bool {
        let may_be_one = |color: Color| {
            let [ours, theirs] = [self, other].map(|game| game.players[color].as_str());
            detail(ours) != detail(theirs) || letters(ours) == letters(theirs)
        };
        self.moves == other.moves
            && self.year.zip(other.year).is_none_or(|(ours, theirs)| ours == theirs)
            && Color::ALL.into_iter().all(may_be_one)
    }

    /// Takes the names of another copy of the game, if they say more. Returns whether it did.
    pub fn learn_names(&mut self, other: Self) -> bool {
        let details = |game: &Self| game.players.clone().map(|name| detail(&name));
        let [ours, theirs] = [details(self), details(&other)];
        let says_more = ours != theirs && Color::ALL.into_iter().all(|it| ours[it] <= theirs[it]);
        if says_more {
            self.players = other.players;
            self.event = other.event;
        }
        says_more
    }

    pub fn example(&self) -> Option<ExampleGame> {
        let mut record = Record::new(self.game()?);
        record.players =
            self.players.clone().map(|name| Some(name).filter(|name| !name.is_empty()));
        record.ending.get_or_insert(Ending { winner: self.winner, reason: None });
        if !self.event.is_empty() {
            record.set_tag("Event", &self.event);
        }
        if let Some(year) = self.year {
            record.set_tag("Date", format!("{year}.??.??"));
        }
        let mut example = ExampleGame::default();
        example.url = format!("/replay#{}", link::write(&record));
        example.players = self.players.clone();
        example.winner = self.winner;
        example.score = record.game.outcome().map(|outcome| outcome.score);
        example.year = self.year;
        Some(example)
    }
}

/// How much a file says of a player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
enum Detail {
    Nothing,
    /// From a WTHOR file that was read without its list of names.
    Number,
    Name,
}

fn detail(name: &str) -> Detail {
    match name.strip_prefix("Player ").map(str::parse::<u16>) {
        Some(Ok(_)) => Detail::Number,
        _ if name.is_empty() => Detail::Nothing,
        _ => Detail::Name,
    }
}

/// `None` if the game has no moves.
fn from_f5(game: &Game) -> Option<String> {
    let first = game.position_after(0);
    let start = *Game::new(Variant::default()).position();
    let opening = game.squares().next()?;
    let turn = Symmetry::ALL.into_iter().find(|symmetry| {
        symmetry.position(&first) == start
            && Ok(symmetry.square(first.size(), opening)) == "f5".parse()
    })?;
    Some(game.squares().map(|square| turn.square(first.size(), square).to_string()).collect())
}

/// A name's letters in order, since files differ in case, accents, commas and which name is first.
fn letters(name: &str) -> Vec<char> {
    let mut letters =
        Vec::from_iter(name.nfkd().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase));
    letters.sort_unstable();
    letters
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(fields: &str) -> Result<LibraryGame, Unfit> {
        LibraryGame::of(&link::parse(fields).unwrap())
    }

    #[test]
    fn the_same_moves_are_one_game_unless_the_players_or_the_year_differ() {
        let game =
            read("moves=e6f4e3f6g5d6e7f5c5&black=Émile Roux&white=Bo&date=2020.01.02").unwrap();
        let is_same = |fields: &str| {
            game.is_same(&read(&format!("moves=f5d6c5f6e7f4g5e6e3&{fields}")).unwrap())
        };
        assert!(is_same("") && is_same("black=ROUX, Emile&date=2020.??.??"));
        assert!(!is_same("black=Ann") && !is_same("date=2021.01.02"));
        assert!(is_same("black=Player 12"));
    }

    #[test]
    fn numbered_players_differ_from_each_other_and_give_way_to_names() {
        let by = |black: &str| read(&format!("moves=e6f4e3f6g5d6e7f5c5&black={black}")).unwrap();
        let mut game = by("Player 12");
        assert!(!game.is_same(&by("Player 13")) && !game.learn_names(by("")));
        assert!(game.learn_names(by("Ann")) && !game.learn_names(by("Player 12")));
        assert_eq!(game.players.black, "Ann");
    }

    #[test]
    fn a_game_needs_the_usual_variant_and_a_result() {
        assert_eq!(read("moves=f5d6").err(), Some(Unfit::NoResult));
        assert_eq!(read("goal=fewest&moves=e6f4e3f6g5d6e7f5c5").err(), Some(Unfit::OtherVariant));
    }

    #[test]
    fn the_first_stored_format_is_read() {
        let stored = r#"{"v":1,"moves":"f5d6","winner":"white","players":{"black":"A","white":""},"event":"","year":1977}"#;
        let example = LibraryGame::decode(stored).unwrap().example().unwrap();
        assert_eq!(
            (example.winner, example.year, example.score),
            (Some(Color::White), Some(1977), None)
        );
    }
}
