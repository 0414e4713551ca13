//! Offers, and the limits that keep them from being used to pester.

use outflank_shared::protocol::{ErrorCode, Offer};

use crate::refusal::Refusal;
use crate::text;
use crate::time::{Moment, Span};

/// Offers of one kind that a player can make in vain in one game.
const MAX_IN_VAIN: usize = 3;

/// The wait before an offer can be repeated in the same position.
const REPEAT_AFTER: Span = Span::minutes(1);

/// The open offer, and those of this game that came to nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Offers {
    open: Option<Made>,
    in_vain: Vec<Made>,
}

#[derive(Clone, Copy, Debug)]
struct Made {
    offer: Offer,
    turn_id: u64,
    at: Moment,
}

impl Offers {
    pub fn open(&self) -> Option<Offer> {
        self.open.map(|made| made.offer)
    }

    /// Replaces the open offer. Only a player's own earlier offer counts as made in vain.
    pub fn make(&mut self, offer: Offer, turn_id: u64, at: Moment) {
        self.open.take_if(|displaced| displaced.offer.by != offer.by);
        self.lapse();
        self.open = Some(Made { offer, turn_id, at });
    }

    /// The open offer has come to nothing.
    pub fn lapse(&mut self) {
        self.in_vain.extend(self.open.take());
    }

    pub fn grant(&mut self) {
        self.open = None;
    }

    /// Refuses an offer that has been made too often, or too lately.
    pub fn check_repeat(&self, offer: Offer, turn_id: u64, now: Moment) -> Result<(), Refusal> {
        let mut earlier = self.in_vain.iter().filter(|made| made.offer == offer);
        if earlier.clone().count() >= MAX_IN_VAIN {
            Err(Refusal::new(ErrorCode::RateLimited, text::refusal::offered_too_often()))
        } else if earlier.any(|made| made.turn_id == turn_id && now < made.at + REPEAT_AFTER) {
            Err(Refusal::new(ErrorCode::RateLimited, text::refusal::offered_just_now()))
        } else {
            Ok(())
        }
    }
}
