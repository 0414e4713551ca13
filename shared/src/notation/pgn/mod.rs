//! PGN as Reversi programs use it: tags, then numbered moves, with Black first in both the moves
//! and the result. The moves are read in `text`, like any others.

pub mod fen;
mod header;
mod tag;
mod variant;
mod write;

pub use header::Header;
pub use tag::{is_broken_tag, leading_tag};
pub use variant::known_variant_words;
pub use write::write;

use super::entry::plain_label;
use crate::protocol::Reason;

/// "Time" with another word beside it, as in "in time" and "realtime", need not be a loss.
const OUT_OF_TIME: [&str; 10] = [
    "timeforfeit",
    "timeout",
    "timedout",
    "timeup",
    "timelos",
    "timeex",
    "timeover",
    "oftime",
    "ontime",
    "bytime",
];

/// The values of the `Termination` tag that are written, and the parts of words that are looked for.
const TERMINATIONS: [(Reason, &str, &[&str]); 5] = [
    (Reason::Resigned, "resignation", &["resign"]),
    (Reason::Timeout, "time forfeit", &OUT_OF_TIME),
    (Reason::Abandoned, "abandoned", &["abandon"]),
    (Reason::Agreed, "agreement", &["agree"]),
    (Reason::Aborted, "aborted", &["abort"]),
];

/// The reason that a `Termination` tag, or a field like it, names.
pub fn reason(text: &str) -> Option<Reason> {
    let text = plain_label(text);
    let named = TERMINATIONS.iter().find(|(.., parts)| parts.iter().any(|it| text.contains(it)));
    named.map(|&(reason, ..)| reason).or((text == "time").then_some(Reason::Timeout))
}
