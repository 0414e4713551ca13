//! Two timers with increment. The time is always an argument, and a running timer is a deadline,
//! so it is right after a reload or a sleep.

use outflank_shared::TimeControl;
use serde::{Deserialize, Serialize};

/// An end of the device. Either may be Black.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Near,
    Far,
}

impl Side {
    pub const fn other(self) -> Self {
        match self {
            Self::Near => Self::Far,
            Self::Far => Self::Near,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Ready,
    Running(Side),
    Paused(Side),
    OutOfTime(Side),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Timers {
    pub control: TimeControl,
    /// Near and far, as they stood when last stopped.
    left_ms: [u64; 2],
    moves: [u32; 2],
    turn: Option<Side>,
    /// When the side to move runs out, unless paused.
    deadline: Option<f64>,
}

impl Default for Timers {
    fn default() -> Self {
        Self::new(TimeControl::new(600_000, 5000).expect("10+5 is a time control"))
    }
}

impl Timers {
    pub fn new(control: TimeControl) -> Self {
        let left_ms = [control.initial_ms(); 2];
        Self { control, left_ms, moves: [0; 2], turn: None, deadline: None }
    }

    pub fn phase(&self, now: f64) -> Phase {
        match (self.turn, self.deadline) {
            (None, _) => Phase::Ready,
            (Some(side), _) if self.left_ms(side, now) == 0 => Phase::OutOfTime(side),
            (Some(side), Some(_)) => Phase::Running(side),
            (Some(side), None) => Phase::Paused(side),
        }
    }

    pub fn left_ms(&self, side: Side, now: f64) -> u64 {
        let stopped = self.left_ms[side as usize];
        // Setting the device's clock back must not give more time than the turn began with.
        let running = self.deadline.filter(|_| self.turn == Some(side));
        running.map_or(stopped, |deadline| stopped.min((deadline - now).max(0.0) as u64))
    }

    pub fn moves(&self, side: Side) -> u32 {
        self.moves[side as usize]
    }

    /// Ends this side's turn. The first press only starts the other's time.
    pub fn press(&mut self, side: Side, now: f64) {
        match self.phase(now) {
            Phase::Ready => {}
            Phase::Running(running) if running == side => {
                let left = self.left_ms(side, now).saturating_add(self.control.increment_ms());
                self.left_ms[side as usize] = left;
                self.moves[side as usize] = self.moves(side).saturating_add(1);
            }
            _ => return,
        }
        self.run(side.other(), now);
    }

    pub fn pause(&mut self, now: f64) {
        if let Phase::Running(side) = self.phase(now) {
            self.left_ms[side as usize] = self.left_ms(side, now);
            self.deadline = None;
        }
    }

    pub fn resume(&mut self, now: f64) {
        if let Phase::Paused(side) = self.phase(now) {
            self.run(side, now);
        }
    }

    fn run(&mut self, side: Side, now: f64) {
        (self.turn, self.deadline) = (Some(side), Some(now + self.left_ms[side as usize] as f64));
    }
}
