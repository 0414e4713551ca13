//! Commands become events, or a refusal that changes nothing.

mod devices;
mod identity;
mod offer;
mod play;
mod seating;

pub use devices::seat_link_spent;
use outflank_shared::protocol::{Claim, ErrorCode, OfferKind, Reason, Status};
use outflank_shared::{Color, Square};

use super::{Context, Event, Notice, Occupant, Room};
use crate::id::{GameId, PlayerId, RoomId};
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
    /// The host of a quick match has been paired in another room. Does nothing unless this waits.
    PairedElsewhere(RoomId),
    /// The host asks for the computer now.
    SeatComputer { by: PlayerId },
    /// The host stops the computer's countdown.
    KeepWaiting { by: PlayerId },
    /// The host calls off a game that still waits, or a player one that waits for their opponent.
    Cancel { by: PlayerId },
    /// A spectator asks for the computer's seat.
    AskForSeat(Person),
    /// They take that back.
    WithdrawSeatRequest { by: PlayerId },
    /// The player answers that spectator.
    AnswerSeatRequest { by: PlayerId, asker: PlayerId, answer: SeatAnswer },
    /// Make a link that moves a seat to another device.
    IssueSeatLink { by: PlayerId, code_hash: String },
    /// Make a link for a second device, which a rated room allows too.
    IssueDeviceLink { by: PlayerId, code_hash: String },
    /// Use up a link for a device that will play as `player`, and on which `signed_in` is.
    LinkDevice { player: PlayerId, signed_in: Option<PlayerId>, code_hash: String },
    /// Use a link to move its seat to somebody else.
    TakeSeat { person: Person, code_hash: String },
    /// A player has a new name or a new id. Does nothing if they have no seat here.
    Reassign { from: PlayerId, to: Person },
    /// A player is deleting their account.
    Forget(PlayerId),
    /// A player has been banned.
    Expel(PlayerId),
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
    /// Note that a notice has been handed over.
    MarkGiven(Notice),
    /// The organiser of its tournament ends the game, if it is still in play.
    Stop(Option<Verdict>),
    /// Note that its tournament knows the result.
    MarkReported,
}

/// The result that an organiser gives a game in play.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    /// `None` for a draw.
    pub winner: Option<Color>,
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
                Command::Offer { .. }
                | Command::AskForSeat(_)
                | Command::IssueSeatLink { .. }
                | Command::IssueDeviceLink { .. } => {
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
            Command::Sit(person) => self.sit(person, context),
            Command::Pair(person) => self.pair(person, context),
            Command::PairedElsewhere(room) => Ok(self.paired_elsewhere(*room)),
            Command::SeatComputer { by } => self.seat_computer(self.player(*by)?),
            Command::KeepWaiting { by } => self.player(*by).and_then(|_| self.keep_waiting()),
            Command::Cancel { by } => self.cancel(self.player(*by)?, context),
            Command::AskForSeat(person) => self.ask_for_seat(person, context),
            Command::WithdrawSeatRequest { by } => Ok(self.withdraw_seat_request(*by)),
            Command::AnswerSeatRequest { by, asker, answer } => {
                self.answer_seat_request(self.player(*by)?, *asker, *answer)
            }
            Command::IssueSeatLink { by, code_hash } => {
                self.issue_seat_link(self.player(*by)?, code_hash, context)
            }
            Command::IssueDeviceLink { by, code_hash } => {
                self.issue_device_link(self.player(*by)?, code_hash, context)
            }
            Command::LinkDevice { player, signed_in, code_hash } => {
                self.link_device(*player, *signed_in, code_hash, context)
            }
            Command::TakeSeat { person, code_hash } => self.take_seat(person, code_hash, context),
            Command::Reassign { from, to } => Ok(self.reassignment(*from, to)),
            Command::Forget(player) => Ok(self.forget(*player, context)),
            Command::Expel(player) => Ok(self.withdrawal(*player, context)),
            Command::Stop(verdict) => Ok(self.stop(*verdict, context)),
            Command::MarkReported => {
                Ok(Vec::from_iter(self.owed_report().map(|_| Event::Reported)))
            }
            Command::MarkGiven(notice) => Ok(self.notice_given(*notice)),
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
        Event::Ended {
            winner,
            reason,
            left: self.running_time(context),
            abort: None,
            moved_to: None,
        }
    }
}
