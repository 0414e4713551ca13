//! Who sits where.

use outflank_shared::Color;
use outflank_shared::protocol::{AbortCause, ErrorCode, Opponent, Reason, Status};

use super::Decision;
use crate::id::{PlayerId, RoomId};
use crate::person::{Person, Whereabouts};
use crate::refusal::Refusal;
use crate::room::{Context, Event, NoticeKind, Occupant, Room, SeatAnswer};
use crate::text;
use crate::time::{Moment, Span};

/// How long a quick-match host has to connect before counting as gone.
const TIME_TO_CONNECT: Span = Span::seconds(15);

/// The wait before someone who was refused the computer's seat may ask again.
const ASK_AGAIN_AFTER: Span = Span::minutes(2);

/// In that time, a person may ask and then withdraw or leave this often.
const MAX_DROPPED_REQUESTS: usize = 3;

impl Room {
    pub(super) fn sit(&self, person: &Person, context: &Context) -> Decision {
        match self.free_seat() {
            _ if self.seat_of(person.id).is_some() => Ok(Vec::new()),
            None => Err(Refusal::new(ErrorCode::SeatTaken, text::refusal::no_free_seat())),
            Some(_) if person.bot && self.settings.quick_match => {
                Err(Refusal::new(ErrorCode::Forbidden, text::refusal::bots_do_not_seek()))
            }
            Some(_) if person.bot && !self.policy().may_sit(&person.into()) => {
                Err(Refusal::new(ErrorCode::Forbidden, text::refusal::bots_not_rated()))
            }
            Some(_) if !self.policy().may_sit(&person.into()) => {
                Err(Refusal::new(ErrorCode::Unauthorized, text::refusal::seat_needs_account()))
            }
            Some(color) => {
                let mut events =
                    vec![Event::Sat { color, occupant: Occupant::Person(person.clone()) }];
                if !context.looking[!color] {
                    events.push(Event::NoticeOwed { color: !color, what: NoticeKind::Joined });
                }
                Ok(events)
            }
        }
    }

    /// Whether a stranger who sat down now would find the host.
    pub fn host_waits(&self, context: &Context) -> bool {
        self.free_seat().is_some_and(|free| match context.players[!free] {
            Whereabouts::Here { .. } => true,
            Whereabouts::Unseen { .. } => context.now < self.opened_at + TIME_TO_CONNECT,
            Whereabouts::Left { .. } => false,
        })
    }

    pub(super) fn pair(&self, person: &Person, context: &Context) -> Decision {
        if self.seat_of(person.id).is_some() && self.status() != Status::Over {
            Ok(Vec::new())
        } else if self.host_waits(context) {
            let color = self.free_seat().into_iter();
            Ok(color
                .map(|color| Event::Sat { color, occupant: Occupant::Person(person.clone()) })
                .collect())
        } else {
            Err(Refusal::new(ErrorCode::SeatTaken, text::refusal::nobody_waits()))
        }
    }

    pub(super) fn paired_elsewhere(&self, room: RoomId) -> Vec<Event> {
        let ended = Event::Ended {
            winner: None,
            reason: Reason::Aborted,
            left: None,
            abort: None,
            moved_to: Some(room),
        };
        self.free_seat().map(|_| ended).into_iter().collect()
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

    pub(super) fn cancel(&self, by: Color, context: &Context) -> Decision {
        if self.waiting_for(context) == Some(!by) {
            return Ok(vec![Event::aborted(AbortCause::Away, !by)]);
        }
        self.require_waiting()?;
        Ok(vec![Event::aborted(AbortCause::CalledOff, by)])
    }

    fn require_waiting(&self) -> Result<(), Refusal> {
        match self.free_seat() {
            Some(_) => Ok(()),
            None => Err(Refusal::new(ErrorCode::SeatTaken, text::refusal::no_longer_waiting())),
        }
    }

    pub(super) fn ask_for_seat(&self, person: &Person, context: &Context) -> Decision {
        let lately = |askers: &[(PlayerId, Moment)]| {
            let theirs = askers.iter().filter(|&&(id, _)| id == person.id);
            theirs.filter(|&&(_, at)| context.now < at + ASK_AGAIN_AFTER).count()
        };
        let requested = Event::SeatRequested { person: person.clone() };
        match &self.seat_request {
            _ if self.seat_of(person.id).is_some() => Ok(Vec::new()),
            _ if self.computer_seat().is_none() => {
                Err(Refusal::new(ErrorCode::SeatTaken, text::refusal::computer_has_no_seat()))
            }
            Some(asker) if asker.id == person.id => Ok(Vec::new()),
            Some(_) if context.asker.is_here() => {
                Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::seat_already_asked_for()))
            }
            _ if lately(&self.refused_seat) > 0 => {
                Err(Refusal::new(ErrorCode::RateLimited, text::refusal::seat_refused_lately()))
            }
            _ if lately(&self.dropped_requests) >= MAX_DROPPED_REQUESTS => {
                Err(Refusal::new(ErrorCode::RateLimited, text::refusal::seat_asked_for_too_often()))
            }
            Some(_) => Ok(vec![Event::OfferDropped, requested]),
            None => Ok(vec![requested]),
        }
    }

    pub(super) fn withdraw_seat_request(&self, by: PlayerId) -> Vec<Event> {
        if self.asker() == Some(by) { vec![Event::OfferDropped] } else { Vec::new() }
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
}
