//! A player has a new name, a new id, has deleted their account, or has been banned.

use outflank_shared::protocol::{AbortCause, Reason, Status};

use crate::id::PlayerId;
use crate::person::Person;
use crate::room::{Context, Event, Room};

impl Room {
    pub(super) fn reassignment(&self, from: PlayerId, to: &Person) -> Vec<Event> {
        if let Some(asker) = self.seat_request.as_ref().filter(|asker| asker.id == from) {
            return if to.is_deleted() || self.seat_of(to.id).is_some() {
                vec![Event::SeatRefused]
            } else if asker == to {
                Vec::new()
            } else {
                vec![Event::SeatRequested { person: to.clone() }]
            };
        }
        let Some(color) = self.seat_of(from) else { return Vec::new() };
        // Nobody holds both seats.
        if self.person_at(color) == Some(to) || self.seat_of(to.id) == Some(!color) {
            return Vec::new();
        }
        vec![Event::Reassigned { color, person: to.clone() }]
    }

    /// Takes a player's name away, and ends what would otherwise wait for them.
    pub(super) fn forget(&self, player: PlayerId, context: &Context) -> Vec<Event> {
        let mut events = self.reassignment(player, &Person::deleted(player));
        events.extend(self.withdrawal(player, context));
        events
    }

    /// Ends what would wait for a player who is not coming back.
    pub(super) fn withdrawal(&self, player: PlayerId, context: &Context) -> Vec<Event> {
        let Some(color) = self.seat_of(player) else { return Vec::new() };
        let mut events = Vec::from_iter(self.seat_request.as_ref().map(|_| Event::SeatRefused));
        events.extend(match self.status() {
            Status::Over => self.offers.open().map(|_| Event::OfferDropped),
            _ if self.has_begun() => Some(self.ending(Some(!color), Reason::Abandoned, context)),
            _ => Some(Event::aborted(AbortCause::CalledOff, color)),
        });
        events
    }
}
