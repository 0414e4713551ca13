//! `outflank_shared` as it was released.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Index, IndexMut, Not, RangeInclusive};
use std::str::FromStr;

use outflank_shared::{
    ByColor, Color, Game, Goal, IllegalMove, Level, Outcome, ParseBoardError, ParseLevelError,
    ParseSquareError, Ply, Position, ReplayError, Size, Square, SquareSet, Start, TimeControl,
    TimeControlError, UnknownSize, Variant,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::macros::AutoTraits;

open_enum!(Level { Easy, Normal, Hard, Expert });
const _: &[Level] = Level::ALL;
implements!(Level: AutoTraits + Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq);
implements!(Level: FromStr<Err = ParseLevelError> + Hash + Ord + PartialEq + PartialOrd);
implements!(Level: Serialize);
const_functions! { Level:
    fn as_str(this: Level) -> &'static str;
}

implements!(ParseLevelError: AutoTraits + Clone + Debug + Display + Eq + Error + PartialEq);

exhaustive_struct!(ByColor<u32> { black: u32, white: u32 });
implements!(ByColor<u32>: AutoTraits + Clone + Copy + Debug + Default + DeserializeOwned + Eq);
implements!(ByColor<u32>: Hash + Index<Color, Output = u32> + IndexMut<Color> + PartialEq);
implements!(ByColor<u32>: Serialize);
functions! { ByColor:
    fn from_fn[T](value: impl FnMut(Color) -> T) -> ByColor<T>;
    fn map[T, U](this: ByColor<T>, convert: impl FnMut(T) -> U) -> ByColor<U>;
    fn find[T](this: &ByColor<T>, test: impl FnMut(&T) -> bool) -> Option<Color>;
    fn swap[T](this: &mut ByColor<T>);
}

exhaustive_enum!(Color { Black, White });
const _: [Color; 2] = Color::ALL;
implements!(Color: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash);
implements!(Color: Not<Output = Color> + PartialEq + Serialize);
const_functions! { Color:
    fn as_str(this: Color) -> &'static str;
}

implements!(Game: AutoTraits + Clone + Debug + Eq + PartialEq);
const_functions! { Game:
    fn variant(this: &Game) -> Variant;
    fn position(this: &Game) -> &Position;
}
functions! { Game:
    fn new(variant: Variant) -> Game;
    fn from_position(position: Position, goal: Goal) -> Game;
    fn replay(
        variant: Variant, squares: impl IntoIterator<Item = Square>
    ) -> Result<Game, ReplayError>;
    fn plies(this: &Game) -> &[Ply];
    fn squares(this: &Game) -> impl DoubleEndedIterator<Item = Square> + '_;
    fn mover(this: &Game, index: usize) -> Color;
    fn turn(this: &Game) -> Option<Color>;
    fn play(this: &mut Game, square: Square) -> Result<SquareSet, IllegalMove>;
    fn position_after(this: &Game, plies: usize) -> Position;
    fn last_move_by(this: &Game, color: Color) -> Option<usize>;
    fn truncate(this: &mut Game, plies: usize);
    fn outcome(this: &Game) -> Option<Outcome>;
}

open_struct!(Outcome { winner: Option<Color>, score: ByColor<u32> });
implements!(Outcome: AutoTraits + Clone + Copy + Debug + Eq + PartialEq);

open_struct!(ReplayError { number: usize, square: Square, reason: IllegalMove });
implements!(ReplayError: AutoTraits + Clone + Debug + Display + Eq + Error + PartialEq);

exhaustive_enum!(Ply { Place { 0: Square }, Pass });
implements!(Ply: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Display + Eq);
implements!(Ply: FromStr<Err = ParseSquareError> + Hash + PartialEq + Serialize);
const_functions! { Ply:
    fn square(this: Ply) -> Option<Square>;
}

open_enum!(IllegalMove { OffBoard, Occupied, OutsideCentre, FlipsNothing, GameOver });
implements!(IllegalMove: AutoTraits + Clone + Copy + Debug + Display + Eq + Error + PartialEq);

open_enum!(ParseBoardError { Length { 0: usize }, Character { 0: char } });
implements!(ParseBoardError: AutoTraits + Clone + Debug + Display + Eq + Error + PartialEq);

implements!(Position: AutoTraits + Clone + Copy + Debug + Eq + Hash + PartialEq);
const_functions! { Position:
    fn size(this: &Position) -> Size;
    fn turn(this: &Position) -> Color;
}
functions! { Position:
    fn start(size: Size, start: Start) -> Position;
    fn from_board(board: &str, turn: Color) -> Result<Position, ParseBoardError>;
    fn board(this: &Position) -> String;
    fn discs(this: &Position, color: Color) -> SquareSet;
    fn empties(this: &Position) -> SquareSet;
    fn counts(this: &Position) -> ByColor<u32>;
    fn disc_at(this: &Position, square: Square) -> Option<Color>;
    fn legal_moves(this: &Position) -> SquareSet;
    fn is_over(this: &Position) -> bool;
    fn passed(this: &Position) -> Position;
    fn with_disc(this: &Position, square: Square, disc: Option<Color>) -> Position;
    fn play(this: &mut Position, square: Square) -> Result<SquareSet, IllegalMove>;
}

implements!(ParseSquareError: AutoTraits + Clone + Debug + Display + Eq + Error + PartialEq);

implements!(Square: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Display + Eq);
implements!(Square: FromStr<Err = ParseSquareError> + Hash + Ord + PartialEq + PartialOrd);
implements!(Square: Serialize);
const_functions! { Square:
    fn new(column: u8, row: u8) -> Option<Square>;
    fn from_index(size: Size, index: u32) -> Option<Square>;
    fn column(this: Square) -> u8;
    fn row(this: Square) -> u8;
    fn index(this: Square, size: Size) -> Option<u32>;
}
functions! { Square:
    fn all(size: Size) -> impl Iterator<Item = Square>;
}

implements!(SquareSet: AutoTraits + Clone + Copy + Debug + Eq + Hash + PartialEq);
const_functions! { SquareSet:
    fn empty(size: Size) -> SquareSet;
    fn from_bits(size: Size, bits: u128) -> SquareSet;
    fn bits(this: SquareSet) -> u128;
    fn len(this: SquareSet) -> u32;
    fn is_empty(this: SquareSet) -> bool;
}
functions! { SquareSet:
    fn of(size: Size, square: Square) -> SquareSet;
    fn neighbours(this: SquareSet) -> SquareSet;
    fn contains(this: SquareSet, square: Square) -> bool;
    fn iter(this: SquareSet) -> impl Iterator<Item = Square>;
}

exhaustive_enum!(Goal { Most, Fewest });
implements!(Goal: AutoTraits + Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash);
implements!(Goal: PartialEq + Serialize);

exhaustive_enum!(Size { Six, Eight, Ten });
const _: [Size; 3] = Size::ALL;
implements!(Size: AutoTraits + Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash);
implements!(Size: PartialEq + Serialize + TryFrom<u64, Error = UnknownSize>);
implements!(u8: From<Size>);
const_functions! { Size:
    fn side(this: Size) -> u8;
    fn area(this: Size) -> u32;
}

open_enum!(Start { Standard, Open, Balanced });
implements!(Start: AutoTraits + Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash);
implements!(Start: PartialEq + Serialize);

implements!(UnknownSize: AutoTraits + Clone + Debug + Display + Eq + Error + PartialEq);

exhaustive_struct!(Variant { size: Size, goal: Goal, start: Start });
implements!(Variant: AutoTraits + Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash);
implements!(Variant: PartialEq + Serialize);

const _: RangeInclusive<u64> = TimeControl::INITIAL_MS;
const _: RangeInclusive<u64> = TimeControl::INCREMENT_MS;
implements!(TimeControl: AutoTraits + Clone + Copy + Debug + DeserializeOwned + Eq + Hash);
implements!(TimeControl: PartialEq + Serialize);
const_functions! { TimeControl:
    fn initial_ms(this: TimeControl) -> u64;
    fn increment_ms(this: TimeControl) -> u64;
}
functions! { TimeControl:
    fn new(initial_ms: u64, increment_ms: u64) -> Result<TimeControl, TimeControlError>;
}

open_enum!(TimeControlError { Initial { 0: u64 }, Increment { 0: u64 } });
implements!(TimeControlError: AutoTraits + Clone + Debug + Display + Eq + Error + PartialEq);
