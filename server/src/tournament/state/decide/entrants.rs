//! Who takes part.

use std::collections::HashSet;

use outflank_shared::protocol::{ErrorCode, System, Withdrawal};

use super::{Decision, bad_request, conflict, forbidden};
use crate::id::PlayerId;
use crate::person::Person;
use crate::refusal::Refusal;
use crate::text;
use crate::tournament::state::{Entrant, EntrantId, Event, Settings, Tournament};

/// With those who have come and gone again.
const MAX_EVER_ENTERED: usize = 2000;

/// An `.ELO` file has six digits for it.
const MAX_FEDERATION_NUMBER: u32 = 999_999;

/// What is `None` stays as it is.
#[derive(Clone, Debug, Default)]
pub struct Edit {
    pub name: Option<String>,
    pub number: Option<Option<u32>>,
    pub withdrawn: Option<bool>,
}

pub fn no_such_entrant() -> Refusal {
    Refusal::new(ErrorCode::NotFound, text::refusal::no_such_entrant())
}

impl Tournament {
    pub(super) fn entrant(&self, id: EntrantId) -> Result<&Entrant, Refusal> {
        self.entrants.get(id.0).ok_or_else(no_such_entrant)
    }

    pub(super) fn join(&self, person: &Person) -> Decision {
        let known = self.entrant_of(person.id);
        let is_listed = known.is_some_and(|id| self.listed().contains(&id));
        let is_gone =
            known.is_some_and(|id| self.entrants[id.0].withdrawn == Some(Withdrawal::Gone));
        if let Some(id) = known.filter(|_| is_listed || is_gone) {
            return match self.entrants[id.0].withdrawn {
                Some(Withdrawal::Removed | Withdrawal::Gone) => {
                    Err(forbidden(text::refusal::removed_by_organiser()))
                }
                _ => self.bring_back(None, id),
            };
        }
        self.require_not_over()?;
        if !self.settings.entry_open && !self.is_run_by(person.id) {
            return Err(forbidden(text::refusal::entry_closed()));
        }
        self.require_may_play(person)?;
        self.require_room_for(1)?;
        let entrant =
            Entrant { person: Some(person.clone()), ..Entrant::named(person.name.clone(), None) };
        Ok(vec![match known {
            Some(entrant) => Event::Returned { by: None, entrant },
            None => Event::Entered { by: None, entrant },
        }])
    }

    fn require_may_play(&self, person: &Person) -> Result<(), Refusal> {
        match self.settings.rated {
            true if person.bot => Err(forbidden(text::refusal::bots_not_rated())),
            true if !person.account => Err(Refusal::new(
                ErrorCode::Unauthorized,
                text::refusal::tournament_needs_account(),
            )),
            _ => Ok(()),
        }
    }

    pub fn require_room_for(&self, newcomers: usize) -> Result<(), Refusal> {
        let limit = self.settings.system.max_entrants();
        if self.listed().len() + newcomers > limit
            || self.entrants.len() + newcomers > MAX_EVER_ENTERED
        {
            return Err(conflict(text::refusal::tournament_full(limit)));
        }
        Ok(())
    }

    pub fn next_entrant(&self) -> EntrantId {
        EntrantId(self.entrants.len())
    }

    pub(super) fn add(&self, by: PlayerId, first: EntrantId, entrants: &[Entrant]) -> Decision {
        self.require_official(by)?;
        if first != self.next_entrant() {
            return Err(Refusal::new(ErrorCode::Stale, text::refusal::tournament_changed()));
        }
        self.require_not_over()?;
        if self.settings.rated {
            return Err(conflict(text::refusal::rated_needs_devices()));
        }
        self.require_room_for(entrants.len())?;
        self.check_numbers(None, entrants.iter().filter_map(|entrant| entrant.number))?;
        Ok(entrants
            .iter()
            .map(|entrant| Event::Entered { by: Some(by), entrant: entrant.clone() })
            .collect())
    }

    fn check_numbers(
        &self,
        owner: Option<EntrantId>,
        numbers: impl IntoIterator<Item = u32>,
    ) -> Result<(), Refusal> {
        let others = self.listed().into_iter().filter(|&id| Some(id) != owner);
        let mut taken: HashSet<_> = others.filter_map(|id| self.entrants[id.0].number).collect();
        for number in numbers {
            if !(1..=MAX_FEDERATION_NUMBER).contains(&number) {
                return Err(bad_request(text::refusal::federation_number_invalid(
                    MAX_FEDERATION_NUMBER,
                )));
            }
            if !taken.insert(number) {
                return Err(conflict(text::refusal::federation_number_taken(number)));
            }
        }
        Ok(())
    }

