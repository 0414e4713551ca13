//! When the service was down, so that clocks are not charged for it.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use crate::store::{BeatReply, OUTAGE_AFTER};
use crate::time::{Moment, Outage, Span};

/// No countdown is longer, so older outages no longer matter.
const REMEMBERED_FOR: Span = Span::days(8);

#[derive(Default)]
pub struct Uptime(RwLock<Known>);

#[derive(Default)]
struct Known {
    /// The last beat that reached the store.
    last_beat: Option<Moment>,
    failing: bool,
    stopped: bool,
    epoch: Option<String>,
    outages: Arc<[Outage]>,
}

impl Uptime {
    fn known(&self) -> RwLockReadGuard<'_, Known> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn last_beat(&self) -> Option<Moment> {
        self.known().last_beat
    }

    pub fn stop(&self) {
        self.0.write().unwrap_or_else(PoisonError::into_inner).stopped = true;
    }

    pub fn is_failing(&self) -> bool {
        self.known().failing
    }

    /// Past outages and, if beats have stopped, the one under way.
    pub fn outages(&self, now: Moment) -> Arc<[Outage]> {
        let known = self.known();
        let is_down = |&last_beat: &Moment| known.stopped || now > last_beat + OUTAGE_AFTER;
        match known.last_beat.filter(is_down) {
            Some(from) => merged(known.outages.iter().copied().chain([Outage { from, to: now }])),
            None => known.outages.clone(),
        }
    }

    /// Returns whether storage was disturbed, so that actors must check their logs and clocks.
    pub fn beat_answered(&self, sent_at: Moment, reply: BeatReply) -> bool {
        let mut known = self.0.write().unwrap_or_else(PoisonError::into_inner);
        // A store that came back empty has forgotten outages that this node still knows.
        let all = known.outages.iter().copied().chain(reply.outages);
        let outages = merged(all.filter(|outage| outage.to + REMEMBERED_FOR > sent_at));
        let disturbed = known.failing
            || known.epoch.as_ref() != Some(&reply.epoch)
            || known.outages.last() != outages.last();
        if known.failing {
            tracing::info!("storage is back");
        }
        let last_beat = known.last_beat.max(Some(sent_at));
        *known = Known { last_beat, failing: false, epoch: Some(reply.epoch), outages, ..*known };
        disturbed
    }

    pub fn beat_failed(&self, error: &dyn std::error::Error) {
        let mut known = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if !std::mem::replace(&mut known.failing, true) && known.last_beat.is_some() {
            tracing::error!(%error, "storage is out of reach; moves are refused until it is back");
        }
    }
}

fn merged(outages: impl Iterator<Item = Outage>) -> Arc<[Outage]> {
    let mut outages: Vec<_> = outages.collect();
    outages.sort_unstable();
    outages.dedup_by(|later, earlier| {
        let overlaps = later.from <= earlier.to;
        if overlaps {
            earlier.to = earlier.to.max(later.to);
        }
        overlaps
    });
    outages.into()
}
