//! Which puzzles have been solved on this device.

use std::time::Duration;

use leptos::prelude::*;
use outflank_course::puzzles::{self, Puzzle};
use serde::{Deserialize, Serialize};

use crate::browser::{scope, storage::Slot, time};

pub static STORED: Slot<Progress> = Slot::new("puzzles", 1);

/// How soon an open page notices midnight.
const DAY_CHECK: Duration = Duration::from_secs(10);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By [`Puzzle::id`].
    solved: Vec<u32>,
    /// The last day whose puzzle was solved.
    last_day: u32,
    /// How many days in a row ended with that one.
    streak: u32,
}

/// Days since 1970 on the player's own calendar, so the puzzle changes at their midnight.
pub fn today() -> u32 {
    let now = js_sys::Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / 86_400_000.0) as u32
}

/// [`today`], for a page that may stay open overnight.
pub fn follow_today() -> Memo<u32> {
    let checks = Trigger::new();
    scope::every(DAY_CHECK, move || checks.notify());
    time::on_waking(move || checks.notify());
    Memo::new(move |_| {
        scope::rerun_on(&checks);
        today()
    })
}

impl Progress {
    pub fn record(&mut self, puzzle: &Puzzle) {
        if !self.has_solved(puzzle) {
            self.solved.push(puzzle.id());
        }
    }

    /// Notes that the puzzle of `day` was solved `today`. One that was begun before midnight counts
    /// for its own day. An older one, from a tab that stayed open, counts for none.
    pub const fn record_day(&mut self, day: u32, today: u32) {
        let is_in_time = today.abs_diff(day) <= 1;
        if is_in_time && (day > self.last_day || self.is_from_a_wrong_clock(today)) {
            self.streak = self.streak(day).saturating_add(1);
            self.last_day = day;
        }
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }

    pub const fn has_solved_day(&self, day: u32) -> bool {
        day <= self.last_day && self.last_day - day < self.streak
    }

    /// A streak lasts until a whole day is missed.
    pub const fn streak(&self, today: u32) -> u32 {
        if today.abs_diff(self.last_day) <= 1 { self.streak } else { 0 }
    }

    /// Travelling west can put the last day one ahead, but no further.
    const fn is_from_a_wrong_clock(&self, today: u32) -> bool {
        self.last_day > today.saturating_add(1)
    }

    pub fn solved_in_grade(&self, grade: usize) -> usize {
        in_grade(grade).filter(|puzzle| self.has_solved(puzzle)).count()
    }

    /// Where a grade's link leads: its first unsolved puzzle, or else its first.
    pub fn first_in_grade(&self, grade: usize) -> Option<&'static Puzzle> {
        in_grade(grade).find(|puzzle| !self.has_solved(puzzle)).or(in_grade(grade).next())
    }

    /// The next unsolved puzzle of the same grade, going round. `None` if there is no other.
    pub fn next_after(&self, current: &Puzzle) -> Option<&'static Puzzle> {
        let mut others =
            in_grade(current.grade()).filter(|&other| other != current && !self.has_solved(other));
        others.clone().find(|other| other.number > current.number).or_else(|| others.next())
    }
}

pub fn in_grade(grade: usize) -> impl Iterator<Item = &'static Puzzle> + Clone {
    puzzles::all().iter().filter(move |puzzle| puzzle.grade() == grade)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle(number: usize) -> &'static Puzzle {
        &puzzles::all()[number - 1]
    }

    #[test]
    fn days_in_a_row_are_counted_once_each_until_a_whole_day_is_missed() {
        let mut progress: Progress = serde_json::from_str(r#"{"last_day":99,"streak":2}"#).unwrap();
        assert!(!progress.has_solved_day(100));
        progress.record_day(100, 100);
        progress.record_day(100, 100);
        assert!(progress.has_solved_day(100));
        assert_eq!([100, 101, 102].map(|day| progress.streak(day)), [3, 3, 0]);
        progress.record_day(102, 102);
        assert_eq!(progress.streak(102), 1);
    }

    #[test]
    fn an_earlier_days_puzzle_in_an_old_tab_neither_undoes_todays_nor_adds_to_the_run() {
        for old_day in [99, 98, 50] {
            let mut progress = Progress::default();
            progress.record_day(100, 100);
            progress.record_day(old_day, 100);
            assert!(progress.has_solved_day(100));
            assert_eq!(progress.streak(100), 1);
        }
    }

    #[test]
    fn a_puzzle_finished_after_midnight_counts_for_its_own_day_but_an_older_one_for_none() {
        let mut progress = Progress::default();
        progress.record_day(98, 100);
        progress.record_day(99, 100);
        assert!(!progress.has_solved_day(100));
        assert_eq!(progress.streak(100), 1);
        progress.record_day(100, 100);
        assert_eq!(progress.streak(100), 2);
    }

    #[test]
    fn a_day_ahead_is_kept_after_a_flight_west_but_one_from_a_wrong_clock_gives_way() {
        let mut flown = Progress { last_day: 101, streak: 3, ..Progress::default() };
        assert!(flown.has_solved_day(100));
        flown.record_day(100, 100);
        assert_eq!(flown.streak(100), 3);

        let mut wrong = Progress { last_day: 900, streak: 3, ..Progress::default() };
        assert_eq!(wrong.streak(100), 0);
        wrong.record_day(100, 100);
        assert!(wrong.has_solved_day(100));
        assert_eq!(wrong.streak(100), 1);
    }

    #[test]
    fn the_next_puzzle_skips_the_solved_and_goes_round_its_grade() {
        let mut progress = Progress::default();
        for number in [1, 1, 3] {
            progress.record(puzzle(number));
        }
        assert_eq!(progress.solved_in_grade(0), 2);
        assert_eq!(progress.first_in_grade(0), Some(puzzle(2)));
        assert_eq!(progress.next_after(puzzle(2)), Some(puzzle(4)));
        assert_eq!(progress.next_after(puzzle(240)), Some(puzzle(2)));

        (4..=240).for_each(|number| progress.record(puzzle(number)));
        assert_eq!(progress.next_after(puzzle(2)), None);
        progress.record(puzzle(2));
        assert_eq!(progress.first_in_grade(0), Some(puzzle(1)));
    }
}