    pub(super) fn edit(&self, by: PlayerId, id: EntrantId, changes: &Edit) -> Decision {
        self.require_official(by)?;
        let entrant = self.entrant(id)?;
        if entrant.person.as_ref().is_some_and(Person::is_deleted) {
            return Err(conflict(text::refusal::entrant_gone()));
        }
        let name = changes.name.as_ref().unwrap_or(&entrant.name);
        let number = changes.number.unwrap_or(entrant.number);

        self.check_numbers(Some(id), changes.number.flatten())?;
        let mut events = match changes.withdrawn {
            Some(true) => self.withdraw(by, id)?,
            Some(false) => self.bring_back(Some(by), id)?,
            None => Vec::new(),
        };
        if (name, number) != (&entrant.name, entrant.number) {
            events.push(Event::Edited { by, entrant: id, name: name.clone(), number });
        }
        Ok(events)
    }

    pub(super) fn withdraw(&self, by: PlayerId, id: EntrantId) -> Decision {
        let entrant = self.entrant(id)?;
        let is_own = entrant.player() == Some(by);
        if !is_own {
            self.require_official(by)?;
        }
        let why = match entrant.withdrawn {
            // Someone who left by themselves could otherwise come back.
            None | Some(Withdrawal::Left | Withdrawal::NoShow) if !is_own => Withdrawal::Removed,
            None => Withdrawal::Left,
            Some(_) => return Ok(Vec::new()),
        };
        self.require_not_over()?;
        Ok(vec![Event::Withdrew { by: (!is_own).then_some(by), entrant: id, why }])
    }

    fn bring_back(&self, by: Option<PlayerId>, id: EntrantId) -> Decision {
        let entrant = self.entrant(id)?;
        if entrant.withdrawn.is_none() {
            return Ok(Vec::new());
        }
        // A round robin may be over only for want of this player.
        if self.is_ended || by.is_none() || self.settings.system != System::RoundRobin {
            self.require_not_over()?;
        }
        if entrant.withdrawn == Some(Withdrawal::Gone) {
            return Err(conflict(text::refusal::entrant_gone()));
        }
        if !self.listed().contains(&id) {
            self.require_room_for(1)?;
        }
        Ok(vec![Event::Returned { by, entrant: id }])
    }

    /// Brings back those of these entrants who were left out for a missed first move.
    pub(super) fn excuse(
        &self,
        by: Option<PlayerId>,
        entrants: impl Iterator<Item = EntrantId>,
    ) -> impl Iterator<Item = Event> {
        let absent =
            entrants.filter(|id| self.entrants[id.0].withdrawn == Some(Withdrawal::NoShow));
        absent.map(move |entrant| Event::Returned { by, entrant })
    }

    pub(super) fn reassignment(&self, from: PlayerId, to: &Person) -> Vec<Event> {
        let entrants = self.entrants.iter().filter_map(|entrant| entrant.person.as_ref());
        let mut people = entrants.chain(self.officials.iter().map(|official| &official.person));
        if !people.any(|person| person.id == from && person != to) {
            return Vec::new();
        }
        let departure = self.departure(from).filter(|_| self.settings.rated && to.bot);
        departure.into_iter().chain([Event::Reassigned { from, to: to.clone() }]).collect()
    }

    pub(super) fn forget(&self, player: PlayerId) -> Vec<Event> {
        let mut events = Vec::from_iter(self.departure(player));
        events.extend(self.reassignment(player, &Person::deleted(player)));
        let is_last_official =
            self.is_run_by(player) && self.current_officials().all(|it| it.id == player);
        events.extend((is_last_official && !self.is_over()).then_some(Event::Ended { by: None }));
        events
    }

    /// What a banned player has named leaves the public list.
    pub(super) fn expel(&self, player: PlayerId) -> Vec<Event> {
        let mut events = Vec::from_iter(self.departure(player));
        if self.settings.public && self.organiser() == player {
            events.push(Event::Adjusted {
                by: None,
                settings: Settings { public: false, ..self.settings.clone() },
            });
        }
        events
    }

    fn departure(&self, player: PlayerId) -> Option<Event> {
        let entrant = self.entrant_of(player).filter(|_| !self.is_over())?;
        let is_news = self.entrants[entrant.0].withdrawn != Some(Withdrawal::Gone);
        is_news.then_some(Event::Withdrew { by: None, entrant, why: Withdrawal::Gone })
    }
}
