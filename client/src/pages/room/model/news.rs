//! What became of an offer or a request. A state says only that it has gone, so the two states
//! around it have to tell why.

use outflank_shared::protocol::{OfferKind, RoomState, Status};

use super::{Connection, RoomModel};
use crate::text::room as text;

impl RoomModel {
    /// What the viewer is told as `next` replaces the state. Their own doing is no news.
    pub(super) fn news(&self, next: &RoomState) -> Option<String> {
        self.offer_news(next).or_else(|| self.seat_request_news(next))
    }

    fn offer_news(&self, next: &RoomState) -> Option<String> {
        let you = self.you()?;
        let offer = self.state.offer.filter(|&offer| next.offer != Some(offer))?;
        let turns = next.turn_id.saturating_sub(self.state.turn_id);
        let was_undone = moves_in(&self.state) + turns != moves_in(next);
        let words = match offer.what {
            _ if next.game != self.state.game || self.is_awaiting_answer() => return None,
            OfferKind::Rematch => text::rematch_off(),
            // The result says what happened.
            _ if next.status == Status::Over => return None,
            OfferKind::Undo if was_undone => {
                return (offer.by == you).then(|| text::undo_agreed(self.name(!you)));
            }
            _ if turns > 0 && self.is_move_pending() => return None,
            _ if turns > 0 => text::offer_lapsed(),
            _ if offer.by == you => text::offer_declined(),
            _ => text::offer_withdrawn(),
        };
        Some(words.to_owned())
    }

    fn seat_request_news(&self, next: &RoomState) -> Option<String> {
        let asker = self.state.seat_request.as_ref()?;
        let still_asks = next.seat_request.as_ref().is_some_and(|now| now.id == asker.id);
        if still_asks || next.seat_of(&asker.id).is_some() || self.is_awaiting_answer() {
            return None;
        }
        if self.viewer.as_ref() != Some(&asker.id) {
            return self.you().map(|_| text::no_longer_asks(&asker.name));
        }
        // A request also ends when either person's account does, so the words blame nobody.
        // A connection's first state comes before it is ready.
        let was_here = self.connection == Connection::Ready;
        Some(if was_here { text::seat_not_given() } else { text::seat_request_ended() }.to_owned())
    }

    /// What to say to a press that came just after the seats had changed.
    pub(super) fn why_too_late(&self) -> Option<&'static str> {
        match self.you() {
            _ if self.free_seat().is_some() => None,
            None => Some(text::seat_taken()),
            Some(_) => (self.state.status == Status::Playing).then(text::opponent_has_come),
        }
    }

    fn is_awaiting_answer(&self) -> bool {
        self.last_press.as_ref().is_some_and(|press| !press.is_answered)
    }
}

/// Passes are left out, since they take no turn of their own.
fn moves_in(state: &RoomState) -> u64 {
    state.moves.iter().filter_map(|ply| ply.square()).count() as u64
}
