//! Which puzzles have been solved on this device.

use outflank_course::puzzles::{self, Puzzle};
use serde::{Deserialize, Serialize};

use crate::browser::storage::Slot;

pub static STORED: Slot<Progress> = Slot::new("puzzles", 1);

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

impl Progress {
    pub fn record(&mut self, puzzle: &Puzzle) {
        if !self.has_solved(puzzle) {
            self.solved.push(puzzle.id());
        }
    }

    /// Notes that a day's puzzle was solved. Yesterday's, in a tab that stayed open, must not undo
    /// today's. A last day that is further ahead comes from a wrong clock, and gives way.
    pub const fn record_day(&mut self, day: u32) {
        if self.last_day != day && self.last_day != day.saturating_add(1) {
            self.streak = self.streak(day).saturating_add(1);
            self.last_day = day;
        }
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }

    pub const fn has_solved_day(&self, day: u32) -> bool {
        self.last_day == day
    }

    /// A streak lasts until a whole day is missed.
    pub const fn streak(&self, today: u32) -> u32 {
        if today.saturating_sub(self.last_day) <= 1 { self.streak } else { 0 }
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
        progress.record_day(100);
        progress.record_day(100);
        assert!(progress.has_solved_day(100));
        assert_eq!([100, 101, 102].map(|day| progress.streak(day)), [3, 3, 0]);
        progress.record_day(102);
        assert_eq!(progress.streak(102), 1);
    }

    #[test]
    fn yesterdays_puzzle_in_an_old_tab_does_not_undo_todays() {
        let mut progress = Progress::default();
        progress.record_day(100);
        progress.record_day(99);
        assert!(progress.has_solved_day(100));
        assert_eq!(progress.streak(100), 1);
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
