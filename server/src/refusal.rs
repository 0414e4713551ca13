//! Why the server says no, over HTTP or over a socket.

use outflank_shared::IllegalMove;
use outflank_shared::protocol::{self, ErrorCode};

use crate::text::Keyed;

/// A code, and a sentence of the catalogue with its key. Boxed, so that results stay small.
#[derive(Clone, Debug, thiserror::Error)]
#[error(transparent)]
pub struct Refusal(Box<protocol::Refusal>);

impl Refusal {
    pub fn new(code: ErrorCode, text: Keyed) -> Self {
        let mut refusal = protocol::Refusal::new(code, text.key, text.message);
        let values = text.values.into_iter();
        refusal.values = values.map(|(name, value)| (name.to_owned(), value)).collect();
        Self(Box::new(refusal))
    }

    /// Adds the key and values of the refusal that this one's `why` quotes, so that a page can
    /// translate that too.
    pub fn because_of(mut self, why: Self) -> Self {
        self.0.values.extend(why.0.values);
        self.0.values.insert("why_key".to_owned(), why.0.key);
        self
    }

    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    pub fn into_wire(self) -> protocol::Refusal {
        *self.0
    }
}

/// The `reason` value of the refusals of an illegal move.
pub fn illegal_move_reason(error: IllegalMove) -> &'static str {
    match error {
        IllegalMove::OffBoard => "off_board",
        IllegalMove::Occupied => "occupied",
        IllegalMove::OutsideCentre => "outside_centre",
        IllegalMove::GameOver => "game_over",
        _ => "flips_nothing",
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::text::refusal::KEYS;

    /// Programs rely on the keys that the manual lists, so a key cannot be renamed or dropped in
    /// the catalogue alone.
    #[test]
    fn the_keys_are_those_that_the_protocol_lists() {
        let manual = include_str!("../../docs/protocol.md");
        let (_, section) = manual.split_once("## Refusal keys").unwrap();
        let rows = section.lines().filter(|line| line.starts_with('|'));
        let quoted = rows.flat_map(|row| row.split('`').skip(1).step_by(2));
        assert_eq!(quoted.collect::<BTreeSet<_>>(), KEYS.iter().copied().collect());
    }
}
