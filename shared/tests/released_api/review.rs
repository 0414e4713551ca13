//! `outflank_shared::review` as it was released.

use std::fmt::{Debug, Display};

use outflank_shared::review::{Cause, Line, MoveReview, Value};
use outflank_shared::{Color, Ply, Square, review};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::macros::AutoTraits;

open_enum!(Cause {
    WipedOut,
    EarlyXSquare { 0: Square },
    EarlyCSquare { 0: Square },
    GaveUpCorner { 0: Square },
    MissedCorner { 0: Square },
    NoSafeMoves { 0: Vec<Square> },
    LostLastMove { 0: Vec<Square> },
    StuckWithCorner { 0: Square },
});
implements!(Cause: AutoTraits + Clone + Debug + DeserializeOwned + Eq + PartialEq + Serialize);
functions! { Cause:
    fn squares(this: &Cause) -> &[Square];
}

exhaustive_struct!(Value { discs: f32, exact: bool });
implements!(Value: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Display + PartialEq);
implements!(Value: Serialize);
functions! { Value:
    fn for_black(this: Value, owner: Color) -> Value;
    fn standing(this: Value) -> String;
}

open_struct!(MoveReview {
    number: usize,
    color: Color,
    empties: u32,
    played: Line,
    best: Line,
    exact: bool,
    chosen: bool,
    cause: Option<Cause>,
});
implements!(MoveReview: AutoTraits + Clone + Debug + DeserializeOwned + PartialEq + Serialize);
functions! { MoveReview:
    fn swing(this: &MoveReview) -> f32;
    fn is_mistake(this: &MoveReview) -> bool;
    fn new(number: usize, color: Color, empties: u32, played: Line, best: Line) -> MoveReview;
    fn loss(this: &MoveReview) -> Value;
    fn before(this: &MoveReview) -> Value;
    fn after(this: &MoveReview) -> Value;
    fn reason(this: &MoveReview) -> Option<String>;
}

exhaustive_struct!(Line { square: Square, discs: f32, after: Vec<Ply> });
implements!(Line: AutoTraits + Clone + Debug + DeserializeOwned + PartialEq + Serialize);
functions! { Line:
    fn plies(this: &Line) -> impl Iterator<Item = Ply> + '_;
}

functions! { review:
    fn accuracy(moves: &[MoveReview], color: Color) -> Option<f32>;
    fn deciding_moves(moves: &[MoveReview]) -> Vec<&MoveReview>;
}
