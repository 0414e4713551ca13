//! What the import page shows, what it is reading, and what it could go back to. It touches no browser.

use std::sync::Arc;

use outflank_reader::Listing;

use super::found::{Found, Messages};
use super::input::{Input, Place};
use crate::text::{app::try_again, import as text};

/// Tells one reading from the next. Only the latest counts, however long an earlier one takes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ReadingId(u32);

#[derive(Default)]
pub struct Import {
    /// The text box, which may be ahead of what has been read.
    typed: String,
    /// What the listed games came from.
    shown: Input,
    shown_id: ReadingId,
    found: Arc<Found>,
    listing: Arc<Listing>,
    last_id: ReadingId,
    reading: Option<Reading>,
    set_aside: Option<(Input, Reason)>,
    /// Why a later input than the one shown gave no games.
    rejected: Option<Messages>,
    keeping: Keeping,
}

struct Reading {
    input: Input,
    /// The share that is done. `None` while it is too soon to say anything.
    progress: Option<f64>,
}

/// Why an input is not the one shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Cancelled,
    /// With a sentence to show.
    Failed(String),
    Forgotten,
    Replaced,
}

/// Whether the device has the input that is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keeping {
    #[default]
    NotYet,
    Kept,
    Refused,
    /// The device keeps one import, and another tab has made a later one.
    Superseded,
    /// It has no games, and is not worth the place of an earlier import.
    Needless,
}

impl Import {
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// Takes the text box's content. Half a move is an error, so reading it is a step of its own.
    pub fn set_typed(&mut self, typed: String) {
        self.rejected.take_if(|_| typed.trim().is_empty());
        self.typed = typed;
    }

    /// A stray space is no new text.
    pub fn is_typed_unread(&self) -> bool {
        let read = self.handed_over();
        self.typed != read.typed && (read.has_text() || !self.typed.trim().is_empty())
    }

    /// The input that is being read, or else the one shown.
    pub fn handed_over(&self) -> &Input {
        self.reading.as_ref().map_or(&self.shown, |reading| &reading.input)
    }

    /// What the next change starts from.
    pub fn latest(&self) -> Input {
        let input = self.handed_over().clone();
        if self.is_typed_unread() { input.with_text(self.typed.clone()) } else { input }
    }

    pub fn shown(&self) -> &Input {
        &self.shown
    }

    /// Whether the games shown are those of this reading.
    pub fn shows(&self, id: ReadingId) -> bool {
        self.shown_id == id
    }

    pub fn found(&self) -> Arc<Found> {
        self.found.clone()
    }

    /// What is wrong with the input that was read last.
    pub fn problems(&self) -> &Messages {
        self.rejected.as_ref().unwrap_or(&self.found.problems)
    }

    pub fn listing(&self) -> Arc<Listing> {
        self.listing.clone()
    }

    pub fn set_listing(&mut self, listing: Listing) {
        self.listing = Arc::new(listing);
    }

    /// The games that are shown stay, until [`Self::finish`] replaces them.
    pub fn begin(&mut self, input: Input) -> ReadingId {
        self.typed.clone_from(&input.typed);
        self.reading = Some(Reading { input, progress: None });
        self.last_id = ReadingId(self.last_id.0.wrapping_add(1));
        self.last_id
    }

    pub fn is_reading(&self, id: ReadingId) -> bool {
        self.reading.is_some() && id == self.last_id
    }

    pub fn progress(&self) -> Option<f64> {
        self.reading.as_ref()?.progress
    }

    /// The bar never goes back.
    pub fn advance(&mut self, id: ReadingId, share: f64) {
        if let Some(reading) = self.reading.as_mut().filter(|_| id == self.last_id) {
            reading.progress = Some(reading.progress.unwrap_or(0.0).max(share));
        }
    }

    /// Whether the reading is to leave the games that are shown, because it has none to put there.
    pub fn would_lose_games(&self, found: &Found) -> bool {
        let input = self.handed_over();
        let is_edit = self.shown.has_text() && !input.has_game_files();
        found.games == 0 && self.found.games > 0 && !is_edit && !input.has_same_games(&self.shown)
    }

    /// Ends the reading with its problems alone. Text stays in the box, where it can be put right.
    pub fn reject(&mut self, problems: Messages) {
        self.end_reading();
        self.rejected = Some(problems);
    }

    /// Whether the reading is to take the place of what the device keeps. Without games, only text
    /// is, and it replaces only text.
    pub fn is_worth_keeping(&self, found: &Found, kept: &Input) -> bool {
        let input = self.handed_over();
        let has_files = input.has_game_files() || kept.has_game_files();
        found.games > 0 || !has_files || input.has_same_games(kept)
    }

