//! A record in words.

use crate::game::words;
use outflank_shared::notation::Record;
use outflank_shared::protocol::{GameResult, Reason};
use outflank_shared::{Color, Game};

pub fn name(record: &Record, color: Color) -> String {
    record.players[color].clone().unwrap_or_else(|| color.to_string())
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
    let moves = match record.game.squares().count() {
        1 => "1 move".to_owned(),
        moves => format!("{moves} moves"),
    };
    match (result(record), record.ending.map(|ending| ending.winner), record.game.turn()) {
        (Some(result), ..) => {
            format!("{} · {}", words::verdict(&result, None), words::ending(&result, None))
        }
        (_, Some(Some(winner)), _) => format!("{winner} won · {moves} recorded"),
        (_, Some(None), _) => format!("Draw · {moves} recorded"),
        (.., Some(turn)) if is_position(&record.game) => format!("Position · {turn} to move"),
        _ => format!("Unfinished · {moves}"),
    }
}

pub fn is_position(game: &Game) -> bool {
    game.squares().next().is_none()
}

/// The variant, event and date.
pub fn occasion(record: &Record) -> String {
    let mut parts = vec![words::variant(record.game.variant())];
    parts.extend(record.set_up().map(|_| "set-up position".to_owned()));
    parts.extend(record.tag("Event").map(str::to_owned));
    parts.extend(record.tag("Date").map(|date| date.replace(".??", "").replace('.', "-")));
    parts.join(" · ")
}

/// A file's name without its extension, safe on any system: `Ann-Bo`.
pub fn file_stem(records: &[Record]) -> String {
    let [record] = records else { return "reversi-games".to_owned() };
    let names = Color::ALL.into_iter().filter_map(|color| record.players[color].as_deref());
    let words = names.flat_map(|name| name.split(|c: char| !c.is_alphanumeric()));
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if stem.is_empty() { "reversi-game".to_owned() } else { stem.chars().take(60).collect() }
}
