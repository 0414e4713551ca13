//! Words for the kinds of rating, and for a game that left one alone.

use outflank_shared::Size;
use outflank_shared::protocol::{RatingKind, Unearned};

use crate::game::words;
use crate::text::people as text;

/// `8×8`, or `Anti`.
pub fn kind(kind: RatingKind) -> &'static str {
    match kind {
        RatingKind::Six => words::size(Size::Six),
        RatingKind::Ten => words::size(Size::Ten),
        RatingKind::Anti => text::kind_anti(),
        _ => words::size(Size::Eight),
    }
}

/// A whole sentence. `name` is `None` for the viewer's own rating.
pub fn why_unearned(why: Unearned, name: Option<&str>) -> String {
    match (why, name) {
        (Unearned::TooShort, None) => text::your_too_short().to_owned(),
        (Unearned::SameOpponent, None) => text::your_same_opponent().to_owned(),
        (Unearned::UnprovenOpponents, None) => text::your_unproven().to_owned(),
        (Unearned::OpponentAtLimit, None) => text::your_opponent_at_limit().to_owned(),
        (_, None) => text::your_unearned().to_owned(),
        (Unearned::TooShort, Some(name)) => text::their_too_short(name),
        (Unearned::SameOpponent, Some(name)) => text::their_same_opponent(name),
        (Unearned::UnprovenOpponents, Some(name)) => text::their_unproven(name),
        (Unearned::OpponentAtLimit, Some(name)) => text::their_opponent_at_limit(name),
        (_, Some(name)) => text::their_unearned(name),
    }
}