    /// `input` is what was begun, with the contents of its files and without those that have none.
    pub fn finish(&mut self, mut input: Input, found: Found, listing: Listing) {
        let Some(reading) = self.reading.take() else { return };
        input.place = reading.input.place;
        let earlier = std::mem::replace(&mut self.shown, input);
        // Typing edits the text before it, and is undone in the box.
        let was_edited = earlier.has_text() && !self.shown.has_game_files();
        let had_games = earlier.has_text() || self.found.games > 0;
        if had_games && !was_edited && !earlier.has_same_games(&self.shown) {
            self.set_aside = Some((earlier, Reason::Replaced));
        } else {
            self.set_aside.take_if(|(_, reason)| *reason != Reason::Replaced);
        }
        self.shown_id = self.last_id;
        self.rejected = None;
        self.found = Arc::new(found);
        self.set_listing(listing);
        self.keeping = Keeping::NotYet;
    }

    /// Ends the reading without a result. Text stays in the box, where it can be put right.
    pub fn stop(&mut self, reason: Reason) {
        if let Some(input) = self.end_reading() {
            self.set_aside = Some((input, reason));
        }
    }

    fn end_reading(&mut self) -> Option<Input> {
        let Reading { input, .. } = self.reading.take()?;
        if !input.has_text() {
            self.typed.clone_from(&self.shown.typed);
        }
        Some(input)
    }

    pub fn forget(&mut self) {
        let stopped = self.take_set_aside().filter(|_| self.shown.is_empty());
        let set_aside = Some((stopped.unwrap_or_else(|| self.latest()), Reason::Forgotten));
        *self = Self { set_aside, last_id: self.last_id, ..Self::default() };
    }

    /// The input that the way back leads to.
    pub fn take_set_aside(&mut self) -> Option<Input> {
        Some(self.set_aside.take()?.0)
    }

    pub fn change_place(&mut self, change: impl FnOnce(&mut Place)) {
        change(&mut self.shown.place);
        if let Some(reading) =
            self.reading.as_mut().filter(|it| it.input.has_same_games(&self.shown))
        {
            reading.input.place = self.shown.place.clone();
        }
    }

    pub fn keeping(&self) -> Keeping {
        self.keeping
    }

    pub fn set_keeping(&mut self, keeping: Keeping) {
        self.keeping = keeping;
    }

    /// Follows what the device has now. Returns whether the import was erased, as it then is here.
    pub fn compare_with_kept(&mut self, kept: Option<&Input>) -> bool {
        match kept {
            _ if self.keeping != Keeping::Kept || self.reading.is_some() => false,
            Some(kept) if kept.has_same_games(&self.shown) => false,
            Some(_) => {
                self.keeping = Keeping::Superseded;
                false
            }
            None => {
                *self = Self { last_id: self.last_id, ..Self::default() };
                true
            }
        }
    }

    /// The line under the form.
    pub fn status(&self) -> &str {
        match (self.set_aside.as_ref().map(|(_, reason)| reason), self.keeping) {
            _ if self.progress().is_some() => text::reading(),
            (Some(Reason::Cancelled), _) => text::cancelled(),
            (Some(Reason::Failed(why)), _) => why,
            (Some(Reason::Forgotten), _) => text::forgotten(),
            _ if self.shown.is_empty() => text::stays_here(),
            (_, Keeping::Needless) => text::stays_here(),
            (_, Keeping::NotYet) => text::keeping(),
            (_, Keeping::Kept) => text::kept(),
            (_, Keeping::Refused) => text::not_kept(),
            (_, Keeping::Superseded) => text::superseded(),
        }
    }

