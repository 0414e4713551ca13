//! What the visitor has handed over, and which of its games are listed. It touches no browser.

use std::sync::Arc;

use outflank_shared::notation::ReadOptions;
use outflank_shared::{Goal, Size};

use super::search::Search;
use super::source::{self, Found, Source};

/// Tells one input from the next. Only the latest counts, however long an earlier file takes to load.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct InputId(u32);

#[derive(Default)]
pub struct Import {
    typed: String,
    is_typed_unread: bool,
    latest_input: InputId,
    sources: Vec<Source>,
    options: ReadOptions,
    found: Arc<Found>,
    search: Search,
}

impl Import {
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// Takes the text box's content. Half a move is an error, so it waits for [`Self::read_typed`].
    pub fn set_typed(&mut self, typed: String) {
        self.begin_input();
        self.typed = typed;
        self.is_typed_unread = true;
    }

    /// Reads the text box, if that is the latest input and has not been read.
    pub fn read_typed(&mut self) {
        if std::mem::take(&mut self.is_typed_unread) {
            let is_blank = self.typed.trim().is_empty();
            self.sources = if is_blank { Vec::new() } else { vec![Source::text(&self.typed)] };
            self.read();
        }
    }

    /// Says that files are being loaded. They come to [`Self::set_files`] with this id.
    pub fn begin_input(&mut self) -> InputId {
        self.is_typed_unread = false;
        self.latest_input = InputId(self.latest_input.0.wrapping_add(1));
        self.latest_input
    }

    pub fn set_files(&mut self, input: InputId, files: Vec<Source>) {
        if input == self.latest_input {
            self.typed.clear();
            self.sources = files;
            self.read();
        }
    }

    pub fn file_names(&self) -> Vec<&str> {
        self.sources.iter().filter_map(Source::name).collect()
    }

    /// `None` finds the size from the moves.
    pub fn size(&self) -> Option<Size> {
        self.options.size
    }

    pub fn set_size(&mut self, size: Option<Size>) {
        self.options.size = size;
        self.read();
    }

    pub fn goal(&self) -> Goal {
        self.options.goal
    }

    pub fn set_goal(&mut self, goal: Goal) {
        self.options.goal = goal;
        self.read();
    }

    pub fn found(&self) -> Arc<Found> {
        self.found.clone()
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn search_for(&mut self, words: String) {
        self.search = Search::new(&self.found.records, words);
    }

    pub fn show_more(&mut self) {
        self.search.show_more();
    }

    fn read(&mut self) {
        let found = source::read(&self.sources, self.options.clone());
        if found != *self.found {
            self.found = Arc::new(found);
            self.search_for(String::new());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::study::describe;

    fn file(moves: &str) -> Vec<Source> {
        vec![Source::file("game.txt".to_owned(), Some(moves.into()))]
    }

    fn paste(import: &mut Import, text: &str) {
        import.set_typed(text.to_owned());
        import.read_typed();
    }

    fn outcomes(import: &Import) -> Vec<String> {
        import.found().records.iter().map(describe::outcome).collect()
    }

    #[test]
    fn typing_is_read_when_it_pauses_and_a_blank_box_is_no_error() {
        let mut import = Import::default();
        import.set_typed("f5d".to_owned());
        assert_eq!(*import.found(), Found::default());
        paste(&mut import, "f5d6");
        assert_eq!(outcomes(&import), ["Unfinished · 2 moves"]);
        paste(&mut import, " \n");
        assert_eq!(*import.found(), Found::default());
    }

    #[test]
    fn an_illegal_move_is_named_and_the_text_is_kept_to_be_put_right() {
        let mut import = Import::default();
        paste(&mut import, "f5 d6 c3\nd3 a1");
        let problem = "Line 2: move 5 (a1) is illegal: a disc there would flip nothing.";
        assert_eq!(import.found().problems, [problem]);
        assert!(import.found().records.is_empty());
        assert_eq!(import.typed(), "f5 d6 c3\nd3 a1");
    }

    #[test]
    fn a_file_replaces_the_text_even_before_that_is_read() {
        let mut import = Import::default();
        import.set_typed("f5d6".to_owned());
        let input = import.begin_input();
        import.set_files(input, file("f5"));
        import.read_typed();
        assert_eq!(outcomes(&import), ["Unfinished · 1 move"]);
        assert_eq!(import.typed(), "");
        assert_eq!(import.file_names(), ["game.txt"]);
    }

    #[test]
    fn a_slow_file_gives_way_to_any_later_input() {
        let mut import = Import::default();
        let slow = import.begin_input();
        let quick = import.begin_input();
        import.set_files(quick, file("f5d6"));
        import.set_files(slow, file("f5"));
        assert_eq!(outcomes(&import), ["Unfinished · 2 moves"]);

        let slow = import.begin_input();
        paste(&mut import, "f5d6c3");
        import.set_files(slow, file("f5"));
        assert_eq!(outcomes(&import), ["Unfinished · 3 moves"]);
        assert!(import.file_names().is_empty());
    }

    #[test]
    fn the_goal_and_the_size_apply_to_what_is_already_there() {
        let mut import = Import::default();
        paste(&mut import, "c2b4d5e2e3c1b1e4d1d2f2e1f3f4b3d6a5a4a3a2b5b2e6c5c6f1f5e5f6b6a6a1");
        assert_eq!(outcomes(&import), ["White won · 19–17"]);
        import.set_goal(Goal::Fewest);
        assert_eq!(outcomes(&import), ["Black won · 17–19"]);
        assert_eq!(describe::occasion(&import.found().records[0]), "Anti-Reversi 6×6");
        import.set_size(Some(Size::Ten));
        assert_eq!(import.found().problems.len(), 1);
    }

    #[test]
    fn a_search_lasts_until_the_games_change() {
        let mut import = Import::default();
        paste(&mut import, "f5d6c3d3c4\nc4e3f6e6");
        import.search_for("c4e3".to_owned());
        paste(&mut import, "f5d6c3d3c4\nc4e3f6e6\n");
        assert_eq!(import.search().listed(), [1]);
        paste(&mut import, "f5d6c3d3c4\nc4e3f6e6f5");
        assert_eq!(import.search().words(), "");
        assert_eq!(import.search().listed(), [0, 1]);
    }
}
