//! Clocks and countdowns. The server sends each as a span, which counts from its arrival.

use std::time::Duration;

use outflank_shared::Color;
use outflank_shared::protocol::RoomState;

use super::{Connection, RoomModel};
use crate::game::low_time_ms;
use crate::socket::ANSWER_WITHIN;

const HEARTBEAT: Duration = Duration::from_secs(10);
/// A clock runs down on the screen until an outage is noticed. Each ping costs the server, though.
const HEARTBEAT_ON_THE_CLOCK: Duration = Duration::from_secs(4);
/// The server knows when an outage began to within this.
const OUTAGE_ERROR_MS: u64 = 1000;

/// The page learns of an outage a little after it began. Up to this much time that it counted off
/// in error is waited out afterwards, so that the clock does not jump back.
const MOST_WAITED_OUT_MS: u64 =
    (HEARTBEAT_ON_THE_CLOCK.as_millis() + ANSWER_WITHIN.as_millis()) as u64 + OUTAGE_ERROR_MS;

impl RoomModel {
    /// How long the server may be silent before it is pinged.
    pub fn heartbeat(&self) -> Duration {
        if self.running().is_some() { HEARTBEAT_ON_THE_CLOCK } else { HEARTBEAT }
    }

    /// A side's time, in a timed game.
    pub fn time_left(&self, color: Color, now: f64) -> Option<u64> {
        let as_sent = time_as_sent(&self.state, color)?;
        if self.running() != Some(color) {
            return Some(as_sent);
        }
        let until = if self.is_clock_held(color) { self.moved_at } else { now };
        let left = remaining(as_sent, self.state_at, until.min(self.stopped_at.unwrap_or(now)));
        Some(left.min(self.most_time_shown.unwrap_or(left)))
    }

    /// In a slow game, the time left for the move that a side has to make.
    pub fn move_time_left(&self, color: Color, now: f64) -> Option<u64> {
        let is_to_move = self.state.turn == Some(color);
        Some(remaining(self.state.move_in_ms.filter(|_| is_to_move)?, self.state_at, now))
    }

    pub fn is_clock_running(&self, color: Color) -> bool {
        self.running() == Some(color) && !self.is_clock_held(color) && self.stopped_at.is_none()
    }

    /// The side whose clock the server last said was running.
    pub(super) fn running(&self) -> Option<Color> {
        self.state.clock?.running
    }

    pub(super) fn stop_clocks_if(&mut self, is_stopped: bool, now: f64) {
        self.stopped_at = is_stopped.then(|| self.stopped_at.unwrap_or(now));
    }

    /// The running side's time as it is shown, if `next` corrects it by only a little.
    pub(super) fn time_to_keep(&self, next: &RoomState, now: f64) -> Option<u64> {
        let running = self.running().filter(|_| next.turn_id == self.state.turn_id)?;
        let shown = self.time_left(running, now)?;
        (time_as_sent(next, running)? <= shown + MOST_WAITED_OUT_MS).then_some(shown)
    }

    /// Below this a clock warns.
    pub fn low_time(&self) -> u64 {
        low_time_ms(self.state.time_control.map_or(0, |control| control.initial_ms()))
    }

    /// Seconds until a timed game is aborted for want of a first move.
    pub fn abort_in(&self, now: f64) -> Option<u64> {
        let as_sent = self.state.abort_in_ms.filter(|_| self.presence.waiting_for.is_none())?;
        self.countdown(as_sent, self.state_at, now)
    }

    /// Seconds until the player may claim the game.
    pub fn claim_in(&self, now: f64) -> Option<u64> {
        let may_claim =
            self.turn().is_some() && self.state.policy().may_claim(&self.game, self.you()?);
        self.countdown(self.presence.claim_in_ms.filter(|_| may_claim)?, self.presence_at, now)
    }

    /// Seconds until the computer takes the free seat.
    pub fn computer_in(&self, now: f64) -> Option<u64> {
        self.countdown(self.presence.computer_in_ms?, self.presence_at, now)
    }

    /// None is shown while it may be standing still on the server.
    fn countdown(&self, as_sent: u64, sent_at: f64, now: f64) -> Option<u64> {
        let is_running = self.connection != Connection::Down && !self.presence.clocks_stopped;
        is_running.then(|| remaining(as_sent, sent_at, now).div_ceil(1000))
    }

    /// While your move is on its way your clock stands, unless the move is held up.
    fn is_clock_held(&self, color: Color) -> bool {
        let is_held_up = self.connection == Connection::Down || self.move_delays > 0;
        self.pending.is_some() && self.you() == Some(color) && !is_held_up
    }
}

fn time_as_sent(state: &RoomState, color: Color) -> Option<u64> {
    state.clock.map(|clock| if color == Color::Black { clock.black_ms } else { clock.white_ms })
}

fn remaining(span_ms: u64, from: f64, now: f64) -> u64 {
    span_ms.saturating_sub((now - from).max(0.0) as u64)
}
