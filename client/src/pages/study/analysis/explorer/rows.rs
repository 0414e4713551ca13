//! What the explorer's tables hold. It touches no browser.

use outflank_shared::protocol::{ExampleGame, Explored, Results};
use outflank_shared::{Color, Game, Square, Variant};

use crate::game::link;
use crate::pages::study::address;
use crate::text::explorer as text;

const MOST_GAMES: usize = 6;

/// The moves to ask about, unless this is not the usual game from its usual start.
pub fn question(game: &Game) -> Option<String> {
    let usual = Game::new(Variant::default());
    let is_usual =
        game.position_after(0) == *usual.position() && game.variant().goal == usual.variant().goal;
    is_usual.then(|| link::spelt(game))
}

/// Black's wins, the draws and White's wins, as percentages that add up to 100.
pub fn shares(Results { games, black, draws, .. }: Results) -> [u64; 3] {
    let percent = |count: u64| (200 * count + games) / (2 * games.max(1));
    let not_white = percent(black + draws).min(100);
    [percent(black), not_white.saturating_sub(percent(black)), 100 - not_white]
}

/// A few games, with the move that each went on with: one of each move before a second of any.
pub fn games(explored: &Explored) -> Vec<(Square, ExampleGame)> {
    let nth = |at| {
        explored.moves.iter().filter_map(move |it| Some((it.square, it.examples.get(at).cloned()?)))
    };
    (0..MOST_GAMES).flat_map(nth).take(MOST_GAMES).collect()
}

/// The game's replay, after so many moves.
pub fn address(game: &ExampleGame, moves: usize) -> String {
    let mut link = game.url.clone();
    address::add_field(&mut link, "move", &moves.to_string());
    link
}

/// `40–24`, or `1–0` for a game that was not played out.
pub fn result(game: &ExampleGame) -> String {
    match (game.score, game.winner) {
        (Some(score), _) => text::score(score.black, score.white),
        (None, Some(Color::Black)) => text::score(1, 0),
        (None, Some(Color::White)) => text::score(0, 1),
        (None, None) => text::score('½', '½'),
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::Goal;
    use outflank_shared::protocol::ExploredMove;

    use super::*;
    use crate::pages::study::samples::{game, square};

    #[test]
    fn shares_add_up_whatever_the_rounding() {
        let of = |black, draws, white| {
            shares(Results { games: black + draws + white, black, draws, white })
        };
        assert_eq!(
            [of(1, 1, 1), of(1, 0, 0), of(1, 0, 7)],
            [[33, 34, 33], [100, 0, 0], [13, 0, 87]]
        );
    }

    #[test]
    fn only_the_usual_game_is_asked_about() {
        assert_eq!(question(&game("f5d6")).as_deref(), Some("f5d6"));
        assert_eq!(question(&Game::from_position(*game("f5").position(), Goal::Most)), None);
        assert_eq!(
            question(&Game::new(Variant { goal: Goal::Fewest, ..Variant::default() })),
            None
        );
    }

    #[test]
    fn each_move_shows_a_game_before_any_shows_two() {
        let played = |name, examples| {
            let mut played = ExploredMove::new(square(name), Results::default());
            played.examples = vec![ExampleGame::default(); examples];
            played
        };
        let mut explored = Explored::default();
        explored.moves = vec![played("d6", 3), played("f6", 1)];
        let moves: String = games(&explored).iter().map(|it| it.0.to_string()).collect();
        assert_eq!(moves, "d6f6d6d6");
    }
}
