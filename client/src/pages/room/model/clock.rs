//! Clocks and countdowns. The server sends each as a span, which counts from its arrival.

use outflank_shared::Color;

use super::{Connection, RoomModel};

impl RoomModel {
    /// A side's time, in a timed game.
    pub fn time_left(&self, color: Color, now: f64) -> Option<u64> {
        let clock = self.state.clock?;
        let as_sent = if color == Color::Black { clock.black_ms } else { clock.white_ms };
        if clock.running != Some(color) {
            return Some(as_sent);
        }
        let until = if self.is_clock_held(color) { self.moved_at } else { now };
        Some(remaining(as_sent, self.state_at, until))
    }

    pub fn is_clock_running(&self, color: Color) -> bool {
        !self.is_clock_held(color)
            && self.state.clock.and_then(|clock| clock.running) == Some(color)
    }

    /// Below this a clock warns: an eighth of its time, between ten seconds and a minute.
    pub fn low_time(&self) -> u64 {
        let initial = self.state.time_control.map_or(0, |control| control.initial_ms());
        (initial / 8).clamp(10_000, 60_000)
    }

    /// Seconds until a timed game is aborted for want of a first move.
    pub fn abort_in(&self, now: f64) -> Option<u64> {
        Some(remaining(self.state.abort_in_ms?, self.state_at, now).div_ceil(1000))
    }

    /// Seconds until the player may claim the game.
    pub fn claim_in(&self, now: f64) -> Option<u64> {
        self.presence_countdown(self.presence.claim_in_ms?, now)
    }

    /// Seconds until the computer takes the free seat.
    pub fn computer_in(&self, now: f64) -> Option<u64> {
        self.presence_countdown(self.presence.computer_in_ms?, now)
    }

    /// These run only while the viewer is connected.
    fn presence_countdown(&self, as_sent: u64, now: f64) -> Option<u64> {
        let seconds = remaining(as_sent, self.presence_at, now).div_ceil(1000);
        (self.connection != Connection::Down).then_some(seconds)
    }

    /// While your move is on its way your clock stands, unless the move is held up.
    fn is_clock_held(&self, color: Color) -> bool {
        let is_held_up = self.connection == Connection::Down || self.is_move_delayed;
        self.pending.is_some() && self.you() == Some(color) && !is_held_up
    }
}

fn remaining(span_ms: u64, from: f64, now: f64) -> u64 {
    span_ms.saturating_sub((now - from).max(0.0) as u64)
}
