//! How long each move took.

use outflank_shared::{Color, Game};

use crate::text::replay as text;

/// The time of the ply at an index. A pass and a dealt move have none, nor has a game from a link.
pub fn of_ply(times_ms: &[u64], at: usize) -> Option<String> {
    times_ms.get(at).filter(|&&ms| ms > 0).map(|&ms| span(ms))
}

/// The time of a side's latest move among the first `shown` plies.
pub fn of_latest(times_ms: &[u64], game: &Game, shown: usize, color: Color) -> Option<String> {
    let mut own = (0..shown).rev().filter(|&at| game.mover(at) == color);
    own.find_map(|at| of_ply(times_ms, at))
}

/// In its two largest units: `4.2 s`, `3 min 5 s`, `2 d 4 h`.
fn span(ms: u64) -> String {
    let seconds = ms / 1000;
    let minutes = seconds / 60;
    let hours = minutes / 60;
    match seconds {
        ..10 => text::time_in_seconds(format!("{seconds}.{}", ms % 1000 / 100)),
        10..60 => text::time_in_seconds(seconds),
        _ if hours == 0 => text::time_in_minutes(minutes, seconds % 60),
        _ if hours < 24 => text::time_in_hours(hours, minutes % 60),
        _ => text::time_in_days(hours / 24, hours % 24),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::study::samples::game;

    #[test]
    fn a_time_is_told_in_units_that_suit_it() {
        let told = [4_290, 59_999, 185_000, 3_660_000, 187_200_000].map(span);
        assert_eq!(told, ["4.2 s", "59 s", "3 min 5 s", "1 h 1 min", "2 d 4 h"]);
    }

    #[test]
    fn a_bar_shows_its_own_sides_latest_time_where_one_is_known() {
        let game = game("f5d6c3");
        let latest = |shown, color| of_latest(&[0, 12_000, 30_000], &game, shown, color);
        assert_eq!(latest(2, Color::Black), None);
        assert_eq!(latest(3, Color::Black).unwrap(), "30 s");
        assert_eq!(latest(3, Color::White).unwrap(), "12 s");
        assert_eq!(of_latest(&[], &game, 3, Color::White), None);
    }
}