    /// The name of the button that reads the input that was set aside.
    pub fn way_back(&self) -> Option<&'static str> {
        let (_, reason) = self.set_aside.as_ref().filter(|_| self.progress().is_none())?;
        Some(match reason {
            Reason::Cancelled => text::read_again(),
            Reason::Failed(_) => try_again(),
            Reason::Forgotten => text::undo(),
            Reason::Replaced => text::previous(),
        })
    }

    /// A kept input whose reading was stopped can be forgotten too.
    pub fn can_forget(&self) -> bool {
        let was_stopped =
            matches!(self.set_aside, Some((_, Reason::Cancelled | Reason::Failed(_))));
        self.progress().is_none() && (was_stopped || !self.shown.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::study::import::input::tests::files;

    fn choose(import: &mut Import, name: &str) -> ReadingId {
        import.begin(import.latest().with_files(files(&[name])))
    }

    fn finish(import: &mut Import, games: usize) {
        let found = Found { games, ..Found::default() };
        import.finish(import.handed_over().clone(), found, Listing::default());
        import.set_keeping(Keeping::Kept);
    }

    fn with_club_games() -> Import {
        let mut import = Import::default();
        choose(&mut import, "club.pgn");
        finish(&mut import, 39);
        import.change_place(|place| place.words = "ann".to_owned());
        import
    }

    #[test]
    fn names_that_are_chosen_while_the_games_are_being_read_join_them() {
        let mut import = Import::default();
        let first = choose(&mut import, "2025.wtb");
        let second = choose(&mut import, "WTHOR.JOU");
        assert!(!import.is_reading(first) && import.is_reading(second));
        assert_eq!(import.handed_over().file_names(), ["2025.wtb", "WTHOR.JOU"]);
    }

    #[test]
    fn a_file_replaces_the_text_even_before_that_is_read() {
        let mut import = Import::default();
        import.set_typed("f5d6".to_owned());
        assert_eq!(import.latest().typed, "f5d6");
        choose(&mut import, "game.txt");
        assert_eq!((import.typed(), import.is_typed_unread()), ("", false));
    }

    #[test]
    fn progress_shows_for_the_latest_reading_alone_and_never_goes_back() {
        let mut import = Import::default();
        let slow = choose(&mut import, "a.pgn");
        let latest = choose(&mut import, "b.pgn");
        import.advance(slow, 0.9);
        assert_eq!(import.progress(), None);
        import.advance(latest, 0.5);
        import.advance(latest, 0.0);
        assert_eq!((import.progress(), import.status()), (Some(0.5), "Reading…"));
    }

    #[test]
    fn a_cancelled_reading_leaves_the_games_and_can_be_taken_up_again() {
        let mut import = with_club_games();
        let id = choose(&mut import, "huge.pgn");
        import.stop(Reason::Cancelled);
        assert!(!import.is_reading(id));
        assert_eq!(import.found().games, 39);
        assert_eq!(import.handed_over().file_names(), ["club.pgn"]);
        assert_eq!(import.way_back(), Some("Read again"));
        assert_eq!(import.take_set_aside().unwrap().file_names(), ["huge.pgn"]);
    }

    #[test]
    fn games_that_are_forgotten_or_typed_over_come_back_with_their_place() {
        let type_over = |import: &mut Import| {
            for (typed, games) in [("f5", 1), ("f5d", 0)] {
                import.set_typed(typed.to_owned());
                import.begin(import.latest());
                assert!(!import.would_lose_games(&Found { games, ..Found::default() }));
                finish(import, games);
            }
        };
        let ways: [(fn(&mut Import), _); 2] =
            [(Import::forget, "Undo"), (type_over, "Previous import")];
        for (lose, way_back) in ways {
            let mut import = with_club_games();
            let before = import.shown().clone();
            lose(&mut import);
            assert_eq!((import.found().games, import.way_back()), (0, Some(way_back)));
            assert_eq!(import.take_set_aside(), Some(before));
        }
    }

    #[test]
    fn a_stray_key_or_a_wrong_file_leaves_the_games() {
        let mut import = with_club_games();
        import.set_typed(" \n".to_owned());
        assert!(!import.is_typed_unread());

        let mut nothing = Found::default();
        nothing.problems.add(None, "no moves");
        import.set_typed("t".to_owned());
        import.begin(import.latest());
        assert!(import.would_lose_games(&nothing));
        import.reject(nothing.problems.clone());
        assert_eq!((import.typed(), import.problems().count(), import.found().games), ("t", 1, 39));
        import.set_typed(String::new());
        assert_eq!((import.is_typed_unread(), import.problems().count()), (false, 0));

        choose(&mut import, "photo.png");
        assert!(import.would_lose_games(&nothing));
        import.reject(nothing.problems);
        assert_eq!(import.handed_over().file_names(), ["club.pgn"]);
    }

    #[test]
    fn an_input_without_games_does_not_replace_a_kept_file_that_is_not_shown() {
        let kept = with_club_games().shown().clone();
        let mut import = Import::default();
        import.begin(Input::default().with_text("t".to_owned()));
        assert!(!import.is_worth_keeping(&Found::default(), &kept));
        assert!(import.is_worth_keeping(&Found::default(), &Input::default()));
        choose(&mut import, "photo.png");
        assert!(!import.is_worth_keeping(&Found::default(), &Input::default()));
    }

    #[test]
    fn a_search_that_is_made_while_names_are_added_lasts() {
        let mut import = with_club_games();
        choose(&mut import, "WTHOR.JOU");
        import.change_place(|place| place.words = "bo".to_owned());
        finish(&mut import, 39);
        assert_eq!((&*import.shown().place.words, import.way_back()), ("bo", None));
    }

    #[test]
    fn another_tabs_import_leaves_this_one_but_erasing_the_device_does_not() {
        let mut import = with_club_games();
        assert!(!import.compare_with_kept(Some(&Input::default().with_text("f5".to_owned()))));
        assert_eq!((import.found().games, import.keeping()), (39, Keeping::Superseded));

        let mut import = with_club_games();
        assert!(import.compare_with_kept(None));
        assert_eq!((import.found().games, import.way_back()), (0, None));
    }
}
