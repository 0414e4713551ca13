//! The players' clocks.

use outflank_shared::protocol::ClockState;
use outflank_shared::{Color, TimeControl};

use super::{Context, Room};
use crate::person::Whereabouts;
use crate::time::{Moment, Span};

/// The most network lag that is given back for one move.
const MAX_LAG_CREDIT: Span = Span::seconds(1);

impl Room {
    /// The side whose time is running.
    pub(super) fn running(&self) -> Option<Color> {
        let runs = self.is_against_time() && self.has_begun();
        self.current.game.turn().filter(|_| runs)
    }

    /// The running side's time now.
    pub(super) fn running_time(&self, context: &Context) -> Option<Span> {
        let spent = context.served_since(self.current.turn_started_at);
        Some(self.current.left[self.running()?] - spent)
    }

    /// The running side's time if its move arrives now.
    pub(super) fn left_after_move(&self, context: &Context) -> Option<Span> {
        let mover = self.running()?;
        let spent = context.served_since(self.current.turn_started_at);
        let charged = spent - lag_credit(context, mover);
        Some(self.current.left[mover] - charged + self.increment())
    }

    /// What a side gains with each move.
    pub(super) fn increment(&self) -> Span {
        Span::millis(self.settings.time_control.map_or(0, TimeControl::increment_ms))
    }

    /// When the running side has lost, allowing for a move that is still on its way.
    pub(super) fn flag_falls_at(&self, context: &Context) -> Option<Moment> {
        let mover = self.running()?;
        let allowed = self.current.left[mover] + lag_credit(context, mover);
        Some(context.after(self.current.turn_started_at, allowed))
    }

    pub(super) fn clock_state(&self, context: &Context) -> Option<ClockState> {
        let mut left = self.settings.time_control.map(|_| self.current.left)?;
        if let Some((running, time)) = self.running().zip(self.running_time(context)) {
            left[running] = time;
        }
        Some(ClockState {
            black_ms: left.black.as_millis(),
            white_ms: left.white.as_millis(),
            running: self.running(),
        })
    }
}

fn lag_credit(context: &Context, mover: Color) -> Span {
    match context.players[mover] {
        Whereabouts::Here { lag, .. } => lag.min(MAX_LAG_CREDIT),
        Whereabouts::Left { .. } | Whereabouts::Unseen { .. } => Span::ZERO,
    }
}
