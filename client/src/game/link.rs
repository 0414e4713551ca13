//! Links that carry a whole game in their fragment, which the browser never sends to the server.
//! `outflank_shared::notation::link` has the fields.

use outflank_shared::notation::{Record, link};
use outflank_shared::protocol::GameResult;
use outflank_shared::{ByColor, Color, Game};

use crate::page::Fields;

/// A link to the page at `path`, such as `/play`, with this game on it.
pub fn to_game(path: &str, game: &Game) -> String {
    format!("{path}#{}", link::write_game(game))
}

/// The same, with the game's names, ending and occasion.
pub fn to_record(path: &str, record: &Record) -> String {
    format!("{path}#{}", link::write(record))
}

pub fn to_replay(record: &Record) -> String {
    to_record("/replay", record)
}

/// A link that opens a finished game and starts its review. It may be sent on, so a name is never
/// "You": leave it empty. `you` is the viewer's side, which [`own_reviews`](super::own_reviews) keeps.
pub fn to_review(
    game: &Game,
    names: ByColor<String>,
    result: GameResult,
    you: Option<Color>,
) -> String {
    let mut record = Record::new(game.clone());
    record.players = names.map(Some);
    record.ending = Some(result.into());
    let mut link = to_replay(&record);
    if let Some(you) = you {
        link.extend(["&you=", you.as_str()]);
    }
    link + "&review=on"
}

/// The game in a link's fragment, or what is wrong with it. With none, a new ordinary game.
pub fn game(fields: &Fields) -> Result<Game, String> {
    record(fields).map(|record| record.game)
}

/// The same, with its names, ending and occasion.
pub fn record(fields: &Fields) -> Result<Record, String> {
    link::parse(&fields.to_string()).map_err(|problem| problem.to_string())
}

/// A game's moves as a link spells them: `f5d6c3`.
pub fn spelt(game: &Game) -> String {
    game.squares().map(|square| square.to_string()).collect()
}

/// Plays moves as a link spells them, or says which is wrong.
pub fn play_all(game: &mut Game, moves: &str) -> Result<(), String> {
    link::play_all(game, moves).map_err(|problem| problem.to_string())
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::Reason;
    use outflank_shared::{Goal, Size, Start, Variant};

    use super::*;

    fn fragment_of(link: &str) -> Fields {
        Fields::parse(link.split_once('#').unwrap().1)
    }

    #[test]
    fn a_review_link_carries_the_game_its_names_and_its_ending() {
        let variant = Variant { size: Size::Ten, goal: Goal::Fewest, start: Start::Open };
        let mut played = Game::new(variant);
        play_all(&mut played, "e5f5").unwrap();
        let names = ByColor { black: "A & B".to_owned(), white: "隅".to_owned() };
        let result = GameResult::cut_short(&played, Some(Color::White), Reason::Timeout);

        let fields = fragment_of(&to_review(&played, names.clone(), result, Some(Color::White)));
        let read = record(&fields).unwrap();
        assert_eq!(read.game, played);
        assert_eq!(read.players, names.map(Some));
        assert_eq!(read.ending, Some(result.into()));
        assert_eq!(fields.get("you"), Some("white"));
    }

    #[test]
    fn an_ordinary_game_has_a_short_link_and_a_set_up_position_is_kept() {
        let mut played = Game::new(Variant::default());
        play_all(&mut played, "f5").unwrap();
        assert_eq!(to_game("/analysis", &played), "/analysis#moves=f5");

        let set_up = Game::from_position(*played.position(), Goal::Most);
        let read = game(&fragment_of(&to_game("/play", &set_up))).unwrap();
        assert_eq!(read.position(), played.position());
    }

    #[test]
    fn a_broken_link_is_told_by_its_cause() {
        let error = |fragment| game(&Fields::parse(fragment)).unwrap_err();
        assert_eq!(error("size=7"), "the link's size cannot be \"7\"");
        assert!(error("moves=f5隅").starts_with("move 2 (\"隅\") is not a square"));
        assert!(error("moves=f5a1").starts_with("move 2 (a1) is illegal: "));
    }
}
