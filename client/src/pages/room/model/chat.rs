use outflank_shared::protocol::ChatLine;

const LINES_KEPT: usize = 200;

/// What has been said, and the viewer's own line until the server repeats or refuses it.
#[derive(Debug, Default)]
pub struct ChatLog {
    /// Each line with a number of its own, so that a screen reader hears only the new ones.
    lines: Vec<(usize, ChatLine)>,
    unconfirmed: Option<String>,
}

impl ChatLog {
    pub fn lines(&self) -> &[(usize, ChatLine)] {
        &self.lines
    }

    pub(super) fn sending(&mut self, line: String) {
        self.unconfirmed = Some(line);
    }

    pub(super) fn take_unconfirmed(&mut self) -> Option<String> {
        self.unconfirmed.take()
    }

    pub(super) fn push(&mut self, line: ChatLine) {
        let number = self.lines.last().map_or(0, |(number, _)| number + 1);
        self.lines.push((number, line));
        if self.lines.len() > LINES_KEPT {
            self.lines.remove(0);
        }
    }

    /// Adds what was said while the page was not connected. A restarted server has no history,
    /// which is no reason to empty the page's.
    pub(super) fn catch_up(&mut self, history: Vec<ChatLine>) {
        let overlaps_by = |&count: &usize| {
            let last_lines = &self.lines[self.lines.len() - count..];
            last_lines.iter().map(|(_, line)| line).eq(&history[..count])
        };
        let known = (0..=self.lines.len().min(history.len())).rfind(overlaps_by).unwrap_or(0);
        for line in history.into_iter().skip(known) {
            self.unconfirmed.take_if(|sent| *sent == line.text);
            self.push(line);
        }
    }
}
