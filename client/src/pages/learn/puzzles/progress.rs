//! What a player's marks say about their puzzles.

use std::time::Duration;

use leptos::prelude::*;
use outflank_course::puzzles::{self, Puzzle};

use crate::browser::{scope, time};
use crate::progress::{self, Key, Marks};

/// How soon an open page notices midnight.
const DAY_CHECK: Duration = Duration::from_secs(10);

#[derive(Clone, Default, PartialEq)]
pub struct Progress(pub Marks);

pub fn follow() -> Memo<Progress> {
    let marks = progress::follow();
    Memo::new(move |_| Progress(marks.get()))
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

/// Notes that the puzzle of `day` has been solved. One that was begun before midnight counts for its
/// own day. An older one, from a tab that stayed open, counts for none.
pub fn record_day(day: u32) {
    if today().abs_diff(day) <= 1 {
        progress::set(&Key::Day(day), true);
    }
}

impl Progress {
    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.0.holds(&Key::Solved(puzzle.id()))
    }

    pub fn has_solved_day(&self, day: u32) -> bool {
        self.0.holds(&Key::Day(day))
    }

    /// A streak lasts until a whole day is missed. Travelling west can put its last day one ahead.
    pub fn streak(&self, today: u32) -> usize {
        let last = (today.saturating_sub(1)..=today + 1).rfind(|&day| self.has_solved_day(day));
        last.map_or(0, |last| (0..=last).rev().take_while(|&day| self.has_solved_day(day)).count())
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

    fn with<'a>(keys: impl IntoIterator<Item = Key<'a>>) -> Progress {
        let mut marks = Marks::default();
        keys.into_iter().for_each(|key| marks.merge(marks.change(&key, true, 1)));
        Progress(marks)
    }

    #[test]
    fn days_in_a_row_are_counted_until_a_whole_day_is_missed() {
        let progress = with([96, 98, 99, 100].map(Key::Day));
        assert_eq!([100, 101, 102].map(|day| progress.streak(day)), [3, 3, 0]);
    }

    #[test]
    fn a_day_ahead_counts_after_a_flight_west_but_one_from_a_wrong_clock_does_not() {
        assert_eq!(with([99, 100, 101].map(Key::Day)).streak(100), 3);
        assert_eq!(with([100, 899, 900].map(Key::Day)).streak(100), 1);
    }

    #[test]
    fn the_next_puzzle_skips_the_solved_and_goes_round_its_grade() {
        let solved =
            |numbers: Vec<usize>| with(numbers.into_iter().map(|it| Key::Solved(puzzle(it).id())));
        let progress = solved(vec![1, 3]);
        assert_eq!(progress.solved_in_grade(0), 2);
        assert_eq!(progress.first_in_grade(0), Some(puzzle(2)));
        assert_eq!(progress.next_after(puzzle(2)), Some(puzzle(4)));
        assert_eq!(progress.next_after(puzzle(240)), Some(puzzle(2)));

        assert_eq!(solved((1..=240).filter(|&it| it != 2).collect()).next_after(puzzle(2)), None);
        assert_eq!(solved((1..=240).collect()).first_in_grade(0), Some(puzzle(1)));
    }
}
