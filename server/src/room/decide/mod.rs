//! Commands become events, or a refusal that changes nothing.

mod offer;
mod play;
mod seating;

use outflank_shared::protocol::{Claim, ErrorCode, OfferKind, Reason, Status};
use outflank_shared::{Color, Square};

use super::{Context, Event, Occupant, Room};
use crate::id::{GameId, PlayerId};
use crate::person::Person;
use crate::refusal::Refusal;
use crate::text;

/// About 75 games. Past it, a room takes nothing that could make its log grow for ever; changes of
/// name go on for as long again.
const MAX_RECORDS: usize = 5000;

type Decision = crate::machine::Decision<Event>;

/// Something asked of a room. `by` is the player who asks.
#[derive(Clone, Debug)]
pub enum Command {
    /// Take the free seat.
    Sit(Person),
    /// Sit as a stranger from the quick-match queue, unless the host has left.
    Pair(Person),
    /// The host asks for the computer now.
    SeatComputer { by: PlayerId },
    /// The host stops the computer's countdown.
    KeepWaiting { by: PlayerId },
    /// The host calls off a game that still waits.
    Cancel { by: PlayerId },
    /// A spectator asks for the computer's seat.
    AskForSeat(Person),
    /// The player answers that spectator.
    AnswerSeatRequest { by: PlayerId, asker: PlayerId, answer: SeatAnswer },
    /// Make a link that moves a seat to another device.
    IssueSeatLink { by: PlayerId, code_hash: String },
    /// Use such a link.
    TakeSeat { person: Person, code_hash: String },
    /// A player has a new name or a new id. Does nothing if they have no seat here.
    Reassign { from: PlayerId, to: Person },
    /// Place a disc, in answer to the state with this `turn_id`.
    Move { by: PlayerId, square: Square, turn_id: u64 },
    /// Dropped if the position has changed since the search began.
    ComputerMove { square: Square, turn_id: u64 },
    /// Give up.
    Resign { by: PlayerId },
    /// End the wait for an opponent who has gone.
    Claim { by: PlayerId, what: Claim },
    /// Propose something to the opponent.
    Offer { by: PlayerId, what: OfferKind },
    /// Agree to the opponent's offer.
    Accept { by: PlayerId, what: OfferKind },
    /// Refuse an offer, or withdraw it.
    Decline { by: PlayerId, what: OfferKind },
    /// Note that a finished game owes nothing more.
    MarkArchived { game: GameId },
}

/// What a player says to a spectator who asks for the computer's seat.
#[derive(Clone, Copy, Debug)]
pub enum SeatAnswer {
    Agree,
    Refuse,
}

impl Room {
    pub(super) fn judge(&self, command: &Command, context: &Context) -> Decision {
        if self.records >= MAX_RECORDS {
            match command {
                Command::Offer { .. } | Command::AskForSeat(_) | Command::IssueSeatLink { .. } => {
                    return Err(Refusal::new(
                        ErrorCode::NotAllowed,
                        text::refusal::room_exhausted(),
                    ));
                }
                Command::Reassign { from, to }
                    if *from == to.id && self.records >= 2 * MAX_RECORDS =>
                {
                    return Ok(Vec::new());
                }
                _ => {}
            }
        }
        match command {
            Command::Sit(person) => self.sit(person),
            Command::Pair(person) => self.pair(person, context),
            Command::SeatComputer { by } => self.seat_computer(self.player(*by)?),
            Command::KeepWaiting { by } => self.player(*by).and_then(|_| self.keep_waiting()),
            Command::Cancel { by } => self.player(*by).and_then(|_| self.cancel(context)),
            Command::AskForSeat(person) => self.ask_for_seat(person, context),
            Command::AnswerSeatRequest { by, asker, answer } => {
                self.answer_seat_request(self.player(*by)?, *asker, *answer)
            }
            Command::IssueSeatLink { by, code_hash } => {
                self.issue_seat_link(self.player(*by)?, code_hash)
            }
            Command::TakeSeat { person, code_hash } => self.take_seat(person, code_hash, context),
            Command::Reassign { from, to } => Ok(self.reassignment(*from, to)),
            Command::Move { by, square, turn_id } => {
                self.play(self.player(*by)?, *square, *turn_id, context)
            }
            Command::ComputerMove { square, turn_id } => {
                let played = |color| self.play(color, *square, *turn_id, context).ok();
                Ok(self.computer_seat().and_then(played).unwrap_or_default())
            }
            Command::Resign { by } => self.resign(self.player(*by)?, context),
            Command::Claim { by, what } => self.claim(self.player(*by)?, *what, context),
            Command::Offer { by, what } => self.offer(self.player(*by)?, *what, context),
            Command::Accept { by, what } => self.accept(self.player(*by)?, *what, context),
            Command::Decline { by, what } => self.player(*by).and_then(|_| self.decline(*what)),
            Command::MarkArchived { game } => {
                let pending = self.unarchived.iter().find(|ended| ended.id == *game);
                Ok(pending.map(|_| Event::Archived { game: *game }).into_iter().collect())
            }
        }
    }

    fn player(&self, id: PlayerId) -> Result<Color, Refusal> {
        self.seat_of(id)
            .ok_or_else(|| Refusal::new(ErrorCode::NotAPlayer, text::refusal::no_seat()))
    }

    fn require_play(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Playing => Ok(()),
            Status::Waiting => {
                Err(Refusal::new(ErrorCode::NotPlaying, text::refusal::game_not_started()))
            }
            _ => Err(Refusal::new(ErrorCode::NotPlaying, text::refusal::game_over())),
        }
    }

    pub(super) fn computer_sits(&self, color: Color) -> Event {
        Event::Sat { color, occupant: Occupant::Computer { level: self.settings.level } }
    }

    pub(super) fn ending(&self, winner: Option<Color>, reason: Reason, context: &Context) -> Event {
        Event::Ended { winner, reason, left: self.running_time(context) }
    }
}
