//! A record in words.

use outflank_shared::notation::Record;
use outflank_shared::protocol::{GameResult, Reason};
use outflank_shared::{Color, Game};

use crate::game::words;
use crate::people::translated_name;
use crate::text::replay as text;

/// A player's name, or else their colour.
pub fn name(record: &Record, color: Color) -> String {
    record.players[color].as_deref().map_or_else(|| words::color(color).to_owned(), translated_name)
}

/// A player's rating as the file gives it, or nothing.
pub fn rating(record: &Record, color: Color) -> &str {
    record.tag(rating_tag(color)).unwrap_or_default()
}

pub const fn rating_tag(color: Color) -> &'static str {
    match color {
        Color::Black => "BlackElo",
        Color::White => "WhiteElo",
    }
}

/// The result, where the record says how the game ended.
pub fn result(record: &Record) -> Option<GameResult> {
    let ending = record.ending?;
    match ending.reason? {
        Reason::Finished => GameResult::finished(&record.game),
        reason => Some(GameResult::cut_short(&record.game, ending.winner, reason)),
    }
}

/// `White won · 38–26`, `Unfinished · 12 moves`, or `Position · Black to move`.
pub fn outcome(record: &Record) -> String {
    if let Some(result) = result(record) {
        return words::facts(&[&words::verdict(&result, None), &words::ending(&result, None)]);
    }
    let moves = record.game.squares().count();
    match (record.ending, record.game.turn()) {
        (Some(ending), _) => match ending.winner {
            Some(winner) => text::won_unfinished(moves, words::color(winner)),
            None => text::drawn_unfinished(moves),
        },
        (None, Some(turn)) if moves == 0 => text::position(words::color(turn)),
        (None, _) => text::unfinished(moves),
    }
}

/// Whether this is a position alone, without moves.
pub fn is_position(game: &Game) -> bool {
    game.squares().next().is_none()
}

/// The variant, event and date. A file's date may be a year alone, so it stays in figures.
pub fn occasion(record: &Record) -> String {
    let set_up = if record.set_up().is_some() { text::set_up() } else { "" };
    let event = record.tag("Event").unwrap_or_default();
    let date = record.tag("Date").unwrap_or_default().replace(".??", "").replace('.', "-");
    words::facts(&[&words::variant(record.game.variant()), set_up, event, &date])
}

#[cfg(test)]
mod tests {
    use outflank_shared::Goal;
    use outflank_shared::notation::Ending;

    use super::*;
    use crate::game::link;
    use crate::page::Fields;
    use crate::pages::study::samples::{THROWN_AWAY, game, record};

    #[test]
    fn an_outcome_says_as_much_as_the_record_knows() {
        assert_eq!(outcome(&record(THROWN_AWAY)), "White won · 38–26");
        assert_eq!(outcome(&Record::new(game(""))), "Position · Black to move");
        assert_eq!(outcome(&record("f5")), "Unfinished · 1 move");

        let mut stopped = record("f5d6");
        assert_eq!(outcome(&stopped), "Unfinished · 2 moves");
        stopped.ending = Some(Ending { winner: Some(Color::White), reason: None });
        assert_eq!(outcome(&stopped), "White won · 2 moves recorded");
        stopped.ending = Some(Ending { winner: None, reason: None });
        assert_eq!(outcome(&stopped), "Draw · 2 moves recorded");
    }

    #[test]
    fn a_link_carries_the_variant_and_an_early_ending() {
        let fragment = "moves=e5f5f6e6&size=10&goal=fewest&start=open&winner=white&by=timeout";
        let linked = link::record(&Fields::parse(fragment)).unwrap();
        assert_eq!(occasion(&linked), "Anti-Reversi 10×10, open start");
        assert_eq!(outcome(&linked), "White won · Black ran out of time");
        assert_eq!(name(&linked, Color::Black), "Black");
    }

    #[test]
    fn an_occasion_has_the_known_part_of_the_date() {
        let mut set_up = Record::new(Game::from_position(*game("f5").position(), Goal::Most));
        set_up.set_tag("Event", "Club night");
        set_up.set_tag("Date", "2025.03.??");
        assert_eq!(occasion(&set_up), "Reversi 8×8 · set-up position · Club night · 2025-03");
    }
}
