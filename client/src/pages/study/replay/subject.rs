//! The game that a replay is about, wherever it came from, and the addresses that lead into it.

use outflank_shared::notation::Record;
use outflank_shared::protocol::{ArchivedGame, Participant};
use outflank_shared::{ByColor, Color, Game};

use crate::game::{link, words};
use crate::page::Fields;
use crate::pages::study::numbering::{move_number, plies_through};
use crate::pages::study::{address, describe};
use crate::text::{game::rated, replay as text};

pub struct Subject {
    pub record: Record,
    pub you: Option<Color>,
    /// The variant, the date and the like, on one line.
    pub occasion: String,
    pub seats: ByColor<Seat>,
    pub home: Home,
}

/// What a side's bar shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub name: String,
    pub detail: String,
    /// The address of the player's profile.
    pub profile: Option<String>,
}

/// The game's own address.
#[derive(Clone)]
pub struct Home {
    address: String,
    /// The viewer's side, where only the address knows it.
    you: Option<Color>,
}

/// How far into a game an address leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub plies: usize,
    pub is_reviewing: bool,
}

impl Subject {
    pub fn linked(record: Record, you: Option<Color>) -> Self {
        let seat = |color| Seat {
            name: describe::name(&record, color),
            detail: you_mark(you, color).to_owned(),
            profile: None,
        };
        Self {
            you,
            occasion: describe::occasion(&record),
            seats: ByColor::from_fn(seat),
            home: Home { address: link::to_replay(&record), you },
            record,
        }
    }

    /// `date` is the day on which the game ended, in words. An error says what is wrong with it.
    pub fn archived(game: &ArchivedGame, you: Option<Color>, date: &str) -> Result<Self, String> {
        let mut record = Record::new(game.replay().map_err(|error| error.to_string())?);
        record.players = ByColor::from_fn(|color| Some(game.players[color].name.clone()));
        record.ending = Some(game.result.into());

        let clock = game.time_control.map(|control| words::time_control(Some(control)));
        let occasion = words::facts(&[
            &words::variant(game.variant),
            date,
            &clock.unwrap_or_default(),
            if game.rated { rated() } else { "" },
            if game.assisted { text::assisted() } else { "" },
        ]);
        let seats = ByColor::from_fn(|color| seat(&game.players[color], you_mark(you, color)));
        let home = Home { address: format!("/g/{}", game.id), you: None };
        Ok(Self { record, you, occasion, seats, home })
    }
}

fn you_mark(you: Option<Color>, color: Color) -> &'static str {
    if you == Some(color) { text::you() } else { "" }
}

fn seat(player: &Participant, you_mark: &str) -> Seat {
    let strength = match (player.computer, player.rating) {
        (Some(level), _) => words::level(level).to_owned(),
        (None, Some(change)) => {
            let points = change.after.value - change.before.value;
            text::rating(change.before.value, format!("{points:+}"))
        }
        (None, None) => String::new(),
    };
    Seat {
        name: player.name.clone(),
        detail: words::facts(&[you_mark, &strength]),
        profile: player.id.as_ref().filter(|_| player.account).map(|id| format!("/u/{id}")),
    }
}

impl Place {
    /// Without a move that can be read, an address leads to the end.
    pub fn read(fields: &Fields, game: &Game) -> Self {
        let number = fields.get("move").and_then(|number| number.parse().ok());
        Self {
            plies: plies_through(game, number.unwrap_or(usize::MAX)),
            is_reviewing: fields.get("review").is_some(),
        }
    }
}

impl Home {
    /// The address to give to somebody else, which has no viewer in it.
    pub fn to_share(&self, game: &Game, place: Place) -> String {
        let mut link = self.address.clone();
        if place.is_reviewing {
            address::add_field(&mut link, "review", "on");
        }
        if place.plies < game.plies().len() {
            address::add_field(&mut link, "move", &move_number(game, place.plies).to_string());
        }
        link
    }

    /// The address for the viewer's own address bar.
    pub fn to_keep(&self, game: &Game, place: Place) -> String {
        let mut link = self.to_share(game, place);
        if let Some(you) = self.you {
            address::add_field(&mut link, "you", you.as_str());
        }
        link
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::{GameResult, Rating, RatingChange};
    use outflank_shared::{Level, TimeControl};

    use super::*;
    use crate::pages::study::samples::{SHORTEST, THROWN_AWAY, game, record};

    #[test]
    fn an_address_leads_back_to_its_place() {
        let subject = Subject::linked(record(THROWN_AWAY), Some(Color::White));
        let game = &subject.record.game;
        for (plies, is_reviewing, ending) in
            [(62, false, ""), (0, false, "&move=0"), (60, true, "&review=on&move=59")]
        {
            let place = Place { plies, is_reviewing };
            let shared = subject.home.to_share(game, place);
            assert_eq!(shared, format!("/replay#moves={THROWN_AWAY}{ending}"));
            assert_eq!(subject.home.to_keep(game, place), format!("{shared}&you=white"));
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

        let subject = Subject::archived(&archived, Some(Color::Black), "31 Jan 2026").unwrap();
        assert_eq!(subject.occasion, "Reversi 8×8 · 31 Jan 2026 · 5+3 · Rated · Assisted");
        assert_eq!(subject.seats.black.detail, "You · 1500 (+12)");
        assert_eq!(subject.seats.black.profile.as_deref(), Some("/u/ann"));
        assert_eq!(subject.seats.white.detail, "Hard");
        assert_eq!(subject.seats.white.profile, None);
        let place = Place { plies: 3, is_reviewing: false };
        assert_eq!(subject.home.to_keep(&played, place), "/g/abc#move=3");
    }
}
