//! Two timers with increment. The time is always an argument, and a running timer is a deadline,
//! so it is right after a reload or a sleep.

use outflank_shared::TimeControl;
use serde::{Deserialize, Serialize};

use crate::game::low_time_ms;

/// An end of the device. Either may be Black.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Ready,
    Running(Side),
    Paused(Side),
    OutOfTime(Side),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Timers {
    pub control: TimeControl,
    /// Near and far, as they stood when last stopped.
    left_ms: [u64; 2],
    moves: [u32; 2],
    turn: Option<Side>,
    /// When the side to move runs out, unless paused.
    deadline: Option<f64>,
    /// Kept until the first move after the reset, so that a stray tap does not lose it.
    #[serde(default)]
    before_reset: Option<Box<Self>>,
}

impl Default for Timers {
    fn default() -> Self {
        Self::new(TimeControl::new(600_000, 5000).expect("10+5 is a time control"))
    }
}

impl Timers {
    fn new(control: TimeControl) -> Self {
        let left_ms = [control.initial_ms(); 2];
        Self { control, left_ms, moves: [0; 2], turn: None, deadline: None, before_reset: None }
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

    pub fn is_low(&self, side: Side, now: f64) -> bool {
        self.left_ms(side, now) < low_time_ms(self.control.initial_ms())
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
                self.before_reset = None;
            }
            _ => return,
        }
        self.run(side.other(), now);
    }

    /// What one key can do for both players: start the near side's time, end the turn, or resume.
    pub fn advance(&mut self, now: f64) {
        match self.phase(now) {
            Phase::Ready => self.press(Side::Far, now),
            Phase::Running(side) => self.press(side, now),
            Phase::Paused(_) => self.resume(now),
            Phase::OutOfTime(_) => {}
        }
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

    /// Gives both sides their full time under `control`.
    pub fn reset(&mut self, control: TimeControl, now: f64) {
        self.pause(now);
        let older = self.before_reset.take();
        let before_reset = older.or_else(|| self.turn.map(|_| Box::new(self.clone())));
        *self = Self { before_reset, ..Self::new(control) };
    }

    pub const fn can_undo_reset(&self) -> bool {
        self.turn.is_none() && self.before_reset.is_some()
    }

    /// The times come back paused.
    pub fn undo_reset(&mut self) {
        if let Some(before) = self.before_reset.take_if(|_| self.turn.is_none()) {
            *self = *before;
        }
    }

    fn run(&mut self, side: Side, now: f64) {
        self.turn = Some(side);
        self.deadline = Some(now + self.left_ms[side as usize] as f64);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: f64 = 1000.0;

    /// A 10+5 clock on which the near side's time runs from moment 0.
    fn started() -> Timers {
        let mut timers = Timers::default();
        timers.press(Side::Far, 0.0);
        timers
    }

    fn seconds_left(timers: &Timers, now: f64) -> [u64; 2] {
        [Side::Near, Side::Far].map(|side| timers.left_ms(side, now) / 1000)
    }

    #[test]
    fn only_the_running_side_can_end_a_turn_which_earns_the_increment() {
        let mut timers = started();
        timers.press(Side::Far, 10.0 * SECOND);
        assert_eq!(seconds_left(&timers, 20.0 * SECOND), [580, 600]);
        timers.press(Side::Near, 20.0 * SECOND);
        assert_eq!(seconds_left(&timers, 27.0 * SECOND), [585, 593]);
        assert_eq!([Side::Near, Side::Far].map(|side| timers.moves(side)), [1, 0]);
    }

    #[test]
    fn a_pause_stops_the_time_and_ignores_presses() {
        let mut timers = started();
        timers.pause(20.0 * SECOND);
        timers.press(Side::Near, 900.0 * SECOND);
        assert_eq!(timers.phase(900.0 * SECOND), Phase::Paused(Side::Near));
        timers.resume(900.0 * SECOND);
        assert_eq!(seconds_left(&timers, 903.0 * SECOND), [577, 600]);
    }

    #[test]
    fn time_runs_low_and_then_out_for_good() {
        let mut timers = started();
        assert!(!timers.is_low(Side::Near, 540.0 * SECOND));
        assert!(timers.is_low(Side::Near, 541.0 * SECOND));
        let late = 3600.0 * SECOND;
        timers.press(Side::Near, late);
        timers.advance(late);
        timers.pause(late);
        assert_eq!(timers.phase(late), Phase::OutOfTime(Side::Near));
        assert_eq!(seconds_left(&timers, late), [0, 600]);
    }

    #[test]
    fn setting_the_devices_clock_back_gives_no_time() {
        assert_eq!(seconds_left(&started(), -3600.0 * SECOND), [600, 600]);
    }

    #[test]
    fn one_key_starts_hands_over_and_resumes() {
        let mut timers = Timers::default();
        timers.advance(0.0);
        assert_eq!(timers.phase(0.0), Phase::Running(Side::Near));
        timers.advance(0.0);
        timers.pause(0.0);
        timers.advance(0.0);
        assert_eq!(timers.phase(0.0), Phase::Running(Side::Far));
    }

    #[test]
    fn a_reset_can_be_undone_even_after_another_and_after_a_false_start() {
        let mut timers = started();
        let blitz = TimeControl::new(60_000, 0).unwrap();
        timers.reset(blitz, 20.0 * SECOND);
        timers.reset(blitz, 21.0 * SECOND);
        assert_eq!(seconds_left(&timers, 22.0 * SECOND), [60, 60]);
        timers.press(Side::Near, 22.0 * SECOND);
        assert!(!timers.can_undo_reset());
        timers.reset(blitz, 23.0 * SECOND);
        timers.undo_reset();
        assert_eq!(timers.phase(900.0 * SECOND), Phase::Paused(Side::Near));
        assert_eq!(seconds_left(&timers, 900.0 * SECOND), [580, 600]);
        assert_eq!(timers.control, Timers::default().control);
    }

    #[test]
    fn the_undo_is_for_the_latest_game_and_an_unused_clock_needs_none() {
        let mut timers = Timers::default();
        timers.reset(timers.control, 0.0);
        assert!(!timers.can_undo_reset());
        for moves in [1, 3] {
            (0..=moves).for_each(|_| timers.advance(0.0));
            timers.reset(timers.control, 0.0);
        }
        timers.undo_reset();
        assert_eq!([Side::Near, Side::Far].map(|side| timers.moves(side)), [2, 1]);
    }

    #[test]
    fn a_stored_clock_runs_on_to_its_deadline() {
        let stored = r#"{"control":{"initial_ms":60000,"increment_ms":0},"left_ms":[60000,50000],
            "moves":[1,1],"turn":"far","deadline":50000}"#;
        let timers: Timers = serde_json::from_str(stored).unwrap();
        assert_eq!(seconds_left(&timers, 45.0 * SECOND), [60, 5]);
    }
}
