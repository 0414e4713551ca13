//! What happens by itself, and how long a tournament's log is kept.

use outflank_shared::protocol::TournamentStatus;

use super::Tournament;
use crate::store::Index;
use crate::time::{Moment, Span};

/// The queue in which public tournaments stand until they are over.
pub const PUBLIC_LIST: &str = "tournaments";

/// A club may play one round a month.
const GIVEN_UP_AFTER: Span = Span::days(90);

/// How long one that is over can still be corrected.
const KEPT_FOR: Span = Span::days(30);

pub const UNFINISHED_KEPT_FOR: Span = Span::days(120);

/// Time for the node at hand to run an errand, before others try.
const HEAD_START: Span = Span::seconds(2);

impl Tournament {
    pub(super) fn given_up_at(&self) -> Option<Moment> {
        (!self.is_over()).then(|| (self.changed_at + GIVEN_UP_AFTER).round_up_to(Span::days(1)))
    }

    /// When the next round is to start by itself.
    pub fn next_round_at(&self) -> Option<Moment> {
        let is_between_rounds =
            self.status() == TournamentStatus::Playing && self.games_in_play() == 0;
        Some(self.pending.paused_at.filter(|_| is_between_rounds)? + self.settings.pause?)
    }

    pub fn index(&self) -> Index {
        let errand = self.pending.errands.front().map(|_| self.changed_at + HEAD_START);
        let kept_for = if self.is_over() { KEPT_FOR } else { UNFINISHED_KEPT_FOR };
        Index {
            wake_at: [errand, self.next_round_at(), self.given_up_at()].into_iter().flatten().min(),
            expires_at: (self.changed_at + kept_for).round_up_to(Span::days(1)),
            live_at: None,
            queue: Some(PUBLIC_LIST.to_owned()),
            queued_at: (self.settings.public && !self.is_over()).then_some(self.opened_at),
        }
    }
}
