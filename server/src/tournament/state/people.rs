//! Applying the events that concern entrants, and the players behind them.

use outflank_shared::protocol::{Changed, Withdrawal};

use super::apply::{Applied, impossible};
use super::changes::What;
use super::{Entrant, EntrantId, Grant, Official, Tournament};
use crate::id::PlayerId;
use crate::machine::CorruptLog;
use crate::person::Person;

impl Tournament {
    pub(super) fn entrant_mut(&mut self, id: EntrantId) -> Result<&mut Entrant, CorruptLog> {
        self.entrants.get_mut(id.0).ok_or_else(|| impossible("names an unknown entrant"))
    }

    /// What happens to someone who has yet to play concerns nobody else.
    fn list_if_paired(
        &mut self,
        by: Option<PlayerId>,
        entrant: EntrantId,
        what: impl FnOnce(String) -> Changed,
    ) {
        if self.was_paired(entrant) {
            self.list_change(by, what(entrant.to_string()));
        }
    }

    pub(super) fn enter(&mut self, by: Option<PlayerId>, entrant: &Entrant) {
        let id = self.next_entrant();
        self.entrants.push(Entrant { named_at: self.version, ..entrant.clone() });
        if !self.rounds.is_empty() {
            self.list_change(by, Changed::Entered { entrant: id.to_string() });
        }
        self.end_stall();
    }

    pub(super) fn leave_out(
        &mut self,
        by: Option<PlayerId>,
        id: EntrantId,
        why: Withdrawal,
    ) -> Applied {
        self.entrant_mut(id)?.withdrawn = Some(why);
        self.list_if_paired(by, id, |entrant| Changed::Withdrew { entrant, why });
        Ok(())
    }

    pub(super) fn take_in(&mut self, by: Option<PlayerId>, id: EntrantId) -> Applied {
        self.entrant_mut(id)?.withdrawn = None;
        self.list_if_paired(by, id, |entrant| Changed::Returned { entrant });
        self.end_stall();
        Ok(())
    }

    fn end_stall(&mut self) {
        if std::mem::take(&mut self.pending.is_stalled) {
            self.pending.paused_at = Some(self.changed_at);
        }
    }

    pub(super) fn apply_edit(
        &mut self,
        by: PlayerId,
        id: EntrantId,
        name: &str,
        number: Option<u32>,
    ) -> Applied {
        let entrant = self.entrant_mut(id)?;
        entrant.number = number;
        entrant.is_labelled |= entrant.name != name;
        self.rename(Some(by), id, name);
        Ok(())
    }

    fn rename(&mut self, by: Option<PlayerId>, id: EntrantId, name: &str) {
        let entrant = &mut self.entrants[id.0];
        if entrant.name != name {
            name.clone_into(&mut entrant.name);
            entrant.named_at = self.version;
            if by.is_some() || !self.is_over() {
                self.list_if_paired(by, id, |entrant| Changed::Renamed { entrant });
            }
        }
    }

    pub(super) fn reassign(&mut self, from: PlayerId, to: &Person) -> Applied {
        let other = self.entrant_of(to.id).filter(|_| from != to.id);
        match (self.entrant_of(from), other) {
            (Some(own), Some(other)) if self.was_paired(other) || !self.was_paired(own) => {
                self.drop_twin(own, other)?
            }
            (Some(own), other) => {
                other.map_or(Ok(()), |other| self.drop_twin(other, own))?;
                self.follow(own, to);
            }
            (None, _) => {}
        }
        for official in self.officials.iter_mut().filter(|it| it.person.id == from) {
            official.person = to.clone();
            official.is_current &= !to.is_deleted();
        }
        self.reassign_changes(from, to.id);
        Ok(())
    }

    fn follow(&mut self, id: EntrantId, person: &Person) {
        let entrant = &mut self.entrants[id.0];
        let has_new_name =
            entrant.person.replace(person.clone()).is_some_and(|was| was.name != person.name);
        if person.is_deleted() {
            let entrants = (0..).map(EntrantId).zip(&mut self.entrants);
            for (_, entrant) in
                entrants.filter(|(own, entrant)| *own == id || entrant.same_as == Some(id))
            {
                entrant.name.clone_from(&person.name);
                entrant.number = None;
            }
        } else if has_new_name && !entrant.is_labelled {
            self.rename(None, id, &person.name);
        }
    }

    /// One person has entered twice, and goes on as `kept`.
    fn drop_twin(&mut self, twin: EntrantId, kept: EntrantId) -> Applied {
        self.leave_out(None, twin, Withdrawal::Gone)?;
        self.entrants[twin.0].person = None;
        self.entrants[twin.0].same_as = Some(twin);
        self.entrants
            .iter_mut()
            .filter(|it| it.same_as == Some(twin))
            .for_each(|it| it.same_as = Some(kept));
        Ok(())
    }

    pub(super) fn claim(&mut self, code_hash: &str, person: &Person) -> Applied {
        let place = self.pending.links.iter().position(|link| link.code_hash == code_hash);
        let link =
            self.pending.links.remove(place.ok_or_else(|| impossible("uses an unknown link"))?);
        let Grant::Seat(seat) = link.grant else {
            self.officials.push(Official { person: person.clone(), is_current: true });
            self.list_change(None, What::AssistantAdded(person.id));
            return Ok(());
        };
        // They may have joined by mistake on the new device, and not have played.
        self.entrant_of(person.id).map_or(Ok(()), |twin| self.drop_twin(twin, seat))?;
        self.pending.links.retain(|other| other.grant != link.grant);
        if let Some(before) = self.entrant_mut(seat)?.person.replace(person.clone()) {
            self.owe_seat(seat, before.id);
        }
        self.list_if_paired(None, seat, |entrant| Changed::NewDevice { entrant });
        Ok(())
    }
}
