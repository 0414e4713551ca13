//! A finished game in a few words, from one player's side.

use outflank_shared::Color;
use outflank_shared::protocol::{ArchivedGame, Player};

use crate::game::{past, words};
use crate::people::translated_name;
use crate::text::{game as game_text, profile as text};

pub struct Summary {
    pub opponent: String,
    /// The opponent, if they are a person who is still on the site.
    pub person: Option<Player>,
    pub opponent_color: Color,
    /// `win`, `draw` or `loss`, which colours the verdict.
    pub class: &'static str,
    pub verdict: String,
    pub ending: String,
    /// The variant, the clock and how the game counted.
    pub terms: String,
}

impl Summary {
    pub fn of(game: &ArchivedGame, player_id: &str) -> Self {
        let left = game.players.find(|side| side.stands_in_for.as_deref() == Some(player_id));
        let own = game.color_of(player_id).or(left).unwrap_or(Color::Black);
        let other = &game.players[!own];
        let you = game.result_side_of(player_id);
        let (class, verdict) = match game.result.winner {
            _ if you.is_none() => ("draw", words::verdict(&game.result, None)),
            None => ("draw", game_text::draw().to_owned()),
            Some(winner) if winner == own => ("win", text::won().to_owned()),
            Some(_) => ("loss", text::lost().to_owned()),
        };
        let opponent = match other.computer {
            Some(level) => words::computer(level),
            None if game.on_device => text::two_players().to_owned(),
            None => translated_name(&other.name),
        };
        let ending = words::ending(&game.result, you);
        let person = other.player().filter(|_| !game.on_device);
        Self {
            opponent,
            person,
            opponent_color: !own,
            class,
            verdict,
            ending,
            terms: terms(game, own),
        }
    }
}

fn terms(game: &ArchivedGame, own: Color) -> String {
    let rated = match game.players[own].rating {
        _ if !game.rated => String::new(),
        _ if game.players[own].unearned.is_some() => text::rated_not_counted().to_owned(),
        Some(change) => text::rated_change(past::rating_change(change)),
        None => game_text::rated().to_owned(),
    };
    let place = if game.on_device {
        text::on_device()
    } else if game.public {
        ""
    } else {
        game_text::private()
    };
    let assisted = match game.players[own].stands_in_for {
        Some(_) => game_text::finished_by_computer(),
        None if game.assisted => text::assisted(),
        None => "",
    };
    words::facts(&[&words::variant(game.variant), &past::pace(game), &rated, place, assisted])
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::{GameResult, Rating, RatingChange};
    use outflank_shared::{Game, Level, TimeControl, Variant};

    use super::*;
    use crate::game::link::play_all;

    /// A private game that Ada, at Black, won 64–0.
    fn won_by_ada() -> ArchivedGame {
        let mut played = Game::new(Variant::default());
        play_all(&mut played, "e6f4e3f6g5d6e7f5c5").unwrap();
        let mut game =
            ArchivedGame::new(String::new(), &played, GameResult::finished(&played).unwrap());
        game.players.black.id = Some("ada".to_owned());
        game.players.black.name = "Ada".to_owned();
        game
    }

    fn told(game: &ArchivedGame, player_id: &str) -> String {
        let Summary { opponent, class, verdict, ending, terms, .. } = Summary::of(game, player_id);
        format!("{opponent}: {verdict} ({class}) {ending}, {terms}")
    }

    #[test]
    fn an_online_game_is_told_from_the_players_side() {
        let mut game = won_by_ada();
        game.players.white.id = Some("ben".to_owned());
        assert_eq!(told(&game, "ben"), "Ada: Lost (loss) 0–64, Reversi 8×8 · Private");

        let rating = |value| Rating { value, provisional: false };
        game.players.white.rating =
            Some(RatingChange { before: rating(1500), after: rating(1491) });
        game.time_control = TimeControl::new(300_000, 3000).ok();
        game.rated = true;
        game.public = true;
        assert_eq!(Summary::of(&game, "ben").terms, "Reversi 8×8 · 5+3 · Rated −9");
    }

    #[test]
    fn a_game_that_the_computer_finished_is_not_the_absent_players_loss() {
        let mut game = won_by_ada();
        game.public = true;
        game.players.white.computer = Some(Level::Easy);
        game.players.white.stands_in_for = Some("ben".to_owned());
        let left = "Ada: Black won (draw) 64–0, Reversi 8×8 · Finished by the computer";
        assert_eq!(told(&game, "ben"), left);
        assert_eq!(told(&game, "ada"), "Computer (Easy): Won (win) 64–0, Reversi 8×8");
    }

    #[test]
    fn on_a_device_only_a_game_against_the_computer_is_won_or_lost() {
        let mut game = won_by_ada();
        game.on_device = true;
        let together = "Two players: Black won (draw) 64–0, Reversi 8×8 · On a device";
        assert_eq!(told(&game, "ada"), together);
        assert_eq!(game.result_side_of("ada"), None);
        game.players.white.computer = Some(Level::Hard);
        game.assisted = true;
        let alone = "Computer (Hard): Won (win) 64–0, Reversi 8×8 · On a device · Assisted";
        assert_eq!(told(&game, "ada"), alone);
    }
}
