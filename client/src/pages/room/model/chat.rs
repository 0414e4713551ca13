use outflank_shared::protocol::{ChatLine, Player};

const LINES_KEPT: usize = 200;

/// What has been said, and the viewer's own line until the server repeats or refuses it.
#[derive(Debug, Default)]
pub struct ChatLog {
    /// Each line with a number of its own, so that a screen reader hears only the new ones.
    lines: Vec<(usize, ChatLine)>,
    added: usize,
    unconfirmed: Option<String>,
}

impl ChatLog {
    pub fn lines(&self) -> &[(usize, ChatLine)] {
        &self.lines
    }

    /// Everybody who has a line, once.
    pub fn speakers(&self) -> Vec<Player> {
        let mut speakers = Vec::<Player>::new();
        for (_, line) in &self.lines {
            if speakers.iter().all(|speaker| speaker.id != line.player) {
                speakers.push(line.speaker());
            }
        }
        speakers
    }

    pub(super) fn sending(&mut self, line: String) {
        self.unconfirmed = Some(line);
    }

    pub(super) fn take_unconfirmed(&mut self) -> Option<String> {
        self.unconfirmed.take()
    }

    pub(super) fn push(&mut self, line: ChatLine) {
        if line.id.is_empty() || self.place_of(&line).is_none() {
            self.insert(self.lines.len(), line);
            self.forget_oldest();
        }
    }

    /// Shows a speaker's lines under another name.
    pub fn rename(&mut self, player: &str, name: &str) {
        for (_, line) in self.lines.iter_mut().filter(|(_, line)| line.player == player) {
            name.clone_into(&mut line.from);
            line.tag = None;
        }
    }

    /// Adds what was said while the page was not connected. A restarted server has no history,
    /// which is no reason to empty the page's.
    pub(super) fn catch_up(&mut self, history: Vec<ChatLine>) {
        let mut next_known = self.lines.len();
        for line in history.into_iter().rev() {
            match self.place_of(&line) {
                Some(place) => {
                    // Its speaker may have been deleted meanwhile.
                    self.lines[place].1 = line;
                    next_known = place;
                }
                None => {
                    self.unconfirmed.take_if(|sent| *sent == line.text);
                    self.insert(next_known, line);
                }
            }
        }
        self.forget_oldest();
    }

    /// An older server's lines have no id, so the speaker and the words are compared too.
    fn place_of(&self, line: &ChatLine) -> Option<usize> {
        self.lines.iter().position(|(_, known)| {
            known.id == line.id && known.player == line.player && known.text == line.text
        })
    }

    fn insert(&mut self, place: usize, line: ChatLine) {
        self.lines.insert(place, (self.added, line));
        self.added += 1;
    }

    fn forget_oldest(&mut self) {
        self.lines.drain(..self.lines.len().saturating_sub(LINES_KEPT));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One person says the same thing each time, so only the ids differ.
    fn lines(ids: &str) -> Vec<ChatLine> {
        let said = |id: &str| {
            let mut line = ChatLine::default();
            line.id = id.to_owned();
            line.text = "hi".to_owned();
            line
        };
        ids.split_whitespace().map(said).collect()
    }

    fn shown(log: &ChatLog) -> Vec<ChatLine> {
        log.lines().iter().map(|(_, line)| line.clone()).collect()
    }

    #[test]
    fn a_reconnect_repeats_nothing_whichever_side_lacks_some_lines() {
        for (seen, history, expected) in [
            ("a c", "a b c d", "a b c d"),
            ("a b c d", "a c e", "a b c d e"),
            ("a c d", "b c d e", "a b c d e"),
            ("a b", "", "a b"),
            ("a b", "c d", "a b c d"),
        ] {
            let mut log = ChatLog::default();
            log.catch_up(lines(seen));
            for _ in 0..2 {
                log.catch_up(lines(history));
                assert_eq!(shown(&log), lines(expected));
            }
        }
    }

    #[test]
    fn a_line_that_came_in_the_history_is_not_added_again() {
        let mut log = ChatLog::default();
        log.catch_up(lines("a"));
        lines("a b").into_iter().for_each(|line| log.push(line));
        assert_eq!(shown(&log), lines("a b"));
        assert_eq!(log.speakers().len(), 1);
    }
}
