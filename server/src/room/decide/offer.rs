//! Undo, draw and rematch: what takes both players' consent.

use outflank_shared::protocol::{ErrorCode, Offer, OfferKind, Reason, Status};
use outflank_shared::{Against, Color};

use super::Decision;
use crate::refusal::Refusal;
use crate::room::{Context, Event, Room};
use crate::text;

impl Room {
    pub(super) fn offer(&self, by: Color, what: OfferKind, context: &Context) -> Decision {
        let offer = Offer { what, by };
        match self.offers.open() {
            Some(open) if open == offer => return Ok(Vec::new()),
            Some(open) if open.what == what => return self.accept(by, what, context),
            _ => {}
        }
        let granted = self.granting(offer, context)?;
        if self.against(by) == Against::Computer {
            return Ok(vec![granted]);
        }
        self.offers.check_repeat(offer, self.turn_id, context.now)?;
        Ok(vec![Event::Offered { what, by }])
    }

    pub(super) fn accept(&self, by: Color, what: OfferKind, context: &Context) -> Decision {
        let offer = Offer { what, by: !by };
        if self.offers.open() != Some(offer) {
            return Err(Refusal::new(ErrorCode::NoOffer, text::refusal::no_offer_to_accept()));
        }
        Ok(vec![self.granting(offer, context)?])
    }

    pub(super) fn decline(&self, what: OfferKind) -> Decision {
        match self.offers.open() {
            Some(open) if open.what == what => Ok(vec![Event::OfferDropped]),
            _ => Err(Refusal::new(ErrorCode::NoOffer, text::refusal::no_offer_to_decline())),
        }
    }

    /// What would happen if the offer were accepted, or why it cannot be made.
    fn granting(&self, offer: Offer, context: &Context) -> Result<Event, Refusal> {
        if offer.what != OfferKind::Draw {
            self.require_no_tournament()?;
        }
        let policy = self.policy();
        let against = self.against(offer.by);
        // An account may have become a bot since it sat down.
        let is_rated_bot =
            |color| policy.counts_for_rating() && self.person_at(color).is_some_and(|it| it.bot);
        match offer.what {
            OfferKind::Undo => {
                self.require_play()?;
                if !policy.allows_undo() {
                    return Err(Refusal::new(
                        ErrorCode::NotAllowed,
                        text::refusal::undo_not_rated(),
                    ));
                }
                match policy.last_chosen_move(&self.current.game, offer.by) {
                    Some(plies) => Ok(Event::Undone { plies }),
                    None => {
                        Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::nothing_to_undo()))
                    }
                }
            }
            OfferKind::Draw => {
                self.require_play()?;
                if !policy.may_offer_draw(against) {
                    return Err(Refusal::new(
                        ErrorCode::NotAllowed,
                        text::refusal::computer_plays_on(),
                    ));
                }
                Ok(self.ending(None, Reason::Agreed, context))
            }
            OfferKind::Rematch if self.status() != Status::Over => {
                Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::rematch_too_early()))
            }
            OfferKind::Rematch if !policy.may_offer_rematch(against) => {
                Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::rematch_without_opponent()))
            }
            OfferKind::Rematch if Color::ALL.into_iter().any(is_rated_bot) => {
                Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::bots_not_rated()))
            }
            OfferKind::Rematch => {
                Ok(Event::Rematched { deal: (context.deal)(self.settings.variant) })
            }
            _ => Err(Refusal::new(ErrorCode::BadMessage, text::refusal::offer_unknown())),
        }
    }
}
