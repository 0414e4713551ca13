//! Words for finished games: when they were, their pace, and the ratings around them.

use js_sys::{Date, Object, Reflect};
use outflank_shared::protocol::{ArchivedGame, Rating, RatingChange};

use super::words;
use crate::text::game as text;

/// `1500?` while it is provisional.
pub fn rating(rating: Rating) -> String {
    format!("{}{}", rating.value, if rating.provisional { "?" } else { "" })
}

/// `+12`, `−9` or `±0`.
pub fn rating_change(change: RatingChange) -> String {
    let points = change.after.value - change.before.value;
    let sign = match points {
        ..0 => "−",
        0 => "±",
        1.. => "+",
    };
    format!("{sign}{}", points.unsigned_abs())
}

/// `5+3` or `3 days a move`, and nothing for a game that had neither.
pub fn pace(game: &ArchivedGame) -> String {
    let clock = game.time_control.map(|control| words::time_control(Some(control)));
    clock.or(game.days_per_move.map(text::days_a_move)).unwrap_or_default()
}

/// `5 min ago`, and after a day the date.
pub fn when(moment: u64, now: f64) -> String {
    ago((now as u64).saturating_sub(moment)).unwrap_or_else(|| date(moment))
}

fn ago(elapsed_ms: u64) -> Option<String> {
    match elapsed_ms / 60_000 {
        0 => Some(text::just_now().to_owned()),
        minutes @ ..60 => Some(text::minutes_ago(minutes)),
        minutes @ ..1440 => Some(text::hours_ago(minutes / 60)),
        _ => None,
    }
}

/// `31 Jan 2026`, in the device's time zone.
pub fn date(moment: u64) -> String {
    let options = Object::new();
    _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    Date::new(&(moment as f64).into()).to_locale_date_string(text::date_locale(), &options).into()
}

#[cfg(test)]
mod tests {
    use super::ago;

    #[test]
    fn the_last_day_is_told_in_minutes_and_hours() {
        let told = |minutes: u64| ago(minutes * 60_000 + 59_999);
        assert_eq!(told(0).unwrap(), "just now");
        assert_eq!(told(59).unwrap(), "59 min ago");
        assert_eq!(told(1439).unwrap(), "23 h ago");
        assert_eq!(told(1440), None);
    }
}
