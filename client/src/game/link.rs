//! Links that carry a whole game in their fragment, which the browser never sends to the server:
//! `#size=6&goal=fewest&start=open&board=…&turn=white&moves=f5d6`. Defaults are left out.

use outflank_shared::notation::{Ending, Record};
use outflank_shared::protocol::{GameResult, Reason};
use outflank_shared::{ByColor, Color, Game, Goal, Position, Size, Start, Variant};

use crate::{page::Fields, text};

const GOALS: [(Goal, &str); 2] = [(Goal::Most, "most"), (Goal::Fewest, "fewest")];
const STARTS: [(Start, &str); 3] =
    [(Start::Standard, "standard"), (Start::Open, "open"), (Start::Balanced, "balanced")];
const SIZES: [(Size, &str); 3] = [(Size::Eight, "8"), (Size::Six, "6"), (Size::Ten, "10")];
const COLORS: [(Color, &str); 2] = [(Color::Black, "black"), (Color::White, "white")];
const REASONS: [(Reason, &str); 5] = [
    (Reason::Resigned, "resigned"),
    (Reason::Timeout, "timeout"),
    (Reason::Abandoned, "abandoned"),
    (Reason::Agreed, "agreed"),
    (Reason::Aborted, "aborted"),
];

/// A link to the page at `path`, such as `/analysis`, with this game on it.
pub fn to_game(path: &str, game: &Game) -> String {
    format!("{path}#{}", game_fields(game))
}

/// A link to the replay page with this game, its names and its ending.
pub fn to_replay(record: &Record) -> String {
    format!("/replay#{}", record_fields(record))
}

/// A link that opens a finished game and starts its review. `you` is the viewer's side.
pub fn to_review(
    game: &Game,
    names: ByColor<String>,
    result: GameResult,
    you: Option<Color>,
) -> String {
    let mut record = Record::new(game.clone());
    record.players = names.map(Some);
    record.ending = Some(result.into());
    let mut fields = record_fields(&record);
    add(&mut fields, "you", you.map(Color::as_str));
    fields.add("review", "on");
    format!("/replay#{fields}")
}

fn game_fields(game: &Game) -> Fields {
    let variant = game.variant();
    let first = game.position_after(0);
    let mut fields = Fields::default();
    fields.add("moves", &game.squares().map(|square| square.to_string()).collect::<String>());
    // The first of each list of names is the default.
    add(&mut fields, "goal", name(&GOALS[1..], variant.goal));
    if first == Position::start(variant.size, variant.start) {
        add(&mut fields, "size", name(&SIZES[1..], variant.size));
        add(&mut fields, "start", name(&STARTS[1..], variant.start));
    } else {
        fields.add("board", &first.board());
        fields.add("turn", first.turn().as_str());
    }
    fields
}

fn record_fields(record: &Record) -> Fields {
    let mut fields = game_fields(&record.game);
    for color in Color::ALL {
        add(&mut fields, color.as_str(), record.players[color].as_deref());
    }
    if let Some(ending) = record.ending.filter(|ending| ending.reason != Some(Reason::Finished)) {
        fields.add("winner", ending.winner.map_or("none", Color::as_str));
        add(&mut fields, "by", ending.reason.and_then(|reason| name(&REASONS, reason)));
    }
    fields
}

fn add(fields: &mut Fields, name: &str, value: Option<&str>) {
    if let Some(value) = value {
        fields.add(name, value);
    }
}

fn name<T: PartialEq>(names: &[(T, &'static str)], value: T) -> Option<&'static str> {
    names.iter().find(|(known, _)| *known == value).map(|&(_, name)| name)
}

/// What the field called `key` names, if it is there.
fn chosen<T: Copy>(fields: &Fields, key: &str, names: &[(T, &str)]) -> Result<Option<T>, String> {
    let Some(given) = fields.get(key) else { return Ok(None) };
    match names.iter().find(|(_, name)| given.eq_ignore_ascii_case(name)) {
        Some(&(value, _)) => Ok(Some(value)),
        None => Err(text::game::link_bad_value(key, given)),
    }
}

/// The game in a link's fragment, or what is wrong with it. With none, a new ordinary game.
pub fn game(fields: &Fields) -> Result<Game, String> {
    let goal = chosen(fields, "goal", &GOALS)?.unwrap_or_default();
    let mut game = match fields.get("board") {
        Some(board) => {
            let turn = chosen(fields, "turn", &COLORS)?.unwrap_or(Color::Black);
            let position = Position::from_board(board, turn).map_err(|error| error.to_string())?;
            Game::from_position(position, goal)
        }
        None => {
            let size = chosen(fields, "size", &SIZES)?.unwrap_or_default();
            let start = chosen(fields, "start", &STARTS)?.unwrap_or_default();
            Game::new(Variant { size, goal, start })
        }
    };
    play_all(&mut game, fields.get("moves").unwrap_or_default())?;
    Ok(game)
}

/// Plays moves as a link spells them, or says which is wrong.
pub fn play_all(game: &mut Game, moves: &str) -> Result<(), String> {
    let mut rest = moves;
    while !rest.is_empty() {
        let number = game.squares().count() + 1;
        let next = rest.char_indices().skip(1).find(|(_, letter)| !letter.is_ascii_digit());
        let (name, after) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        let square = name.parse().map_err(|_| text::game::link_not_a_square(number, name))?;
        game.play(square).map_err(|why| text::game::link_illegal_move(number, name, why))?;
        rest = after;
    }
    Ok(())
}

/// The game in a link's fragment, with its names and ending.
pub fn record(fields: &Fields) -> Result<Record, String> {
    let mut record = Record::new(game(fields)?);
    record.players = ByColor::from_fn(|color| fields.get(color.as_str()).map(str::to_owned));
    let winners = [(Some(Color::Black), "black"), (Some(Color::White), "white"), (None, "none")];
    if let Some(winner) = chosen(fields, "winner", &winners)? {
        record.ending = Some(Ending { winner, reason: chosen(fields, "by", &REASONS)? });
    }
    Ok(record)
}

/// The viewer's side, if a link's fragment names one.
pub fn you(fields: &Fields) -> Option<Color> {
    chosen(fields, "you", &COLORS).ok().flatten()
}

#[cfg(test)]
mod tests {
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
        assert_eq!(you(&fields), Some(Color::White));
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
        assert_eq!(error("size=7"), "size cannot be \"7\"");
        assert_eq!(error("moves=f5隅"), "move 2 (隅) is not a square");
        assert!(error("moves=f5a1").starts_with("move 2 (a1) is illegal: "));
    }
}
