//! What somebody has done, as marks that can be merged. It touches no browser.

use std::collections::BTreeMap;
use std::fmt;

use outflank_shared::protocol::ProgressMark;
use serde::{Deserialize, Serialize};

/// What a mark is about. Its text is stored, here and on the server, and so never changes.
pub enum Key<'a> {
    /// A puzzle, by its id, that has been solved.
    Solved(u32),
    /// One that waits for a second try.
    Missed(u32),
    /// A day, counted from 1970, whose puzzle was solved in time.
    Day(u32),
    /// A lesson's exercise, by its name.
    Exercise(&'a str),
    /// A line that was saved to be drilled, by its moves.
    Line(&'a str),
    /// A line that has been played without a miss, by its side's initial and its moves.
    Drilled(char, &'a str),
    /// A line, and the number of its moves after which the next was missed.
    Slip(&'a str, usize),
}

impl fmt::Display for Key<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved(id) => write!(f, "solved:{id}"),
            Self::Missed(id) => write!(f, "missed:{id}"),
            Self::Day(day) => write!(f, "day:{day}"),
            Self::Exercise(name) => write!(f, "exercise:{name}"),
            Self::Line(moves) => write!(f, "line:{moves}"),
            Self::Drilled(side, moves) => write!(f, "drilled:{side}:{moves}"),
            Self::Slip(moves, made) => write!(f, "slip:{moves}:{made}"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Marks(pub BTreeMap<String, ProgressMark>);

impl Marks {
    pub fn holds(&self, key: &Key) -> bool {
        self.0.get(&key.to_string()).is_some_and(|mark| mark.holds)
    }

    /// The ids of the puzzles that wait for a second try, oldest first.
    pub fn missed(&self) -> Vec<u32> {
        self.holding("missed:").filter_map(|id| id.parse().ok()).collect()
    }

    /// The saved lines, oldest first.
    pub fn lines(&self) -> Vec<&str> {
        self.holding("line:").collect()
    }

    /// The missed moves of drills, oldest first.
    pub fn slips(&self) -> Vec<(&str, usize)> {
        let slips = self.holding("slip:").filter_map(|slip| slip.split_once(':'));
        slips.filter_map(|(moves, made)| Some((moves, made.parse().ok()?))).collect()
    }

    fn holding(&self, prefix: &str) -> impl Iterator<Item = &str> {
        let holding = self.0.iter().filter(|(_, mark)| mark.holds);
        let mut found = Vec::from_iter(
            holding.filter_map(|(key, mark)| Some((mark.at, key.strip_prefix(prefix)?))),
        );
        found.sort_unstable();
        found.into_iter().map(|(_, rest)| rest)
    }

    /// The one mark that makes a key hold or not, or none if it never has and is not to. It is later
    /// than the mark that it replaces, whatever another device's clock said.
    pub fn change(&self, key: &Key, holds: bool, now: u64) -> Self {
        let key = key.to_string();
        let before = self.0.get(&key);
        let at = before.map_or(now, |before| now.max(before.at.saturating_add(1)));
        let is_needed = holds || before.is_some_and(|before| before.holds);
        Self(is_needed.then_some((key, ProgressMark { at, holds })).into_iter().collect())
    }

    pub fn merge(&mut self, other: Self) {
        for (key, mark) in other.0 {
            let known = self.0.entry(key).or_insert(mark);
            *known = mark.max(*known);
        }
    }

    /// The marks that would change `other`.
    pub fn newer_than(mut self, other: &Self) -> Self {
        self.0.retain(|key, mark| other.0.get(key).is_none_or(|known| *mark > *known));
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(marks: &mut Marks, key: &Key, holds: bool, now: u64) {
        marks.merge(marks.change(key, holds, now));
    }

    #[test]
    fn the_last_change_stands_even_after_a_clock_that_ran_ahead() {
        let mut phone = Marks::default();
        set(&mut phone, &Key::Missed(7), true, 9_000);
        set(&mut phone, &Key::Missed(3), true, 9_001);
        let mut laptop = phone.clone();
        assert_eq!(laptop.missed(), [7, 3]);
        set(&mut laptop, &Key::Missed(7), false, 5);
        set(&mut laptop, &Key::Missed(8), false, 5);
        let news = laptop.newer_than(&phone);
        assert_eq!(news.0.len(), 1);
        phone.merge(news);
        assert_eq!(phone.missed(), [3]);
    }

    #[test]
    fn stored_keys_never_change() {
        let keys = [
            Key::Solved(1),
            Key::Day(2),
            Key::Exercise("a"),
            Key::Line("f5"),
            Key::Drilled('b', "f5"),
            Key::Slip("f5d6", 1),
        ];
        let mut marks = Marks::default();
        keys.iter().for_each(|key| set(&mut marks, key, true, 1));
        assert_eq!(
            keys.map(|key| key.to_string()).join(" "),
            "solved:1 day:2 exercise:a line:f5 drilled:b:f5 slip:f5d6:1"
        );
        assert_eq!((marks.lines(), marks.slips()), (vec!["f5"], vec![("f5d6", 1)]));
    }
}
