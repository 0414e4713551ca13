//! PGN as Reversi programs use it: tags, then numbered moves, with Black first in both the moves
//! and the result. The moves are read in `text`, like any others.

mod fen;
mod header;
mod tag;
mod write;

pub use header::Header;
pub use tag::leading_tag;
pub use write::write;

use crate::protocol::Reason;

/// The values of the `Termination` tag that are written, and a part of each that is looked for.
const TERMINATIONS: [(Reason, &str, &str); 5] = [
    (Reason::Resigned, "resignation", "resign"),
    (Reason::Timeout, "time forfeit", "time"),
    (Reason::Abandoned, "abandoned", "abandon"),
    (Reason::Agreed, "agreement", "agree"),
    (Reason::Aborted, "aborted", "abort"),
];
