//! Commands become events, or a refusal that changes nothing.

mod entrants;
mod links;
mod rounds;
mod settings;

pub use entrants::{Edit, no_such_entrant};
use outflank_shared::protocol::{BoardResult, ErrorCode};
pub use rounds::{NewRound, no_such_round};
pub use settings::Adjustment;

use super::{Entrant, EntrantId, Event, Grant, Tournament};
use crate::id::PlayerId;
use crate::person::Person;
use crate::refusal::Refusal;
use crate::room::Report;
use crate::text::{self, Keyed};
use crate::time::Moment;

/// Past this, players can no longer join or return. Changes of name go on for as long again, and then
/// what officials do, so that nobody else can use up their share.
const MAX_RECORDS: usize = 20_000;

type Decision = crate::machine::Decision<Event>;

/// Something asked of a tournament. `by` is the player who asks.
#[derive(Clone, Debug)]
pub enum Command {
    Adjust {
        by: PlayerId,
        changes: Adjustment,
    },
    /// Enter, or return.
    Join(Person),
    /// Enter people who have no device. It is stale unless the first of them gets this id.
    Add {
        by: PlayerId,
        first: EntrantId,
        entrants: Vec<Entrant>,
    },
    Edit {
        by: PlayerId,
        entrant: EntrantId,
        changes: Edit,
    },
    Withdraw {
        by: PlayerId,
        entrant: EntrantId,
    },
    IssueLink {
        by: PlayerId,
        grant: Grant,
        code_hash: String,
    },
    Claim {
        person: Person,
        code_hash: String,
    },
    RemoveAssistant {
        by: PlayerId,
        assistant: PlayerId,
    },
    StartRound(NewRound),
    /// The round that was due at this version has no pairing.
    Stall {
        version: u64,
    },
    /// Whoever asks has seen that none of its rooms has begun.
    TakeBack {
        by: PlayerId,
        round: u32,
    },
    /// Enter or correct a result, or clear it.
    Score {
        by: PlayerId,
        round: u32,
        board: u32,
        result: Option<BoardResult>,
    },
    /// A room has ended. Does nothing if that is known, or the round was taken back.
    Report(Report),
    /// A player has a new name or a new id.
    Reassign {
        from: PlayerId,
        to: Person,
    },
    /// A player is deleting their account.
    Forget(PlayerId),
    /// A player has been banned.
    Expel(PlayerId),
    /// Note that the errand of this number has been run.
    MarkRun(usize),
}

fn conflict(why: Keyed) -> Refusal {
    Refusal::new(ErrorCode::Conflict, why)
}

fn bad_request(why: Keyed) -> Refusal {
    Refusal::new(ErrorCode::BadRequest, why)
}

fn forbidden(why: Keyed) -> Refusal {
    Refusal::new(ErrorCode::Forbidden, why)
}

impl Tournament {
    pub(super) fn judge(&self, command: &Command, now: Moment) -> Decision {
        let records = self.pending.records;
        match command {
            Command::Report(report) => Ok(self.report(report)),
            Command::Forget(player) => Ok(self.forget(*player)),
            Command::Expel(player) => Ok(self.expel(*player)),
            Command::Reassign { from, to } if *from == to.id && records >= 2 * MAX_RECORDS => {
                Ok(Vec::new())
            }
            Command::Reassign { from, to } => Ok(self.reassignment(*from, to)),
            Command::Stall { version } => {
                Ok(Vec::from_iter((*version == self.version).then_some(Event::Stalled)))
            }
            Command::MarkRun(number) => {
                let is_next =
                    *number == self.pending.errands_run && !self.pending.errands.is_empty();
                Ok(Vec::from_iter(is_next.then_some(Event::ErrandRun)))
            }
            Command::StartRound(round) => self.start_round(round),
            Command::Join(_) if records >= MAX_RECORDS => {
                Err(conflict(text::refusal::tournament_exhausted()))
            }
            _ if records >= 3 * MAX_RECORDS => Err(conflict(text::refusal::tournament_exhausted())),
            Command::Score { by, round, board, result } => {
                self.judge_score(*by, *round, *board, *result)
            }
            Command::Adjust { by, changes } => self.judge_adjustment(*by, changes),
            Command::Join(person) => self.join(person),
            Command::Add { by, first, entrants } => self.add(*by, *first, entrants),
            Command::Edit { by, entrant, changes } => self.edit(*by, *entrant, changes),
            Command::Withdraw { by, entrant } => self.withdraw(*by, *entrant),
            Command::IssueLink { by, grant, code_hash } => {
                self.issue_link(*by, *grant, code_hash, now)
            }
            Command::Claim { person, code_hash } => self.judge_claim(person, code_hash, now),
            Command::RemoveAssistant { by, assistant } => self.remove_assistant(*by, *assistant),
            Command::TakeBack { by, round } => self.take_back(*by, *round),
        }
    }

    pub fn require_official(&self, player: PlayerId) -> Result<(), Refusal> {
        self.is_run_by(player)
            .then_some(())
            .ok_or_else(|| forbidden(text::refusal::officials_only()))
    }

    fn require_organiser(&self, player: PlayerId) -> Result<(), Refusal> {
        (self.organiser() == player)
            .then_some(())
            .ok_or_else(|| forbidden(text::refusal::organiser_only()))
    }

    fn require_not_over(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(conflict(text::refusal::tournament_over())) } else { Ok(()) }
    }
}
