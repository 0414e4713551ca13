//! What reading an input came to, in words for the page.

use outflank_reader::{MOST_MESSAGES, Report};

use crate::text::import as text;
use crate::ui::sentence;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Found {
    pub games: usize,
    pub formats: Vec<String>,
    /// Why a file or a game could not be read.
    pub problems: Messages,
    /// What was skipped or assumed.
    pub notes: Messages,
}

/// The first few of any number of sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Messages {
    first: Vec<String>,
    more: usize,
}

impl Found {
    /// `file` is `None` for the text in the box.
    pub fn add(&mut self, file: Option<&str>, report: Report) {
        self.games += report.games;
        if let Some(format) = report.format.filter(|format| !self.formats.contains(format)) {
            self.formats.push(format);
        }
        for problem in &report.problems {
            self.problems.add(file, problem);
        }
        self.problems.more += report.more_problems;
        for note in &report.notes {
            self.notes.add(file, note);
        }
    }
}

impl Messages {
    pub fn add(&mut self, file: Option<&str>, message: &str) {
        if self.first.len() == MOST_MESSAGES {
            self.more += 1;
            return;
        }
        self.first.push(match file {
            Some(name) => text::in_file(name, sentence(message)),
            None => sentence(message),
        });
    }

    pub fn count(&self) -> usize {
        self.first.len() + self.more
    }

    /// The sentences, and then how many more there are.
    pub fn lines(&self) -> Vec<String> {
        let rest = (self.more > 0).then(|| text::more_messages(self.more));
        self.first.iter().cloned().chain(rest).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(format: &str, problems: usize) -> Report {
        Report {
            games: 2,
            format: Some(format.to_owned()),
            problems: vec!["game 2: bad".to_owned(); problems],
            ..Report::default()
        }
    }

    #[test]
    fn files_add_up_and_each_message_names_its_file() {
        let mut found = Found::default();
        found.add(Some("a.pgn"), report("PGN", 1));
        found.add(Some("b.pgn"), report("PGN", 0));
        found.add(None, report("GGF", 1));
        assert_eq!(found.games, 6);
        assert_eq!(found.formats, ["PGN", "GGF"]);
        assert_eq!(found.problems.lines(), ["a.pgn: Game 2: bad.", "Game 2: bad."]);
    }

    #[test]
    fn a_long_list_of_messages_is_cut_short() {
        let mut found = Found::default();
        found.add(None, Report { more_problems: 500, ..report("PGN", 10) });
        found.add(None, report("PGN", 3));
        assert_eq!(found.problems.count(), 513);
        assert_eq!(found.problems.lines()[9..], ["Game 2: bad.", "And 503 more."]);
    }
}
