//! The one-time links that lead to a seat.

use crate::time::{Moment, Span};

const LIFE: Span = Span::minutes(10);

/// One seat's links that have not been used. A new link leaves the others working.
#[derive(Clone, Debug, Default)]
pub(super) struct SeatLinks(Vec<SeatLink>);

#[derive(Clone, Debug)]
struct SeatLink {
    code_hash: String,
    issued_at: Moment,
}

impl SeatLinks {
    /// Takes in an [`Event::SeatLinkIssued`](super::Event::SeatLinkIssued).
    pub fn apply(&mut self, code_hash: &str, spends: Option<&str>, at: Moment) {
        self.0.retain(|link| link.works_at(at) && Some(link.code_hash.as_str()) != spends);
        if spends.is_none() {
            self.0.push(SeatLink { code_hash: code_hash.to_owned(), issued_at: at });
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The hashes of those that still work.
    pub fn working(&self, now: Moment) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |link| link.works_at(now)).map(|link| link.code_hash.as_str())
    }
}

impl SeatLink {
    fn works_at(&self, now: Moment) -> bool {
        now < self.issued_at + LIFE
    }
}
