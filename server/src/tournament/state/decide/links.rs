//! Links that give a seat to a new device, or the controls to an assistant.

use outflank_shared::protocol::{ErrorCode, Withdrawal};

use super::{Decision, conflict, forbidden};
use crate::id::PlayerId;
use crate::person::Person;
use crate::refusal::Refusal;
use crate::text;
use crate::time::Moment;
use crate::tournament::state::{EntrantId, Event, Grant, Link, Tournament};

const MAX_LINKS: usize = 500;
const MAX_ASSISTANTS: usize = 5;

impl Tournament {
    fn working_links(&self, now: Moment) -> impl Iterator<Item = &Link> {
        self.pending.links.iter().filter(move |link| now < link.expires_at)
    }

    pub(super) fn issue_link(
        &self,
        by: PlayerId,
        grant: Grant,
        code_hash: &str,
        now: Moment,
    ) -> Decision {
        match grant {
            Grant::Seat(entrant) => {
                self.require_official(by)?;
                self.require_movable(entrant)?;
            }
            Grant::Controls => {
                self.require_organiser(by)?;
                self.require_room_for_assistant()?;
            }
        }
        if self.working_links(now).count() >= MAX_LINKS {
            return Err(Refusal::new(
                ErrorCode::RateLimited,
                text::refusal::too_many_tournament_links(MAX_LINKS),
            ));
        }
        Ok(vec![Event::LinkIssued { code_hash: code_hash.to_owned(), grant }])
    }

    fn require_movable(&self, entrant: EntrantId) -> Result<(), Refusal> {
        if self.entrant(entrant)?.withdrawn == Some(Withdrawal::Gone) {
            return Err(conflict(text::refusal::entrant_gone()));
        }
        if self.settings.rated {
            return Err(conflict(text::refusal::rated_needs_devices()));
        }
        self.require_not_over()
    }

    fn require_room_for_assistant(&self) -> Result<(), Refusal> {
        if self.current_officials().count() > MAX_ASSISTANTS {
            return Err(conflict(text::refusal::too_many_assistants(MAX_ASSISTANTS)));
        }
        Ok(())
    }

    /// A link that would give nothing new is not used up.
    pub(super) fn judge_claim(&self, person: &Person, code_hash: &str, now: Moment) -> Decision {
        let link = self.working_links(now).find(|link| link.code_hash == code_hash);
        let link = link.ok_or_else(|| forbidden(text::refusal::tournament_link_spent()))?;
        match (link.grant, self.entrant_of(person.id)) {
            (Grant::Controls, _) if self.is_run_by(person.id) => return Ok(Vec::new()),
            (Grant::Controls, _) => self.require_room_for_assistant()?,
            (Grant::Seat(seat), Some(own)) if seat == own => return Ok(Vec::new()),
            (Grant::Seat(_), Some(own)) if self.was_paired(own) => {
                return Err(conflict(text::refusal::already_an_entrant(&self.names()[own.0])));
            }
            (Grant::Seat(seat), _) => self.require_movable(seat)?,
        }
        let mut events =
            vec![Event::Claimed { code_hash: code_hash.to_owned(), person: person.clone() }];
        if let Grant::Seat(seat) = link.grant {
            events.extend(self.excuse(None, [seat].into_iter()));
        }
        Ok(events)
    }

    pub(super) fn remove_assistant(&self, by: PlayerId, assistant: PlayerId) -> Decision {
        if by != assistant {
            self.require_organiser(by)?;
        }
        let is_assistant = self.is_run_by(assistant) && assistant != self.organiser();
        Ok(Vec::from_iter(
            is_assistant.then_some(Event::AssistantRemoved { by: Some(by), assistant }),
        ))
    }
}
