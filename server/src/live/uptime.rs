//! When the service was down, so that clocks are not charged for it.

use std::fmt::Display;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use crate::store::{BeatReply, OUTAGE_AFTER, StoreError};
use crate::time::{Moment, Outage, Span, now};

/// No countdown is longer, so an outage no longer matters once the service has been up this long.
const REMEMBERED_FOR: Span = Span::days(8);

/// While storage fails, the log says so this often.
const COMPLAIN_EVERY: Span = Span::minutes(1);

#[derive(Default)]
pub struct Uptime(RwLock<Known>);

#[derive(Default)]
struct Known {
    /// The last time at which all was well.
    last_beat: Option<Moment>,
    /// When the log last said that storage fails. `None` while it works.
    complained_at: Option<Moment>,
    /// A log that could not be read or written. No beat counts until a write has been tried there.
    suspect: Option<String>,
    /// It is down until the next beat, whatever the cause.
    is_held: bool,
    epoch: Option<String>,
    outages: Arc<[Outage]>,
}

impl Known {
    /// The outage that is under way.
    fn outage(&self, now: Moment) -> Option<Outage> {
        let from = self.last_beat?;
        let is_down = self.is_held || self.complained_at.is_some() || now > from + OUTAGE_AFTER;
        is_down.then_some(Outage { from, to: now })
    }
}

impl Uptime {
    fn known(&self) -> RwLockReadGuard<'_, Known> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self) -> RwLockWriteGuard<'_, Known> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// Counts the service as down from `since` until the next beat.
    pub fn hold(&self, since: Moment) {
        let mut known = self.change();
        known.is_held = true;
        known.last_beat = known.last_beat.min(Some(since));
    }

    pub fn is_failing(&self) -> bool {
        self.known().complained_at.is_some()
    }

    pub fn outage_under_way(&self, now: Moment) -> Option<Outage> {
        self.known().outage(now)
    }

    /// Past outages and, if beats have stopped, the one under way.
    pub fn outages(&self, now: Moment) -> Arc<[Outage]> {
        let known = self.known();
        match known.outage(now) {
            Some(outage) => merged(known.outages.iter().copied().chain([outage])).into(),
            None => known.outages.clone(),
        }
    }

    /// A call about one log, which began at `since`, has failed. Damage may be that log's alone, so
    /// it begins no outage unless the trial fails too.
    pub fn call_failed(&self, id: &str, error: &StoreError, since: Moment) {
        self.change().suspect = Some(id.to_owned());
        if let StoreError::Failed(_) = error {
            self.hold(since);
            self.complain(error, now());
        }
    }

    /// The log to try a write on before the next beat.
    pub fn take_suspect(&self) -> Option<String> {
        self.change().suspect.take()
    }

    pub fn complain(&self, error: &dyn Display, now: Moment) {
        let mut known = self.change();
        if known.complained_at.is_none_or(|at| at + COMPLAIN_EVERY <= now) {
            known.complained_at = Some(now);
            // A failure at the start is reported by whoever starts the node.
            if known.last_beat.is_some() {
                tracing::error!(%error, "moves cannot be stored; clocks stand still until they can");
            }
        }
    }

    /// Returns whether storage was disturbed, so that actors must check their logs and clocks.
    pub fn beat_answered(&self, sent_at: Moment, reply: BeatReply) -> bool {
        let mut known = self.change();
        // A store that came back empty has forgotten outages that this node still knows.
        let all = merged(known.outages.iter().copied().chain(reply.outages));
        let outages = still_counting(&all, sent_at);
        let is_disturbed =
            known.epoch.as_ref() != Some(&reply.epoch) || known.outages.last() != outages.last();
        // Another call may have failed while this beat was on its way.
        let has_recovered = known.suspect.is_none() && known.complained_at.take().is_some();
        if has_recovered {
            tracing::info!("storage is back");
        }
        if !known.is_held || known.suspect.is_none() {
            known.last_beat = known.last_beat.max(Some(sent_at));
            known.is_held = false;
        }
        known.epoch = Some(reply.epoch);
        known.outages = outages.into();
        is_disturbed || has_recovered
    }
}

fn merged(outages: impl Iterator<Item = Outage>) -> Vec<Outage> {
    let mut outages: Vec<_> = outages.collect();
    outages.sort_unstable();
    outages.dedup_by(|later, earlier| {
        let overlaps = later.from <= earlier.to;
        if overlaps {
            earlier.to = earlier.to.max(later.to);
        }
        overlaps
    });
    outages
}

fn still_counting(outages: &[Outage], now: Moment) -> &[Outage] {
    let mut horizon = now - REMEMBERED_FOR;
    let counting = outages.iter().rev().take_while(|outage| {
        let counts = outage.to > horizon;
        horizon = horizon - outage.to.since(outage.from);
        counts
    });
    &outages[outages.len() - counting.count()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_beat_that_was_on_its_way_does_not_shorten_an_outage() {
        let at = Moment::from_unix_millis;
        let reply = || BeatReply { epoch: String::new(), up_at: at(0), outages: Vec::new() };
        let uptime = Uptime::default();
        uptime.beat_answered(at(3500), reply());
        uptime.call_failed("room", &StoreError::Failed(String::new()), at(1000));
        uptime.beat_answered(at(3990), reply());
        assert_eq!(uptime.outage_under_way(at(4100)).unwrap().from, at(1000));
    }

    #[test]
    fn a_later_outage_keeps_an_earlier_one_counting() {
        let day = |number| Moment::EPOCH + Span::days(number);
        let outages =
            [(100, 108), (114, 117)].map(|(from, to)| Outage { from: day(from), to: day(to) });
        assert_eq!(still_counting(&outages, day(118)), outages);
        assert_eq!(still_counting(&outages, day(120)), &outages[1..]);
        assert_eq!(still_counting(&outages, day(126)), []);
    }
}
