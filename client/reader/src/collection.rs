//! The games that have been read. It touches no browser.

use outflank_reader::{
    LONGEST_TEXT, List, ListedGame, Listing, MOST_MESSAGES, Read, Report, Written,
};
use outflank_shared::notation::{
    self, Export, PackedReading, PackedRecord, ReadOptions, Writer, link,
};

use crate::search::Search;

/// An export is handed on in parts of about this size, so that it takes little memory.
const PART_BYTES: usize = 128 << 10;

#[derive(Default)]
pub struct Collection {
    options: ReadOptions,
    files: Vec<PackedReading>,
}

impl Collection {
    /// Returns whether the file is a list of names. It serves the files that are read after it.
    pub fn add_names(&mut self, file: &[u8]) -> bool {
        self.options.names.add(file)
    }

    /// `progress` hears the share of the file that is done.
    pub fn read(&mut self, request: &Read, file: &[u8], progress: fn(f64)) -> Report {
        self.options.size = request.size;
        self.options.goal = request.goal;
        self.options.progress = Some(progress);
        let reading = match notation::read_packed(file, &self.options) {
            Ok(reading) => reading,
            Err(why) => return Report { problems: vec![why.to_string()], ..Report::default() },
        };
        let report = Report {
            games: reading.record_count(),
            format: Some(reading.format.to_string()),
            problems: reading.errors().take(MOST_MESSAGES).map(|why| why.to_string()).collect(),
            more_problems: reading.error_count().saturating_sub(MOST_MESSAGES),
            notes: reading.notes.clone(),
        };
        self.files.push(reading);
        report
    }

    pub fn list(&self, query: List) -> Listing {
        let mut matching = self.matching(&query.words);
        let mut games = Vec::new();
        for (number, game) in matching.by_ref().take(query.most) {
            let record = game.unpack();
            let fragment = link::write(&record);
            games.push(ListedGame { number, fragment, tags: record.tags, notes: record.notes });
        }
        Listing { matching: games.len() + matching.count(), games, query }
    }

    /// Gives `add_text` the file of the games that match, part by part.
    pub fn write(&self, words: &str, format: Export, mut add_text: impl FnMut(&str)) -> Written {
        let mut writer = Writer::new(format);
        let mut whole = Written::default();
        let mut part = String::new();
        for (_, game) in self.matching(words) {
            let text = writer.next_part(&game.unpack());
            whole.games += 1;
            if !whole.is_longer {
                let fitting = text.floor_char_boundary(LONGEST_TEXT - whole.start.len());
                whole.start += &text[..fitting];
                whole.is_longer = fitting < text.len();
            }
            part += &text;
            if part.len() >= PART_BYTES {
                add_text(&part);
                part.clear();
            }
        }
        add_text(&part);
        Written { losses: writer.into_losses(), ..whole }
    }

    /// Each with its number among all the games.
    fn matching(&self, words: &str) -> impl Iterator<Item = (usize, PackedRecord)> + use<'_> {
        let games = || self.files.iter().flat_map(PackedReading::records);
        let search = Search::new(words, games);
        (1..).zip(games()).filter(move |(_, game)| search.matches(game))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::path::Path;
    use std::{env, fs};

    use super::*;

    fn read(games: &mut Collection, file: impl AsRef<[u8]>) -> Report {
        games.read(&Read::default(), file.as_ref(), |_| {})
    }

    /// Games of Ann's and of Bo's in turn.
    fn club(games: usize, event: &str) -> String {
        let game = |at: usize| {
            format!("[Event \"{event}\"]\n[Black \"{}\"]\n\nf5 d6\n\n", ["Ann", "Bo"][at % 2])
        };
        (0..games).map(game).collect()
    }

    fn exported(games: &Collection, words: &str, format: Export) -> (Written, String) {
        let mut text = String::new();
        (games.write(words, format, |part| text += part), text)
    }

    #[test]
    fn bad_games_are_reported_and_the_others_are_numbered_across_files() {
        let mut games = Collection::default();
        let report = read(&mut games, club(3, "Monday") + &"[Event \"x\"]\n\nf5 a1\n\n".repeat(12));
        assert_eq!((report.games, report.problems.len(), report.more_problems), (3, 10, 2));
        assert_eq!(read(&mut games, " ").problems.len(), 1);
        read(&mut games, club(4, "Tuesday"));

        let listing = games.list(List { words: "bo".to_owned(), most: 2 });
        assert_eq!(listing.matching, 3);
        assert_eq!(Vec::from_iter(listing.games.iter().map(|game| game.number)), [2, 5]);
        assert_eq!(listing.games[1].fragment, "moves=f5d6&black=Bo&event=Tuesday");
    }

    #[test]
    fn an_export_follows_the_search_and_its_parts_make_one_file() {
        let file = club(4_000, "Monday");
        let mut games = Collection::default();
        read(&mut games, &file);
        let anns: Vec<_> =
            notation::read(file.as_bytes()).unwrap().records.into_iter().step_by(2).collect();
        for format in Export::ALL {
            let at_once = notation::write(&anns, format);
            let (written, text) = exported(&games, "ann", format);
            assert_eq!((written.games, written.is_longer), (2_000, false));
            assert_eq!((&written.start, &text), (&at_once.text, &at_once.text));
            assert_eq!(written.losses, at_once.losses);
        }
    }

    #[test]
    fn only_the_start_of_a_long_export_comes_as_text() {
        let mut games = Collection::default();
        read(&mut games, club(1100, &"隅".repeat(330)));
        let (written, text) = exported(&games, "", Export::Pgn);
        assert!(written.is_longer && text.len() > LONGEST_TEXT);
        assert!(written.start.len() <= LONGEST_TEXT && text.starts_with(&written.start));
    }

    #[test]
    fn a_large_wthor_file_tells_its_progress_and_its_bad_games_as_a_small_one_does() {
        thread_local!(static HEARD: RefCell<Vec<f64>> = RefCell::default());
        let mut file = vec![20, 25, 1, 1, 0xE8, 3, 0, 0, 0, 0, 0xE9, 7, 0, 0, 0, 0];
        for number in 1..1000 {
            let mut game = [0; 68];
            game[8] = if number == 700 { 11 } else { 56 };
            file.extend(game);
        }
        let hear = |share| HEARD.with_borrow_mut(|heard| heard.push(share));
        let report = Collection::default().read(&Read::default(), &file, hear);
        let at_once = notation::read_with(&file, &ReadOptions::default()).unwrap();
        assert_eq!((report.games, report.problems.len(), report.notes), (998, 2, at_once.notes));
        assert!(report.problems.into_iter().eq(at_once.errors.iter().map(ToString::to_string)));
        assert!(matches!(HEARD.take()[..], [first, second] if 0.4 < first && first < second));
    }

    #[test]
    #[ignore = "needs OUTFLANK_TEST_DATA"]
    fn wthor_years_are_read_with_their_names() {
        let folder = Path::new(&env::var_os("OUTFLANK_TEST_DATA").unwrap()).join("data/wthor");
        let mut games = Collection::default();
        for name in ["WTHOR.JOU", "WTHOR.TRN", "WTH_1977.wtb", "WTH_2025.wtb"] {
            let file = fs::read(folder.join(name)).unwrap();
            if !games.add_names(&file) {
                read(&mut games, file);
            }
        }
        let listing = games.list(List { words: String::new(), most: 1 });
        assert_eq!(listing.matching, 2022);
        assert!(listing.games[0].fragment.contains("&black=Inoue+Hiroshi&"));
    }
}
