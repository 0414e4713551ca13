//! What happens by itself. Timers are data: the room says when, and somebody else waits.

use outflank_shared::protocol::{AbortCause, Opponent, Reason, Status};
use outflank_shared::{Color, Goal, Level, Position};

use super::{Context, Event, NoticeKind, Occupant, Room, Timing};
use crate::person::Whereabouts;
use crate::time::{Moment, Span};

/// How long an untimed game waits for a move, and a link for a friend.
const PATIENCE: Span = Span::days(7);

/// A stranger who asked for a quick match and left is not coming back.
const QUICK_MATCH_PATIENCE: Span = Span::hours(1);

/// The computer's pause never takes more than one part in this many of its clock.
const PAUSE_SHARE_OF_CLOCK: u64 = 100;

/// The share of a slow move's time after which its player is warned.
const WARN_AFTER: f64 = 0.8;

#[derive(Clone, Copy)]
pub(super) enum Timer {
    Warn(Color),
    SeatComputer(Color),
    DropSeatRequest,
    Lose(Color, Reason),
    Abort(AbortCause, Color),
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
            Timer::Warn(color) => Event::NoticeOwed { color, what: NoticeKind::LowTime },
            Timer::DropSeatRequest => Event::OfferDropped,
            Timer::Lose(loser, reason) => self.ending(Some(!loser), reason, context),
            Timer::Abort(cause, side) => Event::aborted(cause, side),
        }
    }

    pub(super) fn next_timer(&self, context: &Context) -> Option<(Moment, Timer)> {
        let request = self.seat_request_lapses_at(context).map(|at| (at, Timer::DropSeatRequest));
        self.game_timer(context).into_iter().chain(request).min_by_key(|&(at, _)| at)
    }

    /// What next happens to the game, if nobody does anything.
    pub(super) fn game_timer(&self, context: &Context) -> Option<(Moment, Timer)> {
        if let Some(free) = self.free_seat() {
            let quick = self.settings.quick_match && self.opponent == Opponent::Either;
            let patience = if quick { QUICK_MATCH_PATIENCE } else { PATIENCE };
            let given_up_at = context.after(self.changed_at, patience);
            return Some(match self.computer_sits_at(context) {
                Some(at) => (at, Timer::SeatComputer(free)),
                None => (given_up_at, Timer::Abort(AbortCause::NobodyJoined, free)),
            });
        }
        let mover = self.current.game.turn().filter(|_| self.status() == Status::Playing)?;
        if let Some(allowed) = self.time_per_move() {
            return Some(self.slow_move_timer(mover, allowed, context));
        }
        let neglected_at = context.after(self.current.turn_started_at, PATIENCE);
        let no_first_move = Timer::Abort(AbortCause::NoFirstMove, mover);
        Some(match (self.flag_falls_at(context), self.aborts_at(context)) {
            (Some(at), _) => (at, Timer::Lose(mover, Reason::Timeout)),
            (None, Some(at)) => (at, no_first_move),
            _ if self.has_begun() => (neglected_at, Timer::Lose(mover, Reason::Abandoned)),
            _ => (neglected_at, no_first_move),
        })
    }

    fn time_per_move(&self) -> Option<Span> {
        self.settings.days_per_move.map(|days| Span::days(days.into()))
    }

    fn slow_move_timer(&self, mover: Color, allowed: Span, context: &Context) -> (Moment, Timer) {
        let after = |span| context.after(self.current.turn_started_at, span);
        if self.warned_in_turn != Some(self.turn_id) {
            (after(allowed.scaled(WARN_AFTER)), Timer::Warn(mover))
        } else if self.has_begun() {
            (after(allowed), Timer::Lose(mover, Reason::Timeout))
        } else {
            (after(allowed), Timer::Abort(AbortCause::NoFirstMove, mover))
        }
    }

    /// The time left for this move of a slow game.
    pub fn move_due_in(&self, context: &Context) -> Option<Span> {
        let allowed = self.time_per_move().filter(|_| self.status() == Status::Playing)?;
        Some(allowed - context.served_since(self.current.turn_started_at))
    }

    /// When the computer takes the free seat. Never while the host is away: on a phone, sending
    /// the link means leaving the page.
    pub fn computer_sits_at(&self, context: &Context) -> Option<Moment> {
        let host = !self.free_seat().filter(|_| self.opponent == Opponent::Either)?;
        let Whereabouts::Here { since, .. } = context.players[host] else { return None };
        let grace = self.settings.wait.min(context.timing.return_grace);
        Some(context.after(self.opened_at, self.settings.wait).max(context.after(since, grace)))
    }

    /// When a game is called off for want of a first move.
    fn aborts_at(&self, context: &Context) -> Option<Moment> {
        let since = self.first_move_since(context).filter(|_| self.wants_first_move())?;
        Some(context.after(since, self.first_move_wait(context.timing)))
    }

    /// The time left until then: all of it, while the game waits for somebody.
    pub(super) fn aborts_in(&self, context: &Context) -> Option<Span> {
        let left = self.aborts_at(context).map(|at| at.since(context.now));
        self.wants_first_move().then(|| left.unwrap_or(self.first_move_wait(context.timing)))
    }

    fn wants_first_move(&self) -> bool {
        self.policy().limits_first_move() && self.status() == Status::Playing && !self.has_begun()
    }

    fn first_move_wait(&self, timing: &Timing) -> Span {
        if self.policy().is_tournament_game() { timing.no_show } else { timing.first_move }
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
