//! The Generic Game Format of the GGS server and NBoard: `(;GM[Othello]…B[f5]W[d6];)`.

mod parse;
mod write;

pub use parse::main_line;
pub use write::write;

/// GGF's properties that have a PGN tag of the same meaning. `DT` is `Date` and `Time` together.
pub const TAGS: [(&str, &str); 6] = [
    ("PC", "Site"),
    ("RB", "BlackElo"),
    ("RW", "WhiteElo"),
    ("TI", "Clock"),
    ("TB", "BlackClock"),
    ("TW", "WhiteClock"),
];

/// NBoard and NTest refuse a game with a property that they do not know, such as SGF's `EV`, or
/// with `:s` in its result. They skip `CO`, so these two go in comments: `CO[Event: Club night]`.
pub const EVENT_COMMENT: &str = "Event: ";
pub const AGREED_COMMENT: &str = "Termination: agreement";

/// GGF has no escapes, and other programs end a value at its first `]`, even after a backslash.
/// These codes keep a name inside its brackets for every reader.
const ESCAPES: [(char, &str); 5] =
    [('[', "%5B"), (']', "%5D"), ('\\', "%5C"), (';', "%3B"), ('%', "%25")];
