//! What happens by itself. Timers are data: the room says when, and somebody else waits.

use outflank_shared::protocol::{Opponent, Reason, Status};
use outflank_shared::{Color, Goal, Level, Position};

use super::{Context, Event, Occupant, Room, Timing};
use crate::person::Whereabouts;
use crate::time::{Moment, Span};

/// How long an untimed game waits for a move, and a link for a friend.
const PATIENCE: Span = Span::days(7);

/// A stranger who asked for a quick match and left is not coming back.
const QUICK_MATCH_PATIENCE: Span = Span::hours(1);

/// The computer's pause never takes more than one part in this many of its clock.
const PAUSE_SHARE_OF_CLOCK: u64 = 100;

#[derive(Clone, Copy)]
pub(super) enum Timer {
    SeatComputer(Color),
    End { winner: Option<Color>, reason: Reason },
}

/// A position in which the computer is to move.
#[derive(Clone, Copy, Debug)]
pub struct ComputerTurn {
    pub turn_id: u64,
    pub position: Position,
    pub goal: Goal,
    pub level: Level,
    /// Its time when the turn began and its increment, if the clocks run.
    pub clock: Option<(Span, Span)>,
    /// The move is not played before this moment.
    pub not_before: Moment,
}

impl Room {
    pub(super) fn fire(&self, timer: Timer, context: &Context) -> Event {
        match timer {
            Timer::SeatComputer(color) => self.computer_sits(color),
            Timer::End { winner, reason } => self.ending(winner, reason, context),
        }
    }

    pub(super) fn next_timer(&self, context: &Context) -> Option<(Moment, Timer)> {
        const ABORT: Timer = Timer::End { winner: None, reason: Reason::Aborted };
        if let Some(free) = self.free_seat() {
            let quick = self.settings.quick_match && self.opponent == Opponent::Either;
            let patience = if quick { QUICK_MATCH_PATIENCE } else { PATIENCE };
            return Some(match self.computer_sits_at(context) {
                Some(at) => (at, Timer::SeatComputer(free)),
                None => (context.after(self.changed_at, patience), ABORT),
            });
        }
        let waiting = !self.current.game.turn().filter(|_| self.status() == Status::Playing)?;
        let lose = |reason| Timer::End { winner: Some(waiting), reason };
        let neglected_at = context.after(self.current.turn_started_at, PATIENCE);
        Some(match (self.flag_falls_at(context), self.aborts_at(context)) {
            (Some(at), _) => (at, lose(Reason::Timeout)),
            (None, Some(at)) => (at, ABORT),
            _ if self.has_begun() => (neglected_at, lose(Reason::Abandoned)),
            _ => (neglected_at, ABORT),
        })
    }

    /// When the computer takes the free seat. Never while the host is away: on a phone, sending
    /// the link means leaving the page.
    pub fn computer_sits_at(&self, context: &Context) -> Option<Moment> {
        let host = !self.free_seat().filter(|_| self.opponent == Opponent::Either)?;
        let Whereabouts::Here { since, .. } = context.players[host] else { return None };
        let grace = self.settings.wait.min(context.timing.return_grace);
        Some(context.after(self.opened_at, self.settings.wait).max(context.after(since, grace)))
    }

    /// When a timed game is called off for want of a first move.
    pub(super) fn aborts_at(&self, context: &Context) -> Option<Moment> {
        let applies = self.policy().is_timed() && self.status() == Status::Playing;
        (applies && !self.has_begun())
            .then(|| context.after(self.current.turn_started_at, context.timing.first_move))
    }

    /// The person who has gone while the other waits, and when their game can be claimed.
    pub fn claimable(&self, context: &Context) -> Option<(Color, Moment)> {
        let started_at = self.current.started_at.filter(|_| self.status() == Status::Playing)?;
        let absent = !context.players.find(|player| player.is_here())?;
        let both_people = self.computer_seat().is_none();
        let since = context.players[absent].away_since().filter(|_| both_people)?;
        let Timing { claim_timed, claim_untimed, .. } = *context.timing;
        let wait = if self.policy().is_timed() { claim_timed } else { claim_untimed };
        Some((absent, context.after(since.max(started_at), wait)))
    }

    pub fn computer_turn(&self, timing: &Timing) -> Option<ComputerTurn> {
        let mover = self.current.game.turn().filter(|_| self.status() == Status::Playing)?;
        let Some(Occupant::Computer { level }) = self.seats[mover] else { return None };
        let clock = self.running().map(|_| (self.current.left[mover], self.increment()));
        let position = *self.current.game.position();
        // More choice takes longer, as it would for a person.
        let choice = u64::from(position.legal_moves().len().min(10));
        let natural = timing.computer_pause + timing.computer_pause * choice / 10;
        let pause = clock.map_or(natural, |(left, _)| natural.min(left / PAUSE_SHARE_OF_CLOCK));
        Some(ComputerTurn {
            turn_id: self.turn_id,
            position,
            goal: self.settings.variant.goal,
            level,
            clock,
            not_before: self.current.turn_started_at + pause,
        })
    }
}
