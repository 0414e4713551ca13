//! A tournament as a pure state machine: no sockets, no storage, no reading of time or randomness.

mod apply;
mod changes;
mod decide;
mod errands;
mod pairing;
mod people;
mod record;
mod standings;
mod summary;
#[cfg(test)]
mod tests;
mod timers;
mod view;

use std::collections::{HashSet, VecDeque};

use changes::Change;
pub use decide::{Adjustment, Command, Edit, NewRound, no_such_entrant, no_such_round};
pub use errands::{Debt, Errand, NewGame};
use outflank_shared::Square;
use outflank_shared::protocol::{System, TournamentStatus};
pub use record::{Board, Entrant, EntrantId, Event, Grant, Settings};
use serde::{Deserialize, Serialize};
pub use summary::Summary;
pub use timers::{PUBLIC_LIST, UNFINISHED_KEPT_FOR};

use crate::database::Versioned;
use crate::id::{PlayerId, TournamentId};
use crate::machine::{CorruptLog, Decision, Machine, Record};
use crate::person::Person;
use crate::time::Moment;

/// One that has ended is stored in this form for good: add fields, and never change one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament {
    id: TournamentId,
    settings: Settings,
    /// On the calendar.
    created_at: Moment,
    /// The same moment on the site's clock, as all others are.
    opened_at: Moment,
    changed_at: Moment,
    /// Rises with every record. It follows the time, so it does not repeat if a log loses its end.
    version: u64,
    /// The organiser first, then everyone who is or was an assistant.
    officials: Vec<Official>,
    /// Nobody is ever taken out, since an id is a place in this list.
    entrants: Vec<Entrant>,
    rounds: Vec<Round>,
    /// Those who were there for the first round, for whom a round robin's table is drawn.
    founders: Vec<EntrantId>,
    /// A round robin's takes long to count, so it is kept.
    planned_rounds: usize,
    is_ended: bool,
    changes: VecDeque<Change>,
    #[serde(skip)]
    pending: Pending,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Round {
    boards: Vec<Board>,
    opening: Vec<Square>,
    /// On the calendar.
    paired_at: Moment,
    /// Those who had withdrawn by then.
    left_out: Vec<EntrantId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Official {
    person: Person,
    is_current: bool,
}

/// What matters only while the tournament has a log.
#[derive(Clone, Debug, Default)]
struct Pending {
    records: usize,
    /// When the pause before the next round began. `None` leaves that round to the organiser.
    paused_at: Option<Moment>,
    /// Whether that is for want of a pairing, which one more player may mend.
    is_stalled: bool,
    links: Vec<Link>,
    errands: VecDeque<Errand>,
    errands_run: usize,
}

#[derive(Clone, Debug)]
struct Link {
    code_hash: String,
    grant: Grant,
    expires_at: Moment,
}

impl Versioned for Tournament {
    const FORMAT: u32 = 1;
}

impl Machine for Tournament {
    type Id = TournamentId;
    type Command = Command;
    type Event = Event;
    /// The time now.
    type Context<'a> = Moment;
    type Debt = Debt;
    type Summary = Summary;

    const SUMMARY_FORMAT: u32 = Summary::FORMAT;

    fn open(id: TournamentId, first: &Record<Event>) -> Result<Self, CorruptLog> {
        Self::from_first_record(id, first)
    }

    fn apply(&mut self, record: &Record<Event>) -> Result<(), CorruptLog> {
        self.apply_record(record)
    }

    fn decide(&self, command: &Command, now: &Moment) -> Decision<Event> {
        self.judge(command, *now)
    }

    fn next_deadline(&self, _: &Moment) -> Option<Moment> {
        self.given_up_at()
    }

    fn due(&self, now: &Moment) -> Vec<Event> {
        Vec::from_iter(self.given_up_at().filter(|at| at <= now).map(|_| Event::Ended { by: None }))
    }

    fn changed_at(&self) -> Moment {
        self.changed_at
    }

    fn next_debt(&self) -> Option<(usize, Debt)> {
        self.oldest_debt().map(|debt| (debt.number, debt))
    }

    /// Nothing is shown that an errand has yet to make true.
    fn is_awaited(_: &Debt) -> bool {
        false
    }

    fn receipt(debt: &Debt) -> Command {
        Command::MarkRun(debt.number)
    }

    fn summary(&self) -> Summary {
        Summary::of(self)
    }
}

impl Tournament {
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The round of this number, counted from 1.
    pub fn round(&self, number: u32) -> Option<&[Board]> {
        self.rounds.get((number as usize).checked_sub(1)?).map(|round| round.boards.as_slice())
    }

    /// The number of the latest round; 0 before the first.
    pub fn latest_round(&self) -> u32 {
        self.rounds.len() as u32
    }

    pub fn organiser(&self) -> PlayerId {
        self.officials[0].person.id
    }

    pub fn status(&self) -> TournamentStatus {
        let has_had_all = self.rounds.len() >= self.planned_rounds && self.games_in_play() == 0;
        match (self.rounds.is_empty(), self.is_ended) {
            (true, false) => TournamentStatus::Waiting,
            (true, true) => TournamentStatus::CalledOff,
            (false, is_ended) if is_ended || has_had_all => TournamentStatus::Finished,
            _ => TournamentStatus::Playing,
        }
    }

    fn is_over(&self) -> bool {
        !matches!(self.status(), TournamentStatus::Waiting | TournamentStatus::Playing)
    }

    fn latest_boards(&self) -> &[Board] {
        self.rounds.last().map_or(&[], |round| &round.boards)
    }

    /// Those of every round, oldest first.
    fn boards(&self) -> impl DoubleEndedIterator<Item = &Board> {
        self.rounds.iter().flat_map(|round| &round.boards)
    }

    fn was_paired(&self, entrant: EntrantId) -> bool {
        self.boards().flat_map(Board::entrants).any(|id| id == entrant)
    }

    /// The time of the last change, on the calendar.
    fn changed_on(&self) -> Moment {
        self.created_at + self.changed_at.since(self.opened_at)
    }

    fn games_in_play(&self) -> usize {
        self.latest_boards().iter().filter(|board| board.awaits_result()).count()
    }

    /// The rounds that it has had or will have.
    fn total_rounds(&self) -> usize {
        if self.is_ended && !self.rounds.is_empty() {
            self.rounds.len()
        } else {
            self.planned_rounds
        }
    }

    fn plan_rounds(&mut self) {
        let most = self.settings.rounds.map_or(usize::MAX, |rounds| rounds as usize);
        self.planned_rounds = match self.settings.system {
            System::RoundRobin => most.min(self.rounds.len() + self.round_robin_rounds_left()),
            _ => most,
        };
    }

    fn entrant_ids(&self) -> impl Iterator<Item = EntrantId> + use<> {
        (0..self.entrants.len()).map(EntrantId)
    }

    /// Those who will be paired.
    fn active(&self) -> Vec<EntrantId> {
        self.entrant_ids().filter(|id| self.entrants[id.0].withdrawn.is_none()).collect()
    }

    /// Those who are shown: all but whoever withdrew before being paired.
    fn listed(&self) -> Vec<EntrantId> {
        let paired: HashSet<_> = self.boards().flat_map(Board::entrants).collect();
        let is_listed =
            |id: &EntrantId| self.entrants[id.0].withdrawn.is_none() || paired.contains(id);
        self.entrant_ids().filter(is_listed).collect()
    }

    pub fn entrant_of(&self, player: PlayerId) -> Option<EntrantId> {
        self.entrants.iter().position(|entrant| entrant.player() == Some(player)).map(EntrantId)
    }

    fn current_officials(&self) -> impl Iterator<Item = &Person> {
        self.officials
            .iter()
            .filter(|official| official.is_current)
            .map(|official| &official.person)
    }

    fn is_run_by(&self, player: PlayerId) -> bool {
        self.current_officials().any(|person| person.id == player)
    }
}
