//! The game that a replay is about, wherever it came from, and the addresses that lead into it.

use outflank_shared::notation::Record;
use outflank_shared::protocol::{ArchivedGame, Participant, Player};
use outflank_shared::{ByColor, Color, Game};

use crate::game::{link, past, words};
use crate::page::Fields;
use crate::pages::study::numbering::{move_number, plies_through};
use crate::pages::study::{address, describe};
use crate::people::{name_in_text, ratings, translated_name};
use crate::text::{game::rated, replay as text};

#[derive(Clone)]
pub struct Subject {
    pub record: Record,
    pub you: Option<Color>,
    /// The variant, the date and the like, on one line.
    pub occasion: String,
    pub seats: ByColor<Seat>,
    pub home: Home,
    /// The id under `/api/games`, for a game that was played on the server.
    pub online_game: Option<String>,
    /// One for each ply, or none.
    pub move_times_ms: Vec<u64>,
    /// Why the game left a rating alone, in a sentence for each such side.
    pub unearned: Vec<String>,
}

/// What a side's bar shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub name: String,
    pub detail: String,
    /// The person, if they are still on the site.
    pub player: Option<Player>,
}

/// The game's own address. It has no viewer in it, since anybody may be sent it.
#[derive(Clone)]
pub struct Home(String);

/// How far into a game an address leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub plies: usize,
    pub is_reviewing: bool,
    /// How often the board has been turned, up to three.
    pub turns: usize,
}

impl Subject {
    pub fn linked(record: Record, you: Option<Color>) -> Self {
        let seat = |color| Seat {
            name: describe::name(&record, color),
            detail: words::facts(&[you_mark(you, color), describe::rating(&record, color)]),
            player: None,
        };
        Self {
            you,
            occasion: describe::occasion(&record),
            seats: ByColor::from_fn(seat),
            home: Home(link::to_replay(&record)),
            record,
            online_game: None,
            move_times_ms: Vec::new(),
            unearned: Vec::new(),
        }
    }

    /// `date` is the day on which the game ended, in words.
    pub fn archived(game: &ArchivedGame, record: Record, you: Option<Color>, date: &str) -> Self {
        let occasion = words::facts(&[
            &words::variant(game.variant),
            date,
            &past::pace(game),
            if game.rated { rated() } else { "" },
            if game.assisted { text::assisted() } else { "" },
        ]);
        let seats = ByColor::from_fn(|color| seat(&game.players[color], you_mark(you, color)));
        let unearned = |color| {
            let side: &Participant = &game.players[color];
            let name =
                side.player().map_or_else(|| translated_name(&side.name), |it| name_in_text(&it));
            Some(ratings::why_unearned(side.unearned?, (you != Some(color)).then_some(&name)))
        };
        Self {
            record,
            you,
            occasion,
            seats,
            home: Home(format!("/g/{}", game.id)),
            online_game: (!game.on_device).then(|| game.id.clone()),
            move_times_ms: game.move_times_ms.clone(),
            unearned: Color::ALL.into_iter().filter_map(unearned).collect(),
        }
    }
}

fn you_mark(you: Option<Color>, color: Color) -> &'static str {
    if you == Some(color) { text::you() } else { "" }
}

fn seat(player: &Participant, you_mark: &str) -> Seat {
    let strength = match (player.computer, player.rating) {
        (Some(level), _) => words::level(level).to_owned(),
        (None, Some(change)) => text::rating(change.before.value, past::rating_change(change)),
        (None, None) => String::new(),
    };
    Seat {
        name: translated_name(&player.name),
        detail: words::facts(&[you_mark, &strength]),
        player: player.player(),
    }
}

impl Place {
    /// Without a move that can be read, an address leads to the end.
    pub fn read(fields: &Fields, game: &Game) -> Self {
        let number = fields.get("move").and_then(|number| number.parse().ok());
        Self {
            plies: plies_through(game, number.unwrap_or(usize::MAX)),
            is_reviewing: fields.get("review").is_some(),
            turns: fields.get("turned").and_then(|times| times.parse().ok()).unwrap_or(0) % 4,
        }
    }
}

impl Home {
    pub fn address(&self, game: &Game, place: Place) -> String {
        let mut link = self.0.clone();
        if place.is_reviewing {
            address::add_field(&mut link, "review", "on");
        }
        if place.turns > 0 {
            address::add_field(&mut link, "turned", &place.turns.to_string());
        }
        if place.plies < game.plies().len() {
            address::add_field(&mut link, "move", &move_number(game, place.plies).to_string());
        }
        link
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::{GameResult, Rating, RatingChange, Unearned};
    use outflank_shared::{Level, TimeControl};

    use super::*;
    use crate::pages::study::records;
    use crate::pages::study::samples::{SHORTEST, THROWN_AWAY, game, record};

    #[test]
    fn an_address_leads_back_to_its_place_and_names_no_viewer() {
        let subject = Subject::linked(record(THROWN_AWAY), Some(Color::White));
        let game = &subject.record.game;
        for (plies, is_reviewing, turns, ending) in [
            (62, false, 0, ""),
            (0, false, 3, "&turned=3&move=0"),
            (60, true, 0, "&review=on&move=59"),
        ] {
            let place = Place { plies, is_reviewing, turns };
            let shared = subject.home.address(game, place);
            assert_eq!(shared, format!("/replay#moves={THROWN_AWAY}{ending}"));
            assert_eq!(Place::read(&Fields::parse(&shared["/replay".len()..]), game), place);
        }
    }

    #[test]
    fn a_move_that_is_not_in_the_game_leads_to_its_end() {
        for fragment in ["move=99", "move=-1", "move=x", ""] {
            assert_eq!(Place::read(&Fields::parse(fragment), &game("f5d6")).plies, 2);
        }
    }

    #[test]
    fn an_archived_game_shows_its_terms_and_who_played() {
        let played = game(SHORTEST);
        let result = GameResult::finished(&played).unwrap();
        let mut archived = ArchivedGame::new("abc".to_owned(), &played, result);
        archived.time_control = TimeControl::new(300_000, 3000).ok();
        archived.rated = true;
        archived.assisted = true;
        archived.players.white.computer = Some(Level::Hard);
        let ann = &mut archived.players.black;
        ann.id = Some("ann".to_owned());
        ann.account = true;
        let rating = |value| Rating { value, provisional: false };
        ann.rating = Some(RatingChange { before: rating(1500), after: rating(1512) });

        let record = records::of_archived(&archived, "2026.01.31").unwrap();
        let carried = "&white=Computer+%28Hard%29&date=2026.01.31&black-rating=1500";
        assert!(link::to_replay(&record).ends_with(carried), "{}", link::to_replay(&record));
        let subject = Subject::archived(&archived, record, Some(Color::Black), "31 Jan 2026");
        assert_eq!(subject.occasion, "Reversi 8×8 · 31 Jan 2026 · 5+3 · Rated · Assisted");
        assert_eq!(subject.seats.black.detail, "You · 1500 (+12)");
        assert_eq!(subject.seats.black.player.as_ref().unwrap().id, "ann");
        assert_eq!(subject.seats.white.detail, "Hard");
        assert_eq!(subject.seats.white.player, None);
        let place = Place { plies: 3, is_reviewing: false, turns: 0 };
        assert_eq!(subject.home.address(&played, place), "/g/abc#move=3");

        archived.players.black.unearned = Some(Unearned::TooShort);
        let subject = Subject::archived(&archived, subject.record, Some(Color::Black), "");
        assert_eq!(subject.unearned, [crate::text::people::your_too_short()]);
    }
}
