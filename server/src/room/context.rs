//! What a room is told of the world outside its log.

use std::time::Duration;

use outflank_shared::{ByColor, Variant};

use super::Deal;
use crate::person::Whereabouts;
use crate::time::{Moment, Outage, Span};

/// Everything outside the log that a decision may depend on.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub now: Moment,
    pub players: ByColor<Whereabouts>,
    /// Who has the game in view. A page in the background is connected, and is not looking.
    pub looking: ByColor<bool>,
    /// The spectator who asks for the computer's seat, if one does.
    pub asker: Whereabouts,
    /// Oldest first, without overlaps. An outage still under way ends at `now`.
    pub outages: &'a [Outage],
    pub timing: &'a Timing,
    /// Makes the random part of a rematch.
    pub deal: fn(Variant) -> Deal,
}

impl<'a> Context<'a> {
    /// For questions whose answer does not depend on who is connected.
    pub fn unattended(now: Moment, outages: &'a [Outage], timing: &'a Timing) -> Self {
        Self {
            now,
            players: ByColor::from_fn(|_| Whereabouts::Unseen { since: now }),
            looking: ByColor::default(),
            asker: Whereabouts::Unseen { since: now },
            outages,
            timing,
            deal: |_| unreachable!("only a player's command deals a game"),
        }
    }

    /// Whether no move can be stored just now.
    pub fn is_outage(&self) -> bool {
        self.outages.last().is_some_and(|outage| outage.to == self.now)
    }

    /// How long the service has been up since `start`.
    pub(super) fn served_since(&self, start: Moment) -> Span {
        let lost = |outage: &Outage| outage.to.min(self.now).since(outage.from.max(start));
        self.now.since(start) - self.outages.iter().map(lost).sum()
    }

    /// When the service will have been up for `span` since `start`.
    pub(super) fn after(&self, start: Moment, span: Span) -> Moment {
        self.outages.iter().fold(start + span, |deadline, outage| {
            let from = outage.from.max(start);
            if from < deadline { deadline + outage.to.since(from) } else { deadline }
        })
    }
}

/// The waits that `--pace` scales.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// The computer's shortest pause; its longest is twice this. Flips take 400 ms to watch.
    pub computer_pause: Span,
    /// A host who comes back from sending the link gets this long to stop the countdown.
    pub return_grace: Span,
    /// For each of a timed game's first two moves.
    pub first_move: Span,
    /// The same in a tournament, where it loses the game.
    pub no_show: Span,
    /// Somebody who is away for less than this may only be reloading the page.
    pub reconnect: Span,
    /// How long a quick match waits for a person before the computer sits.
    pub quick_match: Span,
    pace: f64,
}

impl Timing {
    pub fn at_pace(pace: f64) -> Self {
        Self {
            computer_pause: Span::millis(450).scaled(pace),
            return_grace: Span::seconds(15).scaled(pace),
            first_move: Span::seconds(45).scaled(pace).max(Span::seconds(1)),
            no_show: Span::minutes(2).scaled(pace).max(Span::seconds(2)),
            reconnect: Span::seconds(10).scaled(pace).max(Span::seconds(1)),
            quick_match: Span::seconds(15).scaled(pace),
            pace,
        }
    }

    /// One of a policy's waits, at this pace.
    pub(super) fn scale(&self, wait: Duration) -> Span {
        Span::from(wait).scaled(self.pace)
    }
}
