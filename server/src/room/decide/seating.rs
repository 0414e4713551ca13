//! Who sits where.

use outflank_shared::Color;
use outflank_shared::protocol::{ErrorCode, Opponent, Reason};

use super::Decision;
use crate::id::PlayerId;
use crate::person::{Person, Whereabouts};
use crate::refusal::Refusal;
use crate::room::{Context, Event, Occupant, Room, SeatAnswer, SeatLink};
use crate::text;
use crate::time::{Moment, Span};

/// How long a quick-match host has to connect before counting as gone.
const TIME_TO_CONNECT: Span = Span::seconds(15);

/// The wait before someone who was refused the computer's seat may ask again.
const ASK_AGAIN_AFTER: Span = Span::minutes(2);

const SEAT_LINK_LIFE: Span = Span::minutes(10);

impl Room {
    pub(super) fn sit(&self, person: &Person) -> Decision {
        match self.free_seat() {
            _ if self.seat_of(person.id).is_some() => Ok(Vec::new()),
            None => Err(Refusal::new(ErrorCode::SeatTaken, text::refusal::no_free_seat())),
            Some(_) if !self.policy().may_sit(&person.into()) => {
                Err(Refusal::new(ErrorCode::Unauthorized, text::refusal::seat_needs_account()))
            }
            Some(color) => {
                Ok(vec![Event::Sat { color, occupant: Occupant::Person(person.clone()) }])
            }
        }
    }

    pub(super) fn pair(&self, person: &Person, context: &Context) -> Decision {
        let awaited = self.free_seat().is_some_and(|free| match context.players[!free] {
            _ if self.seat_of(person.id).is_some() => true,
            Whereabouts::Here { .. } => true,
            Whereabouts::Unseen { .. } => context.now < self.opened_at + TIME_TO_CONNECT,
            Whereabouts::Left { .. } => false,
        });
        if awaited {
            self.sit(person)
        } else {
            Err(Refusal::new(ErrorCode::SeatTaken, text::refusal::nobody_waits()))
        }
    }

    pub(super) fn seat_computer(&self, host: Color) -> Decision {
        self.require_waiting()?;
        if !self.policy().computer_may_sit() {
            return Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::computer_not_rated()));
        }
        Ok(vec![self.computer_sits(!host)])
    }

    pub(super) fn keep_waiting(&self) -> Decision {
        self.require_waiting()?;
        Ok(if self.opponent == Opponent::Either { vec![Event::KeptWaiting] } else { Vec::new() })
    }

    pub(super) fn cancel(&self, context: &Context) -> Decision {
        self.require_waiting()?;
        Ok(vec![self.ending(None, Reason::Aborted, context)])
    }

    fn require_waiting(&self) -> Result<(), Refusal> {
        match self.free_seat() {
            Some(_) => Ok(()),
            None => Err(Refusal::new(ErrorCode::SeatTaken, text::refusal::no_longer_waiting())),
        }
    }

    pub(super) fn ask_for_seat(&self, person: &Person, context: &Context) -> Decision {
        let refused_lately =
            |&(id, at): &(PlayerId, Moment)| id == person.id && context.now < at + ASK_AGAIN_AFTER;
        match &self.seat_request {
            _ if self.seat_of(person.id).is_some() => Ok(Vec::new()),
            _ if self.computer_seat().is_none() => {
                Err(Refusal::new(ErrorCode::SeatTaken, text::refusal::computer_has_no_seat()))
            }
            Some(asker) if asker.id == person.id => Ok(Vec::new()),
            Some(_) => {
                Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::seat_already_asked_for()))
            }
            None if self.refused_seat.iter().any(refused_lately) => {
                Err(Refusal::new(ErrorCode::RateLimited, text::refusal::seat_refused_lately()))
            }
            None => Ok(vec![Event::SeatRequested { person: person.clone() }]),
        }
    }

    pub(super) fn answer_seat_request(
        &self,
        by: Color,
        asker: PlayerId,
        answer: SeatAnswer,
    ) -> Decision {
        let Some(person) = self.seat_request.clone().filter(|person| person.id == asker) else {
            return Err(Refusal::new(ErrorCode::NoOffer, text::refusal::no_seat_request()));
        };
        Ok(vec![match answer {
            SeatAnswer::Agree => Event::Sat { color: !by, occupant: Occupant::Person(person) },
            SeatAnswer::Refuse => Event::SeatRefused,
        }])
    }

    pub(super) fn issue_seat_link(&self, color: Color, code_hash: &str) -> Decision {
        if !self.policy().seat_may_move() {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                text::refusal::seat_stays_with_account(),
            ));
        }
        Ok(vec![Event::SeatLinkIssued { color, code_hash: code_hash.to_owned() }])
    }

    pub(super) fn take_seat(
        &self,
        person: &Person,
        code_hash: &str,
        context: &Context,
    ) -> Decision {
        let opens = |link: &SeatLink| {
            link.code_hash == code_hash && context.now < link.issued_at + SEAT_LINK_LIFE
        };
        let linked = self.seat_links.find(|link| link.as_ref().is_some_and(opens));
        match (linked, self.seat_of(person.id)) {
            (Some(color), None) => Ok(vec![Event::Reassigned { color, person: person.clone() }]),
            (Some(color), Some(held)) if held == color => Ok(Vec::new()),
            (Some(_), Some(_)) => {
                Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::other_seat_held()))
            }
            (None, _) => Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::seat_link_spent())),
        }
    }

    pub(super) fn reassignment(&self, from: PlayerId, to: &Person) -> Vec<Event> {
        let Some(color) = self.seat_of(from) else { return Vec::new() };
        // Nobody holds both seats.
        if self.person_at(color) == Some(to) || self.seat_of(to.id) == Some(!color) {
            return Vec::new();
        }
        vec![Event::Reassigned { color, person: to.clone() }]
    }
}
