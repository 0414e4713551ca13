//! `outflank_shared::notation` as it was released.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use outflank_shared::notation::{
    Ending, Export, Format, MAX_BYTES, MAX_GAMES, Problem, ReadError, ReadOptions, Reading, Record,
    UnknownExport, Written, WthorNames,
};
use outflank_shared::protocol::{GameResult, Reason};
use outflank_shared::{
    ByColor, Color, Game, Goal, IllegalMove, Ply, Position, Size, Square, notation,
};

use crate::macros::AutoTraits;

open_enum!(Problem {
    TooLarge,
    TooManyGames,
    Empty,
    NoGames,
    Illegal { number: usize, square: Square, size: Size, reason: IllegalMove },
    NeedlessPass { number: usize, color: Color },
    WrongSide { number: usize, square: Square, turn: Color },
    NotAMove { number: usize, text: String },
    CutShort { 0: String },
    Malformed { 0: String },
    Unsupported { 0: String },
});
implements!(Problem: AutoTraits + Clone + Debug + Display + Eq + Error + PartialEq);

open_struct!(ReadError { game: Option<usize>, line: Option<usize>, problem: Problem });
implements!(ReadError: AutoTraits + Clone + Debug + Display + Eq + Error + From<Problem>);
implements!(ReadError: PartialEq);

open_enum!(Format { Transcript, Ggf, Pgn, Obf, Wthor });
implements!(Format: AutoTraits + Clone + Copy + Debug + Default + Display + Eq + PartialEq);

const _: usize = MAX_BYTES;
const _: () = assert!(MAX_BYTES == 16 << 20);

const _: usize = MAX_GAMES;
const _: () = assert!(MAX_GAMES == 100_000);

open_struct!(ReadOptions { size: Option<Size>, goal: Goal, names: WthorNames });
implements!(ReadOptions: AutoTraits + Clone + Debug + Default);

open_struct!(Reading {
    format: Format,
    records: Vec<Record>,
    errors: Vec<ReadError>,
    notes: Vec<String>,
});
implements!(Reading: AutoTraits + Clone + Debug + Default + Eq + PartialEq);

exhaustive_struct!(Ending { winner: Option<Color>, reason: Option<Reason> });
implements!(Ending: AutoTraits + Clone + Copy + Debug + Eq + From<GameResult> + PartialEq);

open_struct!(Record {
    game: Game,
    players: ByColor<Option<String>>,
    ending: Option<Ending>,
    tags: Vec<(String, String)>,
    move_scores: Vec<(Ply, i32)>,
    notes: Vec<String>,
});
implements!(Record: AutoTraits + Clone + Debug + Eq + PartialEq);
functions! { Record:
    fn new(game: Game) -> Record;
    fn tag['a](this: &'a Record, name: &str) -> Option<&'a str>;
    fn set_tag(this: &mut Record, name: &str, value: impl Into<String>);
    fn set_up(this: &Record) -> Option<Position>;
}

open_enum!(Export { Transcript, Ggf, Pgn });
const _: [Export; 3] = Export::ALL;
implements!(Export: AutoTraits + Clone + Copy + Debug + Display + Eq);
implements!(Export: FromStr<Err = UnknownExport> + Hash + PartialEq);
const_functions! { Export:
    fn as_str(this: Export) -> &'static str;
    fn extension(this: Export) -> &'static str;
}

implements!(UnknownExport: AutoTraits + Clone + Debug + Display + Eq + Error + PartialEq);

open_struct!(Written { text: String, losses: Vec<String> });
implements!(Written: AutoTraits + Clone + Debug + Default + Eq + PartialEq);

implements!(WthorNames: AutoTraits + Clone + Debug + Default + Eq + PartialEq);
functions! { WthorNames:
    fn add(this: &mut WthorNames, bytes: &[u8]) -> bool;
}

functions! { notation:
    fn read(bytes: &[u8]) -> Result<Reading, ReadError>;
    fn read_with(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError>;
    fn write(records: &[Record], format: Export) -> Written;
}
