//! What the visitor has handed over, and how far they have got in its games. This is what is kept.

use outflank_reader::List;
use outflank_shared::{Goal, Size};
use serde::{Deserialize, Serialize};
use web_sys::Blob;

const LISTED_AT_FIRST: usize = 20;
const LISTED_BY_SHOW_MORE: usize = 100;
/// The endings of WTHOR's lists of players and of tournaments.
const NAME_LISTS: [&str; 2] = ["jou", "trn"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Input {
    /// The text in the box. While there is any, the only files are lists of names.
    pub typed: String,
    pub files: Vec<File>,
    /// `None` finds the size from the moves.
    pub size: Option<Size>,
    pub goal: Goal,
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    /// Random. The device keeps the content under it.
    pub id: u32,
    pub name: String,
    /// `None` until a kept file has been loaded.
    #[serde(skip)]
    pub content: Option<Blob>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    pub words: String,
    /// How often "Show more" has been pressed.
    pub extensions: usize,
    /// The number of the game that was opened last.
    pub opened: Option<usize>,
}

impl File {
    /// Which of the lists of names it is, going by its own name.
    fn name_list(&self) -> Option<&'static str> {
        // A browser may add an ending of its own to a download.
        let endings = || self.name.split('.').skip(1);
        NAME_LISTS.into_iter().find(|known| endings().any(|it| it.eq_ignore_ascii_case(known)))
    }
}

impl Input {
    /// New games replace the old. Lists of names serve whatever games come before or after them.
    pub fn with_files(mut self, new: Vec<File>) -> Self {
        if new.iter().any(|file| file.name_list().is_none()) {
            self = self.with_text(String::new());
        }
        let is_replaced = |old: &File| {
            old.name_list().is_some() && new.iter().any(|it| it.name_list() == old.name_list())
        };
        self.files.retain(|old| !is_replaced(old));
        self.files.extend(new);
        self
    }

    pub fn with_text(mut self, typed: String) -> Self {
        self.files.retain(|file| file.name_list().is_some());
        Self { typed, place: Place::default(), ..self }
    }

    pub fn has_text(&self) -> bool {
        !self.typed.trim().is_empty()
    }

    pub fn is_empty(&self) -> bool {
        !self.has_text() && self.files.is_empty()
    }

    pub fn has_game_files(&self) -> bool {
        self.game_files().next().is_some()
    }

    /// Whether the two differ at most in their lists of names, their variant and their place.
    pub fn has_same_games(&self, other: &Self) -> bool {
        self.typed == other.typed && self.game_files().eq(other.game_files())
    }

    fn game_files(&self) -> impl Iterator<Item = u32> {
        self.files.iter().filter(|file| file.name_list().is_none()).map(|file| file.id)
    }

    /// The files of games come first, since a long list is cut off.
    pub fn file_names(&self) -> Vec<&str> {
        let mut files: Vec<_> = self.files.iter().collect();
        files.sort_by_key(|file| file.name_list());
        files.into_iter().map(|file| file.name.as_str()).collect()
    }
}

impl Place {
    pub fn searching(words: String) -> Self {
        Self { words, ..Self::default() }
    }

    pub fn query(&self) -> List {
        let more = self.extensions.saturating_mul(LISTED_BY_SHOW_MORE);
        List { words: self.words.clone(), most: more.saturating_add(LISTED_AT_FIRST) }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// A file's id here is the sum of its name's bytes.
    pub fn files(names: &[&str]) -> Vec<File> {
        let id = |name: &str| name.bytes().map(u32::from).sum();
        names.iter().map(|&name| File { id: id(name), name: name.into(), content: None }).collect()
    }

    #[test]
    fn lists_of_names_join_the_games_in_either_order() {
        for lists in [["WTHOR.JOU", "WTHOR.TRN"], ["wth.jou.bin", "Wth.Trn"]] {
            let chosen = ["2025.wtb", lists[0], lists[1]];
            for order in [[0, 1, 2], [1, 0, 2], [2, 1, 0]] {
                let choose = |input: Input, at: usize| input.with_files(files(&[chosen[at]]));
                assert_eq!(order.into_iter().fold(Input::default(), choose).file_names(), chosen);
            }
        }
    }

    #[test]
    fn a_list_of_names_keeps_the_place_and_replaces_only_a_list_of_its_kind() {
        let mut input = Input::default().with_files(files(&["2025.wtb", "WTH.JOU", "WTH.TRN"]));
        input.place = Place::searching("f5d6".to_owned());
        let named = input.clone().with_files(files(&["WTHOR.JOU"]));
        assert_eq!(named.file_names(), ["2025.wtb", "WTHOR.JOU", "WTH.TRN"]);
        assert_eq!(named.place, input.place);
        assert!(named.has_same_games(&input));
    }

    #[test]
    fn new_games_replace_the_old_and_their_place_but_not_the_names() {
        let mut input = Input::default().with_files(files(&["2025.wtb", "WTHOR.JOU"]));
        input.place = Place::searching("f5d6".to_owned());
        let typed = input.with_text("f5".to_owned());
        assert_eq!((typed.file_names(), &typed.place), (vec!["WTHOR.JOU"], &Place::default()));
        let next = typed.with_files(files(&["1977.wtb"]));
        assert_eq!((next.file_names(), &*next.typed), (vec!["1977.wtb", "WTHOR.JOU"], ""));
    }

    #[test]
    fn the_stored_format_is_read() {
        let stored = r#"{"typed":"","files":[{"id":7,"name":"a.pgn"}],"size":6,"goal":"fewest",
            "place":{"words":"ann","extensions":2,"opened":130}}"#;
        let input: Input = serde_json::from_str(stored).unwrap();
        assert_eq!((input.size, input.goal), (Some(Size::Six), Goal::Fewest));
        assert_eq!(input.files, [File { id: 7, name: "a.pgn".to_owned(), content: None }]);
        assert_eq!(input.place.query(), List { words: "ann".to_owned(), most: 220 });
        assert_eq!(input.place.opened, Some(130));
    }
}
