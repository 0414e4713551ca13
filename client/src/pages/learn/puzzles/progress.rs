//! Which puzzles have been solved on this device.

use crate::browser::storage::Slot;
use outflank_course::puzzles::{self, Puzzle};
use serde::{Deserialize, Serialize};

static STORED: Slot<Progress> = Slot::new("puzzles", 1);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By [`Puzzle::id`].
    solved: Vec<u32>,
    /// The last day whose puzzle was solved, and how many days in a row ended with it.
    last_day: u32,
    streak: u32,
}

/// Days since 1970 on the player's own calendar, so the puzzle changes at their midnight.
pub fn today() -> u32 {
    let now = js_sys::Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / 86_400_000.0) as u32
}

impl Progress {
    pub fn load() -> Self {
        STORED.load().unwrap_or_default()
    }

    /// `day` is given for a daily puzzle.
    pub fn record(puzzle: &Puzzle, day: Option<u32>) {
        let mut progress = Self::load();
        if !progress.has_solved(puzzle) {
            progress.solved.push(puzzle.id());
        }
        if let Some(day) = day.filter(|&day| !progress.has_solved_day(day)) {
            (progress.streak, progress.last_day) = (progress.streak(day).saturating_add(1), day);
        }
        STORED.save(&progress);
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

    /// The first unsolved puzzle that is not before this one, going round its grade.
    pub fn next_in_grade(&self, grade: usize, from_number: usize) -> Option<&'static Puzzle> {
        let mut open = in_grade(grade).filter(|puzzle| !self.has_solved(puzzle));
        open.clone().find(|puzzle| puzzle.number >= from_number).or_else(|| open.next())
    }
}

pub fn in_grade(grade: usize) -> impl Iterator<Item = &'static Puzzle> + Clone {
    puzzles::all().iter().filter(move |puzzle| puzzle.grade() == grade)
}
