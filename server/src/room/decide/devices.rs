//! Links to a seat. One either lets a second device play as the same player, or moves the seat to
//! whoever uses it.

use outflank_shared::Color;
use outflank_shared::protocol::ErrorCode;

use super::Decision;
use crate::id::PlayerId;
use crate::person::Person;
use crate::refusal::Refusal;
use crate::room::{Context, Event, Room};
use crate::text::{self, Keyed};

/// How many of one seat's links may work at once.
const MAX_LINKS: usize = 20;

fn not_allowed(why: Keyed) -> Refusal {
    Refusal::new(ErrorCode::NotAllowed, why)
}

pub fn seat_link_spent() -> Refusal {
    not_allowed(text::refusal::seat_link_spent())
}

impl Room {
    /// The player whom a link leads to, while it works.
    pub fn linked_player(&self, code_hash: &str, context: &Context) -> Option<&Person> {
        self.person_at(self.linked_seat(code_hash, context)?)
    }

    fn linked_seat(&self, code_hash: &str, context: &Context) -> Option<Color> {
        self.seat_links.find(|links| links.working(context.now).any(|hash| hash == code_hash))
    }

    pub(super) fn issue_seat_link(
        &self,
        color: Color,
        code_hash: &str,
        context: &Context,
    ) -> Decision {
        self.require_movable_seats()?;
        self.issue_device_link(color, code_hash, context)
    }

    pub(super) fn issue_device_link(
        &self,
        color: Color,
        code_hash: &str,
        context: &Context,
    ) -> Decision {
        if self.seat_links[color].working(context.now).count() >= MAX_LINKS {
            let why = text::refusal::too_many_seat_links(MAX_LINKS);
            return Err(Refusal::new(ErrorCode::RateLimited, why));
        }
        Ok(vec![Event::SeatLinkIssued { color, code_hash: code_hash.to_owned(), spends: None }])
    }

    pub(super) fn link_device(
        &self,
        player: PlayerId,
        signed_in: Option<PlayerId>,
        code_hash: &str,
        context: &Context,
    ) -> Decision {
        let linked = self.linked_seat(code_hash, context);
        let color =
            linked.filter(|_| linked == self.seat_of(player)).ok_or_else(seat_link_spent)?;
        match signed_in.and_then(|id| self.seat_of(id)) {
            Some(held) if held == color => Err(not_allowed(text::refusal::seat_already_yours())),
            Some(_) => Err(not_allowed(text::refusal::other_seat_held())),
            None => {
                let spends = Some(code_hash.to_owned());
                Ok(vec![Event::SeatLinkIssued { color, code_hash: String::new(), spends }])
            }
        }
    }

    pub(super) fn take_seat(
        &self,
        person: &Person,
        code_hash: &str,
        context: &Context,
    ) -> Decision {
        let color = self.linked_seat(code_hash, context).ok_or_else(seat_link_spent)?;
        self.require_movable_seats()?;
        match self.seat_of(person.id) {
            None => Ok(vec![Event::Reassigned { color, person: person.clone() }]),
            Some(held) if held == color => Ok(Vec::new()),
            Some(_) => Err(not_allowed(text::refusal::other_seat_held())),
        }
    }

    fn require_movable_seats(&self) -> Result<(), Refusal> {
        self.require_no_tournament()?;
        if self.policy().seat_may_move() {
            Ok(())
        } else {
            Err(not_allowed(text::refusal::seat_stays_with_account()))
        }
    }
}
